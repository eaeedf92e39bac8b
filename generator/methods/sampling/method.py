"""Sampling, as a method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...analysis.lesson import Distinction, Lesson
from ...analysis.moment import Moment
from ...analysis.run import Run
from ...analysis.truth import Truth, Unjudged
from ...figures.spread import spread
from ...figures.trees import DrawTree, Tree
from ...parts.blocks import Card, StepQuestion
from ...parts.context import Context
from ...parts.grid import Grid
from ...parts.worksheet import Worksheet
from ...search.trace import Trace
from ...slides.maker import SlideMaker
from ...slides.slide import Slide
from ...source import Source, conventions
from ...story.event import Story
from ...words.catalogue import Catalogue
from ...words.constraints import stated
from ...words.numbers import letter
from ...words.phrase import Phrase
from ...words.voice import Voice
from ..method import Method, Placeholders
from . import events, parts, slides, words
from .draw_line import draw_line
from .placeholders import SamplingFigures, SamplingValues
from .sampler import draws_at, sample, samples_so_far
from .settings import SamplingSettings
from .trace_json import samples_json


@dataclass(frozen=True)
class Sampling(Method):
    settings: SamplingSettings

    kind_of_run: ClassVar[str] = "a sampled run"

    def decode(self, source: Source) -> Trace:
        return sample(source, self.settings)

    def truth(self, source: Source) -> Truth:
        constraints = self.settings.constraints(conventions(source))
        return Unjudged(source, self.settings.steps, self.settings.alpha, constraints)

    def trace_json(self, trace: Trace) -> str:
        return samples_json(trace)

    def label(self, say: Catalogue, name: str, distinction: Distinction) -> str:
        return say.text("run-sampled", filters=words.filters(say, self.settings))

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        return words.settings_line(voice.say, self.settings, run.truth.constraints)

    def verdict(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("sampled-outcome", n=run.width, ways=events.ways(run, run.last))

    def results(self, voice: Voice, run: Run, places: int = 3) -> tuple[Phrase, Grid]:
        return voice.say("the-samples"), parts.results(voice, run)

    def result_name(self, place: int) -> str:
        return letter(place)

    def summary(self, voice: Voice, run: Run) -> Grid:
        return parts.summary(voice, run)

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        return parts.worksheet(voice, moments[0].run, self.settings)

    def slide_task(self, say: Catalogue) -> Phrase:
        return say("sampled-start", n=self.settings.count)

    def step_rules(self, voice: Voice) -> list[Phrase]:
        constraints = self.settings.constraints(conventions(voice.source))
        return [*stated(voice.say, constraints), *words.stated(voice.say, self.settings)]

    def step_slides(self, maker: SlideMaker) -> Iterator[Slide]:
        for number in maker.steps:
            yield from slides.step_slides(maker, maker.moments[number])

    def last_slide(self, maker: SlideMaker) -> Slide:
        return slides.samples_slide(maker)

    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        return Story(moment, events.Drawn(moment) if moment.number else events.BeforeTheDraws())

    def trees(self, voice: Voice, moments: Sequence[Moment]) -> DrawTree:
        trace = moments[0].run.trace

        def draw(title: str, number: int) -> Tree:
            if number == 0:  # there is no tree yet, so it shows the line of the first draw
                line = draw_line(voice, draws_at(trace.steps[0])[0], fallen=False)
                return Tree(line._replace(title=title))
            sequences = [sequence.tokens for sequence in samples_so_far(trace, number)]
            return Tree(spread(voice, title, sequences, lettered=True))

        return draw

    def question(self, voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
        return parts.question(voice, following, self.settings.seed)

    def cards(self, voice: Voice, moment: Moment) -> list[Card]:
        voice = voice.among(samples_so_far(moment.run.trace, moment.number))
        return [parts.card(voice, draw) for draw in draws_at(moment.step)]

    def workings(self, voice: Voice, moment: Moment, places: int = 3) -> list[Phrase]:
        return parts.workings(voice, moment)

    @staticmethod
    def lesson_values(lesson: Lesson) -> Placeholders:
        values = SamplingValues(lesson)
        return [values.samples, values.odds]

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        figures = SamplingFigures(context)
        return [figures.bars, figures.draw, figures.spread]


METHOD = Sampling
