"""What a candidate is ranked by: its score, or else a sum of named terms."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from ..arithmetic import add_up
from .candidate import Candidate
from .exact import DIGITS, Scored, rank


class Term(NamedTuple):
    """One part of a sort key, such as a penalty or a judge's value."""

    name: str
    value: float
    precise: Callable[[], Decimal]  # called only to settle a near tie


TermsOf = Callable[[Candidate], tuple[Term, ...]]


SCORE = "score"


def score_term(candidate: Candidate) -> Term:
    return Term(SCORE, candidate.score, lambda: candidate.precise)


def score_alone(candidate: Candidate) -> tuple[Term, ...]:
    """A candidate that has no terms is ranked by its score."""
    return ()


@dataclass(frozen=True, eq=False)
class _Sum:
    id: int
    terms: Sequence[Term]

    @property
    def score(self) -> float:
        return add_up(term.value for term in self.terms)

    @property
    def precise(self) -> Decimal:
        return reduce(DIGITS.add, (term.precise() for term in self.terms))


def sort_key(candidate: Candidate, terms: Sequence[Term]) -> Scored:
    return _Sum(candidate.id, terms) if terms else candidate


def rank_by(candidates: Iterable[Candidate], terms_of: TermsOf) -> list[Candidate]:
    """Best first. Of two that tie, the one that was made first goes first."""
    owners = {sort_key(candidate, terms_of(candidate)): candidate for candidate in candidates}
    return [owners[key] for key in rank(owners)]
