"""What a table's numbers are: counts or shares, and logarithms to which base.

Where the file does not say, or says what its numbers rule out, they settle it, with a note.
"""

import math
import re
from decimal import Decimal

from ..source import Values
from .draft import LOGARITHMS, Draft, DraftRow, Given, context_name
from .numbers import MOST_SUM, approximate, approximate_all, without_thousands_marks

# Short enough that a product with a typed number is exact, so that ties stay ties.
BASES: dict[Given, Decimal] = {
    "ln": Decimal(1),
    "log10": Decimal("2.302585093"),
    "log2": Decimal("0.6931471806"),
}
HELD_AS: dict[Given | None, Values] = {"counts": "counts", "weights": "weights"}
HELD_AS |= dict.fromkeys([*BASES, "log"], "ln")
NEAR_1 = 0.01


def _sums(draft: Draft, base: Given) -> list[float]:
    factor = float(BASES[base])
    rows = (approximate_all(row.entries.values()) for row in draft.rows)
    return [math.fsum(math.exp(min(0, log * factor)) for log in row) for row in rows]


def _fits(draft: Draft, base: Given) -> tuple[bool, int]:
    """Whether no row passes 1, and how many that have a choice come to 1."""
    pairs = zip(_sums(draft, base), draft.rows, strict=True)
    sums = [total for total, row in pairs if len(row.entries) > 1]
    return max(sums, default=0) <= MOST_SUM, sum(abs(total - 1) <= NEAR_1 for total in sums)


def _base(draft: Draft, said: Given) -> Given:
    base: Given = "ln" if said == "log" else said
    best = max([base, *BASES], key=lambda each: _fits(draft, each))
    sound, whole = _fits(draft, best)
    if best != base and whole and said == "log":
        draft.note(None, f"the logarithms are read as {best}, since then rows sum to 1.")
        return best
    if not _fits(draft, base)[0]:
        total, row = max(zip(_sums(draft, base), draft.rows, strict=True), key=lambda each: each[0])
        mend = (
            f"If they are {best}, give --values {best}."
            if sound
            else "Mend them, if they are to be probabilities."
        )
        context = context_name(row.context)
        problem = f"read as {base}, the probabilities after {context} sum to {total:.3g}"
        draft.note(row.line(), f"{problem}, which is over 1. {mend}")
    elif best != base and whole:
        draft.note(None, f"rows would sum to 1 if these were {best}. If so, give --values {best}.")
    elif said == "log" and not whole and any(len(row.entries) > 1 for row in draft.rows):
        draft.note(
            None, "the logarithms are read as natural ones. If not, give --values log10 or log2."
        )
    return base


def _from_logarithms(draft: Draft, said: Given) -> None:
    if (base := said if draft.heading.recording else _base(draft, said)) != "ln":
        for entries in (row.entries for row in draft.rows):
            sound = {t: text for t, text in entries.items() if -math.inf < approximate(text) < 0}
            entries |= {
                t: f"{(Decimal(repr(approximate(text))) * BASES[base]).normalize():f}"
                for t, text in sound.items()
            }


def _are_counts(draft: Draft) -> bool:
    if not draft.guess_values:
        return False
    largest = 0.0
    for text in {text for row in draft.rows for text in row.entries.values()}:
        number = approximate(text)
        if not (number.is_integer() and number >= 0) or re.search(r"[%/]|\.\d{3}$", text):
            return False
        largest = max(largest, number)
    return largest > 1


def _remove_thousands_points(draft: Draft) -> None:
    """Read 1.200 as twelve hundred, if that makes every count in the table a whole number."""
    changes: list[tuple[DraftRow, str, str]] = []
    for row in draft.rows:
        for token, text in row.entries.items():
            if text.isdecimal():
                continue
            digits = without_thousands_marks(text, ".")
            if digits == text:
                return
            changes.append((row, token, digits))
    if not changes:
        return

    row, token, digits = changes[0]
    draft.note(
        row.line(token),
        f"the count {row.entries[token]} is read as {digits}, with a point between thousands."
        " If it is a fraction, write it with more or fewer than three decimals.",
    )
    for row, token, digits in changes:
        row.entries[token] = digits


def settle_values(draft: Draft) -> None:
    """Sets `draft.values`, unless the reading of totals has done so."""
    said = draft.heading.values
    if draft.values:
        return
    if said is None and _are_counts(draft):
        draft.note(
            None,
            "the numbers are whole, so they are read as counts. If they are percentages, put %"
            " after them.",
        )
        said = "counts"
    if said in LOGARITHMS:
        _from_logarithms(draft, said or "ln")
    elif said == "counts" and draft.guess_values:
        _remove_thousands_points(draft)
    draft.values = HELD_AS.get(said, "probabilities")
