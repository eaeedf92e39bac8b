"""How many places a sheet must print, for sums of its rounded logarithms to give its key."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..analysis.moment import Moment
from ..methods.beam.pruning import lines_at
from ..search.candidate import Candidate, FinalScore, normalised
from ..search.exact import Scored, near, rank, tie
from ..words.numbers import rounded

FEWEST, MOST = 3, 12
PAST_THE_GRID = 40  # candidates that rounding might yet lift into it
S = TypeVar("S", bound=Scored)


class Precision(NamedTuple):
    places: int
    slack: float  # scores this close are to count as equal


class _Gap(NamedTuple):
    """On paper, by how much one number exceeds another that it truly equals or exceeds."""

    size: float
    equal: bool


def _ranked(items: Sequence[S], paper: Callable[[S], float], lines: int | None) -> Iterator[_Gap]:
    groups: list[list[float]] = []
    for place, each in enumerate(items):
        if not (place and tie(items[place - 1], each)):
            if lines is not None and place >= lines:
                yield _Gap(min(groups[-1]) - max(map(paper, items[place:])), False)
                break
            groups.append([])
        groups[-1].append(paper(each))
    yield from (_Gap(max(group) - min(group), True) for group in groups)
    yield from (_Gap(min(high) - max(low), False) for high, low in pairwise(groups))


class _Paper:
    def __init__(self, moments: Sequence[Moment], places: int) -> None:
        self.moments, self.places, self.settings = moments, places, moments[0].run.settings
        self._scores: dict[Candidate, float] = {}

    def log(self, each: Candidate) -> float:
        return rounded(each.choice.log, self.places)

    def score(self, each: Candidate) -> float:
        if each.parent is None or each.step < self.moments[0].number:
            return rounded(each.score, self.places)  # the sheet gives it
        if each not in self._scores:
            self._scores[each] = self.score(each.parent) + self.log(each)
        return self._scores[each]

    def final(self, each: FinalScore) -> float:
        return normalised(self.score(each.candidate), each.length, each.alpha)

    def gaps(self, lines: int | None) -> Iterator[_Gap]:
        for moment in self.moments:
            ranked = list(moment.step.groups[0].places)[: lines and lines + PAST_THE_GRID]
            yield from _ranked(ranked if lines else moment.step.ranking, self.score, lines)
            yield from self._thresholds(moment)
            if seen := moment.step.outlook:
                yield from _ranked(rank([seen.hope, *seen.results]), self.final, None)
        if len(self.moments) == self.moments[0].run.last:
            finals = [result.final for result in self.moments[0].run.trace.pool]
            yield from _ranked(finals, self.final, None)

    def _thresholds(self, moment: Moment) -> Iterator[_Gap]:
        beam, best = moment.step.beam, self.score(moment.step.beam[0])
        for rule, line in lines_at(moment.step).items():
            value = self.settings.rules[rule]
            for each in beam[1:]:
                if rule == "rpl":
                    true, line = each.choice.log, max(c.choice.log for c in beam) + math.log(value)
                    drawn = max(map(self.log, beam)) + rounded(math.log(value), self.places)
                    gap = self.log(each) - drawn
                else:
                    true = each.score
                    gap = self.score(each) - (best / value if rule == "rp" else best - value)
                equal = near(true, line)
                yield _Gap(abs(gap) if equal else gap if true > line else -gap, equal)


def precision(moments: Sequence[Moment], lines: int | None) -> Precision:
    """For a sheet of these steps, whose grids have `lines` each or else room for all."""
    for places in range(FEWEST, MOST + 1):
        unit, gaps = 10.0**-places, list(_Paper(moments, places).gaps(lines))
        slack = math.ceil(round(max(gap.size for gap in gaps if gap.equal) / unit, 3)) * unit
        # A whole unit beyond the slack, so that a quotient may be rounded too.
        if all(gap.size > slack + 0.999 * unit for gap in gaps if not gap.equal):
            break
    return Precision(places, slack)
