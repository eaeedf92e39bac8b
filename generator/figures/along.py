"""Along one sequence: how likely each of its tokens was, and where it stood in each ranking."""

import math
from collections.abc import Sequence

from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..search.candidate import Candidate
from ..words.numbers import score
from ..words.voice import Voice
from .palette import tone
from .shapes import Box, Dot, Figure, KeyEntry, Label, Line, Shape
from .text import text_width

WIDE, NARROW = 700, 420
MOST_TOKENS, LONGEST_TOKEN = 60, 12
TALLEST, BAR, GAP = 54, 22, 8
LINE = TALLEST + 50
PITCH, TOP = 27, 50


def _tokens(sequence: Seq) -> Sequence[Candidate]:
    return sequence.candidate.lineage[1:]


def _lines(widths: Sequence[int], room: int, cycle: int) -> list[list[tuple[int, int]]]:
    """Each token's left edge and width. With a cycle that fits, equal places share a column."""
    if cycle:
        skipped = -len(widths) % cycle
        places = [(n + skipped) % cycle for n in range(len(widths))]
        columns = [0] * cycle
        for place, width in zip(places, widths, strict=True):
            columns[place] = max(columns[place], width)
        if sum(columns) <= room:
            cells = [(sum(columns[:place]), columns[place]) for place in places]
            starts = range(-skipped, len(cells), cycle)
            return [cells[max(0, start) : start + cycle] for start in starts]
    lines: list[list[tuple[int, int]]] = [[]]
    for width in widths:
        if (left := sum(each for _, each in lines[-1])) + width > room:
            lines.append([])
            left = 0
        lines[-1].append((left, width))
    return lines


def chances(voice: Voice, sequences: Sequence[Seq], cycle: int, width: int) -> Figure:
    """A bar over each token."""
    shapes: list[Shape] = []
    top = right = 0
    for place, sequence in enumerate(sequences):
        tokens = _tokens(sequence)
        names = voice.spell.clipped([each.token for each in tokens], LONGEST_TOKEN)
        least = text_width(score(1, 2))
        widths = [GAP + max(least, text_width(names[each.token], True)) for each in tokens]
        following = iter(tokens)
        for line in _lines(widths, width, cycle):
            base, right = top + 22 + TALLEST, max(right, sum(line[-1]))
            shapes.append(Line([(line[0][0], base), (sum(line[-1]), base)], "line"))
            for (left, room), each in zip(line, following, strict=False):
                x, p = left + room / 2, math.exp(min(each.choice.log, 0))
                height = max(1, TALLEST * p)
                shapes += [
                    Box(x - BAR / 2, base - height, BAR, height, 0, tone(place)),
                    Label(x, base - height - 10, score(p, 2), "soft", "middle"),
                    Label(x, base + 13, names[each.token], "ink", "middle", True),
                ]
            top += LINE
    return Figure(voice.say.text("chances-title"), right + 1, top, shapes)


def ranks(voice: Voice, run: Run, narrower: int) -> Figure:
    """The shaded places are those that a beam of width `narrower` would not have."""
    say, tokens, found = voice.say, _tokens(run.answer), run.places
    names = voice.spell.clipped([each.token for each in tokens], LONGEST_TOKEN)
    left, last = 34 + max(text_width(name, True) for name in names.values()), max(run.width, *found)
    unit, bottom = (NARROW - left) / last, TOP + PITCH * len(tokens)
    edge = left + unit * narrower
    points = [(left + unit * (rank - 0.5), TOP + PITCH * (n + 0.5)) for n, rank in enumerate(found)]
    shapes: list[Shape] = [
        Box(edge, TOP, NARROW - edge, bottom - TOP, 0, "tone1", None, 0.14),
        Label((left + NARROW) / 2, 11, say.text("ranks-axis"), "soft", "middle"),
        Line([(edge, TOP), (edge, bottom)], "ink", 1.5, dashed=True),
    ]
    for rank in {1, last, *[narrower] * (unit * min(narrower - 1, last - narrower) > 20)}:
        shapes.append(Label(left + unit * (rank - 0.5), TOP - 13, str(rank), "ink", "middle"))
    for n, (each, (_, y)) in enumerate(zip(tokens, points, strict=True), 1):
        shapes += [
            Line([(left, y), (NARROW, y)], "grid"),
            Label(18, y, str(n), "soft", "end"),
            Label(left - 8, y, names[each.token], "ink", "end", True),
        ]
    shapes += [Line(points, "line", 2)] * (len(points) > 1)
    shapes += [
        Dot(x, y, 6.5, "tone1" if rank > narrower else "tone0")
        for (x, y), rank in zip(points, found, strict=True)
    ]
    key = [
        KeyEntry([Dot(15, 9, 6.5, "tone0")], say.text("ranks-within", width=narrower)),
        KeyEntry([Dot(15, 9, 6.5, "tone1")], say.text("ranks-beyond")),
    ]
    return Figure(say.text("ranks-title", run=run.label), NARROW, bottom + 2, shapes, key)
