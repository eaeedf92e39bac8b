"""A judge gives each sequence a value. It is a list of values, or a function."""

import math
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from ..mistake import Mistake, quoted
from .candidate import Candidate
from .exact import DIGITS, as_typed
from .model import Tokens
from .sort_key import Term

JUDGE_TERM = "judge"
LARGEST = 1e9
DECIMALS = 9
TINY = Decimal("1e-30")  # a score, times this, is far below the gap between two values


def spaced(text: str) -> str:
    """With one space between words, and none at the ends."""
    return " ".join(text.split())


def as_a_value(given: Any) -> float | None:
    try:
        value = float(given)
    except (TypeError, ValueError, OverflowError):
        return None
    is_usable = math.isfinite(value) and abs(value) <= LARGEST
    return round(value, DECIMALS) + 0.0 if is_usable else None


def no_value(text: str, given: object) -> str:
    return (
        f"the value of {quoted(text)} is {quoted(str(given))}, but it must be a number from"
        f" -{LARGEST:,.0f} to {LARGEST:,.0f}."
    )


class Judge:
    """A sequence that is not listed has the value of its longest listed beginning, or else 0."""

    def __init__(
        self, given: Mapping[Any, Any] | Callable[[Tokens], Any], header: Sequence[str] = ()
    ) -> None:
        self.header = header  # the first line of its file, if that has no number
        self.function = given if callable(given) else None
        self.listed: dict[str, float] = {}
        self._asked: dict[Tokens, float] = {}
        for sequence, number in given.items() if isinstance(given, Mapping) else ():
            text = spaced(" ".join(sequence) if isinstance(sequence, tuple) else str(sequence))
            self.listed[text] = self._checked(text, number)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Judge):
            return NotImplemented
        return (self.function, self.listed) == (other.function, other.listed)

    def __hash__(self) -> int:
        return hash((self.function, len(self.listed)))

    @property
    def written(self) -> dict[str, float] | str:
        """As trace.json states it."""
        return "function" if self.function else self.listed

    @staticmethod
    def _checked(text: str, number: Any) -> float:
        value = as_a_value(number)
        if value is None:
            raise Mistake(f"For the judge, {no_value(text, number)}")
        return value

    def value(self, tokens: Tokens, pieces: bool) -> float:
        """Tokens that are `pieces` carry their own spaces."""
        between = "" if pieces else " "
        if self.function:
            if tokens not in self._asked:
                self._asked[tokens] = self._checked(between.join(tokens), self.function(tokens))
            return self._asked[tokens]
        for length in range(len(tokens), 0, -1):
            text = spaced(between.join(tokens[:length]))
            if text in self.listed:
                return self.listed[text]
        return 0.0


def judged(candidate: Candidate, value: float) -> Term:
    """It ranks by the value. Of two with the same value, the better score goes first."""

    def precise() -> Decimal:
        return DIGITS.add(as_typed(value), DIGITS.multiply(candidate.precise, TINY))

    return Term(JUDGE_TERM, value, precise)
