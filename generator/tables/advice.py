"""What else a table's numbers may be, when they cannot be what they are read as."""

import math
from collections.abc import Callable

from ..arithmetic import add_up
from . import running_totals
from .draft import Draft
from .numbers import ROUNDING, approximate_all

# Each kind, in words, and how one of its numbers becomes a probability.
POSITIVE_KINDS: dict[str, tuple[str, Callable[[float], float]]] = {
    "probabilities": ("probabilities", lambda number: number),
    "percentages": ("percentages", lambda number: number / 100),
    "nll": ("logarithms without their minus sign", lambda number: math.exp(-number)),
    "nll10": ("logarithms to base 10 without their minus sign", lambda number: 10**-number),
    "nll2": ("bits", lambda number: 2**-number),
}
ANY_POSITIVE_KIND = (
    "If they are percentages, put % after each, or use --values percentages. If they are counts or"
    " weights, use --values counts or --values weights. For logits, use --values logits. For"
    " logarithms without their minus sign, use --values nll."
)


def other_kind(draft: Draft) -> str:
    """Advice that fits all the numbers of the table, and not only the one that was refused."""
    every_row = (approximate_all(row.entries.values()) for row in draft.rows)
    rows = [[number for number in row if math.isfinite(number)] for row in every_row]
    has_negative = any(number < 0 for row in rows for number in row)
    has_positive = any(number > 0 for row in rows for number in row)
    if has_negative and has_positive:
        return "If the numbers are logits, use --values logits."
    if has_negative and running_totals.are_likely(draft, "ln"):
        return (
            "The numbers look like running totals of logarithms. If they are, use --values ln"
            " --running-totals. If each belongs to one token, use --values ln --no-running-totals."
        )
    if has_negative:
        return "If the numbers are logarithms, use --values ln."
    for kind, (in_words, probability) in POSITIVE_KINDS.items():
        sums = [add_up(map(probability, row)) for row in rows if row]
        if all(abs(total - 1) <= ROUNDING for total in sums):
            in_the_file = "put % after each, or " if kind == "percentages" else ""
            fix = f"{in_the_file}use --values {kind}"
            return f"If they are {in_words}, {fix}. Then each row sums to 1."
    return ANY_POSITIVE_KIND
