"""A table of logarithms: finding their base, and turning them into natural ones."""

import math
from decimal import Decimal
from typing import NamedTuple

from .draft import NEGATED, Draft, DraftRow, Given, context_name
from .numbers import MOST_SUM, approximate, approximate_all
from .running_totals import MOST_OF_THE_PARENT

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


def negate(draft: Draft) -> None:
    """Put back the minus signs that a table of negative logarithms leaves out."""
    for row in draft.rows:
        for token, text in row.entries.items():
            if approximate(text) > 0:
                row.entries[token] = "-" + text.removeprefix("+")
            elif approximate(text) < 0:
                problem = (
                    f"{draft.number_name(row, token)} is {text}, but a negative logarithm is"
                    " written without its minus sign. Check its sign, or use --values ln."
                )
                draft.fault(row.line(token), problem)


def make_natural(draft: Draft, stated: Given, are_differences: bool) -> None:
    """Turn the draft's logarithms into natural ones. `stated` is what the file says they are."""
    # A recording was written by beambook, so its base is not in doubt.
    base = stated if draft.heading.recording else _settle_base(draft, stated, are_differences)
    if base == "ln":
        return
    for row in draft.rows:
        for token, text in row.entries.items():
            log = approximate(text)
            # Wrong numbers stay as they were typed, for their faults to quote.
            if -math.inf < log < 0:
                natural = Decimal(repr(log)) * LN_OF_BASE[base]
                row.entries[token] = f"{natural.normalize():f}"


def _settle_base(draft: Draft, stated: Given, are_differences: bool) -> Given:
    """The base to use, with a note if it is in doubt. The sums decide if none is stated."""
    is_open = NEGATED.get(stated, stated) == "log"
    base: Given = "ln" if is_open else NEGATED.get(stated, stated)
    # What --values calls each base, for numbers with the sign that these have.
    names = {log: nll if stated in NEGATED else log for nll, log in NEGATED.items()}
    fits = {candidate: _fit(draft, candidate) for candidate in LN_OF_BASE}
    # `base` comes first, so that it wins a tie.
    best = max([base, *LN_OF_BASE], key=lambda candidate: fits[candidate])
    has_complete_rows = fits[best].complete_rows > 0
    another_fits_better = best != base and has_complete_rows

    if another_fits_better and is_open:
        read_as = f"the logarithms are read as {names[best]}, because a row then sums to 1"
        draft.doubt(
            None, read_as, unless="they are natural ones", then=f"use --values {names['ln']}"
        )
        return best
    if not fits[base].is_sound:
        others = [names[best]] if fits[best].is_sound else []
        if not another_fits_better and stated not in NEGATED:
            others.append("logits")
        _note_sum_over_1(draft, base, names[base], others, are_differences)
    elif another_fits_better:
        draft.doubt(
            None,
            f"the probabilities of a row would sum to 1 if the numbers were read as {names[best]}",
            unless=f"they are {names[best]}",
            then=f"use --values {names[best]}",
        )
    elif is_open and not has_complete_rows and _has_choices(draft):
        draft.doubt(
            None,
            "the numbers are read as natural logarithms",
            unless="they have another base",
            then=f"use --values {names['log10']} or --values {names['log2']}",
        )
    return base


def _note_sum_over_1(
    draft: Draft, base: Given, name: Given, others: list[Given], are_differences: bool
) -> None:
    """`name` is what --values calls this reading, and `others` are the readings that may fit."""
    worst = max(draft.rows, key=lambda row: _probability_sum(row, base))
    total = _probability_sum(worst, base)
    read_as = (
        f"when the numbers are read as {name}, the probabilities after"
        f" {context_name(worst.context)} sum to {total:.3g}, which is over 1"
    )
    if are_differences and total <= MOST_OF_THE_PARENT:
        draft.note(worst.line(), f"{read_as}. The cause may be that the totals are rounded.")
    elif others:
        unless = f"the numbers are {' or '.join(others)}"
        options = " or ".join(f"--values {other}" for other in others)
        draft.doubt(worst.line(), read_as, unless=unless, then=f"use {options}")
    else:
        draft.doubt(worst.line(), read_as, unless="the numbers are mistyped", then="correct them")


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
