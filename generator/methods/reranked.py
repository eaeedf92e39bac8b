"""What is added to any method whose results get a last ranking, by something other than score."""

# Only the registry knows which class follows this one, so mypy cannot check its calls of `super()`.
# mypy: disable-error-code="safe-super"

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.truth import Truth, Unjudged
from ..figures.selection import Most
from ..figures.shapes import PHONE_WIDTH, Figure
from ..parts.blocks import Illustration, Twins
from ..parts.grid import Column, Grid, GridLine, chance_heading, column
from ..search.trace import Reranking, Result, Trace
from ..slides.forms import fitted
from ..slides.maker import SlideMaker
from ..slides.pieces import Drawing
from ..slides.slide import Slide
from ..source import Source
from ..story.event import Headline, Story
from ..story.outcome import Answer
from ..words.numbers import probability
from ..words.phrase import Phrase, Text, joined, styled
from ..words.voice import Voice
from .method import Method

WIDE = 980
ON_A_PAGE = Most(kept=14)
ON_A_SLIDE = [Most(kept=lines) for lines in range(14, 1, -1)]


def values_of(run: Run) -> Mapping[Result, float]:
    assert run.trace.reranking
    return run.trace.reranking.values


def result_names(run: Run) -> dict[Result, str]:
    return {result: run.method.result_name(place) for place, result in enumerate(run.trace.pool)}


def left_out(voice: Voice, run: Run) -> list[Phrase]:
    stuck = run.trace.stuck
    return [voice.say("samples-left-out", n=len(stuck))] if stuck else []


class Pick(Headline):
    """Which result a last ranking picks, and why."""

    @abstractmethod
    def said(self, voice: Voice, run: Run) -> list[Phrase]:
        """Sentence by sentence, since a slide shows as many as fit."""

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return joined(self.said(voice, run))


@dataclass(frozen=True)
class Reranked(Method):
    """The registry puts it in front of a method's own class, which `super()` then reaches."""

    setting: ClassVar[str]  # the one that turns it on
    value_name: ClassVar[str]  # in trace.json

    @abstractmethod
    def values(self, source: Source, trace: Trace) -> Mapping[Result, float]:
        """Of the results that it ranks, best first."""

    @abstractmethod
    def choice(self, run: Run) -> Pick: ...

    @abstractmethod
    def choice_figure(self, voice: Voice, run: Run, width: int, most: Most) -> Figure: ...

    @abstractmethod
    def value_column(self, voice: Voice) -> Column: ...

    @abstractmethod
    def value_text(self, run: Run, result: Result) -> Text: ...

    def decode(self, source: Source) -> Trace:
        trace = super().decode(source)
        if not trace.is_allowed:
            return trace
        return replace(trace, reranking=Reranking(self.value_name, self.values(source, trace)))

    def truth(self, source: Source) -> Truth:
        """It does not look for the likeliest sequence, so it is not compared with that."""
        truth = super().truth(source)
        return Unjudged(source, truth.steps, truth.alpha, truth.constraints)

    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        story = super().story(moment, lesson, hindsight)
        if not moment.is_last or not hindsight or not moment.run.trace.is_allowed:
            return story
        rest = [event for event in (*story.lead, *story.rest) if not isinstance(event, Answer)]
        return Story(moment, self.choice(moment.run), rest=tuple(rest))

    def verdict(self, voice: Voice, run: Run) -> Phrase:
        if not run.trace.is_allowed:
            return super().verdict(voice, run)
        return self.choice(run).sentences(voice, run)

    def closing_picture(self, voice: Voice, run: Run) -> Illustration | None:
        if not run.trace.is_allowed:
            return None
        wide = self.choice_figure(voice, run, WIDE, ON_A_PAGE)
        narrow = self.choice_figure(voice, run, PHONE_WIDTH, ON_A_PAGE)
        return Illustration(Twins(wide, narrow), "", "whole")

    def _table(self, voice: Voice, run: Run) -> Grid:
        say = voice.say
        names = result_names(run)
        columns = [
            column(say, "column-rank"),
            column(say, "column-before-choice" if self.searches else "column-sample"),
            column(say, "column-sequence", "text"),
            column(say, chance_heading(voice)),
            self.value_column(voice),
        ]
        lines = []
        for rank, result in enumerate(run.trace.results, 1):
            sequence = voice.names.whole(result.tokens)
            value = styled("strong", self.value_text(run, result))
            chance = probability(result.score)
            cells: list[Text] = [str(rank), names[result], sequence, chance, value]
            lines.append(GridLine(cells, "answer" if rank == 1 else "row"))
        return Grid("results", columns, lines)

    def results(self, voice: Voice, run: Run, places: int = 3) -> tuple[Phrase, Grid]:
        if not run.trace.is_allowed:
            return super().results(voice, run, places)
        return voice.say("final-ranking"), self._table(voice, run)

    def summary(self, voice: Voice, run: Run) -> Grid:
        summary = super().summary(voice, run)
        if not run.trace.is_allowed:
            return summary
        notes: list[Text] = ["", self.verdict(voice, run)]
        return self._table(voice, run)._replace(caption=summary.caption, notes=notes)

    def last_slide(self, maker: SlideMaker) -> Slide:
        voice, run = maker.voice, maker.run
        if not run.trace.is_allowed:
            return super().last_slide(maker)
        choice = self.choice(run)
        said = choice.sentences(voice, run)
        rules = self.final_rules(voice)
        area = maker.body(rules)

        def draw(width: int, most: Most) -> Figure:
            return self.choice_figure(voice, run, width, most)

        form = fitted(draw, ON_A_SLIDE, area, maker.smallest)
        figure = draw(form.width, form.most)
        return maker.slide(
            "answer",
            run.last,
            heading=voice.say("slide-choice-title", headline=choice.headline(voice)),
            said=choice.said(voice, run),
            body=[Drawing(area.placed(figure, form.scale), voice.say.plain(said))],
            rules=rules,
        )
