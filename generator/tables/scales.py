"""Settling what a table's numbers are: probabilities, counts, weights or logarithms.

Where the file does not say, the numbers themselves decide, and the user gets a note.
"""

import re

from .draft import LOGARITHMS, Draft, DraftRow
from .logarithms import make_natural
from .logits import guess_logarithms, softmax
from .numbers import approximate, without_thousands_marks

# A percentage, a fraction, or a probability rounded to three places, such as 1.000.
NO_COUNT = re.compile(r"[%/]|\.\d{3}$")


def settle_values(draft: Draft) -> None:
    """Set `draft.values`, and rewrite the numbers that are not yet in that form."""
    if draft.values:
        return  # a column of totals has settled it
    stated = draft.heading.values
    if stated is None and draft.guess_values and _are_counts(draft):
        draft.note(
            None,
            "all the numbers are whole numbers, so they are read as counts. If they are"
            " percentages, put % after them.",
        )
        stated = "counts"

    if stated is None and draft.heading.blank is not None:
        stated = guess_logarithms(draft)

    if stated == "logits":
        softmax(draft)
        draft.values = "ln"
    elif stated is not None and stated in LOGARITHMS:
        make_natural(draft, stated)
        draft.values = "ln"
    elif stated == "counts":
        if draft.guess_values:
            _remove_thousands_points(draft)
        draft.values = "counts"
    elif stated == "weights":
        draft.values = "weights"
    else:
        draft.values = "probabilities"


def _are_counts(draft: Draft) -> bool:
    """Whether all the numbers are whole, and at least one is too large for a probability."""
    distinct_texts: set[str] = set()
    for row in draft.rows:
        distinct_texts.update(row.entries.values())
    largest = 0.0
    for text in distinct_texts:
        number = approximate(text)
        if not number.is_integer() or number < 0 or NO_COUNT.search(text):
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
        f"the count {row.entries[token]} is read as {digits}, with the point as a thousands"
        " separator. If you meant a decimal point, write more or fewer than three digits after it.",
    )
    for row, token, digits in changes:
        row.entries[token] = digits
