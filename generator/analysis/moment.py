"""A step seen within its run: against the steps before it, and against the best sequence."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from ..search.candidate import Candidate
from ..search.exact import beats, tie
from ..search.trace import STEP_ZERO, Step
from .run import Run

OtherFate = Literal["blocked", "held", "ousted"]


@dataclass(frozen=True, eq=False)
class Moment:
    run: Run
    step: Step
    before: "Moment | None"

    @property
    def number(self) -> int:
        return self.step.number

    @property
    def is_last(self) -> bool:
        return self.number == self.run.last

    @cached_property
    def survivors(self) -> list[Candidate]:
        return self.step.having("kept", "finished")

    @cached_property
    def kept(self) -> list[Candidate]:
        return self.step.having("kept")

    @cached_property
    def finished(self) -> list[Candidate]:
        return self.step.having("finished")

    @cached_property
    def all_finished(self) -> list[Candidate]:
        """So far, less those that were pushed out."""
        earlier, ousted = self.before.all_finished if self.before else [], self.step.ousted
        return [each for each in earlier if each not in ousted] + self.finished

    @cached_property
    def other_fates(self) -> dict[Candidate, OtherFate]:
        """Of those that a ranking shows although they are not this step's candidates."""
        fates: dict[Candidate, OtherFate] = {each: "blocked" for each, _ in self.step.blocked}
        fates |= dict.fromkeys(self.step.held, "held")
        fates |= dict.fromkeys(self.step.ousted, "ousted")
        return fates

    @cached_property
    def last_in(self) -> Candidate:
        """The one after which the cut falls."""
        return max([self.step.beam[-1], *self.step.held], key=self.places.__getitem__)

    @property
    def block_matters(self) -> bool:
        """Whether the best blocked sequence would have stood above the cut."""
        blocked = self.step.blocked
        return bool(blocked) and (not self.cut or beats(blocked[0].candidate, self.last_in))

    @cached_property
    def pruned(self) -> list[Candidate]:
        """Those that a rule dropped, and the width alone would have kept."""
        return self.step.because("surplus", "threshold")

    @property
    def dropped(self) -> int:
        """How many a rule dropped."""
        return len(self.step.fates) - len(self.survivors)

    @property
    def cut(self) -> int:
        return len(self.step.candidates) - len(self.step.fates)

    @property
    def empty_places(self) -> int:
        refills = self.run.settings.finish == "refill"
        return self.step.room - len(self.kept if refills else self.survivors) - len(self.step.held)

    @cached_property
    def nodes(self) -> int:
        return (self.before.nodes if self.before else 0) + len(self.step.candidates)

    @cached_property
    def places(self) -> dict[Candidate, int]:
        """The rank of each candidate. One that `mc` drops has none."""
        unranked = set(self.step.because("surplus", "spare"))
        ranked = (each for each in self.step.ranking if each not in unranked)
        return {each: place for place, each in enumerate(ranked, 1)}

    @property
    def loss(self) -> Candidate | None:
        """The candidate of this step with which the best sequence is lost."""
        return None if self.run.loss in self.step.carried else self.any_loss

    @property
    def any_loss(self) -> Candidate | None:
        """The same, or the best sequence itself, finished earlier and now pushed out."""
        return self.run.loss if self.run.lost_at == self.number else None

    @property
    def ties_with_rival(self) -> bool:
        return self.loss is not None and self.step.decision(self.loss).reason == "tied"

    @cached_property
    def scrapes_through(self) -> Candidate | None:
        """The only way left to a best sequence, if it has the last place in a full beam."""
        last, places = self.last_in, len(self.step.beam) + len(self.step.held)
        starred = [each for each in (*self.kept, *self.all_finished) if each in self.run.starred]
        close = self.cut and places > 1 and starred == [last]
        return last if close and last in self.kept and not self.is_last else None

    @cached_property
    def tie_at_cut(self) -> tuple[Candidate, Candidate] | None:
        """The one that a tie let into the beam, and the first that it kept out."""
        for loser in self.step.because("tied"):
            winner = self.step.decision(loser).rival
            if winner and winner in (*self.survivors, *self.step.held):
                return winner, loser
        return None

    @cached_property
    def tie(self) -> tuple[Candidate, Candidate] | None:
        """The tie that matters most: the one at the cut, or else the highest."""
        return self.tie_at_cut or next((pair for pair in pairwise(self.places) if tie(*pair)), None)

    @property
    def new_leader(self) -> bool:
        """Whether the best candidate grew from a sequence that was behind."""
        leader = self.step.candidates[0].parent
        if self.before is None or leader is None or self.step.ranking[0] in self.step.carried:
            return False
        return leader is not self.before.kept[0] and not tie(leader, self.before.kept[0])

    @cached_property
    def childless(self) -> list[Candidate]:
        fertile = {each.parent for each in self.survivors}
        return [parent for parent in self.step.parents if parent not in fertile]


def moments(run: Run) -> list[Moment]:
    found = [Moment(run, STEP_ZERO, None)]
    for step in run.trace.steps:
        found.append(Moment(run, step, found[-1]))
    return found
