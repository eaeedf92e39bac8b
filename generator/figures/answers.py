"""Several runs on one line of steps: where each stops, and what it answers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ..analysis.run import Run
from ..mistake import printable
from ..words.numbers import score
from ..words.spelling import LONGEST_WORD
from ..words.voice import Voice
from . import nodes
from .nodes import Look, Pill
from .palette import tone
from .shapes import Box, Colour, Figure, Label, Line, Shape, facing
from .text import text_width

WIDE = 580
TOP = 30
PITCH = 68
MOST_STEPS = 8


def _column_width(runs: Sequence[Run], names: Mapping[str, str], position: int) -> int:
    """The room for the widest token that any answer has at `position`."""
    texts = [names[run.answer.tokens[position]] for run in runs if position < run.answer.length]
    return Pill(0, 0, texts or [""]).width


def _worth(voice: Voice, run: Run) -> str:
    if not run.complete:
        return voice.say.text("answer-dead-end")
    worth = voice.say.text("answers-final", final=score(run.answer.final_score))
    return f"{worth} ★" if run.finds_best else worth


def _heading(voice: Voice, run: Run, y: float, width: int, colour: Colour) -> list[Shape]:
    """The run's name on the left, and its answer's score on the right."""
    worth = _worth(voice, run)
    name = voice.say.text("answers-stop", run=printable(run.label), step=run.last)
    if text_width(name + worth, True) > width - 12:
        name = printable(run.label)
    return [
        Label(2, y, name, colour, bold=True),
        Label(width - 2, y, worth, "ink", "end", bool(run.finds_best)),
    ]


def _tokens(
    run: Run, names: Mapping[str, str], middles: Sequence[float], y: float, colour: Colour
) -> Iterator[Shape]:
    for middle, candidate in zip(middles, run.winner.lineage[1:], strict=False):
        pill = Pill(0, y, [names[candidate.token]])
        look: Look = "finished" if candidate.choice.ends(run.source.end) else "kept"
        yield from nodes.draw(pill._replace(x=middle - pill.width / 2), look, colour)


def answers(voice: Voice, runs: Sequence[Run], width: int) -> Figure:
    say = voice.say
    steps = max(run.last for run in runs)
    tokens = {token for run in runs for token in run.answer.tokens}
    names = voice.spell.clipped(sorted(tokens), LONGEST_WORD)
    rooms = [_column_width(runs, names, position) for position in range(steps)]
    gap = max(4, (width - 8 - sum(rooms)) // steps)
    borders = list(accumulate((room + gap for room in rooms), initial=2))
    middles = [left + (room + gap) / 2 for left, room in zip(borders, rooms, strict=False)]
    width = max(width, borders[-1] + 4)

    shapes: list[Shape] = []
    for step, x in enumerate(middles, 1):
        heading = say.text("step" if gap > 20 else "step-brief", step=step)
        shapes.append(Label(x, 11, heading, "soft", "middle"))
    for place, run in enumerate(runs):
        y = TOP + PITCH * place + 42
        colour = tone(place)
        stop = borders[run.last]
        shapes += [
            *_heading(voice, run, y - 29, width, colour),
            Box(2, y - 17, stop - 2, 34, fill=colour, opacity=0.14),
            Line([(stop, y - 17), (stop, y + 17)], "ink", 3.5),
            *_tokens(run, names, middles, y, colour),
        ]
    figure = Figure(say.text("answers-figure"), width, TOP + PITCH * len(runs) - 4, shapes)
    return facing(figure, voice.spell.rtl)
