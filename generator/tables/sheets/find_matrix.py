"""Finding the labels and the numbers of a matrix."""

from collections.abc import Sequence

from ..markers import is_start
from ..steps import are_steps, in_step_order
from .cells import Cells
from .columns import BLANKS, CONTEXT_HEADERS, INDEX_HEADERS, STEP_HEADERS, Column, is_number
from .shapes import MatrixShape

# Labels with no start marker are sought in this many columns. Text further right is a remark.
SIDE_WITHIN = 3


def matrix_with_header(
    header: Cells, columns: Sequence[Column], body: Sequence[Cells]
) -> MatrixShape | None:
    """The matrix, if `header` is mostly labels and the line under it is mostly numbers."""
    side = _side(columns, len(body))
    top_start = _top_start(side, columns)
    remarks = [column.place for column in columns[top_start:] if _is_remark(column)]

    # R's write.table leaves out the corner, so its header is one cell short.
    is_header_short = all(len(line) == len(header) + 1 for line in body)
    lacks_corner = side == 0 and header[0].strip() != "" and is_header_short
    top = header if lacks_corner else header[top_start:]

    cells = _first_filled_cells(body, top_start, remarks)
    numbers = [cell for cell in cells if is_number(cell)]
    if len(numbers) <= len(cells) / 2:
        return None

    last_place = max(column.place for column in columns if column.filled)
    labels_needed = last_place + 1 - top_start - len(remarks)
    labels = [cell for cell in top if cell]
    if len(labels) <= labels_needed / 2:
        return None
    corner = "" if side is None or lacks_corner else columns[side].header.strip()
    return MatrixShape(side, top, top_start, remarks, corner)


def _side(columns: Sequence[Column], line_count: int) -> int | None:
    """The place of the column that labels the lines, or None if they have no labels."""
    labels = _text_labels(columns)
    if labels:
        return labels.place

    # The labels are numbers or empty, if there are any.
    first = columns[0]
    has_label_header = first.name in ("", *CONTEXT_HEADERS, *INDEX_HEADERS)
    if has_label_header or are_steps(first.cells, bare=True):
        return 1 if len(columns) > 2 and _labels_beside_an_index(columns[1]) else 0
    is_only_the_start = line_count == 1 and not first.filled
    return 0 if is_only_the_start else None


def _labels_beside_an_index(column: Column) -> bool:
    in_order = in_step_order(column.cells)
    numbers_the_steps = column.name in STEP_HEADERS and are_steps(in_order, bare=True)
    return numbers_the_steps or column.name == "context"


def _text_labels(columns: Sequence[Column]) -> Column | None:
    """The column of text that most likely holds the labels."""
    texts = [column for column in columns if column.holds_text]
    for column in texts:
        if any(is_start(cell) for cell in column.cells):
            return column
    at_the_left = [column for column in texts if column.place < SIDE_WITHIN]
    for column in at_the_left:
        if column.has_start and not column.has_fractions:
            return column
    return at_the_left[0] if at_the_left else None


def _top_start(side: int | None, columns: Sequence[Column]) -> int:
    """The place at which the numbers begin. That is 0 if the labels stand to their right."""
    if side is None:
        return 0
    has_numbers_after = any(column.holds_numbers for column in columns[side + 1 :])
    if side == 0 or has_numbers_after:
        return side + 1
    return 0


def _is_remark(column: Column) -> bool:
    return bool(column.filled) and not any(is_number(cell) for cell in column.filled)


def _first_filled_cells(body: Sequence[Cells], top_start: int, remarks: Sequence[int]) -> Cells:
    """The cells that should be numbers and are not blank, from the first line that has any."""
    for line in body:
        cells = [
            line[place]
            for place in range(top_start, len(line))
            if line[place].strip() not in BLANKS and place not in remarks
        ]
        if cells:
            return cells
    return []


def matrix_without_header(columns: Sequence[Column], body: Sequence[Cells]) -> MatrixShape | None:
    """The matrix, if the first line is already numbers. Its tokens are then named 0, 1, 2, ..."""
    has_steps = len(body) > 1 and are_steps(columns[0].cells)
    side = 0 if has_steps else None
    top_start = 1 if has_steps else 0
    filled = [cell for cell in body[0][top_start:] if cell.strip()]
    if _may_be_header(body[0]) or not all(is_number(cell) for cell in filled):
        return None
    top = [str(token) for token in range(len(columns) - top_start)]
    return MatrixShape(side, top, top_start)


def _may_be_header(line: Cells) -> bool:
    """Whether the numbers in a line could be labels, as whole numbers can."""
    numbers = [cell.strip() for cell in line if is_number(cell)]
    first_words = line[0].split()
    if len(numbers) == 1 and first_words and is_start(first_words[0]):
        return False
    return all(number.isdecimal() for number in numbers)
