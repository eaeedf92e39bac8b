"""Along one sequence: how likely each of its tokens was, and where it stood in each ranking."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..search.candidate import Candidate
from ..words.numbers import score
from ..words.spelling import LONGEST_WORD
from ..words.voice import Voice
from .palette import tone
from .shapes import PHONE_WIDTH, Box, Colour, Dot, Figure, KeyEntry, Label, Line, Shape
from .text import text_width

WIDE = 700
MOST_TOKENS = 60
TALLEST_BAR = 54
BAR_WIDTH = 22
TOKEN_GAP = 8
ROW_HEIGHT = TALLEST_BAR + 50  # of a row of bars, with their numbers and tokens
PITCH = 27  # from one step to the next, in the chart of ranks
TOP = 50


class _Slot(NamedTuple):
    """The room for one token in a row of bars."""

    left: int
    width: int

    @property
    def right(self) -> int:
        return self.left + self.width


def _beginnings(sequence: Seq) -> Sequence[Candidate]:
    """For each token of the sequence, the candidate that ends with it."""
    return sequence.candidate.lineage[1:]


def _rows_by_cycle(widths: Sequence[int], room: int, cycle: int) -> list[list[_Slot]] | None:
    """Rows of `cycle` tokens, so that repeats stand under each other. None if they are too wide."""
    skipped = -len(widths) % cycle  # the first row is the short one
    columns = [(position + skipped) % cycle for position in range(len(widths))]
    column_widths = [0] * cycle
    for column, width in zip(columns, widths, strict=True):
        column_widths[column] = max(column_widths[column], width)
    if sum(column_widths) > room:
        return None
    slots = [_Slot(sum(column_widths[:column]), column_widths[column]) for column in columns]
    starts = range(-skipped, len(slots), cycle)
    return [slots[max(0, start) : start + cycle] for start in starts]


def _rows(widths: Sequence[int], room: int, cycle: int) -> list[list[_Slot]]:
    """Tokens of these widths in rows: by the cycle if that fits, or else as many as fit."""
    if cycle and (by_cycle := _rows_by_cycle(widths, room, cycle)):
        return by_cycle
    rows: list[list[_Slot]] = [[]]
    left = 0
    for width in widths:
        if left + width > room:
            rows.append([])
            left = 0
        rows[-1].append(_Slot(left, width))
        left += width
    return rows


def _bar(candidate: Candidate, name: str, slot: _Slot, base: int, colour: Colour) -> list[Shape]:
    x = slot.left + slot.width / 2
    chance = math.exp(min(candidate.choice.log, 0))
    height = max(1, TALLEST_BAR * chance)
    return [
        Box(x - BAR_WIDTH / 2, base - height, BAR_WIDTH, height, 0, colour),
        Label(x, base - height - 10, score(chance, 2), "soft", "middle"),
        Label(x, base + 13, name, "ink", "middle", True),
    ]


def chances(voice: Voice, sequences: Sequence[Seq], cycle: int, width: int) -> Figure:
    """A bar over each token, as tall as its probability."""
    shapes: list[Shape] = []
    top = 0
    right = 0
    number_width = text_width(score(1, 2))
    for place, sequence in enumerate(sequences):
        names = voice.spell.clipped(sequence.tokens, LONGEST_WORD)
        name_widths = [text_width(names[token], True) for token in sequence.tokens]
        widths = [TOKEN_GAP + max(number_width, name_width) for name_width in name_widths]
        candidates = iter(_beginnings(sequence))
        for row in _rows(widths, width, cycle):
            base = top + 22 + TALLEST_BAR
            shapes.append(Line([(row[0].left, base), (row[-1].right, base)], "line"))
            for slot in row:
                candidate = next(candidates)
                shapes += _bar(candidate, names[candidate.token], slot, base, tone(place))
            right = max(right, row[-1].right)
            top += ROW_HEIGHT
    return Figure(voice.say.text("chances-title"), right + 1, top, shapes)


def _rank_numbers(left: int, unit: float, narrower: int, last: int) -> Iterator[Label]:
    """The first and the last rank, and `narrower` if it keeps clear of both."""
    numbered = {1, last}
    if unit * min(narrower - 1, last - narrower) > 20:
        numbered.add(narrower)
    for rank in numbered:
        yield Label(left + unit * (rank - 0.5), TOP - 13, str(rank), "ink", "middle")


def _rank_dot(x: float, y: float, is_within: bool) -> Dot:
    """Filled or hollow, so that the two differ in grey too."""
    return Dot(x, y, 6.5, "tone0") if is_within else Dot(x, y, 6, "paper", "tone1")


def ranks(voice: Voice, run: Run, narrower: int) -> Figure:
    """The answer's rank at each step. The ranks beyond a beam of width `narrower` are shaded."""
    say = voice.say
    tokens = run.answer.tokens
    names = voice.spell.clipped(tokens, LONGEST_WORD)
    left = 34 + max(text_width(name, True) for name in names.values())
    last_rank = max(run.width, *run.places)
    unit = (PHONE_WIDTH - left) / last_rank
    bottom = TOP + PITCH * len(tokens)
    cut_x = left + unit * narrower
    points = [
        (left + unit * (rank - 0.5), TOP + PITCH * (row + 0.5))
        for row, rank in enumerate(run.places)
    ]
    shapes: list[Shape] = [
        Box(cut_x, TOP, PHONE_WIDTH - cut_x, bottom - TOP, fill="tone1", opacity=0.14),
        Label((left + PHONE_WIDTH) / 2, 11, say.text("ranks-axis"), "soft", "middle"),
        Line([(cut_x, TOP), (cut_x, bottom)], "ink", 1.5, dashed=True),
        *_rank_numbers(left, unit, narrower, last_rank),
    ]
    for step, (token, (_, y)) in enumerate(zip(tokens, points, strict=True), 1):
        shapes += [
            Line([(left, y), (PHONE_WIDTH, y)], "grid"),
            Label(18, y, str(step), "soft", "end"),
            Label(left - 8, y, names[token], "ink", "end", True),
        ]
    if len(points) > 1:
        shapes.append(Line(points, "line", 2))
    for (x, y), rank in zip(points, run.places, strict=True):
        shapes.append(_rank_dot(x, y, is_within=rank <= narrower))
    key = [
        KeyEntry([_rank_dot(15, 9, is_within=True)], say.text("ranks-within", width=narrower)),
        KeyEntry([_rank_dot(15, 9, is_within=False)], say.text("ranks-beyond")),
    ]
    return Figure(say.text("ranks-title", run=run.label), PHONE_WIDTH, bottom + 2, shapes, key)
