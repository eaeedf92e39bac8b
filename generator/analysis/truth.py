"""What a search of unlimited width would find, against which each run is judged."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from ..search.exact import near
from ..search.model import Tokens
from ..search.trace import Candidate, Final, normalised
from ..search.viterbi import Optimum, optimum
from ..search.witnesses import Path, exhaustive
from ..tables.table import Table

MOST_LISTED = 30_000


@dataclass(frozen=True)
class Seq:
    """A sequence, as a lesson's prose sees it. Two are equal if their tokens are."""

    tokens: Tokens
    score: float = field(compare=False)
    table: Table = field(compare=False, repr=False)
    alpha: float = field(default=0, compare=False)

    @classmethod
    def of(cls, source: Candidate | Path, table: Table, alpha: float = 0) -> "Seq":
        return cls(source.tokens, source.score, table, alpha)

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
        tokens = self.tokens[:length]
        logs = (
            next(each.log for each in self.table.choices(tokens[:n]) if each.token == token)
            for n, token in enumerate(tokens)
        )
        return Seq(tokens, sum(logs), self.table, self.alpha)


@dataclass(frozen=True, eq=False)
class Truth:
    table: Table
    steps: int
    alpha: float

    @cached_property
    def optimum(self) -> Optimum | None:
        """None where it is out of reach, as it is for a recording: that holds too few rows."""
        return None if self.table.recording else optimum(self.table, self.steps, self.alpha)

    @cached_property
    def best(self) -> Seq | None:
        optimum = self.optimum
        return Seq.of(optimum.final.candidate, self.table, self.alpha) if optimum else None

    @cached_property
    def everything(self) -> list[Seq] | None:
        """Every complete sequence, best first, if they are few enough to list."""
        if self.optimum is None or self.optimum.nodes > MOST_LISTED:
            return None
        paths = exhaustive(self.table, self.steps, self.alpha)
        return [Seq.of(path, self.table, self.alpha) for path in paths]

    def rank(self, final: Final) -> int | None:
        """One more than the number of better sequences."""
        if self.everything is None:
            return None
        scores = (each.final_score for each in self.everything)
        return 1 + sum(score > final.score and not near(score, final.score) for score in scores)
