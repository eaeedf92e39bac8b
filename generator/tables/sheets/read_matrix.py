"""Making a table's rows from a matrix: a sheet with labels down its side and across its top."""

import re
from collections import Counter
from itertools import chain, islice
from sys import intern

from ...mistake import quoted
from ..draft import LOGARITHMS, Draft, DraftRow, Options, make_one_step
from ..markers import is_start
from ..steps import are_steps
from .cells import Cells, NumberedLines, cell_at, trimmed
from .columns import BLANKS, INDEX_HEADERS, STEP_HEADERS, header_name
from .kinds import says_percent, values_by_header
from .shapes import MatrixShape
from .turned import has_contexts_on_top, turn

DIGITS_AND_POINTS = re.compile(r"[0-9.]*")
MOST_KINDS = 4  # lines that give the same step as logits, as probabilities and so on
NO_NUMBER = BLANKS | {"NaN", "nan"}


def read_matrix(
    draft: Draft,
    body: NumberedLines,
    shape: MatrixShape,
    header_line: int | None,
    options: Options,
) -> None:
    """Fill `draft.rows` from the lines under the header."""
    labels = _top_labels(draft, shape, header_line)
    draft.token_places = {label: place for place, label in enumerate(labels, shape.top_start)}
    first_lines = list(islice(body, MOST_KINDS + 1))
    one_step = _line_of_one_step(draft, first_lines, shape, options)
    for step, (line, cells) in enumerate([one_step] if one_step else chain(first_lines, body)):
        side_label = str(step) if shape.side is None else _label_at(cells, shape.side)
        entries = _line_entries(draft, labels, cells[shape.top_start :])
        entries.pop("", None)  # what stands under no token is named with the other unused cells
        draft.rows.append(DraftRow((side_label,), entries, line))
    if one_step:
        make_one_step(draft, options)
        return

    top = [label for label in labels if label]
    top = _drop_index_column(draft, top)
    draft.token_order = top
    if has_contexts_on_top(draft, top, shape.corner, options):
        turn(draft, top, header_line or 1)


def _line_of_one_step(
    draft: Draft, lines: list[tuple[int, Cells]], shape: MatrixShape, options: Options
) -> tuple[int, Cells] | None:
    """The line to read, if each is labelled with a kind of number, such as "logit"."""
    if shape.side is None or not 0 < len(lines) <= MOST_KINDS or are_steps(shape.labels):
        return None
    labels = [_label_at(cells, shape.side) for _, cells in lines]
    kinds = list(map(values_by_header, labels))
    if (
        None in kinds
        or not set(labels).isdisjoint(shape.labels)
        or any(map(is_start, shape.labels))
    ):
        return None
    wanted = options.values or "probabilities"
    chosen = kinds.index(wanted) if wanted in kinds else 0
    kind = "percentages" if says_percent(labels[chosen]) else kinds[chosen]
    draft.heading = draft.heading.model_copy(update={"values": options.values or kind})
    draft.left_out += [f"the line {quoted(label)}" for label in labels if label != labels[chosen]]
    return lines[chosen]


def _top_labels(draft: Draft, shape: MatrixShape, header_line: int | None) -> list[str]:
    """The labels at the top. A label that stands twice is a fault."""
    labels = shape.labels
    for label, times in Counter(labels).items():
        if label and times > 1:
            problem = f"the column {quoted(label)} is a duplicate. Keep one of the two."
            draft.fault(header_line, problem)
    return labels


def _label_at(cells: Cells, place: int) -> str:
    return trimmed(cell_at(cells, place))


def _line_entries(draft: Draft, labels: list[str], cells: Cells) -> dict[str, str]:
    """The numbers of one line under their labels, without the cells that only fill the grid."""
    if not DIGITS_AND_POINTS.fullmatch("".join(cells)):  # most lines need no tidying, which is slow
        cells = ["" if cell.strip() in NO_NUMBER else intern(cell.strip()) for cell in cells]
    # A zero means that the token cannot follow, unless it is a logarithm.
    filler = " " if draft.heading.values in LOGARITHMS else "0.,% "
    return {label: text for label, text in zip(labels, cells, strict=False) if text.strip(filler)}


def _drop_index_column(draft: Draft, top: list[str]) -> list[str]:
    """Remove each column that only numbers the lines. Returns the labels that are left."""
    side = {row.context[0] for row in draft.rows}
    left = []
    for name in top:
        is_named_so = header_name(name) in (*INDEX_HEADERS, *STEP_HEADERS)
        cells = [row.entries.get(name, "0") for row in draft.rows if is_named_so or name == top[0]]
        counts_up = name not in side and len(cells) > 1 and are_steps(cells, bare=True)
        if counts_up and is_named_so:
            for row in draft.rows:
                row.entries.pop(name, None)
            draft.note(
                None, f"the column {quoted(name)} is left out, because it holds line numbers."
            )
            continue
        left.append(name)
        is_of_steps = header_name(name) in ("step", "position") and all(map(str.isdecimal, cells))
        if is_of_steps and name not in side:
            read_as = f"the column {quoted(name)} is read as a token"
            draft.doubt(None, read_as, unless="it holds the numbers of steps", then="remove it")
        elif counts_up and len(cells) > 2:
            draft.doubt(
                None,
                f"the column {quoted(name)} counts up, but it is read as a token",
                unless="it only numbers the lines",
                then='change its header to "step"',
            )
    return left
