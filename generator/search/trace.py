"""The immutable record of one run. Every page, figure and number is a view of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from ..methods.beam.settings import RULES, BeamSettings, Rule
from .exact import DIGITS, as_typed, precise_log, rank
from .model import Choice, Tokens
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


@dataclass(frozen=True, eq=False, slots=True)
class Candidate:
    """A sequence: its parent and one more token."""

    id: int
    parent: "Candidate | None" = field(repr=False)
    choice: Choice
    score: float

    @property
    def token(self) -> str:
        return self.choice.token

    @property
    def tokens(self) -> Tokens:
        return _tokens(self)

    @property
    def precise(self) -> Decimal:
        return _precise(self)

    def then(self, choice: Choice, id: int = 0) -> "Candidate":
        """This sequence with one more token. One that no search built has no id of its own."""
        return Candidate(id, self, choice, self.score + choice.log)

    @property
    def lineage(self) -> "list[Candidate]":
        """The start, every ancestor after it, and this candidate."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]


# Only the recent are remembered: a million candidates of 200 tokens would take gigabytes.
@lru_cache(maxsize=1 << 14)
def _tokens(each: Candidate) -> Tokens:
    return (*_tokens(each.parent), each.token) if each.parent else ()


@lru_cache(maxsize=1 << 16)
def _precise(each: Candidate) -> Decimal:
    return (
        DIGITS.add(_precise(each.parent), precise_log(each.choice)) if each.parent else Decimal(0)
    )


START = Candidate(0, None, Choice("", 0.0), 0.0)


def normalised(score: float, length: int, alpha: float) -> float:
    return score / float(max(length, 1) ** alpha)


@dataclass(frozen=True)
class FinalScore:
    """What the last ranking sorts by: score / length^alpha."""

    candidate: Candidate
    length: int
    alpha: float

    @property
    def id(self) -> int:
        return self.candidate.id

    @property
    def score(self) -> float:
        return normalised(self.candidate.score, self.length, self.alpha)

    @cached_property
    def precise(self) -> Decimal:
        divisor = DIGITS.power(max(self.length, 1), as_typed(self.alpha))
        return DIGITS.divide(self.candidate.precise, divisor)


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
