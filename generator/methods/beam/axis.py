"""A step's beam laid along an axis, with each threshold as a line across it."""

from collections.abc import Mapping

from ...analysis.moment import Moment
from ...figures.palette import tone
from ...figures.scale import Scale
from ...figures.shapes import LINE_HEIGHT, Box, Dot, Figure, Label, Line, Node, Shape
from ...figures.text import text_width
from ...search.candidate import START
from ...words.numbers import letter
from ...words.spelling import GAP
from ...words.voice import Voice
from .pruning import lines_at
from .settings import Rule
from .words import threshold

WIDTH = 420
PITCH = 25
MOST_ROWS = 16
LONGEST_NAME = 150


def thresholds(voice: Voice, moment: Moment) -> Figure:
    """One axis for the rules on scores and one for the rule on last tokens, where each is on."""
    shapes: list[Shape] = []
    top = 0.0
    for on_scores in (True, False):
        lines = lines_at(moment.step).items()
        if limits := {rule: line for rule, line in lines if (rule != "rpl") == on_scores}:
            top = _axis(shapes, voice, moment, limits, top) + 16
    title = voice.say.text("axis-title", run=moment.run.label, step=moment.number)
    return Figure(title, WIDTH, top - 16, shapes)


def _axis(
    shapes: list[Shape], voice: Voice, moment: Moment, limits: Mapping[Rule, float], y: float
) -> float:
    """Draws from `y` down, and gives its bottom."""
    step, on_scores = moment.step, "rpl" not in limits
    beam = step.beam
    if len(beam) > MOST_ROWS:  # evenly through the beam, from its first to its last
        beam = tuple(beam[n * (len(beam) - 1) // (MOST_ROWS - 1)] for n in range(MOST_ROWS))
    texts = {each: voice.names.text(each) for each in beam}
    if max(map(text_width, texts.values())) > LONGEST_NAME:  # the letter has to tell the rest
        tokens = voice.spell.clipped(sorted({each.token for each in beam}), 11)
        texts = {each: f"{GAP} " * (moment.number > 1) + tokens[each.token] for each in beam}
    left = 46 + max(map(text_width, texts.values()))
    values = [each.score if on_scores else each.choice.probability for each in beam]
    scale = Scale.over([*values, *limits.values()], left, WIDTH - 44, most=3)
    top = y + LINE_HEIGHT * len(limits) + 4
    bottom = top + PITCH * len(beam)
    fatal = max(map(scale.at, limits.values()))
    shapes.append(Box(left - 8, top, fatal - left + 8, bottom - top, 0, "star", None, 0.09))
    for n, (rule, limit) in enumerate(sorted(limits.items(), key=lambda pair: pair[1])):
        # The line on the left has the higher label, and each label lies right of its line.
        x, middle, text = (
            scale.at(limit),
            y + LINE_HEIGHT * (n + 0.5),
            f"{rule} {threshold(limit, rule)}",
        )
        fits = x + 5 + text_width(text, True) <= WIDTH
        shapes.append(Line([(x, middle - 6 if fits else top), (x, bottom)], "star", 1.5))
        shapes.append(
            Label(x + 5 if fits else WIDTH, middle, text, "star", "start" if fits else "end", True)
        )
    for n, (each, value) in enumerate(zip(beam, values, strict=True)):
        row, place = top + PITCH * (n + 0.5), step.parents.index(each.parent or START)
        survives = each in moment.survivors
        shapes.append(Line([(left - 8, row), (scale.stop, row)], "grid"))
        dot = Dot(scale.at(value), row, 6, tone(place) if survives else "paper", tone(place))
        marks = [
            Label(2, row, letter(place), tone(place), bold=True),
            Label(28, row, voice.spell.directed(texts[each])),
        ]
        rule_mark = [] if survives else [Label(scale.stop + 12, row, step.fate(each), bold=True)]
        shapes.append(Node(each.id, [*marks, dot, *rule_mark]))
    shapes.append(Line([(left - 8, bottom), (scale.stop, bottom)], "line"))
    shapes += [Label(x, bottom + 13, text, "soft", "middle") for x, text in scale.marks]
    quantity = voice.say.text("axis-score" if on_scores else "axis-p")
    shapes.append(Label((left + scale.stop) / 2, bottom + 33, quantity, "soft", "middle"))
    return bottom + 44
