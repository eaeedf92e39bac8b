"""A step seen within its run: against the steps before it, and against the best sequence."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ..search.candidate import Candidate
from ..search.exact import beats, tie
from ..search.trace import STEP_ZERO, Step
from .run import Run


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

    @property
    def answer(self) -> Candidate | None:
        """At the last step, if the run has found one."""
        return self.run.winner if self.is_last and not self.run.unmet else None

    @property
    def _so_far(self) -> tuple[Step, ...]:
        return self.run.trace.steps[: self.number]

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
    def held(self) -> list[Candidate]:
        return self.step.having("held")

    @cached_property
    def pushed_out(self) -> list[Candidate]:
        return self.step.having("pushed-out")

    @cached_property
    def all_finished(self) -> list[Candidate]:
        """Those that have finished so far, less those that were pushed out."""
        finished = [sequence for step in self._so_far for sequence in step.having("finished")]
        gone = {sequence for step in self._so_far for sequence in step.having("pushed-out")}
        return [sequence for sequence in finished if sequence not in gone]

    @cached_property
    def block_matters(self) -> bool:
        """Whether a blocked sequence would have stood above a cut."""
        for group in self.step.groups:
            if group.blocked and (not self.cut or beats(group.blocked[0].candidate, group.last_in)):
                return True
        return False

    @cached_property
    def pruned(self) -> list[Candidate]:
        """Those that a rule dropped, and the width alone would have kept."""
        return self.step.because("threshold") + self.step.because("surplus")

    @cached_property
    def dropped(self) -> int:
        """How many a rule dropped, also where the width would have cut them."""
        return len(self.step.because("threshold", "surplus", "spare"))

    @property
    def cut(self) -> int:
        """How many the width cut."""
        return len(self.step.candidates) - len(self.survivors) - self.dropped

    @property
    def all_survive(self) -> bool:
        """Whether neither the width nor a pruning rule drops a candidate."""
        return not self.cut and not self.dropped

    @property
    def cuts_only_unrecorded(self) -> bool:
        """Whether the candidates just fill the beam, and a recording leaves out their rivals."""
        source = self.run.source
        if not source.recording or not self.all_survive or len(self.survivors) < self.step.room:
            return False
        rows = [source.row(parent.tokens) for parent in self.step.parents]
        return any(row and row.rest for row in rows)

    @property
    def has_contest(self) -> bool:
        """Whether a reader has to ask who survives: there are too few places, or rules apply."""
        # A pruning rule can drop any candidate but the best.
        safe_places = 1 if self.run.settings.rules else self.step.room
        return len(self.step.ranking) > safe_places

    @cached_property
    def nodes(self) -> int:
        """How many have been built so far."""
        return 1 + sum(step.nodes for step in self._so_far)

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
        """Whether it is a tie that loses the best sequence here."""
        return self.loss is not None and self.step.entry(self.loss).reason == "tied"

    @cached_property
    def scrapes_through(self) -> Candidate | None:
        """The only way left to a best sequence, if it has the last place in a full beam."""
        alive = (*self.kept, *self.all_finished)
        starred = [sequence for sequence in alive if sequence in self.run.starred]
        if len(starred) != 1 or starred[0] not in self.kept or self.is_last or not self.cut:
            return None
        group = self.step.group_of(starred[0])
        is_last_of_several = group.last_in is starred[0] and group.places[starred[0]] > 1
        return starred[0] if is_last_of_several else None

    @cached_property
    def tie_at_cut(self) -> tuple[Candidate, Candidate] | None:
        """The one that a tie let into the beam, and the first that it kept out."""
        for loser in self.step.because("tied"):
            winner = self.step.entry(loser).rival
            if winner and winner in (*self.survivors, *self.held):
                return winner, loser
        return None

    @cached_property
    def tie(self) -> tuple[Candidate, Candidate] | None:
        """The tie that matters most: the one at the cut, or else the highest."""
        if self.tie_at_cut:
            return self.tie_at_cut
        for group in self.step.groups:
            for first, second in pairwise(group.places):
                if self.level(first, second):
                    return first, second
        return None

    def level(self, first: Candidate, second: Candidate) -> bool:
        """Whether two of this step's ranking tie, in what they are ranked by."""
        return tie(self.step.entry(first).sort_key, self.step.entry(second).sort_key)

    @property
    def new_leader(self) -> bool:
        """Whether the best candidate grew from a sequence that was behind."""
        parent = self.step.candidates[0].parent
        if self.before is None or parent is None or self.step.ranking[0] in self.step.carried:
            return False
        return not self.before.level(parent, self.before.kept[0])

    @cached_property
    def childless(self) -> list[Candidate]:
        """The parents of which no child survives."""
        fertile = {survivor.parent for survivor in self.survivors}
        return [parent for parent in self.step.parents if parent not in fertile]


def moments(run: Run) -> list[Moment]:
    found = [Moment(run, STEP_ZERO, None)]
    for step in run.trace.steps:
        found.append(Moment(run, step, found[-1]))
    return found
