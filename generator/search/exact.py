"""Comparisons that floating point cannot spoil.

0.6 * 0.3 equals 0.2 * 0.9, yet the sums of their logarithms differ as floats. Floats decide
whatever they clearly can. The rest is worked out again to 90 digits and compared to 60 places,
which also serves where fractions would not: tables of logarithms, and score / length^alpha.
"""

from collections.abc import Callable, Iterable
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import compress, count, groupby
from operator import attrgetter, sub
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
_SCORE = attrgetter("score")


def as_typed(number: float) -> Decimal:
    """The decimal that a float was read from: 0.1, not 0.1000000000000000055."""
    return Decimal(str(number))


@lru_cache(maxsize=1 << 16)
def _whole_ln(number: int) -> Decimal:
    return DIGITS.ln(number)


def ln(number: Fraction) -> Decimal:
    return DIGITS.subtract(_whole_ln(number.numerator), _whole_ln(number.denominator))


@lru_cache(maxsize=1 << 14)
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
    ranking = sorted(items, key=_SCORE, reverse=True)
    scores = list(map(_SCORE, ranking))
    doubt = DOUBT * (1 + max(abs(scores[0]), abs(scores[-1]))) if scores else 0.0
    # The places that floats cannot tell from the one before. A quick look finds nearly only those.
    close = compress(count(1), map(doubt.__ge__, map(sub, scores, scores[1:])))
    doubtful = [n for n in close if near(scores[n - 1], scores[n])]
    for _, group in groupby(enumerate(doubtful), lambda pair: pair[1] - pair[0]):
        places = [place for _, place in group]
        span = slice(places[0] - 1, places[-1] + 1)
        ranking[span] = sorted(ranking[span], key=lambda item: (-settled(item.precise), item.id))
    return ranking
