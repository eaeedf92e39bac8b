"""What the penalties of a step do to one group's ranking."""

from dataclasses import dataclass
from functools import cached_property

from ...search.candidate import Candidate
from ...search.exact import as_typed
from ...search.sort_key import Term, rank_by
from ...search.trace import Entry, Group
from .decoder import Turn


def penalty(entry: Entry) -> float:
    """All that the candidate has lost so far, as a number of 0 or less."""
    return entry.terms[-1].value if entry.terms else 0


@dataclass(frozen=True, eq=False)
class Penalties:
    group: Group
    diversity: float

    @property
    def turn(self) -> Turn:
        return self.group.working(Turn)

    def new(self, candidate: Candidate) -> float:
        """What it loses in this step, as a number of 0 or more."""
        return self.diversity * self.turn.taken.get(candidate.token, 0)

    @cached_property
    def without_the_new(self) -> list[Entry]:
        """The ranking that the group would have if it went first."""
        entries = {entry.candidate: entry for entry in self.group.entries}

        def terms(candidate: Candidate) -> tuple[Term, ...]:
            times = self.turn.taken.get(candidate.token, 0)
            refund = Term("", self.new(candidate), lambda: as_typed(self.diversity) * times)
            return *entries[candidate].terms, refund

        return [entries[candidate] for candidate in rank_by(entries, terms)]

    @cached_property
    def displaced(self) -> list[Entry]:
        """Those that are cut only because of this step's penalties."""
        return [entry for entry in self.without_the_new[: self.group.room] if entry.fate == "cut"]

    @cached_property
    def promoted(self) -> list[Entry]:
        """Those that get their places."""
        return [entry for entry in self.without_the_new[self.group.room :] if entry.fate != "cut"]

    @property
    def paying(self) -> list[Entry]:
        """Those that survive although they lose something in this step."""
        survivors = self.group.entries[: self.group.room]
        return [entry for entry in survivors if self.new(entry.candidate)]
