"""Removing the lines that sum up the columns of a sheet."""

import math
from collections import defaultdict
from collections.abc import Iterable

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Draft, DraftRow, Options
from ..markers import is_start
from ..numbers import ROUNDING, approximate, approximate_typed
from .columns import BLANKS

TOTAL_NAMES = {
    *("total", "totals", "sum", "sums", "subtotal", "all", "total count", "total %"),
    *("row total", "row totals", "row sum", "rowsum", "column total", "column sum", "grand total"),
    *("summe", "gesamt", "insgesamt", "gesamtergebnis", "somme", "totale", "totaal", "suma"),
    *("σ", "∑", "合计", "总计", "合計", "итого"),  # noqa: RUF001
}


def is_total_name(name: str) -> bool:
    return name.lower().replace("_", " ").rstrip(":") in TOTAL_NAMES


def adds_up(parts: list[float], total: float) -> bool:
    """Only fractions can be off through rounding."""
    if all(number.is_integer() for number in (*parts, total)):
        return add_up(parts) == total
    return math.isclose(add_up(parts), total, rel_tol=ROUNDING)


def cells_add_up(cells: Iterable[str], total: str) -> bool:
    """The same for cells as they were typed. Blank ones do not count."""
    parts = [approximate_typed(cell) for cell in cells if cell not in BLANKS]
    return adds_up(parts, approximate_typed(total))


def drop_rows(
    draft: Draft, options: Options, *, is_list: bool, also: set[str] | None = None
) -> None:
    """Remove each row of totals. `also` holds further names of totals."""
    tokens = {*draft.tokens(), *(options.prompt or ())}
    for row in list(draft.rows):
        label = " ".join(row.context)
        is_last = row is draft.rows[-1]
        is_named = label in (also or ()) or (
            is_total_name(label) and (is_last or not label.islower())
        )
        may_be_unnamed = not is_list and (is_last or not label) and len(draft.rows) > 2
        if not (is_named or may_be_unnamed) or label in tokens or is_start(label):
            continue
        name = f"the row {quoted(label)}" if label else "the row with no label"
        if is_named or is_sum_of_other_rows(row, draft.rows, in_every_column=True):
            is_dropped = bool(label) or is_last or _has_a_start_marker(draft)
        elif not label and is_last and is_sum_of_other_rows(row, draft.rows):
            is_dropped = False
        else:
            continue

        if options.totals:
            draft.left_out.append(f"the totals on line {row.line()}")
        elif is_dropped:
            read_as = f"{name} looks like totals, so it is left out"
            draft.doubt(row.line(), read_as, unless="it is a context", then="use --totals keep")
        else:
            read_as = f"{name} is read as the start"
            draft.doubt(row.line(), read_as, unless="it holds totals", then="use --totals drop")
        if (is_dropped or options.totals) and len(draft.rows) > 1:
            draft.rows = [other for other in draft.rows if other is not row]


def _has_a_start_marker(draft: Draft) -> bool:
    return any(is_start(row.context[0]) for row in draft.rows)


def is_sum_of_other_rows(
    row: DraftRow, rows: list[DraftRow], in_every_column: bool = False
) -> bool:
    """In at least half of its columns, since some totals may be out of date."""
    parts: dict[str, list[float]] = defaultdict(list)
    for other in rows:
        if other is not row:
            for token in other.entries.keys() & row.entries.keys():
                parts[token].append(approximate(other.entries[token]))
    # Where a row of totals meets its column, a sum shows nothing about the row.
    tokens = [token for token in row.entries if (token,) != row.context]
    right = [adds_up(parts[token], approximate(row.entries[token])) for token in tokens]
    needed = len(right) if in_every_column else len(right) / 2
    return bool(right) and sum(right) >= needed
