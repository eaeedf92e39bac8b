"""Removing the totals that people add to a sheet.

A token can be the word "total", and one number can be the sum of the others by chance. So a
column is judged by both its name and its numbers, and `--totals` overrules that judgement.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Draft, DraftRow, Options, Totals
from ..markers import is_end, is_start
from ..numbers import MOST_SUM, ROUNDING, approximate, approximate_all

TOTAL_NAMES = {
    *("total", "totals", "sum", "sums", "subtotal", "all", "total count", "total %"),
    *("row total", "row totals", "row sum", "rowsum", "column total", "column sum", "grand total"),
    *("summe", "gesamt", "insgesamt", "gesamtergebnis", "somme", "totale", "totaal", "suma"),
    *("σ", "∑", "合计", "总计", "合計", "итого"),  # noqa: RUF001
}
# For each way to treat a column: what it is read as, and when another way is right.
READINGS: dict[Totals, tuple[str, str, Totals]] = {
    "drop": ("looks like totals, so it is left out", "it is a token", "keep"),
    "keep": ("is read as a token", "it holds totals", "drop"),
    "divide": (
        "is read as each row's total. The other numbers in the row are read as parts of that total",
        "the totals are only out of date",
        "drop",
    ),
}


def is_total_name(name: str) -> bool:
    return name.lower().replace("_", " ").rstrip(":") in TOTAL_NAMES


def adds_up(parts: list[float], total: float) -> bool:
    """Only fractions can be off through rounding."""
    if all(number.is_integer() for number in (*parts, total)):
        return add_up(parts) == total
    return math.isclose(add_up(parts), total, rel_tol=ROUNDING)


class _Addition(NamedTuple):
    """A number that may be a total, and the numbers that it would be the total of."""

    parts: list[float]
    total: float

    @classmethod
    def of(cls, row: DraftRow, total_name: str) -> "_Addition":
        texts = [text for token, text in row.entries.items() if token != total_name]
        return cls(list(approximate_all(texts)), approximate(row.entries[total_name]))

    def is_right(self) -> bool:
        return adds_up(self.parts, self.total)

    def total_covers_parts(self) -> bool:
        """Whether the total could be that of these parts and of others that are not shown."""
        return 0 < add_up(self.parts) <= self.total

    def sum_with_total(self) -> float:
        """What the row sums to, if the total is only one more token."""
        return add_up(self.parts) + self.total


def drop_totals(draft: Draft, options: Options, *, is_list: bool) -> None:
    """Remove the columns and rows of totals, and name each."""
    if options.totals == "keep":
        return
    _drop_rows(draft, options, is_list=is_list)
    dropped = set()
    for name in _suspects(draft, is_list):
        treatment = _judge_column(draft, name)
        if treatment is None:
            continue
        if options.totals:
            treatment = options.totals
            draft.left_out.append(f"the totals under {quoted(name)}")
        else:
            read_as, unless, other = READINGS[treatment]
            then = f"use --totals {other}"
            draft.doubt(None, f"the column {quoted(name)} {read_as}", unless=unless, then=then)
        if treatment != "keep":
            _remove_column(draft, name, divides=treatment == "divide")
            dropped.add(name)
    if dropped:  # the row of the same name is no token's row any more
        _drop_rows(draft, options, is_list=True, also=dropped)


def _suspects(draft: Draft, is_list: bool) -> list[str]:
    """The tokens that have a name of totals, or else the first and the last of a matrix."""
    tokens = draft.tokens()
    named = sorted(filter(is_total_name, tokens))
    order = [token for token in draft.token_order if token in tokens]
    at_an_edge = [] if is_list or named else [*order[-1:], *order[:1]]
    return [token for token in named or at_an_edge if len(tokens) > 1 and not is_end(token)]


def _judge_column(draft: Draft, name: str) -> Totals | None:
    """How to treat the token `name`, or None if nothing suggests that it holds totals."""
    rows = [row for row in draft.rows if row.entries]
    additions = [_Addition.of(row, name) for row in rows if name in row.entries]
    right = [addition for addition in additions if addition.is_right()]
    is_always_right = len(right) == len(additions)
    is_mostly_right = 2 * len(right) >= len(additions)
    covers_parts = all(addition.total_covers_parts() for addition in additions)
    # In lower case, "all" and "sum" are ordinary words, unless every row has them.
    is_named = is_total_name(name) and (not name.islower() or len(additions) == len(rows))

    own_row = next((row for row in rows if row.context == (name,)), None)
    if own_row and not (is_mostly_right and _is_sum_of_other_rows(own_row, rows)):
        return "keep" if is_named and (covers_parts or is_mostly_right) else None

    are_counts = _are_counts(draft, additions)
    row_sums = [addition.sum_with_total() for addition in additions]
    if not are_counts and all(abs(row_sum - 1) <= ROUNDING for row_sum in row_sums):
        return "keep" if is_named and is_always_right else None
    is_over_1 = any(row_sum > MOST_SUM for row_sum in row_sums)
    # One right sum can be chance, and a sum of one part is only two equal numbers.
    real_sums = [addition for addition in right if len(addition.parts) > 1]
    numbers_suggest_it = len(real_sums) > 1 and is_over_1 and is_mostly_right

    if is_always_right and (is_named or own_row or numbers_suggest_it):
        return "drop"
    is_a_common_word = name == "all"
    if not is_named or is_a_common_word:
        is_a_word_that_adds_up = is_total_name(name) and is_mostly_right
        return "keep" if numbers_suggest_it or is_a_word_that_adds_up else None
    if covers_parts and (are_counts or is_over_1):
        return "divide"  # the sheet shows only some tokens of each row
    if is_mostly_right:
        return "drop"
    return None if name.lower() == "all" else "keep"


def _are_counts(draft: Draft, additions: list[_Addition]) -> bool:
    """Whether the numbers are counts. Where nothing says so, whole totals over 1 show it."""
    if draft.heading.values is not None:
        return draft.heading.values == "counts"
    return all(addition.total.is_integer() and addition.total > 1 for addition in additions)


def _remove_column(draft: Draft, name: str, divides: bool) -> None:
    """If it `divides` counts, each becomes a fraction of its row's total, such as 3/40."""
    additions = [_Addition.of(row, name) for row in draft.rows if name in row.entries]
    divides = divides and _are_counts(draft, additions)
    for row in draft.rows:
        total = row.entries.pop(name, None)
        if divides:
            total = total or repr(add_up(approximate_all(row.entries.values())))
            row.entries = {token: _share(count, total) for token, count in row.entries.items()}
    if divides:
        draft.values = "probabilities"


def _share(count: str, total: str) -> str:
    """A wrong number stays as it was typed, for its fault to quote."""
    return f"{count}/{total}" if approximate(count) > 0 else count


def _drop_rows(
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
        if is_named or _is_sum_of_other_rows(row, draft.rows, in_every_column=True):
            is_dropped = bool(label) or is_last or _has_a_start_marker(draft)
        elif not label and is_last and _is_sum_of_other_rows(row, draft.rows):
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


def _is_sum_of_other_rows(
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
