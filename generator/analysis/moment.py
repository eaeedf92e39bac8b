"""One step of a run: what happens there, and how much of it a page has room for."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from ..search.exact import tie
from ..search.settings import Rule
from ..search.trace import START, Candidate, Fate, Step
from .run import Run

SHOWN_IN_FULL = 30
NEAREST_MISSES = 6
STEP_ZERO = Step(0, (), (), 1, (START,), {START: "kept"}, {})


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

    def having(self, *fates: Fate) -> list[Candidate]:
        """Those with one of these fates, other than `cut`."""
        return [each for each, fate in self.step.fates.items() if fate in fates]

    @cached_property
    def beam(self) -> list[Candidate]:
        """Those inside the width, before any threshold."""
        return self.having("kept", "finished", "rp", "ap", "rpl")

    @cached_property
    def survivors(self) -> list[Candidate]:
        return self.having("kept", "finished")

    @cached_property
    def kept(self) -> list[Candidate]:
        return self.having("kept")

    @cached_property
    def finished(self) -> list[Candidate]:
        return self.having("finished")

    @cached_property
    def all_finished(self) -> list[Candidate]:
        return (self.before.all_finished if self.before else []) + self.finished

    @cached_property
    def pruned(self) -> list[Candidate]:
        """Those that a rule dropped, and the width alone would have kept."""
        inside = self.step.candidates[: self.step.room]
        surplus = [each for each in inside if self.step.fate(each) == "mc"]
        return surplus + self.having("rp", "ap", "rpl")

    @property
    def rules_that_drop(self) -> list[Rule]:
        return [rule for rule in self.run.settings.rules if self.having(rule)]

    @property
    def cut(self) -> int:
        return len(self.step.candidates) - len(self.step.fates)

    @cached_property
    def nodes(self) -> int:
        return (self.before.nodes if self.before else 0) + len(self.step.candidates)

    @cached_property
    def _ranking(self) -> list[Candidate]:
        fates = self.step.fates
        return [each for each in self.step.candidates if fates.get(each) != "mc"]

    @cached_property
    def shown(self) -> list[Candidate]:
        """Best first. Of a crowd: the beam, the nearest misses, and any that the text names."""
        candidates = self.step.candidates
        if len(candidates) <= SHOWN_IN_FULL:
            return list(candidates)
        misses = islice((c for c in candidates if c not in self.step.fates), NEAREST_MISSES)
        wanted = {*self.beam, *self.pruned, *misses, self.run.loss}
        return [each for each in candidates if each in wanted]

    @property
    def hidden(self) -> int:
        return len(self.step.candidates) - len(self.shown)

    @cached_property
    def places(self) -> dict[Candidate, int]:
        """The rank of each shown candidate. One that `mc` drops has none."""
        shown = set(self.shown)
        return {each: place for place, each in enumerate(self._ranking, 1) if each in shown}

    @cached_property
    def too_late(self) -> list[Candidate]:
        """Cut although a worse one is kept: under `refill`, end tokens outside the width."""
        above = self._ranking[: self.places[self.beam[-1]]]
        return [each for each in above if each not in self.step.fates]

    @property
    def loss(self) -> Candidate | None:
        return self.run.loss if self.run.lost_at == self.number else None

    def rival(self, loser: Candidate) -> Candidate:
        """The candidate that took the last place that `loser` could have had."""
        ends = loser.token in self.run.table.end
        return self._ranking[self.step.room - 1] if ends else self.beam[-1]

    @property
    def ties_with_rival(self) -> bool:
        return self.loss is not None and tie(self.loss, self.rival(self.loss))

    @cached_property
    def scrapes_through(self) -> Candidate | None:
        """The only way left to a best sequence, if it has the last place in a full beam."""
        starred = [each for each in (*self.kept, *self.all_finished) if each in self.run.starred]
        close = self.cut and len(self.beam) > 1 and starred == self.beam[-1:]
        return starred[0] if close and starred[0] in self.kept and not self.is_last else None

    @cached_property
    def tie_at_cut(self) -> tuple[Candidate, Candidate] | None:
        misses = self._ranking[self.places[self.beam[-1]] :][:1]
        tied = misses and tie(self.beam[-1], misses[0]) and misses[0].token not in self._late_ends
        return (self.beam[-1], misses[0]) if tied else None

    @property
    def _late_ends(self) -> frozenset[str]:
        """Tokens that the last place in the beam is not open to."""
        refilled = self.places[self.beam[-1]] > self.step.room
        return self.run.table.end if refilled else frozenset()

    @cached_property
    def tie(self) -> tuple[Candidate, Candidate] | None:
        """The tie that matters most: the one at the cut, or else the highest."""
        pairs = pairwise(self.places)
        return self.tie_at_cut or next((pair for pair in pairs if tie(*pair)), None)

    @property
    def new_leader(self) -> bool:
        """Whether the best candidate grew from a sequence that was behind."""
        leader = self.step.candidates[0].parent
        if self.before is None or leader is None:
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
