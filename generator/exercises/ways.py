"""The ways in which students decode, right and wrong, as one small search with switches.

It works in floats and keeps no trace, so that thousands of tables can be tried in a second.
"""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Literal, NamedTuple

from ..search.model import Tokens
from ..tables.markers import END
from .bigrams import START, Bigrams

# A slip is something that a student does wrong. The catalogue explains each as mistake-NAME.
Slip = Literal[
    "greedy",
    "one-child-per-parent",
    "last-token-only",
    "adds-probabilities",
    "keeps-worst",
    "one-step-short",
    "one-step-long",
    "too-narrow",
    "too-wide",
    "never-cuts",
    "extends-finished",
    "drops-finished",
    "no-division",
    "no-pruning",
]
# With `vacate`, a finished sequence's place is empty for one step. With `collect`, every candidate
# that has an end token finishes, whatever its rank. With `fill`, so does each one that is passed
# on the way down the ranking, until the beam is full. The others are as in the real decoder.
Finishing = Literal["shrink", "refill", "stay", "vacate", "collect", "fill"]
# When the sequences that are still live after the last step join the finished ones.
Joining = Literal["always", "if-too-few", "if-none"]


class Way(NamedTuple):
    """How a student decodes. The default is plain beam search, done right."""

    slip: Slip | None = None
    finish: Finishing = "shrink"
    stops: bool = True  # whether the search ends once `width` sequences have finished
    joining: Joining = "always"
    alpha: float = 0
    ap: float | None = None


class PlainCandidate(NamedTuple):
    """A candidate with no link to its parent, and no exact score."""

    tokens: Tokens
    score: float  # the sum of ln p
    merit: float  # what the student ranks by, which should be the score

    @property
    def finished(self) -> bool:
        return self.tokens[-1:] == (END,)


@dataclass
class Notes:
    """What a search notes on its way, to tell whether a table makes a good exercise."""

    work: list[int] = field(default_factory=list)  # the number of candidates at each step
    beams: list[list[PlainCandidate]] = field(default_factory=list)  # after each step
    has_pruned: bool = False
    deciding_gaps: list[float] = field(default_factory=list)  # in comparisons that decide a fate
    rank_gaps: list[float] = field(default_factory=list)  # between all neighbours in a ranking

    @property
    def closest_decision(self) -> float:
        """The smallest difference that decided a candidate's fate, or the answer."""
        return min(self.deciding_gaps, default=math.inf)

    @property
    def closest_comparison(self) -> float:
        """The smallest difference of all, even if it only decided the order in a ranking."""
        return min(self.deciding_gaps + self.rank_gaps, default=math.inf)


class Decoded(NamedTuple):
    """The results of a search, best first, and its notes."""

    results: list[PlainCandidate]
    notes: Notes

    @property
    def answer(self) -> PlainCandidate:
        return self.results[0]


def decode(bigrams: Bigrams, width: int, steps: int, way: Way) -> Decoded:
    """Beam search, as a student does it who follows `way`."""
    width = _width_used(width, way.slip)
    steps = _steps_taken(steps, way.slip)
    notes = Notes()
    live = [PlainCandidate((), 0, 0)]
    finished: list[PlainCandidate] = []

    for _ in range(steps):
        if way.stops and len(finished) >= width:
            live = []
        if not live:
            break

        candidates = _extend(bigrams, live, way.slip, notes)
        if way.finish == "stay":  # the finished ones must win their places again
            candidates = finished + candidates
            finished = []

        room = width
        if way.finish == "shrink":
            room = width - len(finished)
        if way.slip == "never-cuts":
            room = len(candidates)

        beam = _cut(_best_first(candidates), room, way.finish, notes)
        if way.ap is not None and way.slip != "no-pruning":
            beam = _prune(beam, way.ap, notes)
        notes.beams.append(beam)

        live = []
        for candidate in beam:
            if not candidate.finished or way.slip == "extends-finished":
                live.append(candidate)
            elif way.slip != "drops-finished":
                finished.append(candidate)

    pool = finished
    if _live_ones_join(way.joining, len(finished), width):
        pool = finished + live
    if way.alpha and way.slip != "no-division":
        pool = [_divided_by_length(candidate, way.alpha) for candidate in pool]
    return Decoded(_final_ranking(pool, notes)[:width], notes)


def _width_used(width: int, slip: Slip | None) -> int:
    if slip == "greedy":
        return 1
    if slip == "too-narrow":
        return max(1, width - 1)
    if slip == "too-wide":
        return width + 1
    return width


def _steps_taken(steps: int, slip: Slip | None) -> int:
    if slip == "one-step-short":
        return steps - 1
    if slip == "one-step-long":
        return steps + 1
    return steps


def _extend(
    bigrams: Bigrams, live: list[PlainCandidate], slip: Slip | None, notes: Notes
) -> list[PlainCandidate]:
    """The children of the live sequences that the student goes on to rank."""
    candidates = []
    work = 0
    for parent in live:
        children = _children(bigrams, parent, slip)
        work += len(children)
        if slip == "one-child-per-parent" and parent.tokens:  # the start still fills the beam
            children = _best_first(children)
            notes.deciding_gaps += _gaps(children[:2])
            children = children[:1]
        candidates += children
    notes.work.append(work)
    return candidates


def _children(bigrams: Bigrams, parent: PlainCandidate, slip: Slip | None) -> list[PlainCandidate]:
    context = parent.tokens[-1] if parent.tokens else START
    children = []
    for token, probability in bigrams.get(context, {}).items():
        log = math.log(probability)
        score = parent.score + log
        if slip == "last-token-only":
            merit = log
        elif slip == "adds-probabilities":
            merit = parent.merit + probability
        elif slip == "keeps-worst":
            merit = -score
        else:
            merit = score
        children.append(PlainCandidate((*parent.tokens, token), score, merit))
    return children


def _cut(
    ranking: list[PlainCandidate], room: int, finish: Finishing, notes: Notes
) -> list[PlainCandidate]:
    """The candidates that get a place, best first."""
    beam = ranking[:room]
    if finish in ("refill", "collect", "fill"):  # a finished one gives its place to a live one
        free_places = sum(1 for candidate in beam if candidate.finished)
        for candidate in ranking[room:]:
            if candidate.finished:
                if finish == "collect" or (finish == "fill" and free_places > 0):
                    beam.append(candidate)
            elif free_places > 0:
                beam.append(candidate)
                free_places -= 1
    gaps = _gaps(ranking)
    notes.rank_gaps += gaps
    notes.deciding_gaps += gaps[room - 1 : len(beam)]
    return beam


def _prune(beam: list[PlainCandidate], ap: float, notes: Notes) -> list[PlainCandidate]:
    """The candidates whose score is less than `ap` below that of the first."""
    survivors = []
    for candidate in beam:
        threshold = beam[0].score - ap
        notes.deciding_gaps.append(abs(candidate.score - threshold))
        if candidate.score > threshold:
            survivors.append(candidate)
        else:
            notes.has_pruned = True
    return survivors


def _live_ones_join(joining: Joining, finished: int, width: int) -> bool:
    if joining == "if-too-few":
        return finished < width
    if joining == "if-none":
        return finished == 0
    return True


def _divided_by_length(candidate: PlainCandidate, alpha: float) -> PlainCandidate:
    return candidate._replace(merit=candidate.merit / len(candidate.tokens) ** alpha)


def _final_ranking(pool: list[PlainCandidate], notes: Notes) -> list[PlainCandidate]:
    ranking = _best_first(pool)
    gaps = _gaps(ranking)
    notes.rank_gaps += gaps
    notes.deciding_gaps += gaps[:1]  # the first gap decides the answer
    return ranking


def _best_first(candidates: list[PlainCandidate]) -> list[PlainCandidate]:
    return sorted(candidates, key=attrgetter("merit"), reverse=True)


def _gaps(ranking: list[PlainCandidate]) -> list[float]:
    """By how much each candidate leads the next one."""
    return [higher.merit - lower.merit for higher, lower in pairwise(ranking)]
