"""Numbers as people write them: 0.25, .25, 25% and 1/4.

A table keeps each number's text. Floats serve the search, and fractions settle its ties.
"""

import math
import re
from array import array
from collections.abc import Collection, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from ..arithmetic import add_up
from ..mistake import quoted
from ..source import Values

DATE_HINT = " A spreadsheet turns 1/4 into a date, unless it is typed as =1/4."
LONGEST = 80
LARGEST = 1e100
ROUNDING = 0.02  # how far a sum of rounded numbers may be from the true sum
MOST_SUM = 1.02  # of a row of probabilities
MOST_ROUNDED_SUM = 1.099
CACHED_NUMBERS = 16_384  # a large table repeats the same few numbers


def in_python_spelling(text: str) -> str:
    """A typed number with a point for its decimal comma, and a hyphen for its minus sign."""
    return text.replace("−", "-").replace(",", ".")


def without_thousands_marks(text: str, marks: str) -> str:
    """The digits of a whole number such as 1,200,000. Any other text comes back as it is.

    `marks` says what may stand between thousands, as the inside of a regular expression's [...].
    """
    if re.fullmatch(rf"[1-9]\d{{0,2}}([{marks}]\d{{3}})+", text):
        return re.sub(r"\D", "", text)
    return text


def approximate(text: str) -> float:
    """NaN if `text` is no number."""
    try:
        if text.endswith("%"):
            return float(text[:-1]) / 100
        if "/" in text:
            above, _, below = text.partition("/")
            return float(above) / float(below)
        return float(text)
    except (ValueError, ZeroDivisionError):
        return math.nan


def approximate_all(texts: Collection[str]) -> Sequence[float]:
    try:
        return array("d", map(float, texts))  # as most rows are, and several times as fast
    except ValueError:
        return array("d", map(approximate, texts))


@lru_cache(1 << 14)
def exactly(text: str) -> Fraction:
    if not approximate(text):
        return Fraction(0)
    if text.endswith("%"):
        return Fraction(Decimal(text[:-1])) / 100
    above, _, below = text.partition("/")
    return Fraction(Decimal(above)) / Fraction(Decimal(below or 1))


def exact_sum(texts: Collection[str]) -> Fraction:
    whole = "".join(texts).isdecimal()
    return Fraction(sum(map(int, texts))) if whole else sum(map(exactly, texts), Fraction(0))


def most_by_rounding(texts: Collection[str]) -> float:
    """The highest sum that a row of 1 can come to, when it is rounded as finely as these."""
    places = [len(t.rstrip("% ").partition(".")[2]) + 2 * t.endswith("%") for t in texts]
    return min(MOST_ROUNDED_SUM, 1 + len(texts) * 0.5 * 10.0 ** -max(1, *places) + 1e-9)


def plainly_sound(texts: Collection[str], numbers: Sequence[float], values: Values) -> bool:
    """A quick look at a whole row. Where it says no, `fault` has to judge each number."""
    sizes = [-number for number in numbers] if values == "ln" else numbers
    short = max(map(len, texts), default=0) <= LONGEST
    return short and add_up(sizes) <= LARGEST and min(sizes, default=1) > 0


def fault(text: str, values: Values) -> str | None:
    """What is wrong with `text` as one of a table's `values`, if anything."""
    number = approximate(text)
    if len(text) > LONGEST:
        return f"is over {LONGEST} characters long. Round it."
    if math.isnan(number):
        return (
            f"is {quoted(text)}, which is not a number. Write it as 0.25, 25% or 1/4."
            + DATE_HINT * bool(re.fullmatch(r"\d{4}-\d\d-\d\d.*", text))
        )
    if values == "ln":
        if number > 0:
            return f"is {text}, but the logarithm of a probability is at most 0. Check its sign."
        if -math.inf < number < -LARGEST:
            return f"is below -{LARGEST:g}. Write -inf for a token that never comes next."
    elif number < 0:
        return f"is {text}, which is negative. Mend it, or use --values ln for logarithms."
    elif number > LARGEST:
        return f"is {text}, and the limit is {LARGEST:g}. Scale the row down."
    elif number == 0 and float(text.lower().partition("e")[0].partition("/")[0].rstrip("%")):
        return f"is {text}, too small to compute with. Give logarithms, with --values ln."
    return None


@lru_cache(1 << 14)
def tidy(text: str) -> float | int | str:
    """The number for a JSON file: a plain one where that loses nothing, else its text."""
    if text.isdecimal():
        return int(text)
    number = approximate(text)
    # A float gives back any decimal of up to 15 digits.
    if number % 1 > 0 and len(text) <= 15 and not text.strip("-.0123456789"):
        return number
    if not math.isfinite(number):
        return "-inf"
    exact = exactly(text)
    if exact.denominator == 1:
        return int(exact)
    return float(exact) if Fraction(repr(float(exact))) == exact else text
