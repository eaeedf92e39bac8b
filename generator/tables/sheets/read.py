"""From a file's cells to a draft."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from sys import intern

from ...mistake import Mistake, at, quoted
from ..draft import Draft, Given, Heading, Options
from ..numbers import CACHED_NUMBERS, in_python_spelling, without_thousands_marks
from .cells import Grid
from .columns import NUMBER_HEADERS
from .layout import HEADER_WITHIN, find_layout, given_layout
from .read_list import read_list
from .read_matrix import read_matrix
from .shapes import Layout, ListShape
from .totals import drop_totals

SAMPLED_LINES, SAMPLED_CELLS = 400, 20_000


def _layout(grid: Grid, columns: Sequence[str] | None) -> Layout | None:
    lines, cells, source = list[list[str]](), 0, grid.lines(strict=False)
    for _, line in islice(source, SAMPLED_LINES):
        lines.append(line)
        if (cells := cells + len(line)) > SAMPLED_CELLS and len(lines) > HEADER_WITHIN:
            break
    if columns:
        return given_layout(lines, columns)
    if not any(line[1:] for line in lines):
        return None
    return find_layout(lines, next(source, None) is None)


def _choose(
    path: Path, grids: Sequence[Grid], columns: Sequence[str] | None
) -> list[tuple[Grid, Layout]]:
    """The ways of reading that find a table, the surest first."""
    found: list[tuple[Grid, Layout]] = []
    for grid in grids:
        if not (found and grid.separator in (" ", "|")) and (layout := _layout(grid, columns)):
            found.append((grid, layout))
    if not found and columns:
        raise Mistake(
            f"{path}: no line has the headers {', '.join(map(quoted, columns))} above a table."
            " Give --columns the headers as they are written, or the columns' numbers from 1."
        )
    if not found:
        raise Mistake(
            f"{path}: no table was found. Make three columns, context, token and probability, or"
            " lay out a matrix with tokens across the top and contexts down the side. For a table"
            " from plain text, run: beambook ngram"
        )
    if grids[0].sheet is not None:
        return found
    # With the wrong separator, decimal commas can look like a table that begins further down.
    return sorted(
        found, key=lambda each: (not each[1].is_named_list, each[1].title_lines, not each[1].header)
    )


def read_sheet(path: Path, grids: Sequence[Grid], options: Options) -> Draft:
    (grid, layout), *others = _choose(path, grids, options.columns)
    lines, shape = grid.lines(strict=True), layout.shape
    between = grid.separator or " "
    titles = [
        between.join(filter(str.strip, c)).strip() for _, c in islice(lines, layout.title_lines)
    ]
    title = next((each for each in titles if not each.startswith("sep=")), None)
    headed = (
        NUMBER_HEADERS.get(shape.number.name)
        if isinstance(shape, ListShape) and layout.header
        else None
    )
    draft = Draft(path, Heading(title=title, values=options.values or headed), guess_values=True)
    if grid.sheet is not None and others:
        also = ", ".join(quoted(each.sheet or "") for each, _ in others)
        draft.note(None, f"the sheet {quoted(grid.sheet)} is read. For {also}, give --sheet.")
    number = _number_reader(grid.separator, draft.heading.values)
    header = next(lines) if layout.header else None
    if isinstance(shape, ListShape):
        above, cells = layout.title_lines + bool(header), header and header[1]
        read_list(draft, lambda: islice(grid.lines(strict=True), above, None), shape, cells, number)
    else:
        read_matrix(draft, lines, shape, header and header[0], number, options)
    if not draft.rows:
        raise Mistake([*draft.problems] or at(path, None, "the table has a header and no lines."))
    drop_totals(draft, is_list=isinstance(shape, ListShape))
    tokens = draft.tokens()
    for row in draft.rows:
        if not tokens.issuperset(row.context):  # a token can hold a space, or be one
            parts = ([cell] if cell in tokens else cell.split() for cell in row.context)
            row.context = tuple(intern(token) for part in parts for token in part)
    return draft


def _number_reader(separator: str, values: Given | None) -> Callable[[str], str]:
    """A function that turns a cell into the text of its number."""
    # Semicolons are used where the comma is the decimal mark, and the point parts thousands.
    marks = r".\s'" if separator == ";" else r",\s'"
    has_thousands = values == "counts" or (values == "weights" and separator == ",")

    @lru_cache(maxsize=CACHED_NUMBERS)
    def read_number(cell: str) -> str:
        text = cell.strip()
        if has_thousands:
            text = without_thousands_marks(text, marks)
        return in_python_spelling(text)

    return read_number
