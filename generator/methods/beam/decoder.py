"""The decoder."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

from ...search.candidate import START, Candidate, FinalScore
from ...search.constraints import Choices
from ...search.exact import rank
from ...search.model import Conventions, Model
from ...search.sort_key import TermsOf, rank_by, score_alone
from ...search.trace import Cut, Ending, Entry, Group, Result, Step, Trace
from . import stopping
from .pruning import hopeless, surplus, thresholds
from .reasons import Contest
from .settings import BeamSettings


def search(model: Model, settings: BeamSettings) -> Trace:
    return finish(Beam(settings, Conventions(model.end)), model)


def finish(beam: "Beam", model: Model) -> Trace:
    while not beam.stop:
        beam.advance([model.choices(parent.tokens) for parent in beam.live])
    return beam.trace()


class Beam:
    """A search under way. Its caller brings the rows, so many beams can share a model call."""

    def __init__(
        self, settings: BeamSettings, model: Conventions, terms: TermsOf = score_alone
    ) -> None:
        self.settings = settings
        self.end = model.end
        self.terms = terms  # what it ranks a candidate by
        self.constraints = settings.constraints(model)
        self.ids = count(1)
        self.live = [START]
        self.finished: list[Candidate] = []
        self.steps: list[Step] = []
        self.blocked: list[Entry] = []
        self.stop: Ending | None = None  # why the search is over

    def advance(self, rows: Sequence[Choices]) -> None:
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
        ranking = rank_by(made + carried, self.terms)
        dropped = surplus(ranking, self.settings.mc, carried)
        best = self.cut([sequence for sequence in ranking if sequence not in dropped])
        beam = [sequence for sequence in best if sequence not in carried]
        dropped |= hopeless(beam, self.settings)
        survivors = [sequence for sequence in best if sequence not in dropped]
        live = [sequence for sequence in survivors if not self.ends(sequence)]
        finished = [sequence for sequence in self.finished if sequence not in carried]
        finished += [sequence for sequence in survivors if self.ends(sequence)]
        self.record(rows, Contest(ranking, carried, best, dropped), live, finished)
        self.live = live
        self.finished = finished
        self.stop = stopping.ending(self.settings, self.steps, len(live), len(finished))

    def ends(self, candidate: Candidate) -> bool:
        return candidate.choice.ends(self.end)

    @property
    def room(self) -> int:
        if self.settings.finish == "shrink":
            return self.settings.width - len(self.finished)
        return self.settings.width

    def refills(self, best: list[Candidate]) -> int:
        """How many places the finishing ones hand on."""
        if self.settings.finish != "refill":
            return 0
        return len([sequence for sequence in best if self.ends(sequence)])

    def cut(self, ranking: list[Candidate]) -> list[Candidate]:
        best = ranking[: self.room]
        going_on = (sequence for sequence in ranking[self.room :] if not self.ends(sequence))
        return best + list(islice(going_on, self.refills(best)))

    def record(
        self,
        rows: Sequence[Choices],
        contest: Contest,
        live: list[Candidate],
        finished: list[Candidate],
    ) -> None:
        number = len(self.steps) + 1
        beam = tuple(sequence for sequence in contest.best if sequence not in contest.carried)
        group = Group(
            entries=contest.entries(self),
            cut=Cut(self.room, beam),
            blocked=tuple(self.blocked),
            workings=(thresholds(beam, self.settings),),
        )
        step = Step.of(number, self.live, rows, (group,))
        outlook = stopping.outlook(self.settings, number, live, finished)
        self.steps.append(replace(step, outlook=outlook))

    def trace(self) -> Trace:
        ending = self.stop
        if ending is None:
            raise RuntimeError("The search has not stopped yet.")
        live_ones_count = ending == "limit" or not self.finished
        pool = self.finished + (self.live if live_ones_count else [])
        # A dead end may stop before its text obeys the rules. It counts only if nothing else does.
        allowed = [sequence for sequence in pool if not self.constraints.broken_by(sequence.tokens)]
        pool = allowed or pool
        finals = rank(FinalScore.of(sequence, self.settings.alpha) for sequence in pool)
        return Trace(
            settings=self.settings,
            steps=tuple(self.steps),
            ending=ending,
            pool=tuple(Result(final, final.candidate in self.finished) for final in finals),
            left=tuple(sequence for sequence in self.live if sequence not in pool),
            dead_ends=tuple(self.live) if ending == "dead-ends" else (),
            blocked=tuple(self.blocked) if ending == "dead-ends" else (),
            is_allowed=bool(allowed),
        )
