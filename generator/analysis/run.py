"""One run of a lesson, and the facts about it that pages state."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..search.candidate import START, Candidate
from ..search.exact import beats
from ..search.settings import Settings
from ..search.text_rule import TextRule
from ..search.trace import COMMON_FATES, Trace
from ..source import Source
from .sequence import Seq
from .truth import Truth

if TYPE_CHECKING:
    from ..methods.method import Method


@dataclass(frozen=True, eq=False)
class Run:
    name: str
    method: "Method"
    truth: Truth
    label: str = ""
    by_width: bool = True  # whether its width alone tells it from the lesson's other runs

    @property
    def source(self) -> Source:
        return self.truth.source

    @property
    def settings(self) -> Settings:
        return self.method.settings

    @cached_property
    def trace(self) -> Trace:
        return self.method.decode(self.source)

    @property
    def width(self) -> int:
        return self.settings.width

    @property
    def last(self) -> int:
        """The number of the last step."""
        return len(self.trace.steps)

    @cached_property
    def paged(self) -> Sequence[int]:
        """The numbers of the steps that have a page."""
        return self.method.paged(self.trace)

    def page_for(self, step: int) -> int:
        """That step if it has a page, or else the last one before it that has."""
        return self.paged[bisect_right(self.paged, step) - 1]

    @cached_property
    def is_greedy(self) -> bool:
        """Width 1 is greedy search, unless it goes on after its first sequence has finished."""
        goes_on = any(step.having("finished") for step in self.trace.steps[:-1])
        return self.width == 1 and not goes_on

    @cached_property
    def nodes(self) -> int:
        return self.trace.nodes_built

    @cached_property
    def fan_out(self) -> list[int]:
        return [step.fan_out for step in self.trace.steps]

    @cached_property
    def results(self) -> list[Seq]:
        return [self._seq(result.candidate) for result in self.trace.results]

    @property
    def answer(self) -> Seq:
        return self.results[0]

    @property
    def winner(self) -> Candidate:
        """The candidate that is the answer."""
        return self.trace.results[0].candidate

    @cached_property
    def places(self) -> list[int]:
        """Of the answer's beginning in the ranking of each step, from 1."""
        pairs = zip(self.trace.steps, self.winner.lineage[1:], strict=False)
        return [step.ranking.index(beginning) + 1 for step, beginning in pairs]

    def _seq(self, candidate: Candidate) -> Seq:
        return Seq.of(candidate, self.source, self.settings.alpha)

    def having(self, fate: str, step: int | None = None) -> list[Seq]:
        """The candidates that met `fate`, at one step or at any."""
        fates = (*COMMON_FATES, *self.method.rule_names)
        if fate not in fates:
            raise ValueError(f'"{fate}" is not a fate. The fates are {", ".join(fates)}')
        if step is not None and step not in range(1, self.settings.steps + 1):
            raise ValueError(f"there is no step {step!r}. Steps go from 1 to {self.settings.steps}")
        steps = self.trace.steps if step is None else self.trace.steps[int(step) - 1 : int(step)]
        return [self._seq(candidate) for taken in steps for candidate in taken.having(fate)]

    @cached_property
    def unmet(self) -> TextRule[Any] | None:
        """The rule that the answer breaks, if the run finds no text that obeys them all."""
        return self.truth.constraints.broken_by(self.answer.tokens)

    @cached_property
    def complete(self) -> bool:
        """False if the answer is a dead end, where other sequences finish or go further."""
        if self.unmet:
            return False
        optimum = self.truth.optimum
        if self.trace.results[0].finished or self.trace.ending == "limit":
            return True
        return optimum is None or self.answer.length == optimum.full_length

    @cached_property
    def starred(self) -> frozenset[Candidate]:
        """The candidates that are a best sequence, or begin one."""
        optimum = self.truth.optimum
        if optimum is None:
            return frozenset()
        starred = {START}
        for step in self.trace.steps:
            if starred.isdisjoint(step.parents):
                break
            children = [child for child in step.candidates if child.parent in starred]
            starred.update(child for child in children if optimum.begins_with(child))
        return frozenset(starred - {START})

    @cached_property
    def finds_best(self) -> bool | None:
        """None where the best is unknown."""
        if self.truth.optimum is None:
            rank = self.truth.rank(self.trace.results[0].final)
            return None if rank is None else rank == 1
        return self.complete and self.winner in self.starred

    @cached_property
    def furthest(self) -> Candidate | None:
        """The nearest that the run came to a best sequence: the answer, if it is one."""
        if self.truth.optimum is None:
            return None
        if self.finds_best:
            return self.winner
        last_first = [self.trace.left, *(step.ranking for step in reversed(self.trace.steps))]
        candidates = (candidate for ranking in last_first for candidate in ranking)
        return next(candidate for candidate in candidates if candidate in self.starred)

    @cached_property
    def goal(self) -> Candidate | None:
        """The best sequence that `furthest` is, or would have become."""
        optimum = self.truth.optimum
        return optimum.completion(self.furthest) if optimum and self.furthest else None

    @property
    def loss(self) -> Candidate | None:
        """The candidate with which the last way to a best sequence was dropped."""
        dropped = self.finds_best is False and self.furthest not in self.trace.left
        return self.furthest if dropped else None

    @property
    def lost(self) -> Seq | None:
        return self._seq(self.loss) if self.loss else None

    @property
    def lost_at(self) -> int | None:
        return self.pushed_out.get(self.loss, self.loss.step) if self.loss else None

    @cached_property
    def pushed_out(self) -> dict[Candidate, int]:
        """The finished sequences that were pushed out of the beam, each with its step."""
        steps = self.trace.steps
        return {sequence: step.number for step in steps for sequence in step.having("pushed-out")}

    @cached_property
    def rank(self) -> int | None:
        """The answer's place among all complete sequences, if that is known."""
        if self.finds_best:
            return 1
        rank = self.truth.rank(self.trace.results[0].final) if self.complete else None
        # The count is made with floats, which can miss a very small lead of the best sequence.
        return max(rank, 2) if rank else None

    def beats(self, other: "Run") -> bool:
        """Whether this run's answer is better. A dead end is worse than any complete sequence."""
        if not isinstance(other, Run):
            raise ValueError("beats needs another run")
        if self.complete != other.complete:
            return self.complete
        return self.complete and beats(self.trace.results[0].final, other.trace.results[0].final)
