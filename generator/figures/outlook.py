"""A stopping rule's comparison: the results so far, and the best live sequence's hope."""

from collections.abc import Sequence

from ..analysis.moment import Moment
from ..search.candidate import FinalScore
from ..search.trace import Outlook
from ..words.numbers import score
from ..words.spelling import GAP, LONGEST_WORD
from ..words.voice import Voice
from .scale import Scale
from .shapes import Box, Dot, Figure, Label, Line, Shape
from .text import text_width

WIDTH = 384
PITCH = 27
TOP = 24
MOST_RESULTS = 4
LONGEST_NAME = 165


def _name(voice: Voice, final: FinalScore) -> str:
    """The sequence's last tokens, as many as fit."""
    spell = voice.spell
    tokens = final.candidate.tokens
    for start in range(len(tokens)):
        text = spell.text(tokens[start:])
        if start > 0:
            text = f"{GAP} {text}"
        if text_width(text, True) <= LONGEST_NAME:
            return spell.directed(text)
    last = tokens[-1]
    text = spell.clipped([last], LONGEST_WORD)[last]
    return spell.directed(f"{GAP} {text}" if len(tokens) > 1 else text)


def _scale(names: Sequence[str], scores: Sequence[float]) -> Scale:
    """An axis between the names on the left and the scores on the right."""
    left = 26 + max(text_width(name, True) for name in names)
    right = WIDTH - 18 - max(text_width(score(value), True) for value in scores)
    margin = (max(scores) - min(scores)) / 6 or 1
    return Scale([min(scores) - margin, max(scores) + margin], left, right)


def outlook(voice: Voice, moment: Moment, seen: Outlook) -> Figure:
    """A line marks the score to beat. The search goes on if the hope lies to the right of it."""
    say = voice.say
    finals = [*seen.results[-MOST_RESULTS:], seen.hope]
    names = [_name(voice, final) for final in finals]
    scale = _scale(names, [final.score for final in finals])
    line_x = scale.at(seen.results[-1].score)
    bottom = TOP + PITCH * len(finals)
    heading = say.text("outlook-line")
    half = text_width(heading, True) / 2
    axis_name = say.text("outlook-axis")
    shapes: list[Shape] = [
        Box(line_x, TOP, scale.stop - line_x, bottom - TOP, fill="tone0", opacity=0.12),
        Label(min(max(line_x, half), WIDTH - half), 11, heading, "ink", "middle", True),
        Label(WIDTH - 2, bottom + 16, axis_name, "soft", "end"),
    ]
    front: list[Shape] = [Line([(line_x, TOP), (line_x, bottom)], "ink", 1.5, dashed=True)]
    for row, (final, name) in enumerate(zip(finals, names, strict=True)):
        x = scale.at(final.score)
        y = TOP + PITCH * (row + 0.5)
        is_hope = final is seen.hope
        shapes += [
            Line([(scale.start, y), (scale.stop, y)], "grid"),
            Label(2, y, name, bold=is_hope),
            Label(WIDTH - 2, y, score(final.score), "ink" if is_hope else "soft", "end", is_hope),
        ]
        front.append(Dot(x, y, 7, "tone1") if is_hope else Box(x - 6, y - 6, 12, 12, 2, "ink"))
    verdict = say.text("outlook-on" if seen.goes_on else "outlook-off")
    if text_width(verdict, True) + text_width(axis_name) > WIDTH - 16:
        bottom += 20  # the verdict needs a line of its own
    front.append(Label(2, bottom + 16, verdict, "tone1", bold=True))
    title = say.text("outlook-title", run=moment.run.label, step=moment.number)
    return Figure(title, WIDTH, bottom + 28, [*shapes, *front])
