"""Numbers as a reader sees them."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from string import ascii_uppercase

from ..search.candidate import Candidate

# A half always rounds away from zero, on whichever side of it a machine's float has fallen.
NUDGE = 1e-10
SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


_MARKS: ContextVar[dict[int, str] | None] = ContextVar("marks", default=None)


@contextmanager
def marked(decimal: str, thousands: str) -> Iterator[None]:
    """Within this, numbers have this decimal mark, and this mark between thousands."""
    usual = (decimal, thousands) == (".", ",")
    earlier = _MARKS.set(None if usual else {ord("."): decimal, ord(","): thousands})
    try:
        yield
    finally:
        _MARKS.reset(earlier)


def _local(text: str) -> str:
    marks = _MARKS.get()
    return text.translate(marks) if marks else text


def score(value: float, places: int = 3) -> str:
    """The number with `places` decimals and a true minus sign."""
    return _local(_score(value, places))


def probability(log: float, digits: int = 3) -> str:
    """exp(`log`), to `digits` figures. It is never computed whole, so it cannot underflow."""
    return _local(_probability(log, digits))


@lru_cache(maxsize=4096)
def _score(value: float, places: int = 3) -> str:
    if abs(value) >= 1e9:
        return f"{value:.{places}e}".replace("-", "−")
    return f"{value + math.copysign(NUDGE, value):z.{places}f}".replace("-", "−")


def _in_decimals(value: float, places: int) -> str:
    text = f"{value * (1 + NUDGE):.{places}f}"
    if not math.isclose(float(text), value):
        return text  # 0.0260 is rounded, so its last zero counts
    return re.sub(r"(\.\d\d\d*?)0+$", r"\1", text)  # 0.450 is exact, and the table has 0.45


def _with_power_of_ten(log: float, power: int, digits: int) -> str:
    mantissa = math.exp(log - power * math.log(10)) * (1 + NUDGE)
    # Rounding can take the mantissa up to 10, which carries into the power.
    figures, _, carry = f"{mantissa:.{digits - 1}e}".partition("e")
    exponent = str(power + int(carry)).translate(SUPERSCRIPT)
    return f"{figures}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}10{exponent}"


@lru_cache(maxsize=4096)
def _probability(log: float, digits: int) -> str:
    power = math.floor(log / math.log(10) + NUDGE)
    if abs(power) <= 5:
        return _in_decimals(math.exp(log), places=max(2, digits - 1 - power))
    if abs(power) > 1e9:
        return f"exp({_score(log)})"
    return _with_power_of_ten(log, power, digits)


def signed(value: float, places: int = 3) -> str:
    """A number that is added to another, with its sign set apart."""
    text = score(value, places)
    sign = "−" if text.startswith("−") else "+"
    return f"{sign} {text.lstrip('−')}"


def _parent_score(candidate: Candidate) -> float:
    return candidate.parent.score if candidate.parent else 0


def addends(candidate: Candidate, places: int = 3) -> tuple[str, str]:
    """The parent's score, and the ln p that is added to it."""
    return score(_parent_score(candidate), places), signed(candidate.choice.log, places)


def addition(candidate: Candidate, places: int = 3) -> str:
    return " ".join(addends(candidate, places))


def rounded(value: float, places: int = 3) -> float:
    """The number that `score` prints."""
    return float(_score(value, places).replace("−", "-"))


def rounds_oddly(candidate: Candidate, places: int = 3) -> bool:
    """Whether the rounded terms of `addition` miss the rounded score."""
    total = rounded(_parent_score(candidate), places) + rounded(candidate.choice.log, places)
    return abs(total - rounded(candidate.score, places)) > 0.5 * 10.0**-places


def written(text: str) -> str:
    """A table's number as its file has it, with 0.4 lined up beside 0.45."""
    if len(text) == 3 and text.startswith("0."):
        return _local(text + "0")
    return _local(text.replace("-", "−"))


def number(value: float) -> str:
    """A whole number in full, or any other to at most six figures."""
    text = f"{value:,}" if isinstance(value, int) else f"{value:.6g}"
    return _local(text).replace("-", "−")


def magnitude(value: int) -> str:
    """A huge count, to three figures and a power of ten."""
    return probability(math.log(value))


def percent(share: float, places: int = 0) -> str:
    return f"{score(100 * share, places)}%"


def letter(place: int) -> str:
    """A to Z, then AA, AB and on."""
    rounds, within = divmod(place, len(ascii_uppercase))
    before = letter(rounds - 1) if rounds else ""
    return before + ascii_uppercase[within]
