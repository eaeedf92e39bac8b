"""The immutable record of one run, of any method. Every page and number is a view of it.

A trace has steps. A step has groups, and a group has an entry for each of its candidates.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from .candidate import START, Candidate, FinalScore
from .exact import Scored
from .model import Choice, Tokens
from .settings import Settings
from .sort_key import Term, sort_key

Working = TypeVar("Working")

# What can become of a candidate. One that a rule prunes has the rule's name as its fate.
COMMON_FATES = (
    "kept",
    "finished",
    "cut",
    "held",  # it finished at an earlier step, and keeps its place
    "pushed-out",  # it finished at an earlier step, and now loses its place
    "blocked",  # a constraint kept it from being built, so it has no id and is no node
)
Constraint = Literal["min-length", "no-repeat-ngram", "words", "pattern", "require"]
Reason = (
    Literal[
        "ranked",  # it is within the room
        "refilled",  # it took the place of one that finished
        "drawn",  # at random
        "outranked",
        "tied",  # with the last one in, which was made first
        "late-end",  # an end token outside the room, passed over while places were refilled
        "surplus",  # a rule dropped it before the ranking; the width alone would have kept it
        "spare",  # the same, but the width would have cut it anyway
        "threshold",  # it was above the cut, and a rule dropped it then
    ]
    | Constraint
)
Ending = Literal["enough-finished", "no-hope", "all-finished", "dead-ends", "limit"]
# The same, in the three words that trace.json has for it.
Stop = Literal["finished", "exhausted", "steps"]
STOPS: dict[Ending, Stop] = {
    "enough-finished": "finished",
    "no-hope": "finished",
    "all-finished": "exhausted",
    "dead-ends": "exhausted",
    "limit": "steps",
}


class Entry(NamedTuple):
    """A candidate in a group, what became of it, and why."""

    candidate: Candidate
    fate: str
    reason: Reason
    terms: tuple[Term, ...] = ()  # what it was ranked by, if not by its score alone
    rival: Candidate | None = None  # the one that won a tie against it

    @property
    def sort_key(self) -> Scored:
        return sort_key(self.candidate, self.terms)

    @property
    def is_pruned(self) -> bool:
        return self.fate not in COMMON_FATES

    @property
    def is_carried(self) -> bool:
        """Whether it finished at an earlier step, and was ranked again."""
        return self.fate in ("held", "pushed-out")


class Cut(NamedTuple):
    room: int  # the number of places
    beam: tuple[Candidate, ...]  # the new candidates above the cut, before any threshold


@dataclass(frozen=True, eq=False)
class Group:
    """Candidates that compete with each other. Plain beam search has one group in each step."""

    entries: tuple[Entry, ...]  # best first
    cut: Cut | None = None  # None where the method does not rank
    label: str = ""  # what tells it from the step's other groups
    blocked: tuple[Entry, ...] = ()  # best first
    workings: tuple[object, ...] = ()  # what only its method understands, such as a draw

    def working(self, kind: type[Working]) -> Working:
        return next(working for working in self.workings if isinstance(working, kind))

    @property
    def room(self) -> int:
        return self.cut.room if self.cut else len(self.entries)

    @property
    def beam(self) -> tuple[Candidate, ...]:
        return self.cut.beam if self.cut else tuple(entry.candidate for entry in self.entries)

    @cached_property
    def places(self) -> Mapping[Candidate, int]:
        """The rank of each candidate, from 1. One that was dropped before the ranking has none."""
        ranked = [entry for entry in self.entries if entry.reason not in ("surplus", "spare")]
        return {entry.candidate: place for place, entry in enumerate(ranked, 1)}

    @cached_property
    def last_in(self) -> Candidate:
        """The one after which the cut falls."""
        held = [entry.candidate for entry in self.entries if entry.fate == "held"]
        return max([*self.beam, *held], key=lambda candidate: self.places[candidate])


class Outlook(NamedTuple):
    """The best live sequence, set against the results so far."""

    hope: FinalScore  # its score, at the length that the stopping rule supposes
    results: tuple[FinalScore, ...]  # the best `width` that have finished
    goes_on: bool  # whether the hope beats the last of them


@dataclass(frozen=True, eq=False)
class Step:
    """One step. Its lists of candidates go group by group, and best first within each."""

    number: int
    parents: tuple[Candidate, ...]  # the live sequences that were extended
    dead_ends: tuple[Candidate, ...]  # those that could not be
    groups: tuple[Group, ...]
    outlook: Outlook | None = None
    unrecorded: int = 0  # how many more candidates were made and cut, but are in no group

    @classmethod
    def of(
        cls,
        number: int,
        live: Sequence[Candidate],
        rows: Sequence[Sequence[Choice]],
        groups: tuple[Group, ...],
    ) -> "Step":
        """A live sequence whose row is empty is a dead end."""
        pairs = list(zip(live, rows, strict=True))
        parents = tuple(sequence for sequence, row in pairs if row)
        dead_ends = tuple(sequence for sequence, row in pairs if not row)
        return cls(number, parents, dead_ends, groups)

    @property
    def nodes(self) -> int:
        return len(self.candidates) + self.unrecorded

    @property
    def fan_out(self) -> int:
        return len(self.parents)

    @property
    def room(self) -> int:
        return sum(group.room for group in self.groups)

    @cached_property
    def beam(self) -> tuple[Candidate, ...]:
        return tuple(candidate for group in self.groups for candidate in group.beam)

    @cached_property
    def blocked(self) -> tuple[Entry, ...]:
        return tuple(entry for group in self.groups for entry in group.blocked)

    @cached_property
    def ranking(self) -> tuple[Candidate, ...]:
        """The candidates and the carried."""
        return tuple(entry.candidate for group in self.groups for entry in group.entries)

    @cached_property
    def carried(self) -> list[Candidate]:
        return self.having("held", "pushed-out")

    @cached_property
    def candidates(self) -> tuple[Candidate, ...]:
        """Those that this step made."""
        return tuple(candidate for candidate in self.ranking if candidate.step == self.number)

    @cached_property
    def _entries(self) -> dict[Candidate, Entry]:
        entries = (entry for group in self.groups for entry in (*group.entries, *group.blocked))
        return {entry.candidate: entry for entry in entries}

    @cached_property
    def _notable(self) -> list[Entry]:
        """All but the new candidates that were simply outranked, of which there can be many."""
        entries = self._entries.values()
        return [entry for entry in entries if entry.fate != "cut" or entry.reason != "outranked"]

    def entry(self, candidate: Candidate) -> Entry:
        return self._entries[candidate]

    def fate(self, candidate: Candidate) -> str:
        """A sequence that is not in this step at all counts as cut."""
        entry = self._entries.get(candidate)
        return entry.fate if entry else "cut"

    def group_of(self, candidate: Candidate) -> Group:
        entry = self.entry(candidate)
        return next(group for group in self.groups if entry in (*group.entries, *group.blocked))

    def having(self, *fates: str) -> list[Candidate]:
        entries = self._entries.values() if "cut" in fates else self._notable
        return [entry.candidate for entry in entries if entry.fate in fates]

    def because(self, *reasons: Reason) -> list[Candidate]:
        """The new candidates whose fate has one of these reasons, other than `outranked`."""
        new = (entry for entry in self._notable if not entry.is_carried)
        return [entry.candidate for entry in new if entry.reason in reasons]


_START_GROUP = Group((Entry(START, "kept", "ranked"),), Cut(room=1, beam=(START,)))
STEP_ZERO = Step(number=0, parents=(), dead_ends=(), groups=(_START_GROUP,))


@dataclass(frozen=True)
class Result:
    """A line of the last ranking."""

    final: FinalScore
    finished: bool

    @property
    def candidate(self) -> Candidate:
        return self.final.candidate

    @property
    def tokens(self) -> Tokens:
        return self.candidate.tokens

    @property
    def score(self) -> float:
        return self.candidate.score

    @property
    def final_score(self) -> float:
        return self.final.score


class Reranking(NamedTuple):
    """A last ranking of the results, by something other than their scores."""

    name: str  # of the value that they are ranked by
    values: Mapping[Result, float]  # best first


@dataclass(frozen=True)
class Trace:
    settings: Settings
    steps: tuple[Step, ...]
    ending: Ending
    pool: tuple[Result, ...]  # all that could be results, in the method's order
    left: tuple[Candidate, ...] = ()  # live at the end, and not let into the pool
    dead_ends: tuple[Candidate, ...] = ()  # the last beam, if none of it could be extended
    blocked: tuple[Entry, ...] = ()  # all that might have followed those
    is_allowed: bool = True  # False if no sequence of the pool obeys the rules on the text
    reranking: Reranking | None = None
    stuck: frozenset[Result] = frozenset()  # samples that came to a dead end and break such a rule

    @property
    def contenders(self) -> list[Result]:
        """Those of the pool that a last ranking may pick, or else all of it."""
        return [result for result in self.pool if result not in self.stuck] or list(self.pool)

    @property
    def results(self) -> tuple[Result, ...]:
        ranking = tuple(self.reranking.values) if self.reranking else self.pool
        return ranking[: self.settings.width]

    def chosen_by(self, result: Result) -> dict[str, float]:
        """The result's value in the reranking, under its name, if it has one."""
        if self.reranking and result in self.reranking.values:
            return {self.reranking.name: round(self.reranking.values[result], 10)}
        return {}

    @property
    def stop(self) -> Stop:
        return STOPS[self.ending]

    @property
    def nodes_built(self) -> int:
        return 1 + sum(step.nodes for step in self.steps)

    @property
    def asked_about(self) -> list[Candidate]:
        """The sequences for which the decoder asked the model what may follow."""
        in_steps = [
            sequence for step in self.steps for sequence in (*step.parents, *step.dead_ends)
        ]
        return [*in_steps, *self.dead_ends]
