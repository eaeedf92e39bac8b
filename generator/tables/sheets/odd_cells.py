"""Cells that are unlike their neighbours. One of them can hide the shape of a whole table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, islice
from pathlib import Path

from ...mistake import at
from ..draft import cell_name
from ..markers import is_end, is_start
from .cells import Cells, Grid, described
from .columns import BLANKS, is_number
from .commas import IN_TWO

FIRST_LINES = 100
MOST_NAMED = 5

Lines = Sequence[tuple[int, Cells]]


def odd_cells(path: Path, grid: Grid) -> list[str]:
    """Hints for a sheet that is refused. They do not depend on the shape that was found."""
    lines = list(islice(grid.lines(strict=False), FIRST_LINES))
    in_two = _cut_in_two(lines) if grid.separator == "," else ()
    hints = islice(chain(in_two, _text_among_numbers(lines)), MOST_NAMED)
    return [at(path, line, hint) for line, hint in hints]


def _cut_in_two(lines: Lines) -> Iterator[tuple[int, str]]:
    lengths = Counter(len(cells) for _, cells in lines)
    for line, cells in lines:
        if lengths[len(cells) - 1] < lengths[len(cells)]:
            continue
        for place in range(len(cells) - 1):
            number = ",".join(cells[place : place + 2])
            if IN_TWO.fullmatch(number):
                name = cell_name(line, place)
                yield line, f"if {number} in cell {name} is one number, put quotes around it."


def _is_text(cell: str) -> bool:
    return not (cell.strip() in BLANKS or is_number(cell) or is_start(cell) or is_end(cell))


def _text_among_numbers(lines: Lines) -> Iterator[tuple[int, str]]:
    """Below the headers, the only text of its column. The first column may hold labels."""
    body = list(dropwhile(lambda line: not any(map(is_number, line[1])), lines))
    placed = [pair for _, cells in body for pair in enumerate(cells)]
    texts = Counter(place for place, cell in placed if _is_text(cell))
    numbers = {place for place, cell in placed if is_number(cell)}
    for line, cells in body:
        for place, cell in enumerate(cells):
            stands_alone = texts[place] == 1 and (place > 0 or place in numbers)
            if _is_text(cell) and stands_alone:
                yield line, f"{described(line, place, cell)} stands among numbers, but is not one."
