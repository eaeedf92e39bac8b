"""A table of logarithms: finding their base, and turning them into natural ones."""

import math
from decimal import Decimal
from typing import NamedTuple

from .draft import Draft, DraftRow, Given, context_name
from .numbers import MOST_SUM, approximate, approximate_all

# ln of each base. These are short enough that a product with a typed number is exact, so that ties
# stay ties.
LN_OF_BASE: dict[Given, Decimal] = {
    "ln": Decimal(1),
    "log10": Decimal("2.302585093"),
    "log2": Decimal("0.6931471806"),
}
NEAR_1 = 0.01


class _Fit(NamedTuple):
    """How well a base suits the rows that have two or more tokens. The greater fit is better."""

    is_sound: bool  # no row's probabilities sum to over 1
    complete_rows: int  # how many sum to 1


def make_natural(draft: Draft, stated: Given) -> None:
    """Turn the draft's logarithms into natural ones. `stated` is what the file says they are."""
    # A recording was written by beambook, so its base is not in doubt.
    base = stated if draft.heading.recording else _settle_base(draft, stated)
    if base == "ln":
        return
    for row in draft.rows:
        for token, text in row.entries.items():
            log = approximate(text)
            # Wrong numbers stay as they were typed, for their faults to quote.
            if -math.inf < log < 0:
                natural = Decimal(repr(log)) * LN_OF_BASE[base]
                row.entries[token] = f"{natural.normalize():f}"


def _settle_base(draft: Draft, stated: Given) -> Given:
    """The base to use, with a note if it is in doubt. Only a plain "log" leaves it to the sums."""
    base: Given = "ln" if stated == "log" else stated
    fits = {candidate: _fit(draft, candidate) for candidate in LN_OF_BASE}
    # `base` comes first, so that it wins a tie.
    best = max([base, *LN_OF_BASE], key=lambda candidate: fits[candidate])
    has_complete_rows = fits[best].complete_rows > 0
    another_fits_better = best != base and has_complete_rows

    if another_fits_better and stated == "log":
        draft.note(
            None,
            f"the logarithms are read as {best}, because the probabilities of a row then sum to 1.",
        )
        return best
    if not fits[base].is_sound:
        _note_sum_over_1(draft, base, better=best if fits[best].is_sound else None)
    elif another_fits_better:
        draft.note(
            None,
            f"the probabilities of a row would sum to 1 if the numbers were read as {best}. If"
            f" they are {best}, use --values {best}.",
        )
    elif stated == "log" and not has_complete_rows and _has_choices(draft):
        draft.note(
            None,
            "the numbers are read as natural logarithms. If they have another base, use --values"
            " log10 or --values log2.",
        )
    return base


def _has_choices(draft: Draft) -> bool:
    return any(len(row.entries) > 1 for row in draft.rows)


def _probability_sum(row: DraftRow, base: Given) -> float:
    factor = float(LN_OF_BASE[base])
    logs = approximate_all(row.entries.values())
    # A positive logarithm is a fault, reported later. Here it must not overflow.
    return math.fsum(math.exp(min(0, log * factor)) for log in logs)


def _fit(draft: Draft, base: Given) -> _Fit:
    sums = [_probability_sum(row, base) for row in draft.rows if len(row.entries) > 1]
    complete = [total for total in sums if abs(total - 1) <= NEAR_1]
    return _Fit(is_sound=max(sums, default=0) <= MOST_SUM, complete_rows=len(complete))


def _note_sum_over_1(draft: Draft, base: Given, better: Given | None) -> None:
    worst = max(draft.rows, key=lambda row: _probability_sum(row, base))
    if better:
        fix = f"If the numbers are {better}, use --values {better}."
    else:
        fix = "If the numbers are meant to be log probabilities, correct them."
    draft.note(
        worst.line(),
        f"when the numbers are read as {base}, the probabilities after"
        f" {context_name(worst.context)} sum to {_probability_sum(worst, base):.3g}, which is over"
        f" 1. {fix}",
    )
