"""The task of the kind sampling: apply a temperature and top-p by hand, and draw some samples."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple, cast

from ...analysis.run import Run
from ...methods.sampling import words
from ...methods.sampling.method import Sampling
from ...methods.sampling.odds import odds
from ...methods.sampling.sampler import Draw, draws_by_sample
from ...methods.sampling.settings import Filters, SamplingSettings
from ...parts import listing
from ...parts.grid import NOTHING, Grid, GridLine, column
from ...parts.worksheet import Blank, Worksheet
from ...search.model import Tokens
from ...tables.table import Table
from ...words import about
from ...words.catalogue import Catalogue
from ...words.numbers import letter, number, rounded, score
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from ..bigrams import START, Bigrams
from ..random_tables import random_below
from ..sampling_ways import Chances, SamplingSlip, drawn, filtered
from .marking import ANSWER, SCORE, Attempt, Written
from .request import ExamSlip, Request
from .task import LARGE, MARGIN, SMALL, Task

TEMPERATURE = 0.5  # so that each p is squared
TOP_P = 0.8
SEEDS = 10**9
DRAW_PLACES = 2
MOST_OF_ONE_SIZE = 0.6  # the share of the boxes in which top-p may keep equally many tokens
GRID_HEADINGS = ("column-token", "column-after-temperature", "column-chance", "column-span")


class _Sample(NamedTuple):
    tokens: Tokens
    chances: list[Chances]  # of the tokens that were kept at each step


@dataclass(frozen=True)
class SamplingTask(Task):
    seed: int  # of this variant's draws, as the real sampler takes it

    @classmethod
    def with_new_draws(cls, request: Request, random: Random) -> "SamplingTask":
        while True:
            task = cls(request, seed=random_below(random, SEEDS))
            if all(0 < draw < 1 for draws in task.draws for draw in draws):  # once rounded
                return task

    @cached_property
    def draws(self) -> list[list[float]]:
        """Each sample's numbers, as the sheet prints them."""
        random = Random(self.seed)
        return [
            [rounded(random.random(), DRAW_PLACES) for _ in range(self.request.steps)]
            for _ in range(self.request.width)
        ]

    @cached_property
    def later_steps(self) -> dict[str, tuple[int, int]]:
        """The sample and the step of each box after the first, which all samples share."""
        return {
            f"sample-{letter(sample).lower()}-step-{step}": (sample, step)
            for sample in range(self.request.width)
            for step in range(2, self.request.steps + 1)
        }

    def _draw_samples(
        self, bigrams: Bigrams, slip: SamplingSlip | None = None
    ) -> tuple[list[_Sample], float]:
        """The samples, and the smallest difference that decided any of their tokens."""
        samples = []
        gaps = []
        for draws in self.draws:
            tokens = [START]
            chances = []
            for draw in draws:
                row = filtered(bigrams[tokens[-1]], TEMPERATURE, TOP_P, slip)
                choice = drawn(row.chances, draw, slip)
                tokens.append(choice.token)
                chances.append(row.chances)
                gaps += [row.closest_decision, choice.closest_decision]
            samples.append(_Sample(tuple(tokens[1:]), chances))
        return samples, min(gaps)

    def attempt(self, bigrams: Bigrams, slip: ExamSlip | None = None) -> Attempt:
        samples, closest_decision = self._draw_samples(bigrams, cast(SamplingSlip | None, slip))
        return Attempt(self._boxes(samples), closest_decision)

    def _boxes(self, samples: Sequence[_Sample]) -> dict[str, Written]:
        at_the_start = samples[0].chances[0]
        boxes = {"step-1": _kept(at_the_start), SCORE: max(at_the_start.values())}
        for name, (sample, step) in self.later_steps.items():
            boxes[name] = _kept(samples[sample].chances[step - 1])
        return {**boxes, ANSWER: tuple(sample.tokens for sample in samples)}

    def flaws(self, bigrams: Bigrams) -> Iterator[float]:
        samples, closest_decision = self._draw_samples(bigrams)
        # Every variant takes the same work: as many different rows.
        usual_rows = min(len(self.later_steps), len(self.request.tokens) - 1)
        rows = {token for sample in samples for token in sample.tokens[:-1]}
        yield LARGE * abs(len(rows) - usual_rows)
        if closest_decision < MARGIN:
            yield SMALL

        # A student who always keeps the best two tokens must not get far.
        sizes = [len(samples[0].chances[0])]
        sizes += [len(chances) for sample in samples for chances in sample.chances[1:]]
        if max(Counter(sizes).values()) > MOST_OF_ONE_SIZE * len(sizes):
            yield LARGE

    def run(self, code: str, table: Table) -> Run:
        settings = SamplingSettings(
            temperature=TEMPERATURE,
            top_p=TOP_P,
            seed=self.seed,
            count=self.request.width,
            steps=self.request.steps,
        )
        method = Sampling(settings)
        return Run(code, method, method.truth(table), code)

    def right(self, run: Run) -> Attempt:
        samples = []
        for draws in draws_by_sample(run.trace):
            chances = [_chances(draw) for draw in draws]
            samples.append(_Sample(draws[-1].sequence.tokens, chances))
        return Attempt(self._boxes(samples))

    def labels(self, say: Catalogue) -> dict[str, Phrase]:
        labels = {"step-1": say("box-kept-first"), SCORE: say("box-chance")}
        for name, (sample, step) in self.later_steps.items():
            labels[name] = say("box-kept", sample=letter(sample), step=step)
        return {**labels, ANSWER: say("box-samples")}

    def most_tokens(self) -> dict[str, int]:
        request = self.request
        kept = dict.fromkeys(["step-1", *self.later_steps], request.branches)
        return {**kept, ANSWER: request.width * request.steps, SCORE: 0}

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        return joined(words.stated(voice.say, Filters(TEMPERATURE, top_p=TOP_P)))

    def _captions(self, say: Catalogue) -> list[Phrase]:
        """Of the grids: one for the first step, and one for each later draw."""
        captions = [say("step", step=1)]
        for sample, step in self.later_steps.values():
            captions.append(say("sample-step", sample=letter(sample), step=step))
        return captions

    def sheet(self, voice: Voice, run: Run) -> Worksheet:
        say, request = voice.say, self.request
        task = say("task-sample", samples=say("setting-samples", n=request.width), n=request.steps)
        given = []
        for sample, draws in enumerate(self.draws):
            numbers = joined([score(draw, DRAW_PLACES) for draw in draws], say("between-numbers"))
            given.append(say("exam-draws", sample=letter(sample), draws=numbers))
        headings = [say(message) for message in GRID_HEADINGS]
        lines = [[""] * len(headings)] * request.branches
        return Worksheet(
            task=[joined([task, about.lookup(voice), say("exam-three-decimals")])],
            moves=[
                say("move-temperature", value=number(TEMPERATURE)),
                say("move-top-p", value=number(TOP_P)),
                say("move-line"),
                say("exam-move-draw"),
            ],
            given=joined(given),
            rows=listing.plain(voice, run.source.rows)._replace(right=say("entries-p")),
            blanks=[Blank("blank draw", text, headings, lines) for text in self._captions(say)],
            hint=say("boxes-sampling"),
        )

    def working(self, voice: Voice, run: Run) -> list[Grid]:
        by_sample = draws_by_sample(run.trace)
        from_each_row = [[draws[0] for draws in by_sample]]
        for sample, step in self.later_steps.values():
            from_each_row.append([by_sample[sample][step - 1]])
        pairs = zip(self._captions(voice.say), from_each_row, strict=True)
        return [_worked_row(voice, caption, draws) for caption, draws in pairs]


def _kept(chances: Chances) -> Written:
    return tuple((token,) for token in chances)


def _chances(draw: Draw) -> Chances:
    return {stretch.choice.token: stretch.chance for stretch in draw.odds.kept}


def _worked_row(voice: Voice, caption: Phrase, draws: Sequence[Draw]) -> Grid:
    """One row of the table, and the draws that are made from it."""
    say = voice.say
    stretches = draws[0].odds.stretches
    before_top_p = odds([stretch.choice for stretch in stretches], Filters(TEMPERATURE))
    lines = []
    for stretch, heated in zip(stretches, before_top_p.stretches, strict=True):
        cells: list[Text] = [words.name(voice, stretch), score(heated.chance)]
        if stretch.dropped:
            lines.append(GridLine([*cells, NOTHING, NOTHING, ""], "beyond"))
            continue
        fallen_here = [draw for draw in draws if draw.stretch.choice == stretch.choice]
        numbers = [score(draw.number, DRAW_PLACES) for draw in fallen_here]
        cells += [score(stretch.chance), words.span(say, stretch, places=3)]
        cells.append(joined(numbers, say("between-numbers")))
        lines.append(GridLine(cells, "answer" if fallen_here else "row"))
    token_heading, *number_headings = GRID_HEADINGS
    columns = [column(say, token_heading, "text")]
    columns += [column(say, message) for message in (*number_headings, "column-draws")]
    return Grid("beside", columns, lines, caption)
