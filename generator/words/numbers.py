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
    usual = (decimal, thousands) == (".", ",")
    token = _MARKS.set(None if usual else {ord("."): decimal, ord(","): thousands})
    try:
        yield
    finally:
        _MARKS.reset(token)


def _local(text: str) -> str:
    marks = _MARKS.get()
    return text.translate(marks) if marks else text


def score(value: float, places: int = 3) -> str:
    return _local(_score(value, places))


def probability(log: float, digits: int = 3) -> str:
    """exp(`log`), to `digits` figures. It is never computed whole, so it cannot underflow."""
    return _local(_probability(log, digits))


@lru_cache(maxsize=4096)
def _score(value: float, places: int = 3) -> str:
    if abs(value) >= 1e9:
        return f"{value:.{places}e}".replace("-", "−")
    return f"{value + math.copysign(NUDGE, value):z.{places}f}".replace("-", "−")


@lru_cache(maxsize=4096)
def _probability(log: float, digits: int) -> str:
    power = math.floor(log / math.log(10) + NUDGE)
    if -5 <= power <= 5:
        text = f"{math.exp(log) * (1 + NUDGE):.{max(2, digits - 1 - power)}f}"
        # 0.45 is as the table has it. 0.0260 is rounded, and its last zero counts.
        whole = math.isclose(float(text), math.exp(log))
        return re.sub(r"(\.\d\d\d*?)0+$", r"\1", text) if whole else text
    if abs(power) > 1e9:
        return f"exp({_score(log)})"
    mantissa = f"{math.exp(log - power * math.log(10)) * (1 + NUDGE):.{digits - 1}e}"
    figures, _, carry = mantissa.partition("e")
    return f"{figures}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}10" + str(power + int(carry)).translate(
        SUPERSCRIPT
    )


def signed(value: float, places: int = 3) -> str:
    """A number that is added to another, with its sign set apart."""
    text = score(value, places)
    sign = "−" if text.startswith("−") else "+"
    return f"{sign} {text.lstrip('−')}"


def addends(candidate: Candidate, places: int = 3) -> tuple[str, str]:
    """The parent's score, and the ln p that is added to it."""
    before = candidate.parent.score if candidate.parent else 0
    return score(before, places), signed(candidate.choice.log, places)


def addition(candidate: Candidate, places: int = 3) -> str:
    return " ".join(addends(candidate, places))


def rounded(value: float, places: int = 3) -> float:
    """The number that `score` prints."""
    return float(_score(value, places).replace("−", "-"))


def rounds_oddly(candidate: Candidate, places: int = 3) -> bool:
    """Whether the rounded terms of `addition` miss the rounded score."""
    before = candidate.parent.score if candidate.parent else 0
    total = rounded(before, places) + rounded(candidate.choice.log, places)
    return abs(total - rounded(candidate.score, places)) > 0.5 * 10.0**-places


def written(text: str) -> str:
    """A table's number as its file has it, with 0.4 lined up beside 0.45."""
    return _local(text + "0" if len(text) == 3 and text[:2] == "0." else text.replace("-", "−"))


def number(value: float) -> str:
    return _local(f"{value:,}" if isinstance(value, int) else f"{value:.6g}").replace("-", "−")


def magnitude(value: int) -> str:
    return probability(math.log(value))


def percent(share: float, places: int = 0) -> str:
    return f"{score(100 * share, places)}%"


def letter(place: int) -> str:
    """A to Z, then AA, AB and on."""
    rounds, within = divmod(place, len(ascii_uppercase))
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[within]
