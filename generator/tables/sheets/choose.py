"""Choosing the grid that holds the table: a sheet of a workbook, or a separator for a text."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...mistake import Mistake, quoted
from .cells import Grid
from .columns import NUMBER_HEADERS
from .layout import HEADER_WITHIN, find_layout, given_layout
from .odd_cells import odd_cells
from .shapes import Layout, ListShape

# A layout is found from the first lines alone, so that a large file is not read for each separator.
SAMPLED_LINES = 400
SAMPLED_CELLS = 20_000
# These also stand inside cells, so they count only if no other separator gives a table.
WEAK_SEPARATORS = ("|", " ")


class FoundTable(NamedTuple):
    grid: Grid
    layout: Layout


def find_tables(
    path: Path, grids: Sequence[Grid], columns: Sequence[str] | None
) -> list[FoundTable]:
    """The grids that hold a table, the likeliest first. It is a mistake if there are none."""
    found: list[FoundTable] = []
    for grid in grids:
        if grid.separator in WEAK_SEPARATORS and not all(map(_may_be_anything, found)):
            continue
        layout = layout_of(grid, columns)
        if layout:
            found.append(FoundTable(grid, layout))
    if not found:
        hints = (odd_cells(path, grid) for grid in grids if grid.separator not in WEAK_SEPARATORS)
        raise Mistake([_no_table(path, columns), *next(filter(None, hints), [])])
    is_workbook = grids[0].sheet is not None
    return sorted(found, key=_place_in_the_workbook if is_workbook else _doubtfulness)


def _may_be_anything(table: FoundTable) -> bool:
    """With the wrong separator, any table can pass for a bare row with no known header."""
    shape = table.layout.shape
    has_known_header = isinstance(shape, ListShape) and shape.number.name in NUMBER_HEADERS
    return table.layout.is_bare_row and not has_known_header


def _place_in_the_workbook(table: FoundTable) -> tuple[bool, bool]:
    """A key that keeps the sheets' order. Any two columns of notes can pass for a bare row."""
    return table.grid.is_hidden, table.layout.is_bare_row


def _doubtfulness(table: FoundTable) -> tuple[bool, bool, int, bool]:
    """A key that sorts known headers first, then contexts, an early beginning, and any header."""
    # With the wrong separator, decimal commas can look like a table that begins further down.
    layout = table.layout
    return not layout.is_named_list, layout.is_bare_row, layout.title_lines, layout.header is None


def layout_of(grid: Grid, columns: Sequence[str] | None) -> Layout | None:
    lines = grid.lines(strict=False)
    sample = []
    cell_count = 0
    for _, cells in islice(lines, SAMPLED_LINES):
        sample.append(cells)
        cell_count += len(cells)
        if cell_count > SAMPLED_CELLS and len(sample) > HEADER_WITHIN:
            break

    if columns:
        return given_layout(sample, columns)
    if all(len(cells) == 1 for cells in sample):
        return None
    is_whole = next(lines, None) is None
    return find_layout(sample, is_whole)


def _no_table(path: Path, columns: Sequence[str] | None) -> str:
    if columns:
        headers = ", ".join(quoted(name) for name in columns)
        return (
            f"{path}: no line has the headers {headers} above a table. In --columns, spell the"
            " headers as the file does, or use column numbers. The first column is 1."
        )
    return (
        f"{path}: no table was found. Make three columns with the headers context, token and"
        " probability. Or make a matrix, with tokens across the top and contexts down the side. To"
        " make a table from plain text, run: beambook ngram"
    )
