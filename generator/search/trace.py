"""The immutable record of one run. Every page, figure and number is a view of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from ..methods.beam.settings import RULES, BeamSettings, Rule
from .candidate import START, Candidate, FinalScore
from .exact import rank
from .model import Tokens
from .settings import Constraint

Outcome = Literal["kept", "finished", "cut"]
Fate = Outcome | Rule
FATES: tuple[Fate, ...] = (*get_args(Outcome), *RULES)
Reason = Literal[
    "ranked",  # it is within the room
    "refilled",  # it took the place of one that finished
    "outranked",
    "tied",  # with the last one in, which was made first
    "late-end",  # an end token outside the room, passed over while places were refilled
    "surplus",  # its parent has mc better children; the width alone would have kept it
    "spare",  # the same, but the width would have cut it anyway
    "threshold",
]
Ending = Literal["enough-finished", "no-hope", "all-finished", "dead-ends", "limit"]
Stop = Literal["finished", "exhausted", "steps"]
STOPS: dict[Ending, Stop] = {
    "enough-finished": "finished",
    "no-hope": "finished",
    "all-finished": "exhausted",
    "dead-ends": "exhausted",
    "limit": "steps",
}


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


class Decision(NamedTuple):
    fate: Fate
    reason: Reason
    rival: Candidate | None = None  # the one that won the tie


OUTRANKED = Decision("cut", "outranked")


class Block(NamedTuple):
    """A sequence that a constraint kept from being built. It has no id, and is no node."""

    candidate: Candidate
    constraint: Constraint


class Outlook(NamedTuple):
    """The best live sequence, set against the results so far."""

    hope: FinalScore  # its score, at the length that the stopping rule supposes
    results: tuple[FinalScore, ...]  # the best `width` that have finished
    goes_on: bool  # whether the hope beats the last of them


@dataclass(frozen=True)
class Step:
    number: int
    parents: tuple[Candidate, ...]  # the live sequences that were extended, best first
    dead_ends: tuple[Candidate, ...]  # those that could not be
    room: int  # places in the beam
    candidates: tuple[Candidate, ...]  # best first
    beam: tuple[Candidate, ...]  # the candidates above the cut, before any threshold
    decisions: Mapping[Candidate, Decision]  # of all but the outranked, who are most
    thresholds: Mapping[Rule, float]
    blocked: tuple[Block, ...] = ()  # best first
    # Under `stay`, those that finished earlier and are ranked again: "finished" still, or "cut".
    carried: Mapping[Candidate, Decision] = field(default_factory=dict)
    outlook: Outlook | None = None

    @cached_property
    def ranking(self) -> tuple[Candidate, ...]:
        """The candidates and the carried, best first."""
        return tuple(rank([*self.candidates, *self.carried])) if self.carried else self.candidates

    @property
    def held(self) -> list[Candidate]:
        return [each for each, made in self.carried.items() if made.fate == "finished"]

    @property
    def ousted(self) -> list[Candidate]:
        return [each for each, made in self.carried.items() if made.fate == "cut"]

    @property
    def fan_out(self) -> int:
        return len(self.parents)

    def decision(self, candidate: Candidate) -> Decision:
        return self.decisions.get(candidate) or self.carried.get(candidate, OUTRANKED)

    def fate(self, candidate: Candidate) -> Fate:
        return self.decisions.get(candidate, OUTRANKED).fate

    @cached_property
    def fates(self) -> Mapping[Candidate, Fate]:
        """Of all but the cut."""
        fates = {each: made.fate for each, made in self.decisions.items() if made.fate != "cut"}
        return MappingProxyType(fates)

    def having(self, *fates: Fate) -> list[Candidate]:
        """Those with one of these fates, other than `cut`."""
        return [each for each, fate in self.fates.items() if fate in fates]

    def because(self, *reasons: Reason) -> list[Candidate]:
        """Those decided by one of these reasons, other than `outranked`."""
        return [each for each, made in self.decisions.items() if made.reason in reasons]


STEP_ZERO = Step(0, (), (), 1, (START,), (START,), {START: Decision("kept", "ranked")}, {})


@dataclass(frozen=True)
class Trace:
    settings: BeamSettings
    steps: tuple[Step, ...]
    ending: Ending
    pool: tuple[Result, ...]  # all that entered the last ranking, best first
    left: tuple[Candidate, ...]  # live at the end, and not let into the last ranking
    dead_ends: tuple[Candidate, ...]  # the last beam, if none of it could be extended
    blocked: tuple[Block, ...] = ()  # all that might have followed those

    @property
    def results(self) -> tuple[Result, ...]:
        return self.pool[: self.settings.width]

    @property
    def stop(self) -> Stop:
        return STOPS[self.ending]

    @property
    def nodes_built(self) -> int:
        return 1 + sum(len(step.candidates) for step in self.steps)
