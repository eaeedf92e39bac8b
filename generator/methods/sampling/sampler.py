"""Sampling: draw each token at random, in proportion to its probability."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, NamedTuple

from ...search.candidate import START, Candidate
from ...search.model import Choice, Model
from ...search.settings import COUNT, DEFAULT_STEPS, SIZE, Setting
from .odds import Entry, Filters, Odds, odds


@dataclass(frozen=True)
class SamplingSettings(Filters):
    seed: Annotated[int, Setting(SIZE, "The same seed gives the same draws.")] = 0
    count: Annotated[int, Setting(COUNT, "How many sequences to draw.")] = 1
    steps: Annotated[int, Setting(COUNT, "The most tokens in a sequence.")] = DEFAULT_STEPS


class Draw(NamedTuple):
    odds: Odds
    number: float  # from 0 up to 1
    entry: Entry  # the one that it falls on
    sequence: Candidate  # with that token added


class Sample(NamedTuple):
    draws: Sequence[Draw]
    ending: Literal["finished", "dead-end", "limit"]

    @property
    def sequence(self) -> Candidate:
        return self.draws[-1].sequence


def samples(model: Model, settings: SamplingSettings) -> Iterator[Sample]:
    """One after another, from one stream of numbers: a larger count only adds to the list."""
    # Of Random's methods, only random() is promised to give the same numbers in every Python.
    number = Random(settings.seed).random
    known: dict[int, tuple[Sequence[Choice], Odds]] = {}  # the row is held, so its id stays its own

    def sample() -> Sample:
        sequence, draws = START, list[Draw]()
        while len(draws) < settings.steps:
            if not (row := model.choices(sequence.tokens)):
                return Sample(draws, "dead-end")
            if id(row) not in known:
                known[id(row)] = row, odds(row, settings)
            made, drawn = known[id(row)][1], number()
            entry = made.pick(drawn)
            sequence = sequence.then(entry.choice)
            draws.append(Draw(made, drawn, entry, sequence))
            if sequence.choice.ends(model.end):
                return Sample(draws, "finished")
        return Sample(draws, "limit")

    return (sample() for _ in range(settings.count))
