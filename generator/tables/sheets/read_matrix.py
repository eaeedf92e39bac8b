"""Making a table's rows from a matrix: a sheet with labels down its side and across its top."""

import math
import re
from collections import Counter

from ...mistake import quoted
from ..draft import LOGARITHMS, Draft, DraftRow, Options
from ..markers import is_start
from ..numbers import ROUNDING, approximate_all
from ..steps import are_steps
from .cells import Cells, NumberedLines, ReadNumber, check_extra_cells, trimmed
from .columns import BLANKS, INDEX_HEADERS, header_name
from .shapes import MatrixShape

DIGITS_AND_POINTS = re.compile(r"[0-9.]*")
NO_NUMBER = BLANKS | {"NaN", "nan"}


def read_matrix(
    draft: Draft,
    body: NumberedLines,
    shape: MatrixShape,
    header_line: int | None,
    read_number: ReadNumber,
    options: Options,
) -> None:
    """Fill `draft.rows` from the lines under the header."""
    labels = _top_labels(draft, shape, header_line)
    for step, (line, cells) in enumerate(body):
        side_label = str(step) if shape.side is None else _label_at(cells, shape.side)
        if shape.remarks:
            cells = ["" if place in shape.remarks else cell for place, cell in enumerate(cells)]
        check_extra_cells(draft, line, cells, shape.top_start + len(labels))
        entries = _line_entries(draft, labels, cells[shape.top_start :], read_number)
        if "" in entries:
            del entries[""]
            draft.fault(
                line,
                "this line has a number in a column with no token. Write the token at the top of"
                " that column.",
            )
        draft.rows.append(DraftRow((side_label,), entries, line))

    draft.token_places = {label: place for place, label in enumerate(labels, shape.top_start)}
    top = [label for label in labels if label]
    top = _drop_index_column(draft, top)
    draft.token_order = top
    if not options.prompt and _has_contexts_on_top(draft.rows, top):
        draft.token_order = [row.context[0] for row in draft.rows]
        draft.rows = _transposed(draft.rows, top, header_line or 1)
        for row in draft.rows:
            row.place = draft.token_places[row.context[0]]
        draft.token_places = {}
        draft.note(None, "the contexts are read across the top, and the tokens down the side.")


def _top_labels(draft: Draft, shape: MatrixShape, header_line: int | None) -> list[str]:
    """The label of each column of numbers. A column of text gets an empty one."""
    labels = []
    for place, cell in enumerate(shape.top, shape.top_start):
        label = trimmed(cell)
        if place not in shape.remarks:
            labels.append(label)
            continue
        labels.append("")
        if place != shape.side:
            draft.note(
                header_line, f"the column {quoted(label)} is left out, because it holds text."
            )

    for label, times in Counter(labels).items():
        if label and times > 1:
            problem = f"the column {quoted(label)} is a duplicate. Keep one of the two."
            draft.fault(header_line, problem)
    return labels


def _label_at(cells: Cells, place: int) -> str:
    return trimmed(cells[place]) if place < len(cells) else ""


def _line_entries(
    draft: Draft, labels: list[str], cells: Cells, read_number: ReadNumber
) -> dict[str, str]:
    """The numbers of one line under their labels, without the cells that only fill the grid."""
    # Most lines need no tidying, which is slow. A point in a count may be a thousands mark.
    is_tidy = draft.heading.values != "counts" and DIGITS_AND_POINTS.fullmatch("".join(cells))
    if not is_tidy:
        cells = ["" if cell.strip() in NO_NUMBER else read_number(cell) for cell in cells]
    # A zero means that the token cannot follow, unless it is a logarithm.
    filler = " " if draft.heading.values in LOGARITHMS else "0.% "
    return {label: text for label, text in zip(labels, cells, strict=False) if text.strip(filler)}


def _drop_index_column(draft: Draft, top: list[str]) -> list[str]:
    """Remove a column that only numbers the lines. Returns the labels that are left at the top."""
    side = {row.context[0] for row in draft.rows}
    for name in top:
        if header_name(name) not in INDEX_HEADERS or name in side:
            continue
        cells = [row.entries.get(name, "0") for row in draft.rows]
        if len(cells) > 1 and are_steps(cells, bare=True):
            for row in draft.rows:
                row.entries.pop(name, None)
            draft.note(
                None, f"the column {quoted(name)} is left out, because it holds line numbers."
            )
            return [label for label in top if label != name]
    return top


def _has_contexts_on_top(rows: list[DraftRow], top: list[str]) -> bool:
    """Whether the contexts run across the top. They are where the start is, or the steps are."""
    side = [row.context[0] for row in rows]
    if any(not label or is_start(label) for label in side):
        return False
    if any(is_start(label) for label in top):
        return True
    if not are_steps(top):
        return False
    if not are_steps(side):
        return True
    # Both count up, so only the sums can tell.
    return not _all_sum_to_1(rows) and _all_sum_to_1(_transposed(rows, top, header_line=0))


def _all_sum_to_1(rows: list[DraftRow]) -> bool:
    row_sums = (math.fsum(approximate_all(row.entries.values())) for row in rows)
    return all(abs(row_sum - 1) <= ROUNDING for row_sum in row_sums)


def _transposed(rows: list[DraftRow], top: list[str], header_line: int) -> list[DraftRow]:
    """A row for each label at the top, whose tokens are the labels at the side."""
    token_lines = {row.context[0]: row.line() for row in rows}

    def line_of(token: str | None) -> int:
        return header_line if token is None else token_lines[token]

    transposed = []
    for label in top:
        entries = {row.context[0]: row.entries[label] for row in rows if label in row.entries}
        transposed.append(DraftRow((label,), entries, line_of))
    return transposed
