"""Removing the totals that people put at the edges of a sheet.

A token can be the word "total", and one number can be the sum of the others by chance. So a
column is judged by both its name and its numbers.
"""

import math
from typing import NamedTuple

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import LOGARITHMS, Draft, DraftRow
from ..markers import is_end, is_start
from ..numbers import MOST_SUM, ROUNDING, approximate, approximate_all

TOTAL_NAMES = {
    *("total", "totals", "sum", "row total", "column total", "grand total", "subtotal", "all"),
    *("summe", "gesamt", "insgesamt", "gesamtergebnis", "somme", "totale", "totaal", "suma"),
    *("σ", "∑", "合计", "总计", "合計", "итого"),  # noqa: RUF001
}


def is_total_name(name: str) -> bool:
    return name.lower() in TOTAL_NAMES


class _Addition(NamedTuple):
    """A number that may be a total, and the numbers that it would be the total of."""

    parts: list[float]
    total: float

    def is_right(self) -> bool:
        """Whether the parts add up to the total. Only fractions can be off through rounding."""
        if all(number.is_integer() for number in (*self.parts, self.total)):
            return add_up(self.parts) == self.total
        return math.isclose(add_up(self.parts), self.total, rel_tol=ROUNDING)

    def total_covers_parts(self) -> bool:
        """Whether the total could be that of these parts and of others that are not shown."""
        return 0 < add_up(self.parts) <= self.total

    def sum_with_total(self) -> float:
        """What the row sums to, if the total is only one more token."""
        return add_up(self.parts) + self.total


def drop_totals(draft: Draft, *, is_list: bool) -> None:
    """Remove a first or last column of totals, and last rows of totals, each with a note."""
    tokens = draft.token_order or _tokens_of_first_row(draft)
    if draft.heading.values in LOGARITHMS or len(tokens) < 2:
        return

    if is_total_name(_last_label(draft)):
        _drop_last_row(draft)

    dropped_column = None
    for name in (tokens[-1], tokens[0]):
        # A list has no columns of tokens, so there the place of a total is no evidence.
        if is_list and not is_total_name(name):
            continue
        if _drop_column_if_totals(draft, name):
            dropped_column = name
            break

    has_name_of_totals = _last_label(draft) == dropped_column
    if has_name_of_totals or (not is_list and _last_row_adds_up(draft, tokens)):
        _drop_last_row(draft)


def _tokens_of_first_row(draft: Draft) -> list[str]:
    for row in draft.rows:
        if row.entries:
            return list(row.entries)
    return []


def _last_label(draft: Draft) -> str:
    return " ".join(draft.rows[-1].context)


def _drop_last_row(draft: Draft) -> None:
    """Remove the last row as totals, unless it is the only row, or the row of a token."""
    label = _last_label(draft)
    if len(draft.rows) > 1 and label not in draft.tokens():
        row = draft.rows.pop()
        draft.note(row.line(), f"the row {quoted(label)} looks like totals, so it is left out.")


def _last_row_adds_up(draft: Draft, tokens: list[str]) -> bool:
    """Whether the last row is the sum of two or more rows, and is no context of the table."""
    label = _last_label(draft)
    if not label or is_start(label) or label in tokens:
        return False
    return len(draft.rows) > 2 and _is_sum_of_other_rows(draft.rows[-1], draft.rows)


def _is_sum_of_other_rows(row: DraftRow, rows: list[DraftRow]) -> bool:
    if not row.entries:
        return False
    others = [other for other in rows if other is not row]
    for token, text in row.entries.items():
        parts = [approximate(other.entries.get(token, "0")) for other in others]
        if not _Addition(parts, approximate(text)).is_right():
            return False
    return True


def _addition(row: DraftRow, total_name: str) -> _Addition:
    texts = [text for token, text in row.entries.items() if token != total_name]
    return _Addition(list(approximate_all(texts)), approximate(row.entries[total_name]))


def _drop_column_if_totals(draft: Draft, name: str) -> bool:
    """Remove the token `name` from every row, if it holds totals. Returns whether it did."""
    rows = [row for row in draft.rows if row.entries]
    if is_end(name) or not all(name in row.entries for row in rows):
        return False
    additions = [_addition(row, name) for row in rows]
    covers_parts = all(addition.total_covers_parts() for addition in additions)
    looks_like_totals = is_total_name(name) and covers_parts

    # If tokens follow it, it is a token too.
    own_row = next((row for row in draft.rows if row.context == (name,)), None)
    if own_row and own_row.entries and not _is_sum_of_other_rows(own_row, draft.rows):
        if looks_like_totals:
            draft.note(
                None,
                f"{quoted(name)} is read as a token, because its numbers are not the sums of the"
                " other numbers. If it holds totals, remove it.",
            )
        return False

    # If it makes each row's probabilities sum to 1, it is a token.
    are_counts = _are_counts(draft, additions)
    row_sums = [addition.sum_with_total() for addition in additions]
    if not are_counts and all(abs(row_sum - 1) <= ROUNDING for row_sum in row_sums):
        return False
    is_over_1 = any(row_sum > MOST_SUM for row_sum in row_sums)

    if all(addition.is_right() for addition in additions):
        # One right sum can be chance, and a sum of one part is only two equal numbers.
        real_sums = [addition for addition in additions if len(addition.parts) > 1]
        numbers_prove_it = len(real_sums) > 1 and is_over_1
        if not (is_total_name(name) or own_row or numbers_prove_it):
            return False
        outcome = "looks like totals, so it is left out"
    elif looks_like_totals and name != "all" and (are_counts or is_over_1):
        # The sheet shows only some tokens of each row. "all" is too common a word to trust here.
        if are_counts:
            _divide_by_totals(rows, name)
            draft.values = "probabilities"
        outcome = (
            "is read as each row's total. The other numbers in the row are read as parts of that"
            " total"
        )
    else:
        return False

    for row in rows:
        del row.entries[name]
    draft.note(None, f"the column {quoted(name)} {outcome}.")
    return True


def _are_counts(draft: Draft, additions: list[_Addition]) -> bool:
    """Whether the numbers are counts. Where nothing says so, whole totals over 1 show it."""
    if draft.heading.values is not None:
        return draft.heading.values == "counts"
    return all(addition.total.is_integer() and addition.total > 1 for addition in additions)


def _divide_by_totals(rows: list[DraftRow], total_name: str) -> None:
    """Write each count as a fraction of its row's total, such as 3/40."""
    for row in rows:
        total = row.entries[total_name]
        row.entries = {token: f"{count}/{total}" for token, count in row.entries.items()}
