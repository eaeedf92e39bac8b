"""The decoder: it draws each token at random, in proportion to its probability.

In its trace, each sample that is still drawing is a group of one candidate, with no cut.
"""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from ...search.candidate import START, Candidate, FinalScore
from ...search.model import Choice, Tokens
from ...search.trace import Ending, Entry, Group, Result, Step, Trace
from ...source import Source, conventions
from ...words.numbers import letter
from .odds import Odds, Stretch, odds, recorded_odds
from .settings import SamplingSettings

SampleEnding = Literal["finished", "dead-end", "limit"]
FEWEST_PLACES = 2
MOST_PLACES = 12


class Draw(NamedTuple):
    sample: int  # counted from 0
    odds: Odds
    number: float  # from 0 up to 1
    stretch: Stretch  # the one that the number falls on
    sequence: Candidate  # with that token added

    @property
    def parent(self) -> Candidate:
        return self.sequence.parent or START

    @property
    def places(self) -> int:
        """The decimals that it takes to see on which side of each boundary the number falls."""
        low = self.stretch.low
        margin = min(self.number - low, low + self.stretch.chance - self.number)
        enough = (places for places in range(FEWEST_PLACES, MOST_PLACES) if margin > 10**-places)
        return next(enough, MOST_PLACES)


def draws_at(step: Step) -> list[Draw]:
    return [group.working(Draw) for group in step.groups] if step.number else []


def draws_by_sample(trace: Trace) -> list[list[Draw]]:
    by_sample: list[list[Draw]] = [[] for _ in trace.pool]
    for step in trace.steps:
        for draw in draws_at(step):
            by_sample[draw.sample].append(draw)
    return by_sample


def samples_so_far(trace: Trace, step: int) -> list[Candidate]:
    """Each sample as it stands after that step."""
    return [result.candidate.lineage[: step + 1][-1] for result in trace.pool]


def ending_of(trace: Trace, sample: int) -> SampleEnding:
    result = trace.pool[sample]
    if result.finished:
        return "finished"
    return "limit" if result.candidate.step == trace.settings.steps else "dead-end"


def sample(model: Source, settings: SamplingSettings) -> Trace:
    """One sample after another, from one stream of numbers: a larger count only adds to them."""
    sampler = _Sampler(model, settings)
    samples = [sampler.draws(place) for place in range(settings.count)]
    sequences = [draws[-1].sequence for draws in samples]
    pool = [Result(FinalScore.of(last, 0), last.choice.ends(model.end)) for last in sequences]
    unfinished = [result.candidate for result in pool if not result.finished]

    def stuck_after(number: int) -> tuple[Candidate, ...]:
        return tuple(last for last in unfinished if last.step == number < settings.steps)

    steps = []
    for number in range(1, max(last.step for last in sequences) + 1):
        drawn = [draws[number - 1] for draws in samples if len(draws) >= number]
        parents = tuple(draw.parent for draw in drawn)
        groups = tuple(_group(draw, model.end) for draw in drawn)
        steps.append(Step(number, parents, stuck_after(number - 1), groups))
    ending: Ending = "dead-ends" if unfinished else "all-finished"
    if any(last.step == settings.steps for last in unfinished):
        ending = "limit"
    stuck = frozenset(result for result in pool if sampler.constraints.broken_by(result.tokens))
    return Trace(
        settings,
        tuple(steps),
        ending,
        tuple(pool),
        dead_ends=stuck_after(len(steps)),
        is_allowed=len(stuck) < len(pool),
        stuck=stuck,
    )


def _group(draw: Draw, end: frozenset[str]) -> Group:
    fate = "finished" if draw.sequence.choice.ends(end) else "kept"
    return Group(
        (Entry(draw.sequence, fate, "drawn"),), label=letter(draw.sample), workings=(draw,)
    )


class _Sampler:
    def __init__(self, model: Source, settings: SamplingSettings) -> None:
        self.model = model
        self.settings = settings
        self.constraints = settings.constraints(conventions(model))
        self.random = Random(settings.seed)
        self.ids = count(1)
        # By the id of the row. The row is held too, so that no other can get its id.
        self._odds: dict[int, tuple[Sequence[Choice], Odds]] = {}

    def odds_after(self, tokens: Tokens) -> Odds | None:
        """None at a dead end."""
        if recording := self.model.recording:
            line = recording.line(self.settings, tokens)
            is_all_blocked = all(part.dropped for part in line)
            return None if is_all_blocked else recorded_odds(line, self.settings)
        row = self.model.choices(tokens)
        allowed, blocked = self.constraints.sift(tokens, row)
        if not allowed:
            return None
        if blocked:
            return odds(row, self.settings, blocked)
        if id(row) not in self._odds:
            self._odds[id(row)] = row, odds(row, self.settings)
        return self._odds[id(row)][1]

    def draws(self, place: int) -> list[Draw]:
        """Of one whole sample."""
        sequence = START
        draws: list[Draw] = []
        for _ in range(self.settings.steps):
            line = self.odds_after(sequence.tokens)
            if line is None:
                break
            # Only random() is promised to give the same numbers in every Python.
            number = self.random.random()
            stretch = line.pick(number)
            sequence = sequence.then(stretch.choice, next(self.ids))
            draws.append(Draw(place, line, number, stretch, sequence))
            if sequence.choice.ends(self.model.end):
                break
        return draws
