"""What a search of unlimited width would find, against which each run is judged."""

from dataclasses import dataclass, replace
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import ClassVar

from ..search.candidate import Candidate, FinalScore
from ..search.constraints import Constrained, Constraints
from ..search.exact import near
from ..search.model import FiniteModel
from ..search.settings import MAX_STEPS
from ..search.viterbi import BUDGET, FIRST_LOOK, Optimum, optimum
from ..search.witnesses import exhaustive
from ..source import Source
from .sequence import Seq

MOST_LISTED = 30_000
MOST_FOLLOWED = 50_000
LONGEST_FOLLOWED = 1000
NGRAM_COST = 30  # a state that holds every n-gram so far is this much dearer to make
UNCONSTRAINED = Constraints()


@dataclass(frozen=True)
class Truth:
    source: Source
    steps: int
    alpha: float
    constraints: Constraints = UNCONSTRAINED

    is_sought: ClassVar[bool] = True  # whether the runs try to find the best sequence

    @cached_property
    def finite(self) -> FiniteModel | None:
        """The whole source, less what the constraints block."""
        finite = self.source.finite
        return Constrained(finite, self.constraints) if finite and self.constraints else finite

    @cached_property
    def optimum(self) -> Optimum | None:
        """None where the source is too large, or holds only the rows that its runs visit."""
        if self.finite is None:
            return None
        if self.source.finite and not self.constraints:
            read, different = self.source.finite.least_edges(self.steps)
            if read + FIRST_LOOK * different > BUDGET:  # it could not finish, so it is not begun
                return None
        return optimum(self.finite, self.steps, self.alpha, BUDGET // self._cost_of_a_state)

    @property
    def _cost_of_a_state(self) -> int:
        """Compared with a plain one. A rule tests every token of a row, also those it blocks."""
        if any(rule.remembers_everything for rule in self.constraints.rules):
            return max(NGRAM_COST, *(len(row.entries) for row in self.source.rows))
        return NGRAM_COST if self.constraints.ngram else 1

    @property
    def has_one_best(self) -> bool:
        """Whether the best sequence is known, and no other ties with it."""
        return self.optimum is not None and self.optimum.ties == 1

    @cached_property
    def best(self) -> Seq | None:
        optimum = self.optimum
        return Seq.of(optimum.final.candidate, self.source, self.alpha) if optimum else None

    @cached_property
    def everything(self) -> list[Seq] | None:
        """Every complete sequence, best first, if they are few enough to list."""
        if self.finite is None or self.optimum is None or self.optimum.nodes > MOST_LISTED:
            return None
        found = exhaustive(self.finite, self.steps, self.alpha)
        return [Seq.of(candidate, self.source, self.alpha) for candidate in found]

    @cached_property
    def without_row(self) -> list[Candidate]:
        """The dead ends that the table itself makes, likeliest first. Blocking makes the others."""
        dead_ends = self.optimum.dead_ends if self.optimum else []
        return [sequence for sequence in dead_ends if not self.source.choices(sequence.tokens)]

    def rank(self, final: FinalScore) -> int | None:
        """One more than the number of better sequences."""
        if self.everything is None:
            return None
        own = final.score
        scores = (sequence.final_score for sequence in self.everything)
        better = [score for score in scores if score > own and not near(score, own)]
        return 1 + len(better)

    @cached_property
    def uncut_best(self) -> Candidate | None:
        """The likeliest way for the best sequence to end, if the limit of steps cuts it off."""
        finite = self.finite
        if finite is None or self.best is None:
            return None
        best = self.best.candidate
        seen = set()
        # It breaks ties in the heap, and counts each push and pop against the limit on work.
        ticket = count()
        heap = [(0.0, next(ticket), best)]
        while heap and next(ticket) < MOST_FOLLOWED:
            _, _, likeliest = heappop(heap)
            tokens = likeliest.tokens
            if likeliest.token in finite.end or not self.source.choices(tokens):
                return None if likeliest is best else likeliest
            if len(tokens) >= LONGEST_FOLLOWED:
                continue
            state = finite.state(tokens)
            if state in seen:
                continue
            seen.add(state)
            for choice in finite.choices(tokens):
                child = likeliest.then(choice)
                heappush(heap, (-child.score, next(ticket), child))
        return None

    @cached_property
    def with_more_steps(self) -> "Truth":
        """The truth at a higher limit, at which the best sequence is no longer cut off.

        Room for one sequence to end is not enough, since a longer one may then be better still.
        So each limit is tried. If none that is allowed will do, this is the truth at the last one.
        """
        truth = self
        while truth.uncut_best and truth.steps < MAX_STEPS:
            steps = len(truth.uncut_best.tokens)
            if truth is not self:  # the first try failed, so go up in larger jumps
                steps = max(steps, 2 * truth.steps)
            steps = min(steps, MAX_STEPS)
            truth = replace(self, steps=steps, constraints=replace(self.constraints, steps=steps))
        return truth


class Unjudged(Truth):
    """For a method that does not look for the best sequence. It knows of none."""

    is_sought = False

    @cached_property
    def optimum(self) -> None:
        return None
