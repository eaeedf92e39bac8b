"""Reading a sheet: from the cells of a file to a draft of its table."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from sys import intern

from ...mistake import Mistake, quoted
from ..draft import Draft, Given, Heading, Options
from ..numbers import CACHED_NUMBERS, in_python_spelling, without_thousands_marks
from .cells import Grid, NumberedLines, ReadNumber
from .choose import find_tables
from .columns import NUMBER_HEADERS
from .read_list import read_list
from .read_matrix import read_matrix
from .shapes import Layout, ListShape
from .totals import drop_totals


def read_sheet(path: Path, grids: Sequence[Grid], options: Options) -> Draft:
    """The table in the likeliest of these grids."""
    chosen, *others = find_tables(path, grids, options.columns)
    grid, layout = chosen
    values = options.values or _values_by_header(layout)
    heading = Heading(title=_title(grid, layout), values=values)
    draft = Draft(path, heading, guess_values=True)
    if grid.sheet is not None and others:
        names = ", ".join(quoted(other.grid.sheet or "") for other in others)
        draft.note(
            None,
            f"only the sheet {quoted(grid.sheet)} is read. To read another ({names}), use --sheet.",
        )

    _read_rows(draft, grid, layout, options)
    if not draft.rows:
        if not draft.faults:
            draft.fault(None, "the table has a header and no lines. Add lines below the header.")
        raise Mistake(draft.problems)
    drop_totals(draft, is_list=isinstance(layout.shape, ListShape))
    _split_contexts(draft)
    return draft


def _title(grid: Grid, layout: Layout) -> str | None:
    """The first line above the table, other than the "sep=;" that Excel uses."""
    separator = grid.separator or " "
    for _, cells in islice(grid.lines(strict=True), layout.title_lines):
        filled = [cell for cell in cells if cell.strip()]
        text = separator.join(filled).strip()
        if not text.startswith("sep="):
            return text
    return None


def _values_by_header(layout: Layout) -> Given | None:
    """What the header of a list says that its numbers are."""
    if isinstance(layout.shape, ListShape) and layout.header:
        return NUMBER_HEADERS.get(layout.shape.number.name)
    return None


def _read_rows(draft: Draft, grid: Grid, layout: Layout, options: Options) -> None:
    def lines_from(start: int) -> NumberedLines:
        return islice(grid.lines(strict=True), start, None)

    body_start = layout.title_lines
    header_line = None
    if layout.header:
        header_line, _ = next(lines_from(layout.title_lines))
        body_start += 1

    read_number = _number_reader(grid.separator, draft.heading.values)
    if isinstance(layout.shape, ListShape):
        read_list(draft, lambda: lines_from(body_start), layout.shape, layout.header, read_number)
    else:
        read_matrix(draft, lines_from(body_start), layout.shape, header_line, read_number, options)


def _split_contexts(draft: Draft) -> None:
    """Cut contexts into tokens, at spaces. A cell that is itself a token stays whole."""
    tokens = draft.tokens()
    for row in draft.rows:
        if tokens.issuperset(row.context):
            continue
        context = []
        for cell in row.context:
            context += [cell] if cell in tokens else cell.split()
        row.context = tuple(intern(token) for token in context)


def _number_reader(separator: str, values: Given | None) -> ReadNumber:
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
