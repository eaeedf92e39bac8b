"""Choosing the grid that holds the table: a sheet of a workbook, or a separator for a text."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...mistake import Mistake, quoted
from .cells import Grid
from .layout import HEADER_WITHIN, find_layout, given_layout
from .shapes import Layout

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
        if found and grid.separator in WEAK_SEPARATORS:
            continue
        layout = _layout_of(grid, columns)
        if layout:
            found.append(FoundTable(grid, layout))
    if not found:
        raise _no_table(path, columns)
    is_workbook = grids[0].sheet is not None
    return found if is_workbook else sorted(found, key=_doubtfulness)


def _doubtfulness(table: FoundTable) -> tuple[bool, int, bool]:
    """A key that sorts known headers first, then an early beginning, then any header."""
    # With the wrong separator, decimal commas can look like a table that begins further down.
    layout = table.layout
    return not layout.is_named_list, layout.title_lines, layout.header is None


def _layout_of(grid: Grid, columns: Sequence[str] | None) -> Layout | None:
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


def _no_table(path: Path, columns: Sequence[str] | None) -> Mistake:
    if columns:
        headers = ", ".join(quoted(name) for name in columns)
        return Mistake(
            f"{path}: no line has the headers {headers} above a table. In --columns, spell the"
            " headers as the file does, or use column numbers. The first column is 1."
        )
    return Mistake(
        f"{path}: no table was found. Make three columns with the headers context, token and"
        " probability. Or make a matrix, with tokens across the top and contexts down the side. To"
        " make a table from plain text, run: beambook ngram"
    )
