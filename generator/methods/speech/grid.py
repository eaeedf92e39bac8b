"""The frames as a shaded grid, with a path through it. Frames where nothing happens are folded."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...figures.shapes import Box, Figure, KeyEntry, Label, Line, Point, Shape
from ...figures.text import text_width
from ...search.model import Tokens
from ...words.numbers import probability, score
from ...words.voice import Voice
from .naming import Namer
from .texts import NEVER, frames_of

WIDE = 860
FEW_FRAMES = 8  # so few get large cells, and none is folded
FEW_TOKENS = 6  # so few all get a row
MOST_TOKENS = 12  # in one band, unless the path takes more
LIKELY = math.log(0.03)  # a token gets a row if it has this much in some frame
SILENT = math.log(0.97)  # nothing happens in a frame whose blank has this much
FAINTEST = math.log(0.005)  # the cell of a smaller number stays empty
HEADING = 26
BETWEEN_BANDS = 18
FOLD_WIDTH = 22
GAP = 3


class Column(NamedTuple):
    number: int  # of its first frame
    logs: Mapping[str, float]
    taken: str  # by the path
    is_folded: bool


class _Cell(NamedTuple):
    width: int
    height: int

    def width_of(self, column: Column) -> int:
        return FOLD_WIDTH if column.is_folded else self.width


LARGE = _Cell(76, 52)
SMALL = _Cell(46, 30)


def columns_of(voice: Voice, path: Tokens, numbers: range) -> list[Column]:
    frames = frames_of(voice.source)
    blank = voice.source.blank
    assert blank is not None

    def is_silent(column: Column) -> bool:
        is_blank = column.taken == blank and column.logs.get(blank, NEVER) >= SILENT
        return is_blank and len(numbers) > FEW_FRAMES

    every = [Column(number, frames[number - 1], path[number - 1], False) for number in numbers]
    columns: list[Column] = []
    for silent, alike in groupby(every, is_silent):
        stretch = list(alike)
        columns += [stretch[0]._replace(is_folded=True)] if silent else stretch
    return columns


def _tokens_of(voice: Voice, band: Sequence[Column]) -> list[str]:
    """Those that matter here, in the order in which they first do. The blank is last."""
    source = voice.source
    assert source.blank is not None
    if len(source.vocabulary) <= FEW_TOKENS:
        tokens = list(source.vocabulary)
    else:
        cells = [(token, log) for column in band for token, log in column.logs.items()]
        likeliest = sorted((cell for cell in cells if cell[1] >= LIKELY), key=lambda cell: -cell[1])
        wanted = {column.taken for column in band}
        for token, _ in likeliest:
            if len(wanted) < MOST_TOKENS:
                wanted.add(token)
        in_order = [
            token
            for column in band
            for token in (column.taken, *column.logs)
            if token == column.taken or (token in wanted and column.logs[token] >= LIKELY)
        ]
        tokens = list(dict.fromkeys(in_order))
    return [*(token for token in tokens if token != source.blank), source.blank]


def _number(log: float, cell: _Cell) -> str:
    exact = probability(log, 3)
    if cell is LARGE and len(exact) <= len("0.0125"):
        return exact
    return score(math.exp(log), 2) if log >= FAINTEST else ""


def _band(
    namer: Namer, band: Sequence[Column], tokens: Sequence[str], corner: Point, cell: _Cell
) -> list[Shape]:
    left, top = corner
    ys = {token: top + HEADING + cell.height * (row + 0.5) for row, token in enumerate(tokens)}
    under: list[Shape] = [
        Label(left - 8, top + 11, namer.voice.say.text("speech-frame"), "soft", "end")
    ]
    under += [Label(left - 8, y, namer.token(token), "ink", "end", True) for token, y in ys.items()]
    over: list[Shape] = []
    path: list[Point] = []
    for column in band:
        width = cell.width_of(column)
        x = left + width / 2
        heading = "…" if column.is_folded else str(column.number)
        under.append(Label(x, top + 11, heading, "soft", "middle"))
        path.append((x, ys[column.taken]))
        for token, y in ys.items():
            log = column.logs.get(token, NEVER)
            if column.is_folded and token != column.taken:
                continue
            box = Box(left, y - cell.height / 2, width - GAP, cell.height - GAP, 3, "ink")
            box = box._replace(x=box.x + GAP / 2, y=box.y + GAP / 2)
            shaded = box._replace(opacity=round(0.04 + 0.26 * math.exp(log), 2))
            number = "" if log == NEVER or column.is_folded else _number(log, cell)
            if number and cell is SMALL and token != column.taken:  # the path passes behind it
                over += [box._replace(fill="paper"), shaded]
            else:
                under.append(shaded)
            if token == column.taken:
                room = text_width(number, True) + (14 if cell is LARGE else 6) if number else 12
                height = 24 if number else 12
                over.append(Box(x - room / 2, y - height / 2, room, height, height / 2, "tone1"))
            if number:
                is_taken = token == column.taken
                over.append(Label(x, y, number, "paper" if is_taken else "ink", "middle", is_taken))
        left += width
    return [
        *under,
        *([Line(path, "tone1", 2.5 if cell is LARGE else 1.5)] if path[1:] else []),
        *over,
    ]


def _in_bands(columns: Sequence[Column], cell: _Cell, room: float) -> list[list[Column]]:
    bands: list[list[Column]] = [[]]
    used = 0
    for column in columns:
        width = cell.width_of(column)
        if bands[-1] and used + width > room:
            bands.append([])
            used = 0
        bands[-1].append(column)
        used += width
    return bands


def grid(voice: Voice, columns: Sequence[Column], width: int, most_bands: int = 100) -> Figure:
    """If the columns do not fit side by side, they go on in a further band."""
    say = voice.say
    namer = Namer(voice)
    names = {namer.token(token) for column in columns for token in _tokens_of(voice, [column])}
    left = 10 + max(text_width(name, True) for name in (*names, say.text("speech-frame")))
    is_small = len(columns) <= FEW_FRAMES and len(voice.source.vocabulary) <= FEW_TOKENS
    cell = LARGE if is_small and left + LARGE.width * len(columns) <= width else SMALL
    shapes: list[Shape] = []
    top = 0
    right = 0
    for band in _in_bands(columns, cell, width - left)[:most_bands]:
        tokens = _tokens_of(voice, band)
        shapes += _band(namer, band, tokens, (left, top), cell)
        top += HEADING + cell.height * len(tokens) + BETWEEN_BANDS
        right = max(right, sum(cell.width_of(column) for column in band))
    key = []
    if any(column.is_folded for column in columns):
        key.append(KeyEntry([Label(15, 9, "…", "soft", "middle")], say.text("speech-key-folded")))
    return Figure(say.text("speech-grid-title"), left + right, top - BETWEEN_BANDS, shapes, key)
