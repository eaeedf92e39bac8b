"""A sequence that a decoder has built, and the score by which it is ranked at the end."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache

from .exact import DIGITS, as_typed, precise_log
from .model import Choice, Tokens


@dataclass(frozen=True, eq=False, slots=True)
class Candidate:
    """A sequence: its parent and one more token."""

    id: int
    parent: "Candidate | None" = field(repr=False)
    choice: Choice
    score: float  # the model's own ln p, whatever a method ranks by
    step: int  # the number of the step that made it

    @property
    def token(self) -> str:
        return self.choice.token

    @property
    def tokens(self) -> Tokens:
        return _tokens(self)

    @property
    def precise(self) -> Decimal:
        """The score, with enough digits to settle a near tie."""
        return _precise(self)

    def then(self, choice: Choice, id: int = 0) -> "Candidate":
        """This sequence with one more token. One that no decoder built has no id of its own."""
        return Candidate(id, self, choice, self.score + choice.log, self.step + 1)

    @property
    def lineage(self) -> "list[Candidate]":
        """The start, every ancestor after it, and this candidate."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]


# Only the recent are remembered: a million candidates of 200 tokens would take gigabytes.
@lru_cache(maxsize=16_384)
def _tokens(candidate: Candidate) -> Tokens:
    if candidate.parent is None:
        return ()
    return (*_tokens(candidate.parent), candidate.token)


@lru_cache(maxsize=65_536)
def _precise(candidate: Candidate) -> Decimal:
    if candidate.parent is None:
        return Decimal(0)
    return DIGITS.add(_precise(candidate.parent), precise_log(candidate.choice))


START = Candidate(id=0, parent=None, choice=Choice("", 0.0), score=0.0, step=0)


def normalised(score: float, length: int, alpha: float) -> float:
    return score / float(max(length, 1) ** alpha)


@dataclass(frozen=True)
class FinalScore:
    """What the last ranking sorts by: score / length^alpha."""

    candidate: Candidate
    length: int
    alpha: float

    @classmethod
    def of(cls, candidate: Candidate, alpha: float) -> "FinalScore":
        return cls(candidate, len(candidate.tokens), alpha)

    @property
    def id(self) -> int:
        return self.candidate.id

    @property
    def score(self) -> float:
        return normalised(self.candidate.score, self.length, self.alpha)

    @cached_property
    def precise(self) -> Decimal:
        divisor = DIGITS.power(max(self.length, 1), as_typed(self.alpha))
        return DIGITS.divide(self.candidate.precise, divisor)


def once_each(candidates: Iterable[Candidate]) -> list[Candidate]:
    """One candidate for each sequence. Several groups can hold the same sequence."""
    return list({candidate.tokens: candidate for candidate in candidates}.values())
