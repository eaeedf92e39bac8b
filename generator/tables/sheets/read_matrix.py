"""A sheet with labels down its side and across its top."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import compress, repeat

from ...mistake import quoted
from ..draft import LOGARITHMS, Draft, DraftRow, Options
from ..markers import is_start
from ..numbers import approximate_all
from ..steps import are_steps
from .cells import NumberedLines, check_extra_cells
from .columns import BLANKS, INDEX_HEADERS, header_name
from .shapes import MatrixShape

DIGITS_ONLY = re.compile(r"[0-9.]*")  # cells with nothing to tidy
NO_NUMBER = BLANKS | {"NaN", "nan"}


def word(cell: str) -> str:
    return cell.strip() or cell


def _sum_to_1(rows: list[DraftRow]) -> bool:
    totals = (math.fsum(approximate_all(row.entries.values())) for row in rows)
    return all(abs(total - 1) <= 0.02 for total in totals)


def _turned(rows: list[DraftRow], top: list[str], line: int) -> list[DraftRow]:
    lines = {row.context[0]: row.line() for row in rows}
    return [
        DraftRow(
            (label,),
            {row.context[0]: row.entries[label] for row in rows if label in row.entries},
            lambda token: line if token is None else lines[token],
        )
        for label in top
    ]


def _is_turned(rows: list[DraftRow], top: list[str], options: Options) -> bool:
    """Whether the contexts run across the top."""
    side = [row.context[0] for row in rows]
    if any(not each or is_start(each) for each in side) or options.prompt:
        return False
    if any(map(is_start, top)) or (are_steps(top) and not are_steps(side)):
        return True
    return are_steps(top) and not _sum_to_1(rows) and _sum_to_1(_turned(rows, top, 0))


def _drop_index(draft: Draft, top: list[str]) -> list[str]:
    labels = {row.context[0] for row in draft.rows}
    for name in (each for each in top if header_name(each) in INDEX_HEADERS and each not in labels):
        cells = [row.entries.get(name, "0") for row in draft.rows]
        if len(cells) > 1 and are_steps(cells, bare=True):
            for row in draft.rows:
                row.entries.pop(name, None)
            draft.note(None, f"the column {quoted(name)} is left out, since it numbers the lines.")
            return [each for each in top if each != name]
    return top


def read_matrix(
    draft: Draft,
    lines: NumberedLines,
    shape: MatrixShape,
    header: int | None,
    number: Callable[[str], str],
    options: Options,
) -> None:
    tokens, first = [word(cell) for cell in shape.top], shape.top_start
    for place in (n - first for n in shape.remarks if n - first < len(tokens)):
        if place + first != shape.side:
            draft.note(header, f"the column {quoted(tokens[place])} is left out, since it is text.")
        tokens[place] = ""
    for token, times in Counter(filter(None, tokens)).items():
        if times > 1:
            draft.fault(header, f"the column {quoted(token)} is a duplicate. Keep one of the two.")
    # In a matrix a zero only fills the grid, unless it is a logarithm.
    filler = " " if draft.heading.values in LOGARITHMS else "0.% "
    for place, (line, cells) in enumerate(lines):
        label = str(place) if shape.side is None else word("".join(cells[shape.side :][:1]))
        if shape.remarks:
            cells = ["" if n in shape.remarks else cell for n, cell in enumerate(cells)]
        check_extra_cells(draft, line, cells, first + len(tokens))
        texts = cells[first:]
        if draft.heading.values == "counts" or not DIGITS_ONLY.fullmatch("".join(texts)):
            texts = ["" if text.strip() in NO_NUMBER else number(text) for text in texts]
        filled = map(str.strip, texts, repeat(filler))
        entries = dict(compress(zip(tokens, texts, strict=False), filled))
        if entries.pop("", None):
            draft.fault(line, "a cell here is in a column with no token. Give it one at the top.")
        draft.rows.append(DraftRow((label,), entries, line))
    draft.token_order = top = _drop_index(draft, list(filter(None, tokens)))
    if _is_turned(draft.rows, top, options):
        draft.token_order = [row.context[0] for row in draft.rows]
        draft.rows = _turned(draft.rows, top, header or 1)
        draft.note(None, "the contexts are read across the top, and the tokens down the side.")
