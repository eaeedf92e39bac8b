"""Several runs on one line of steps: where each stops, and what it answers."""

from collections.abc import Sequence
from itertools import accumulate

from ..analysis.run import Run
from ..mistake import printable
from ..words.numbers import score
from ..words.voice import Voice
from . import nodes
from .nodes import Pill
from .palette import tone
from .shapes import Box, Figure, Label, Line, Shape, facing
from .text import text_width

WIDE, NARROW = 580, 420
TOP, PITCH = 30, 68
MOST_STEPS = 8


def answers(voice: Voice, runs: Sequence[Run], width: int) -> Figure:
    say, steps = voice.say, max(run.last for run in runs)
    names = voice.spell.clipped(sorted({t for run in runs for t in run.answer.tokens}), 12)
    rooms = [
        max(
            Pill(0, 0, [names[t] for t in run.answer.tokens[n : n + 1]] or [""]).width
            for run in runs
        )
        for n in range(steps)
    ]
    gap = max(4, (width - 8 - sum(rooms)) // steps)
    edges = list(accumulate((room + gap for room in rooms), initial=2))
    middles = [left + (room + gap) / 2 for left, room in zip(edges, rooms, strict=False)]
    step = "step" if gap > 20 else "step-brief"
    shapes: list[Shape] = [
        Label(x, 11, say.text(step, step=n), "soft", "middle") for n, x in enumerate(middles, 1)
    ]
    width = max(width, edges[-1] + 4)
    for place, run in enumerate(runs):
        y, colour, stop = TOP + PITCH * place + 42, tone(place), edges[run.last]
        worth = say.text("answers-final", final=score(run.answer.final_score)) + " ★" * bool(
            run.finds_best
        )
        if not run.complete:
            worth = say.text("answer-dead-end")
        label = say.text("answers-stop", run=printable(run.label), step=run.last)
        if text_width(label + worth, True) > width - 12:
            label = printable(run.label)
        shapes += [
            Label(2, y - 29, label, colour, bold=True),
            Label(width - 2, y - 29, worth, "ink", "end", bool(run.finds_best)),
            Box(2, y - 17, stop - 2, 34, 0, colour, None, 0.14),
            Line([(stop, y - 17), (stop, y + 17)], "ink", 3.5),
        ]
        for x, each in zip(middles, run.winner.lineage[1:], strict=False):
            pill = Pill(0, y, [names[each.token]])
            look: nodes.Look = "finished" if each.choice.ends(run.source.end) else "kept"
            shapes += nodes.draw(pill._replace(x=x - pill.width / 2), look, colour)
    figure = Figure(say.text("answers-figure"), width, TOP + PITCH * len(runs) - 4, shapes)
    return facing(figure, voice.spell.rtl)
