"""Numbers as people write them: 0.25, .25, 25% and 1/4.

A table keeps each number's text. Floats serve the search, and fractions settle its ties.
"""

import math
import re
from array import array
from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from ..arithmetic import add_up
from ..mistake import quoted
from ..source import Values
from .damage import damage

LONGEST = 80  # characters in a number
LARGEST = 1e100
FLOAT_DIGITS = 15  # a float gives back any decimal of up to this many digits
ROUNDING = 0.02  # how far a sum of rounded numbers may be from the true sum
MOST_SUM = 1.02  # of a row of probabilities
MOST_ROUNDED_SUM = 1.099  # rounding is never taken to explain more than this
CACHED_NUMBERS = 16_384  # a large table repeats the same few numbers


def in_python_spelling(text: str) -> str:
    """A typed number with a point for its decimal comma, and a hyphen for its minus sign."""
    return text.replace("−", "-").replace(",", ".")


def approximate(text: str) -> float:
    """The number as a float, or NaN if `text` is no number."""
    try:
        if text.endswith("%"):
            return float(text[:-1]) / 100
        if "/" in text:
            numerator, _, denominator = text.partition("/")
            return float(numerator) / float(denominator)
        return float(text)
    except (ValueError, ZeroDivisionError):
        return math.nan


def approximate_typed(cell: str) -> float:
    """The same for a cell that may still have a decimal comma."""
    return approximate(in_python_spelling(cell))


def approximate_all(texts: Collection[str]) -> Sequence[float]:
    """The numbers as floats, with NaN for each text that is no number."""
    try:
        # Most rows hold only plain decimals, and for them this is several times as fast.
        return array("d", map(float, texts))
    except ValueError:
        return array("d", map(approximate, texts))


@lru_cache(maxsize=CACHED_NUMBERS)
def exactly(text: str) -> Fraction:
    """The number as a fraction, with no rounding."""
    # A zero can have a huge exponent, as 0e999999999 has, which `Fraction` would work out.
    if approximate(text) == 0:
        return Fraction(0)
    if text.endswith("%"):
        return Fraction(Decimal(text[:-1])) / 100
    numerator, _, denominator = text.partition("/")
    return Fraction(Decimal(numerator)) / Fraction(Decimal(denominator or 1))


def exact_sum(texts: Collection[str]) -> Fraction:
    # Whole numbers add up much faster than fractions.
    if "".join(texts).isdecimal():
        return Fraction(sum(map(int, texts)))
    return sum(map(exactly, texts), Fraction(0))


def most_by_rounding(texts: Collection[str]) -> float:
    """The highest sum that a row of 1 can come to, when it is rounded as finely as these."""
    places = max(1, *(_decimal_places(text) for text in texts))
    most_error = len(texts) * 0.5 * 10.0**-places
    # The last term allows for the error of floats.
    return min(MOST_ROUNDED_SUM, 1 + most_error + 1e-9)


def _decimal_places(text: str) -> int:
    """How many places a number has after the point, when it is written without %."""
    _, _, decimals = text.rstrip("% ").partition(".")
    return len(decimals) + 2 if text.endswith("%") else len(decimals)


def plainly_sound(texts: Collection[str], numbers: Sequence[float], values: Values) -> bool:
    """A quick check of a whole row. If it fails, `number_problem` has to judge each number."""
    sizes = [-number for number in numbers] if values == "ln" else numbers
    are_short = max(map(len, texts), default=0) <= LONGEST
    # A NaN makes the sum NaN, which fails the comparison.
    return are_short and add_up(sizes) <= LARGEST and min(sizes, default=1) > 0


def number_problem(text: str, values: Values, advice: Callable[[], str] = str) -> str | None:
    """What is wrong with `text` as one of a table's `values`, as the end of a sentence, or None.

    `advice` says what else the numbers may be, if this one has the wrong sign.
    """
    number = approximate(text)
    if len(text) > LONGEST:
        return f"is over {LONGEST} characters long. Round it."
    if math.isnan(number):
        what = damage(text) or "not a number. Write it as 0.25, 25% or 1/4."
        return f"is {quoted(text)}, which is {what}"
    if values == "ln":
        if number > 0:
            return (
                f"is {text}, but the logarithm of a probability is at most 0. Check its sign."
                f" {advice()}"
            )
        if -math.inf < number < -LARGEST:
            return f"is below -{LARGEST:g}. Write -inf for a token that never comes next."
    elif number < 0:
        return f"is {text}, which is negative. Correct it. {advice()}"
    elif number > LARGEST:
        return (
            f"is {text}, and the limit is {LARGEST:g}. Divide all the numbers in the row by the"
            " same factor."
        )
    elif number == 0 and not _is_written_as_zero(text):
        return (
            f"is {text}, which is too small to compute with. Write logarithms instead, and use"
            " --values ln."
        )
    return None


def _is_written_as_zero(text: str) -> bool:
    """True of 0.0 and 0/4, and false of 1e-999, which is zero only as a float."""
    digits = re.split("[eE/%]", text)[0]
    return float(digits) == 0


@lru_cache(maxsize=CACHED_NUMBERS)
def json_number(text: str) -> float | int | str:
    """The number for a JSON file: a plain one where that loses nothing, or else its text."""
    if text.isdecimal():
        return int(text)
    number = approximate(text)
    if not math.isfinite(number):
        return "-inf"
    # Short decimals are common, and need no slow fractions.
    is_short_decimal = len(text) <= FLOAT_DIGITS and not text.strip("-.0123456789")
    if is_short_decimal and not number.is_integer():
        return number

    exact = exactly(text)
    if exact.denominator == 1:
        return int(exact)
    nearest = float(exact)
    return nearest if Fraction(repr(nearest)) == exact else text
