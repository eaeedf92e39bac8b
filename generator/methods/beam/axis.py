"""A step's beam laid along an axis, with each threshold as a line across it."""

from collections.abc import Iterator, Mapping, Sequence

from ...analysis.moment import Moment
from ...figures.families import parent_tones
from ...figures.scale import Scale
from ...figures.shapes import (
    LINE_HEIGHT,
    PHONE_WIDTH,
    Box,
    Dot,
    Figure,
    Label,
    Line,
    Mark,
    Node,
    Point,
    Shape,
)
from ...figures.text import text_width
from ...search.candidate import START, Candidate
from ...words.catalogue import Catalogue
from ...words.numbers import letter
from ...words.spelling import GAP
from ...words.voice import Voice
from .pruning import lines_at
from .settings import Rule
from .words import threshold

PITCH = 25
MOST_ROWS = 16
LONGEST_NAME = 150
BETWEEN_AXES = 16


def thresholds(voice: Voice, moment: Moment) -> Figure:
    """One axis for the rules on scores and one for the rule on last tokens, where each is on."""
    on_scores: dict[Rule, float] = {}
    on_last_tokens: dict[Rule, float] = {}
    for rule, limit in lines_at(moment.step).items():
        if rule == "rpl":
            on_last_tokens[rule] = limit
        else:
            on_scores[rule] = limit
    shapes: list[Shape] = []
    top = 0.0
    for limits in (on_scores, on_last_tokens):
        if limits:
            axis, bottom = _axis(voice, moment, limits, top)
            shapes += axis
            top = bottom + BETWEEN_AXES
    title = voice.say.text("axis-title", run=moment.run.label, step=moment.number)
    return Figure(title, PHONE_WIDTH, top - BETWEEN_AXES, shapes)


def _shown(beam: Sequence[Candidate]) -> Sequence[Candidate]:
    """The whole beam, or else an even selection from its first to its last."""
    if len(beam) <= MOST_ROWS:
        return beam
    return [beam[row * (len(beam) - 1) // (MOST_ROWS - 1)] for row in range(MOST_ROWS)]


def _names(voice: Voice, moment: Moment, shown: Sequence[Candidate]) -> list[str]:
    names = [voice.names.text(candidate) for candidate in shown]
    if max(map(text_width, names)) <= LONGEST_NAME:
        return names
    # Only the last token fits, and the parent's letter has to tell the rest.
    clipped = voice.spell.clipped(sorted({candidate.token for candidate in shown}), 11)
    before = f"{GAP} " if moment.number > 1 else ""
    return [before + clipped[candidate.token] for candidate in shown]


def _limit_lines(
    say: Catalogue,
    limits: Mapping[Rule, float],
    scale: Scale,
    top: float,
    rows_top: float,
    bottom: float,
) -> Iterator[Shape]:
    """The line on the left has the higher label, so that no line crosses a label."""
    for row, rule in enumerate(sorted(limits, key=lambda rule: limits[rule])):
        x = scale.at(limits[rule])
        y = top + LINE_HEIGHT * (row + 0.5)
        text = say.text("axis-threshold", rule=rule, value=threshold(limits[rule], rule))
        if x + 5 + text_width(text, True) <= PHONE_WIDTH:
            yield Line([(x, y - 6), (x, bottom)], "star", 1.5)
            yield Label(x + 5, y, text, "star", bold=True)
        else:
            yield Line([(x, rows_top), (x, bottom)], "star", 1.5)
            yield Label(PHONE_WIDTH, y, text, "star", "end", bold=True)


def _node(moment: Moment, candidate: Candidate, name: str, at: Point, scale: Scale) -> Node:
    """A candidate's row. If a rule drops it, its dot is hollow and the rule is named."""
    x, y = at
    parent = candidate.parent or START
    place = moment.step.parents.index(parent)
    colour = parent_tones(moment.step)[parent]
    marks: list[Mark] = [Label(2, y, letter(place), colour, bold=True), Label(28, y, name)]
    if candidate in moment.survivors:
        marks.append(Dot(x, y, 6, colour, colour))
    else:
        marks.append(Dot(x, y, 6, "paper", colour))
        marks.append(Label(scale.stop + 12, y, moment.step.fate(candidate), bold=True))
    return Node(candidate.id, marks)


def _ruler(scale: Scale, quantity: str, y: float) -> Iterator[Shape]:
    yield Line([(scale.start - 8, y), (scale.stop, y)], "line")
    for x, text in scale.tick_labels:
        yield Label(x, y + 13, text, "soft", "middle")
    yield Label((scale.start + scale.stop) / 2, y + 33, quantity, "soft", "middle")


def _axis(
    voice: Voice, moment: Moment, limits: Mapping[Rule, float], top: float
) -> tuple[list[Shape], float]:
    """One axis with its rows, drawn from `top` down. Also gives its bottom."""
    shown = _shown(moment.step.beam)
    names = _names(voice, moment, shown)
    if "rpl" in limits:
        quantity = voice.say.text("axis-p")
        values = [candidate.choice.probability for candidate in shown]
    else:
        quantity = voice.say.text("axis-score")
        values = [candidate.score for candidate in shown]
    left = 46 + max(map(text_width, names))
    scale = Scale.over([*values, *limits.values()], left, PHONE_WIDTH - 44, most=3)
    rows_top = top + LINE_HEIGHT * len(limits) + 4
    height = PITCH * len(shown)
    bottom = rows_top + height
    strictest_x = max(scale.at(limit) for limit in limits.values())
    pruned_area = Box(left - 8, rows_top, strictest_x - left + 8, height, fill="star", opacity=0.09)
    shapes = [pruned_area, *_limit_lines(voice.say, limits, scale, top, rows_top, bottom)]
    for row, (candidate, name, value) in enumerate(zip(shown, names, values, strict=True)):
        y = rows_top + PITCH * (row + 0.5)
        at = scale.at(value), y
        shapes.append(Line([(left - 8, y), (scale.stop, y)], "grid"))
        shapes.append(_node(moment, candidate, voice.spell.directed(name), at, scale))
    shapes += _ruler(scale, quantity, bottom)
    return shapes, bottom + 44
