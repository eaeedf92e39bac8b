"""What can happen at a step. Each event holds all that its sentence needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..methods.beam.settings import Rule
from ..search.candidate import Candidate
from ..search.trace import Entry
from .run import Run

Candidates = tuple[Candidate, ...]


@dataclass(frozen=True)
class Start:
    row: int
    tokens: int  # that are not blocked
    width: int
    blocked: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Tally:
    parents: int  # 0 for the start
    kept: int
    finished: int
    pruned: int
    cut: int


@dataclass(frozen=True)
class BestLost:
    candidate: Candidate
    decision: Entry
    place: int | None
    last_place: int  # the rank of the last one above the cut
    room: int
    goal: Candidate  # what it would have become, or itself
    only_best: bool


@dataclass(frozen=True)
class KeptElsewhere:
    """Another run keeps what this one loses, and ends on it."""

    candidate: Candidate
    run: Run


@dataclass(frozen=True)
class NarrowerWins:
    run: Run
    dropped: Candidate | None  # the start of that run's answer, if this step drops it


Standing = Literal["unknown", "dead-end", "only", "best", "joint-best", "worse"]
# Why the answer counts although it has no end token.
Basis = Literal["cut-off", "longest", "longest-allowed", "stuck"]


@dataclass(frozen=True)
class Answer:
    candidate: Candidate
    final_score: float
    standing: Standing
    rank: int | None
    sequences: int
    ties: int
    basis: Basis | None
    level_with: Candidate | None  # a result that only the order of making puts behind it


@dataclass(frozen=True)
class BestMissed:
    goal: Candidate
    furthest: Candidate
    lost_at: int | None  # None if it was in the beam when the search stopped
    only_best: bool


@dataclass(frozen=True)
class Pruned:
    by_rule: tuple[tuple[Rule, Candidates], ...]
    lines: Mapping[Rule, float]


@dataclass(frozen=True)
class PrunedInVain:
    """`mc` dropped only what the width would have cut."""


@dataclass(frozen=True)
class Finished:
    candidates: Candidates


@dataclass(frozen=True)
class Blocked:
    blocks: tuple[Entry, ...]  # best first


@dataclass(frozen=True)
class Held:
    """Under `stay`, sequences that finished earlier keep their places."""

    candidates: Candidates


@dataclass(frozen=True)
class Ousted:
    """Under `stay`, sequences that finished earlier fall below the cut."""

    candidates: Candidates


@dataclass(frozen=True)
class GoesOn:
    """As many have finished as the beam is wide, and the stopping rule asks for more."""

    finished: int
    leader: Candidate  # the best live sequence


@dataclass(frozen=True)
class LateEnds:
    candidates: Candidates
    room: int


@dataclass(frozen=True)
class DeadEnds:
    candidates: Candidates


@dataclass(frozen=True)
class TieAtCut:
    winner: Candidate
    loser: Candidate


@dataclass(frozen=True)
class Tie:
    first: Candidate
    second: Candidate


@dataclass(frozen=True)
class ScrapesThrough:
    candidate: Candidate
    only_best: bool


@dataclass(frozen=True)
class NewLeader:
    leader: Candidate
    former: Candidate


@dataclass(frozen=True)
class Childless:
    parents: Candidates
    by_the_cut: bool  # and not by a rule


@dataclass(frozen=True)
class AllSurvive:
    candidates: int
    room: int


@dataclass(frozen=True)
class GreedyPick:
    candidate: Candidate


@dataclass(frozen=True)
class FirstCut:
    kept: Candidates


@dataclass(frozen=True)
class LeaderGrows:
    leader: Candidate


@dataclass(frozen=True)
class Stopped:
    run: Run


Headline = (
    Start
    | BestLost
    | Answer
    | Pruned
    | Blocked
    | Ousted
    | GoesOn
    | Held
    | Finished
    | DeadEnds
    | TieAtCut
    | ScrapesThrough
    | NewLeader
    | Childless
    | AllSurvive
    | GreedyPick
    | FirstCut
    | LeaderGrows
)
Event = (
    Headline
    | Tally
    | KeptElsewhere
    | NarrowerWins
    | BestMissed
    | PrunedInVain
    | LateEnds
    | Tie
    | Stopped
)
