"""Comparisons that floating point cannot spoil.

0.6 * 0.3 equals 0.2 * 0.9, yet the sums of their logarithms differ as floats. Floats decide
whatever they clearly can. The rest is worked out again to 90 digits and compared to 60 places,
which also serves where fractions would not: tables of logarithms, and score / length^alpha.
"""

from collections.abc import Callable, Iterable, Iterator
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Protocol, TypeVar

from .model import Choice

DIGITS = Context(prec=90)
# Far above the error that a few hundred float additions can gather.
DOUBT = 1e-8


class Scored(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def score(self) -> float: ...
    @property
    def precise(self) -> Decimal: ...


S = TypeVar("S", bound=Scored)


def as_typed(number: float) -> Decimal:
    """The decimal that a float was read from: 0.1, not 0.1000000000000000055."""
    return Decimal(str(number))


@lru_cache(maxsize=65_536)
def _whole_ln(number: int) -> Decimal:
    return DIGITS.ln(number)


def ln(number: Fraction) -> Decimal:
    return DIGITS.subtract(_whole_ln(number.numerator), _whole_ln(number.denominator))


@lru_cache(maxsize=16_384)
def precise_log(choice: Choice) -> Decimal:
    return as_typed(choice.log) if choice.exact is None else ln(choice.exact())


def settled(number: Decimal) -> int:
    """`number` without the last digits, where rounding errors gather."""
    return round(DIGITS.scaleb(number, 60))


def near(first: float, second: float) -> bool:
    return abs(first - second) <= DOUBT * (1 + abs(first))


def at_most(value: float, limit: float, precisely: Callable[[], tuple[Decimal, Decimal]]) -> bool:
    """Whether value <= limit. `precisely` gives the pair again, if floats leave a doubt."""
    if not near(value, limit):
        return value < limit
    return settled(DIGITS.subtract(*precisely())) <= 0


def tie(first: Scored, second: Scored) -> bool:
    return near(first.score, second.score) and settled(first.precise) == settled(second.precise)


def beats(first: Scored, second: Scored) -> bool:
    return not at_most(first.score, second.score, lambda: (first.precise, second.precise))


def rank(items: Iterable[S]) -> list[S]:
    """Best first. Of two that tie, the lower id goes first."""
    ranking: list[S] = []
    for close in _too_close_to_call(sorted(items, key=lambda item: -item.score)):
        if len(close) > 1:
            close.sort(key=lambda item: (-settled(item.precise), item.id))
        ranking += close
    return ranking


def _too_close_to_call(ranking: Iterable[S]) -> Iterator[list[S]]:
    """The ranking in stretches. Within a stretch, floats cannot tell neighbours apart."""
    stretch: list[S] = []
    for item in ranking:
        if stretch and not near(stretch[-1].score, item.score):
            yield stretch
            stretch = []
        stretch.append(item)
    yield stretch
