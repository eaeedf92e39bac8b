"""How many places a sheet must print, for sums of its rounded logarithms to give its key."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..analysis.moment import Moment
from ..arithmetic import add_up
from ..search.candidate import Candidate, FinalScore, normalised
from ..search.exact import Scored, rank, tie
from ..search.sort_key import SCORE
from ..search.trace import Entry
from ..words.numbers import rounded

FEWEST_PLACES = 3
MOST_PLACES = 12
PAST_THE_LINES = 40  # candidates that rounding might yet lift onto the sheet


class Precision(NamedTuple):
    places: int
    slack: float  # scores this close are to count as equal


class Gap(NamedTuple):
    """On paper, by how much one number exceeds another that it truly equals or exceeds."""

    size: float
    equal: bool


class _Compared(NamedTuple):
    truly: Scored
    on_paper: float


class Paper:
    """The numbers that a student gets from logarithms with so many places."""

    def __init__(self, first_step: int, places: int) -> None:
        self.first_step = first_step
        self.places = places
        self._scores: dict[Candidate, float] = {}

    def log(self, candidate: Candidate) -> float:
        return rounded(candidate.choice.log, self.places)

    def score(self, candidate: Candidate) -> float:
        if candidate.parent is None or candidate.step < self.first_step:
            return rounded(candidate.score, self.places)  # the sheet gives it
        if candidate not in self._scores:
            self._scores[candidate] = self.score(candidate.parent) + self.log(candidate)
        return self._scores[candidate]

    def sort_key(self, entry: Entry) -> float:
        if not entry.terms:
            return self.score(entry.candidate)
        return add_up(
            self.score(entry.candidate) if term.name == SCORE else rounded(term.value, self.places)
            for term in entry.terms
        )

    def final_score(self, final: FinalScore) -> float:
        return normalised(self.score(final.candidate), final.length, final.alpha)


OwnGaps = Callable[[Paper, Moment], Iterable[Gap]]


def _gaps_in(ranking: Sequence[_Compared], lines: int | None = None) -> Iterator[Gap]:
    """Within each tie, and between one tie and the next. Past `lines`, order does not matter."""
    ties: list[list[float]] = []
    for place, compared in enumerate(ranking):
        if place and tie(ranking[place - 1].truly, compared.truly):
            ties[-1].append(compared.on_paper)
        elif lines is None or place < lines:
            ties.append([compared.on_paper])
        else:
            best_of_the_rest = max(other.on_paper for other in ranking[place:])
            yield Gap(min(ties[-1]) - best_of_the_rest, equal=False)
            break
    for tied in ties:
        yield Gap(max(tied) - min(tied), equal=True)
    for higher, lower in pairwise(ties):
        yield Gap(min(higher) - max(lower), equal=False)


def _gaps_among(paper: Paper, finals: Iterable[FinalScore]) -> Iterator[Gap]:
    return _gaps_in([_Compared(final, paper.final_score(final)) for final in finals])


def _gaps(paper: Paper, moment: Moment, lines: int | None) -> Iterator[Gap]:
    for group in moment.step.groups:
        entries = list(group.entries)
        if lines:
            entries = [entry for entry in entries if entry.candidate in group.places]
            entries = entries[: lines + PAST_THE_LINES]
        ranking = [_Compared(entry.sort_key, paper.sort_key(entry)) for entry in entries]
        yield from _gaps_in(ranking, lines)
    if outlook := moment.step.outlook:
        yield from _gaps_among(paper, rank([outlook.hope, *outlook.results]))


def precision(moments: Sequence[Moment], lines: int | None, own_gaps: OwnGaps) -> Precision:
    """For a sheet of these steps, which has `lines` for each, or else room for every candidate."""
    run = moments[0].run
    for places in range(FEWEST_PLACES, MOST_PLACES + 1):
        paper = Paper(moments[0].number, places)
        gaps: list[Gap] = []
        for moment in moments:
            gaps += _gaps(paper, moment, lines)
            gaps += own_gaps(paper, moment)
        if len(moments) == run.last:
            gaps += _gaps_among(paper, (result.final for result in run.trace.pool))
        unit = 10.0**-places
        widest_tie = max(gap.size for gap in gaps if gap.equal)
        slack = math.ceil(round(widest_tie / unit, 3)) * unit
        # A whole unit beyond the slack, so that a quotient may be rounded too.
        if all(gap.size > slack + 0.999 * unit for gap in gaps if not gap.equal):
            break
    return Precision(places, slack)
