"""The numbers that a network gives: logits, or logarithms of probabilities."""

import math

from ..mistake import Mistake, at
from .draft import Draft, DraftRow, Given
from .numbers import LARGEST, ROUNDING, approximate_all

PLACES = 10  # so that every machine writes the same table


def ln_of_total(logits: list[float]) -> float:
    """ln of the sum of their exponentials, without overflow."""
    highest = max(logits)
    if highest == -math.inf:
        return highest
    return highest + math.log(math.fsum(math.exp(logit - highest) for logit in logits))


def _finite(row: DraftRow) -> dict[str, float]:
    pairs = zip(row.entries, approximate_all(row.entries.values()), strict=True)
    return {token: number for token, number in pairs if abs(number) <= LARGEST}


def _are_probabilities(numbers: list[float]) -> bool:
    return min(numbers, default=0) >= 0 and abs(math.fsum(numbers) - 1) <= ROUNDING


def softmax(draft: Draft) -> None:
    """Turn each row's logits into ln p. Wrong numbers stay as typed, for their faults to quote."""
    if all(_are_probabilities(list(_finite(row).values())) for row in draft.rows):
        draft.doubt(
            None,
            "the numbers are read as logits, but each row sums to 1",
            unless="they are probabilities",
            then="use --values probabilities",
        )
    for row in draft.rows:
        logits = _finite(row)
        if logits:
            total = ln_of_total(list(logits.values()))
            for token, logit in logits.items():
                row.entries[token] = repr(min(0.0, round(logit - total, PLACES) + 0.0))


def guess_logarithms(draft: Draft) -> Given | None:
    """For frames with no stated kind of numbers. One stray minus sign is a fault, and no kind."""
    rows = [numbers for row in draft.rows if (numbers := list(_finite(row).values()))]
    signs = [number < 0 for row in rows for number in row]
    if sum(signs) <= max(1, len(signs) / 10):
        return None
    if all(abs(ln_of_total(row)) <= ROUNDING for row in rows):
        draft.note(None, "the numbers are read as ln p, because each frame then sums to 1.")
        return "ln"
    problem = (
        "these numbers are not probabilities, because many are negative. If they come straight"
        " from a network, use --values logits. For logarithms, use --values ln, log10 or log2."
    )
    raise Mistake(at(draft.path, None, problem))
