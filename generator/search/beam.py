"""The decoder."""

from collections.abc import Sequence
from itertools import count, islice
from types import MappingProxyType

from . import reasons
from .exact import rank
from .model import Choice, Model
from .pruning import hopeless, surplus, thresholds
from .settings import Rule, Settings
from .trace import START, Candidate, Ending, FinalScore, Result, Step, Trace

Rows = Sequence[Sequence[Choice]]


def search(model: Model, settings: Settings) -> Trace:
    beam = Beam(settings, model.end)
    while not beam.stop:
        beam.advance([model.choices(each.tokens) for each in beam.live])
    return beam.trace()


class Beam:
    """A search under way. Its caller brings the rows, so many beams can share a model call."""

    def __init__(self, settings: Settings, end: frozenset[str]) -> None:
        self.settings = settings
        self.end = end
        self.ids = count(1)
        self.live = [START]
        self.finished: list[Candidate] = []
        self.steps: list[Step] = []
        self.stuck = False

    def advance(self, rows: Rows) -> None:
        """Take one step. `rows` holds the next tokens of each live sequence."""
        ranking = rank(
            parent.then(choice, next(self.ids))
            for parent, row in zip(self.live, rows, strict=True)
            for choice in row
        )
        if not ranking:
            self.stuck = True
            return
        dropped = surplus(ranking, self.settings.mc)
        best = self.cut([each for each in ranking if each not in dropped])
        dropped |= hopeless(best, self.settings)
        self.record(rows, ranking, best, dropped)
        survivors = [each for each in best if each not in dropped]
        self.finished += [each for each in survivors if each.token in self.end]
        self.live = [each for each in survivors if each.token not in self.end]

    @property
    def room(self) -> int:
        shrinks = self.settings.finish == "shrink"
        return self.settings.width - (len(self.finished) if shrinks else 0)

    def refills(self, best: list[Candidate]) -> int:
        """How many places the finishing ones hand on."""
        ending = sum(each.token in self.end for each in best)
        return ending if self.settings.finish == "refill" else 0

    def cut(self, ranking: list[Candidate]) -> list[Candidate]:
        best = ranking[: self.room]
        going_on = (each for each in ranking[self.room :] if each.token not in self.end)
        return best + list(islice(going_on, self.refills(best)))

    @property
    def stop(self) -> Ending | None:
        """Why the search is over, or None while it goes on."""
        if len(self.finished) >= self.settings.width:
            return "enough-finished"
        if self.stuck or not self.live:
            return "dead-ends" if self.stuck else "all-finished"
        return "limit" if len(self.steps) == self.settings.steps else None

    def record(
        self,
        rows: Rows,
        ranking: list[Candidate],
        best: list[Candidate],
        dropped: dict[Candidate, Rule],
    ) -> None:
        ranked = [each for each in ranking if dropped.get(each) != "mc"] if dropped else ranking
        decisions = (
            reasons.of_the_beam(best, self.room, self.end)
            | reasons.of_the_pruned(dropped, set(self.cut(ranking)))
            | reasons.of_the_nearest_misses(ranked, best, self.room, self.refills(best), self.end)
        )
        self.steps.append(
            Step(
                number=len(self.steps) + 1,
                parents=tuple(each for each, row in zip(self.live, rows, strict=True) if row),
                dead_ends=tuple(each for each, row in zip(self.live, rows, strict=True) if not row),
                room=self.room,
                candidates=tuple(ranking),
                beam=tuple(best),
                decisions=MappingProxyType(decisions),
                thresholds=MappingProxyType(thresholds(best, self.settings)),
            )
        )

    def trace(self) -> Trace:
        ending = self.stop
        if ending is None:
            raise RuntimeError("The search has not stopped yet.")
        live_join = ending == "limit" or not self.finished
        pool = self.finished + (self.live if live_join else [])
        finals = rank(FinalScore(each, len(each.tokens), self.settings.alpha) for each in pool)
        return Trace(
            settings=self.settings,
            steps=tuple(self.steps),
            ending=ending,
            pool=tuple(Result(final, final.candidate in self.finished) for final in finals),
            left=() if live_join else tuple(self.live),
            dead_ends=tuple(self.live) if self.stuck else (),
        )
