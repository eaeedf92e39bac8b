"""A sequence as a lesson's prose and a notebook see it."""

import math
from dataclasses import dataclass, field

from ..search.candidate import Candidate, normalised
from ..search.model import Tokens
from ..source import Source


@dataclass(frozen=True)
class Seq:
    """A view of a candidate. Two are equal if their tokens are, whichever runs built them."""

    tokens: Tokens
    score: float = field(compare=False)
    candidate: Candidate = field(compare=False, repr=False)
    source: Source = field(compare=False, repr=False)
    alpha: float = field(compare=False)

    @classmethod
    def of(cls, candidate: Candidate, source: Source, alpha: float = 0) -> "Seq":
        return cls(candidate.tokens, candidate.score, candidate, source, alpha)

    @property
    def length(self) -> int:
        return len(self.tokens)

    @property
    def probability(self) -> float:
        return math.exp(self.score)

    @property
    def final_score(self) -> float:
        return normalised(self.score, self.length, self.alpha)

    def prefix(self, length: int) -> "Seq":
        """The first `length` tokens. As in a slice, a negative length counts from the end."""
        if not isinstance(length, int):
            raise ValueError("prefix needs a whole number of tokens")
        kept = self.tokens[:length]
        ancestor = self.candidate.lineage[len(kept)]
        return Seq.of(ancestor, self.source, self.alpha)
