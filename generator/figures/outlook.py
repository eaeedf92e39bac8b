"""A stopping rule's comparison: the results so far, and the best live sequence's hope."""

from ..analysis.moment import Moment
from ..search.candidate import FinalScore
from ..search.trace import Outlook
from ..words.numbers import score
from ..words.spelling import GAP
from ..words.voice import Voice
from .scale import Scale
from .shapes import Box, Dot, Figure, Label, Line, Mark, Shape
from .text import text_width

WIDTH = 384
PITCH, TOP = 27, 24
MOST_RESULTS = 4
LONGEST_NAME = 165


def _name(voice: Voice, final: FinalScore) -> str:
    """Its last tokens, as many as fit."""
    spell, tokens = voice.spell, final.candidate.tokens
    for start in range(len(tokens)):
        text = f"{GAP} " * bool(start) + spell.text(tokens[start:])
        if text_width(text, True) <= LONGEST_NAME:
            return spell.directed(text)
    return spell.directed(f"{GAP} " * (len(tokens) > 1) + spell.clipped(tokens[-1:], 9)[tokens[-1]])


def outlook(voice: Voice, moment: Moment, seen: Outlook) -> Figure:
    """The search goes on if the hope lies right of the line."""
    say, rows = voice.say, [*seen.results[-MOST_RESULTS:], seen.hope]
    names, values = [_name(voice, each) for each in rows], [score(each.score) for each in rows]
    left = 26 + max(text_width(name, True) for name in names)
    right = WIDTH - 18 - max(text_width(value, True) for value in values)
    scores = [each.score for each in rows]
    margin = (max(scores) - min(scores)) / 6
    scale = Scale([min(scores) - (margin or 1), max(scores) + (margin or 1)], left, right)
    bar, bottom = scale.at(seen.results[-1].score), TOP + PITCH * len(rows)
    heading = say.text("outlook-line")
    half = text_width(heading, True) / 2
    shapes: list[Shape] = [
        Box(bar, TOP, right - bar, bottom - TOP, 0, "tone0", None, 0.12),
        Label(min(max(bar, half), WIDTH - half), 11, heading, "ink", "middle", True),
        Label(WIDTH - 2, bottom + 16, say.text("outlook-axis"), "soft", "end"),
    ]
    dots: list[Mark] = []
    for n, (each, name, value) in enumerate(zip(rows, names, values, strict=True)):
        x, y, live = scale.at(each.score), TOP + PITCH * (n + 0.5), each is seen.hope
        shapes += [
            Line([(left, y), (right, y)], "grid"),
            Label(2, y, name, bold=live),
            Label(WIDTH - 2, y, value, "ink" if live else "soft", "end", live),
        ]
        dots.append(Dot(x, y, 7, "tone1") if live else Box(x - 6, y - 6, 12, 12, 2, "ink"))
    verdict = say.text("outlook-on" if seen.goes_on else "outlook-off")
    shapes += [Line([(bar, TOP), (bar, bottom)], "ink", 1.5, dashed=True), *dots]
    crowded = text_width(verdict, True) + text_width(say.text("outlook-axis")) > WIDTH - 16
    bottom += 20 * crowded
    shapes.append(Label(2, bottom + 16, verdict, "tone1", bold=True))
    title = say.text("outlook-title", run=moment.run.label, step=moment.number)
    return Figure(title, WIDTH, bottom + 28, shapes)
