"""The search over frames of speech, as a method."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...analysis.lesson import Distinction, Lesson
from ...analysis.moment import Moment
from ...analysis.run import Run
from ...analysis.truth import Truth
from ...figures.trees import DrawTree
from ...parts.blocks import StepQuestion
from ...parts.context import Context
from ...parts.grid import Grid
from ...parts.worksheet import Worksheet
from ...search.constraints import Constraints
from ...search.trace import Step, Trace
from ...search.trace_json import search_json
from ...slides.maker import Area, SlideMaker
from ...slides.pieces import Piece
from ...slides.slide import MOST_STEPS, Slide
from ...source import Row, Source
from ...story.event import Story
from ...words.catalogue import Catalogue
from ...words.constraints import as_typed
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from ..method import Method, Placeholders
from . import events, outcome, parts, slides
from .decoder import search
from .lines import eventful
from .placeholders import SpeechFigures, SpeechValues
from .settings import SpeechSettings, check_rules
from .trace_json import frame_fields
from .witnesses import Texts
from .worksheet import worksheet


@dataclass(frozen=True)
class Speech(Method):
    settings: SpeechSettings

    searches: ClassVar[bool] = True
    own_pages: ClassVar[str] = "own-table/speech"
    kind_of_run: ClassVar[str] = "a run on frames of speech"

    def check(self, source: Source) -> None:
        check_rules(source, self.settings)

    def decode(self, source: Source) -> Trace:
        return search(source, self.settings)

    def truth(self, source: Source) -> Truth:
        constraints = Constraints(rules=self.settings.text_rules(source))
        return Texts(source, self.settings.steps, alpha=0, constraints=constraints)

    def trace_json(self, trace: Trace) -> str:
        return search_json(trace, frame_fields)

    def rows_read(self, source: Source, step: Step) -> Iterable[Row]:
        return [source.rows[step.number - 1]]

    def paged(self, trace: Trace) -> Sequence[int]:
        return eventful(trace)

    def label(self, say: Catalogue, name: str, distinction: Distinction) -> str:
        return say.text(f"run-{distinction}", width=self.settings.width, name=name)

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        say, settings = voice.say, self.settings
        blank = voice.names.token(settings.blank)
        said = [say("speech-settings", width=settings.width, n=settings.steps, blank=blank)]
        if settings.words:
            said.append(say("speech-settings-words", n=len(settings.words)))
        if settings.pattern:
            said.append(say("speech-settings-pattern", what=as_typed(settings.pattern)))
        return joined(said)

    def verdict(self, voice: Voice, run: Run) -> Phrase:
        return outcome.verdict(voice, run)

    def results(self, voice: Voice, run: Run, places: int = 3) -> tuple[Phrase, Grid]:
        ranking = outcome.results(voice, run)
        notes = [*ranking.notes, *outcome.long_answer(voice, run)]
        return voice.say("final-ranking"), ranking._replace(notes=notes)

    def summary(self, voice: Voice, run: Run) -> Grid:
        caption = self.settings_line(voice, run)
        notes = [outcome.verdict(voice, run), *outcome.long_answer(voice, run)]
        return outcome.results(voice, run)._replace(caption=caption, notes=notes)

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        return worksheet(voice, moments, self.settings)

    def slide_task(self, say: Catalogue) -> Phrase:
        return say("speech-task", n=self.settings.width)

    def opening(self, maker: SlideMaker, area: Area) -> Sequence[Piece]:
        return slides.opening(maker, area)

    def step_slides(self, maker: SlideMaker) -> Iterator[Slide]:
        """Of more frames than a deck holds, only those that have a page."""
        paged = [number for number in maker.run.paged if number in maker.steps]
        for number in paged if len(maker.steps) > MOST_STEPS else maker.steps:
            yield from slides.frame_slides(maker, maker.moments[number])

    def last_slide(self, maker: SlideMaker) -> Slide:
        return slides.answer_slide(maker)

    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        return events.story(moment)

    def trees(self, voice: Voice, moments: Sequence[Moment]) -> DrawTree:
        return lambda title, number: parts.picture(voice, moments[number], title)

    def tables(self, voice: Voice, moment: Moment) -> list[Grid]:
        return [parts.sums(voice, moment)]

    def question(self, voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
        return parts.question(voice, moment, following)

    def compare(self, voice: Voice, lesson: Lesson, runs: Sequence[Run]) -> Grid:
        return outcome.compare(voice, lesson, runs)

    def findings(self, voice: Voice, lesson: Lesson) -> list[Phrase]:
        return list(outcome.findings(voice, lesson))

    @staticmethod
    def lesson_values(lesson: Lesson) -> Placeholders:
        values = SpeechValues(lesson)
        return [values.path, values.paths, values.spelled, values.whole]

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        figures = SpeechFigures(context)
        return [figures.frames, figures.path_bars]


METHOD = Speech
