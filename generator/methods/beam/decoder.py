"""The decoder."""

from itertools import count, islice
from types import MappingProxyType

from ...search.candidate import START, Candidate, FinalScore
from ...search.constraints import Constraints, Rows
from ...search.exact import rank
from ...search.model import Model, Tokens
from ...search.trace import Block, Ending, Result, Step, Trace
from . import reasons, stopping
from .pruning import hopeless, surplus, thresholds
from .settings import BeamSettings


def search(model: Model, settings: BeamSettings, prompt: Tokens = ()) -> Trace:
    beam = Beam(settings, model.end, prompt)
    while not beam.stop:
        beam.advance([model.choices(each.tokens) for each in beam.live])
    return beam.trace()


class Beam:
    """A search under way. Its caller brings the rows, so many beams can share a model call."""

    def __init__(self, settings: BeamSettings, end: frozenset[str], prompt: Tokens = ()) -> None:
        self.settings = settings
        self.end = end
        self.constraints = Constraints.of(settings, end, prompt)
        self.ids = count(1)
        self.live = [START]
        self.finished: list[Candidate] = []
        self.steps: list[Step] = []
        self.blocked: list[Block] = []
        self.stop: Ending | None = None  # why the search is over

    def advance(self, rows: Rows) -> None:
        """Take one step. `rows` holds the next tokens of each live sequence."""
        rows, self.blocked = self.constraints.apply(self.live, rows)
        made = [
            parent.then(choice, next(self.ids))
            for parent, row in zip(self.live, rows, strict=True)
            for choice in row
        ]
        if not made:
            self.stop = "dead-ends"
            return
        carried = self.finished if self.settings.finish == "stay" else []
        ranking = rank(made + carried)
        dropped = surplus(ranking, self.settings.mc, carried)
        best = self.cut([each for each in ranking if each not in dropped] if dropped else ranking)
        dropped |= hopeless([each for each in best if each not in carried], self.settings)
        survivors = [each for each in best if each not in dropped]
        live = [each for each in survivors if not each.choice.ends(self.end)]
        finished = [each for each in self.finished if each not in carried]
        finished += [each for each in survivors if each.choice.ends(self.end)]
        self.record(rows, reasons.Contest(ranking, carried, best, dropped), live, finished)
        self.live, self.finished = live, finished
        self.stop = stopping.ending(self.settings, self.steps, len(live), len(finished))

    @property
    def room(self) -> int:
        shrinks = self.settings.finish == "shrink"
        return self.settings.width - (len(self.finished) if shrinks else 0)

    def refills(self, best: list[Candidate]) -> int:
        """How many places the finishing ones hand on."""
        ending = sum(each.choice.ends(self.end) for each in best)
        return ending if self.settings.finish == "refill" else 0

    def cut(self, ranking: list[Candidate]) -> list[Candidate]:
        best = ranking[: self.room]
        going_on = (each for each in ranking[self.room :] if not each.choice.ends(self.end))
        return best + list(islice(going_on, self.refills(best)))

    def record(
        self, rows: Rows, contest: reasons.Contest, live: list[Candidate], finished: list[Candidate]
    ) -> None:
        number, beam = len(self.steps) + 1, contest.new(contest.best)
        by_width, refills = self.cut(contest.ranking), self.refills(contest.best)
        decisions, carried = contest.decisions(by_width, self.room, refills, self.end)
        self.steps.append(
            Step(
                number=number,
                parents=tuple(each for each, row in zip(self.live, rows, strict=True) if row),
                dead_ends=tuple(each for each, row in zip(self.live, rows, strict=True) if not row),
                room=self.room,
                candidates=contest.new(contest.ranking),
                beam=beam,
                decisions=MappingProxyType(decisions),
                thresholds=MappingProxyType(thresholds(beam, self.settings)),
                blocked=tuple(self.blocked),
                carried=MappingProxyType(carried),
                outlook=stopping.outlook(self.settings, number, live, finished),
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
            dead_ends=tuple(self.live) if ending == "dead-ends" else (),
            blocked=tuple(self.blocked) if ending == "dead-ends" else (),
        )
