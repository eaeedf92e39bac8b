"""Sampled runs, and filtered rows, as pages and a lesson's prose see them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..methods.sampling.odds import Odds
from ..methods.sampling.sampler import Draw, Sample, SamplingSettings, samples
from ..search.candidate import Candidate
from ..search.model import Tokens
from ..source import Source
from .sequence import Seq

FEWEST_PLACES, MOST_PLACES = 2, 12


class Turn(NamedTuple):
    """One sample's part in one step."""

    place: int  # among the samples, from 0
    draw: Draw


@dataclass(frozen=True, eq=False)
class SampledRun:
    name: str
    label: str
    source: Source
    settings: SamplingSettings

    @cached_property
    def samples(self) -> list[Sample]:
        return list(samples(self.source, self.settings))

    @property
    def results(self) -> list[Seq]:
        """In the order of their drawing. Their scores are the table's, whatever the filters."""
        return [Seq.of(each.sequence, self.source) for each in self.samples]

    @cached_property
    def last(self) -> int:
        return max(len(each.draws) for each in self.samples)

    def turns(self, step: int) -> list[Turn]:
        drawing = (each.draws[step - 1 : step] for each in self.samples)
        return [Turn(place, draws[0]) for place, draws in enumerate(drawing) if draws]

    def so_far(self, step: int) -> list[Candidate]:
        return [each.draws[:step][-1].sequence for each in self.samples]

    def different(self, step: int) -> int:
        return len({each.tokens for each in self.so_far(step)})


@dataclass(frozen=True)
class Filtered:
    """What a sampler would make of the row after `tokens`."""

    source: Source
    tokens: Tokens
    odds: Odds

    @property
    def kept(self) -> list[str]:
        """Likeliest first."""
        return [each.choice.token for each in sorted(self.odds.kept, key=lambda e: -e.listed)]

    def p(self, token: str) -> float:
        chances = {each.choice.token: each.chance for each in self.odds.entries}
        if token not in chances:
            raise ValueError(f'"{token}" is not in that row')
        return chances[token]


def rescaled(odds: Odds) -> bool:
    """Whether the row's own numbers miss 1 by enough to show."""
    return abs(odds.total - 1) > 5e-5


def places(draw: Draw) -> int:
    """The decimals that it takes to see on which side of each boundary the draw falls."""
    entry = draw.entry
    margin = min(draw.number - entry.low, entry.low + entry.chance - draw.number)
    return next((n for n in range(FEWEST_PLACES, MOST_PLACES) if margin > 10**-n), MOST_PLACES)
