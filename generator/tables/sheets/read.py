"""Reading a sheet: from the cells of a file to a draft of its table."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from sys import intern

from ...mistake import Mistake, quoted
from ..draft import DecimalMark, Draft, Given, Heading, Options, make_one_step
from ..marks import settle_marks
from .accounts import account_for_cells, name_other_sheets
from .cells import Grid, NumberedLines
from .choose import find_tables
from .kinds import values_by_header
from .odd_cells import odd_cells
from .percentages import settle_percentages
from .read_list import read_list
from .read_matrix import read_matrix
from .shapes import Layout, ListShape
from .total_column import settle_total_column
from .totals import drop_totals

# Semicolons separate the cells where the comma is the decimal mark.
USUAL_DECIMAL: dict[str, DecimalMark] = {";": "comma", ",": "point"}


def read_sheet(path: Path, grids: Sequence[Grid], options: Options) -> Draft:
    """The table in the likeliest of these grids."""
    chosen, *others = find_tables(path, grids, options.columns)
    grid, layout = chosen
    values = options.values or _values_by_header(layout)
    heading = Heading(title=_title(grid, layout), values=values)
    draft = Draft(path, heading, guess_values=True, hints=lambda: odd_cells(path, grid))
    corner = "" if isinstance(layout.shape, ListShape) else layout.shape.corner
    draft.captions = list(filter(None, [heading.title, corner]))
    name_other_sheets(draft, grid, grids)
    if grid.sheet is not None and others:
        names = ", ".join(quoted(other.grid.sheet or "") for other in others)
        read_as = f"only the sheet {quoted(grid.sheet)} is read"
        draft.doubt(None, read_as, unless=f"you want another ({names})", then="use --sheet")

    _read_rows(draft, grid, layout, options)
    draft.has_phrases |= grid.separator == " "
    account_for_cells(draft, grid, layout)
    if not draft.rows:
        if not draft.faults:
            draft.fault(None, "the table has a header and no lines. Add lines below the header.")
        raise Mistake(draft.problems)
    settle_marks(draft, options, USUAL_DECIMAL.get(grid.separator))
    if isinstance(layout.shape, ListShape) and layout.header:
        settle_percentages(draft, layout.shape.number.header.strip(), options)
    drop_totals(draft, options, is_list=isinstance(layout.shape, ListShape))
    _split_contexts(draft)
    if layout.is_bare_row:
        make_one_step(draft, options)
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
    if isinstance(layout.shape, ListShape) and layout.header:
        return values_by_header(layout.shape.number.header)
    return None


def _read_rows(draft: Draft, grid: Grid, layout: Layout, options: Options) -> None:
    def lines_from(start: int) -> NumberedLines:
        return islice(grid.lines(strict=True), start, None)

    body_start = layout.body_start
    header_line = next(lines_from(layout.title_lines))[0] if layout.header else None
    if isinstance(layout.shape, ListShape):
        read_list(draft, lambda: lines_from(body_start), layout.shape)
        body = lines_from(body_start)
        settle_total_column(draft, body, layout.header or [], layout.shape, options)
    else:
        read_matrix(draft, lines_from(body_start), layout.shape, header_line, options)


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
