"""One run of a lesson, and the facts about it that pages state."""

from dataclasses import dataclass
from functools import cached_property

from ..search.beam import search
from ..search.exact import beats
from ..search.settings import Settings
from ..search.trace import START, Candidate, Trace
from ..tables.table import Table
from .truth import Seq, Truth


@dataclass(frozen=True, eq=False)
class Run:
    name: str
    label: str
    settings: Settings
    truth: Truth

    @property
    def table(self) -> Table:
        return self.truth.table

    @cached_property
    def trace(self) -> Trace:
        return search(self.table, self.settings)

    @property
    def width(self) -> int:
        return self.settings.width

    @property
    def last(self) -> int:
        """The number of the last step."""
        return len(self.trace.steps)

    @cached_property
    def nodes(self) -> int:
        return self.trace.nodes_built

    @cached_property
    def fan_out(self) -> list[int]:
        return [step.fan_out for step in self.trace.steps]

    @cached_property
    def results(self) -> list[Seq]:
        return [self._seq(result.final.candidate) for result in self.trace.results]

    @property
    def answer(self) -> Seq:
        return self.results[0]

    def _seq(self, candidate: Candidate) -> Seq:
        return Seq.of(candidate, self.table, self.settings.alpha)

    def having(self, fate: str, step: int | None = None) -> list[Seq]:
        """The candidates that met `fate`, at one step or at any."""
        steps = [each for each in self.trace.steps if step in (None, each.number)]
        return [self._seq(c) for each in steps for c in each.candidates if each.fate(c) == fate]

    @cached_property
    def complete(self) -> bool:
        """False if the answer is a dead end, where other sequences finish or go further."""
        optimum = self.truth.optimum
        if self.trace.results[0].finished or self.trace.stop == "steps":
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
            hopefuls = [each for each in step.candidates if each.parent in starred]
            starred.update(filter(optimum.begins_with, hopefuls))
        return frozenset(starred - {START})

    @cached_property
    def finds_best(self) -> bool | None:
        """None where the best is unknown."""
        if self.truth.optimum is None:
            return None
        return self.complete and self.trace.results[0].final.candidate in self.starred

    @cached_property
    def loss(self) -> Candidate | None:
        """The candidate with which the last way to a best sequence was dropped."""
        if self.finds_best is not False:
            return None
        for step in self.trace.steps:
            hopefuls = [each for each in step.candidates if each in self.starred]
            if all(step.fate(each) not in ("kept", "finished") for each in hopefuls):
                return hopefuls[0]
        return None  # the search stopped with it still in the beam

    @property
    def lost(self) -> Seq | None:
        return self._seq(self.loss) if self.loss else None

    @property
    def lost_at(self) -> int | None:
        return len(self.loss.tokens) if self.loss else None

    @cached_property
    def rank(self) -> int | None:
        """The answer's place among all complete sequences, if that is known."""
        if self.finds_best:
            return 1
        rank = self.truth.rank(self.trace.results[0].final) if self.complete else None
        return rank and max(rank, 2)

    def beats(self, other: "Run") -> bool:
        """Whether this run's answer is better. A dead end is worse than any complete sequence."""
        if self.complete != other.complete:
            return self.complete
        return self.complete and beats(self.trace.results[0].final, other.trace.results[0].final)
