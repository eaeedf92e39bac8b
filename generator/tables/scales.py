"""Settling what a table's numbers are: probabilities, counts, weights or logarithms.

Where the file does not say, the numbers themselves decide, and the user gets a note.
"""

import math
import re

from ..arithmetic import add_up
from ..mistake import Mistake, quoted
from . import running_totals
from .advice import other_kind
from .draft import LOGARITHMS, NEGATED, Draft, Given, Options
from .logarithms import make_natural, negate
from .logits import guess_logarithms, softmax
from .numbers import MOST_SUM, ROUNDING, approximate, approximate_all
from .sheets.kinds import values_by_header

# A percentage, a fraction, or a probability rounded to three places, such as 1.000.
NO_COUNT = re.compile(r"[%/]|\.\d{3}$")


def settle_values(draft: Draft, options: Options) -> None:
    """Set `draft.values`, and rewrite the numbers that are not yet in that form."""
    if draft.values:
        return  # a column of totals has settled it
    kind = options.values or _kind_of_numbers(draft)
    if kind == "percentages":
        add_percent_signs(draft)
    if kind not in LOGARITHMS:
        _refuse_only_negative(draft)
    if kind in NEGATED:
        negate(draft)
    running_totals.settle(draft, kind, options)

    if kind == "logits":
        softmax(draft)
        draft.values = "ln"
    elif kind in LOGARITHMS:
        make_natural(draft, kind, are_differences=bool(options.running_totals))
        draft.values = "ln"
    elif kind in ("counts", "weights"):
        draft.values = "counts" if kind == "counts" else "weights"
    else:
        draft.values = "probabilities"


def add_percent_signs(draft: Draft) -> None:
    for row in draft.rows:
        for token, text in row.entries.items():
            if text[-1:].isdigit() and not math.isnan(approximate(text)):
                row.entries[token] = f"{text}%"


def _kind_of_numbers(draft: Draft) -> Given:
    """Where no option tells."""
    stated = draft.heading.values
    if stated == "counts" and draft.guess_values:
        return _under_a_header_of_counts(draft)
    if stated:
        return stated
    _doubt_captions(draft)
    if draft.guess_values and _are_counts(draft):
        draft.doubt(
            None,
            "all the numbers are whole numbers, so they are read as counts",
            unless="they are percentages or logits",
            then="use --values percentages or --values logits",
        )
        return "counts"
    is_of_frames = draft.heading.blank is not None
    return (guess_logarithms(draft) if is_of_frames else None) or "probabilities"


def _doubt_captions(draft: Draft) -> None:
    """A title can be about something else, so it settles nothing."""
    for caption in draft.captions:
        said = values_by_header(caption)
        if said == "logits" or said in NEGATED:
            kind = "nll" if said == "-log" else said
            read_as = (
                f"the numbers are not read as {kind}, although the file says {quoted(caption)}"
            )
            draft.doubt(None, read_as, unless=f"they are {kind}", then=f"use --values {kind}")


def _refuse_only_negative(draft: Draft) -> None:
    """Such a table needs one message about its kind, and not one for each number."""
    numbers = approximate_all(draft.number_texts())
    if sum(number < 0 for number in numbers) > 1 and all(number <= 0 for number in numbers):
        draft.fault(
            None, f"the numbers are negative, so they cannot be probabilities. {other_kind(draft)}"
        )
        raise Mistake(draft.problems)


def _under_a_header_of_counts(draft: Draft) -> Given:
    """A "frequency" can be a share too. Counts are divided by their sum, and shares are not."""
    texts = draft.number_texts()
    if all(map(str.isdecimal, texts)):
        return "counts"
    if all(text.endswith("%") or approximate(text) == 0 for text in texts):
        return "probabilities"
    sums = [add_up(approximate_all(row.entries.values())) for row in draft.rows if row.entries]
    if sums and max(sums) <= MOST_SUM and min(sums) < 1 - ROUNDING:
        draft.doubt(
            None,
            "the header suggests counts, so each number is divided by the sum of its row",
            unless="the numbers are probabilities already",
            then="use --values probabilities",
        )
    return "counts"


def _are_counts(draft: Draft) -> bool:
    """Whether all the numbers are whole, and at least one is too large for a probability."""
    largest = 0.0
    for text in draft.number_texts():
        number = approximate(text)
        if math.isnan(number):
            continue  # it gets a fault of its own
        if not number.is_integer() or number < 0 or NO_COUNT.search(text):
            return False
        largest = max(largest, number)
    return largest > 1
