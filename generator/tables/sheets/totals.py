"""Removing the totals that people add to a sheet.

A token can be the word "total", and one number can be the sum of the others by chance. So a
column is judged by both its name and its numbers, and `--totals` overrules that judgement.
"""

import math
from typing import NamedTuple

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Draft, DraftRow, Options, Totals
from ..markers import is_end
from ..numbers import MOST_SUM, ROUNDING, approximate, approximate_all
from ..steps import are_steps
from .total_rows import adds_up, drop_rows, is_sum_of_other_rows, is_total_name

# For each way to treat a column: what it is read as, and when another way is right.
READINGS: dict[Totals, tuple[str, str, str]] = {
    "drop": ("looks like totals, so it is left out", "it is a token", "keep"),
    "keep": ("is read as a token", "it holds totals", "drop or --totals divide"),
    "divide": (
        "is read as each row's total. The other numbers in the row are read as parts of that total",
        "the totals are only out of date",
        "drop",
    ),
}


def _names_totals(token: str) -> bool:
    """A token is one word as a rule, so "Total words" is a name of totals too."""
    return is_total_name(token) or is_total_name(token.partition(" ")[0])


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
    drop_rows(draft, options, is_list=is_list)
    dropped = set()
    for name in _suspects(draft, is_list):
        treatment = _judge(_Suspect(draft, name))
        if treatment is None:
            continue
        if options.totals:
            treatment = options.totals
            draft.left_out.append(f"the totals under {quoted(name)}")
        else:
            read_as, unless, other = READINGS[treatment]
            then = f"use --totals {other}"
            noun = "the entry" if is_list else "the column"
            draft.doubt(None, f"{noun} {quoted(name)} {read_as}", unless=unless, then=then)
        if treatment != "keep":
            _remove_column(draft, name, divides=treatment == "divide")
            dropped.add(name)
    if dropped:  # the row of the same name is no token's row any more
        drop_rows(draft, options, is_list=True, also=dropped)


def _suspects(draft: Draft, is_list: bool) -> list[str]:
    """The tokens that have a name of totals, or else those at the edges of the sheet."""
    tokens = draft.tokens()
    named = sorted(filter(_names_totals, tokens))
    order = [token for token in draft.token_order if token in tokens]
    if is_list:  # only in one bare row does a total stand at an edge
        order = list(draft.rows[0].entries)[-1:] if len(draft.rows) == 1 else []
    at_an_edge = dict.fromkeys([*order[-1:], *order[:1]])
    return [token for token in named or at_an_edge if len(tokens) > 1 and not is_end(token)]


class _Suspect:
    """A token that may hold totals, and the evidence."""

    def __init__(self, draft: Draft, name: str) -> None:
        self.name = name
        self.rows = [row for row in draft.rows if row.entries]
        self.own_row = next((row for row in self.rows if row.context == (name,)), None)
        self.additions = [_Addition.of(row, name) for row in self.rows if name in row.entries]
        self.are_counts = _are_counts(draft, self.additions)
        self.is_in_every_row = len(self.additions) == len(self.rows)
        # In lower case, "all" and "sum" are ordinary words, unless every row has them.
        self.is_named = _names_totals(name) and (not name.islower() or self.is_in_every_row)

        self.right = list(filter(self._is_right, self.additions))
        self.is_always_right = len(self.right) == len(self.additions)
        self.is_mostly_right = 2 * len(self.right) >= len(self.additions)
        self.covers_parts = all(addition.total_covers_parts() for addition in self.additions)

        row_sums = [addition.sum_with_total() for addition in self.additions]
        self.completes_rows = all(abs(row_sum - 1) <= ROUNDING for row_sum in row_sums)
        self.overfills_a_row = any(row_sum > MOST_SUM for row_sum in row_sums)

    def _is_right(self, addition: _Addition) -> bool:
        """Under a name of totals, a cell that is not a number does no harm."""
        return addition.is_right() or (self.is_named and math.isnan(addition.total))

    def is_followed_by_tokens(self) -> bool:
        """A row under the same name shows a token, unless it holds the totals of the columns."""
        if self.own_row is None:
            return False
        return not (self.is_mostly_right and is_sum_of_other_rows(self.own_row, self.rows))

    def has_convincing_sums(self) -> bool:
        """One right sum can be chance, and a sum of one part is only two equal numbers."""
        real_sums = [addition for addition in self.right if len(addition.parts) > 1]
        return len(real_sums) > 1 and self.overfills_a_row and self.is_mostly_right

    def is_odd_for_a_token(self) -> bool:
        """Weaker signs, which are enough for a warning."""
        has_a_long_sum = any(len(addition.parts) > 2 for addition in self.right)
        if self.is_always_right and has_a_long_sum and self.overfills_a_row:
            return True
        if self.is_mostly_right and is_total_name(self.name):
            return True
        has_contexts = len(self.rows) > 2 and not are_steps(self.rows[0].context)
        return self.are_counts and has_contexts and self.is_in_every_row and self.covers_parts


def _judge(suspect: _Suspect) -> Totals | None:
    """How to treat it, or None if nothing suggests that it holds totals."""
    is_named = suspect.is_named
    if suspect.is_followed_by_tokens():
        return "keep" if is_named and (suspect.covers_parts or suspect.is_mostly_right) else None
    if suspect.completes_rows and not suspect.are_counts:
        return "keep" if is_named and suspect.is_always_right else None
    if suspect.is_always_right and (is_named or suspect.own_row or suspect.has_convincing_sums()):
        return "drop"
    if not is_named or suspect.name == "all":  # that word is too common to trust
        return "keep" if suspect.has_convincing_sums() or suspect.is_odd_for_a_token() else None
    if suspect.covers_parts and (suspect.are_counts or suspect.overfills_a_row):
        return "divide"  # the sheet shows only some tokens of each row
    if suspect.is_mostly_right:
        return "drop"
    return None if suspect.name.lower() == "all" else "keep"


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
