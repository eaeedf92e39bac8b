"""Finding the table in a sheet.

A table has one of two shapes, and its cells tell which. Two columns of text and one of numbers are
a list. One column of text beside numbers is a matrix. Tokens come back as contexts, which tells
their columns from remarks. Known headers settle the rest, and `--columns` overrules all.

The functions here get only the first lines of a sheet, without the empty ones.
"""

from collections.abc import Sequence
from itertools import chain

from ..markers import is_start
from ..steps import are_steps
from .cells import Cells
from .columns import NUMBER_HEADERS, TOKEN_HEADERS, Column, columns_of, is_number
from .find_list import list_by_cells, list_by_headers, with_older_contexts
from .find_matrix import matrix_with_header, matrix_without_header
from .shapes import Layout, ListShape, MatrixShape

HEADER_WITHIN = 30  # the table must begin within this many lines


def find_layout(lines: Sequence[Cells], is_whole: bool) -> Layout | None:
    """The table in these lines, if there is one. `is_whole` says that the sheet has no others."""
    first = _first_layout(lines, is_whole)
    if first is None or first.is_named_list:
        return first

    # What looked like a table may be remarks above the real one, which has known headers.
    for start in range(first.title_lines + 1, min(len(lines), HEADER_WITHIN)):
        if list_by_headers(columns_of(lines[start], [])):
            later = _first_layout(lines[start:], is_whole)
            if later and later.is_named_list:
                return later._replace(title_lines=start)
            break
    return first


def _first_layout(lines: Sequence[Cells], is_whole: bool) -> Layout | None:
    """The table that begins on the earliest line."""
    for start in range(min(len(lines), HEADER_WITHIN)):
        layout = _layout_from(lines, start, is_whole)
        # The last lines of a faulty table can pass for a bare row, so only text may be above one.
        if layout and layout.is_bare_row and any(map(is_number, chain(*lines[:start]))):
            continue
        if layout:
            return layout
    return None


def _layout_from(lines: Sequence[Cells], start: int, is_whole: bool) -> Layout | None:
    """The table whose header, or else whose first line of numbers, is `lines[start]`."""
    header = lines[start]
    body = lines[start + 1 :]
    if _lacks_the_index(header, body):
        header = ["", *header]
    columns = columns_of(header, body)
    named_list = list_by_headers(columns)
    if named_list:
        return Layout(with_older_contexts(named_list, columns, is_whole), start, header)

    shape = _shape_without_header(lines[start:], is_whole)
    if shape:
        return Layout(shape, start, header=None)

    is_title = not any(header[1:])
    if is_title or not body:
        return None
    shape = _shape_with_unknown_header(header, columns, body, is_whole)
    return Layout(shape, start, header) if shape else None


def _lacks_the_index(header: Cells, body: Sequence[Cells]) -> bool:
    """R and pandas can write a header with no cell above the numbers of the lines."""
    is_one_short = len(header) > 1 and all(len(cells) == len(header) + 1 for cells in body)
    has_index = are_steps([cells[0] for cells in body], bare=True)
    return is_one_short and has_index and not any(map(is_number, header)) and bool(header[0])


def _shape_without_header(body: Sequence[Cells], is_whole: bool) -> ListShape | MatrixShape | None:
    columns = columns_of([], body)
    has_text = any(column.holds_text for column in columns)
    if not has_text or are_steps(columns[0].cells):
        return matrix_without_header(columns, body)
    if body[0][0] == "0" and len(body[0]) > 2 and are_steps(body[0], bare=True):
        return None  # pandas numbers the columns that have no names
    shape = list_by_cells(columns)
    if shape and is_number(shape.number.cells[0]) and not _has_digits_on_top(columns):
        return with_older_contexts(shape, columns, is_whole)
    return None


def _has_digits_on_top(columns: Sequence[Column]) -> bool:
    """Whether the first line is the header of a matrix, some of whose tokens are digits."""
    side = next((column for column in columns if any(map(is_start, column.cells))), None)
    if side is None or side.repeats or is_start(side.cells[0]):
        return False
    others = [column for column in columns if column is not side]
    below = [cell for column in others for cell in column.cells[1:] if cell]
    on_top = [column.cells[0] for column in others if is_number(column.cells[0])]
    return all(map(is_number, below)) and all(map(str.isdecimal, on_top))


def _shape_with_unknown_header(
    header: Cells, columns: Sequence[Column], body: Sequence[Cells], is_whole: bool
) -> ListShape | MatrixShape | None:
    shape = list_by_cells(columns)
    if shape is None:
        return matrix_with_header(header, columns, body)
    # Unless this line names the numbers and stands right above them, the list begins further down.
    is_right_above = shape.number.header.strip() and is_number(shape.number.cells[0])
    if is_right_above or (
        shape.number.name in NUMBER_HEADERS and shape.token.name in TOKEN_HEADERS
    ):
        return with_older_contexts(shape, columns, is_whole)
    return None


def given_layout(lines: Sequence[Cells], names: Sequence[str]) -> Layout | None:
    """The list whose columns `--columns` names: the contexts, then the token, then the number."""
    wanted = [name.strip().lower() for name in names]
    for start, line in enumerate(lines[:HEADER_WITHIN]):
        by_name = _columns_by_name(line, lines[start + 1 :])
        if not all(name in by_name for name in wanted):
            continue
        *contexts, token, number = [by_name[name] for name in wanted]
        shape = ListShape(contexts, token, number, named=True)
        if is_number(number.header):
            return Layout(shape, start, header=None)
        if number.cells and is_number(number.cells[0]):
            return Layout(shape, start, header=line)
    return None


def _columns_by_name(header: Cells, body: Sequence[Cells]) -> dict[str, Column]:
    """Each column under its header in lower case, and under its number from 1. A header wins."""
    columns = columns_of(header, body)
    by_name: dict[str, Column] = {}
    for column in columns:
        by_name.setdefault(column.header.strip().lower(), column)
    for column in columns[: len(header)]:
        by_name.setdefault(str(column.place + 1), column)
    return by_name
