"""Choosing by agreement, as a last ranking of any method's results."""

# mypy: disable-error-code="safe-super"

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...analysis.lesson import Lesson
from ...analysis.moment import Moment
from ...analysis.run import Run
from ...figures.selection import Most
from ...figures.shapes import Figure
from ...parts.context import Context
from ...parts.grid import Column, column
from ...parts.worksheet import Worksheet
from ...search.trace import Result, Trace
from ...source import Source
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from ..method import Placeholders
from ..reranked import Pick, Reranked
from . import placeholders
from .agreement import agreements, best_first, compared, overlap, units
from .events import Chosen
from .matrix import Matrix
from .worksheet import MOST_RESULTS, mean_with_its_working, worksheet


@dataclass(frozen=True)
class ByAgreement(Reranked):
    setting: ClassVar[str] = "choose"
    value_name: ClassVar[str] = "agreement"
    own_pages: ClassVar[str] = "own-table/choosing"

    def values(self, source: Source, trace: Trace) -> Mapping[Result, float]:
        results = compared(trace)
        means = agreements([units(source, result.tokens) for result in results], overlap)
        return {results[place]: float(means[place]) for place in best_first(means)}

    def choice(self, run: Run) -> Pick:
        return Chosen(run)

    def choice_figure(self, voice: Voice, run: Run, width: int, most: Most) -> Figure:
        return Matrix(voice, run, width, most.kept).figure()

    def value_column(self, voice: Voice) -> Column:
        return column(voice.say, "choosing-column-mean")

    def value_text(self, run: Run, result: Result) -> Text:
        return mean_with_its_working(run, result)

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        return joined([super().settings_line(voice, run), voice.say("choosing-settings")])

    def final_rules(self, voice: Voice) -> list[Phrase]:
        unit = voice.say("choosing-words" if voice.source.recording else "choosing-tokens")
        return [*super().final_rules(voice), voice.say("choosing-slide-rule", units=unit)]

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        """With very few results or very many, it is the usual sheet of the run."""
        run = moments[0].run
        if run.trace.is_allowed and 3 <= len(run.results) <= MOST_RESULTS:
            return worksheet(voice, run)
        usual = super().worksheet(voice, moments)
        if usual.only_step or len(run.results) < 3:
            return usual
        return usual._replace(moves=[*usual.moves, voice.say("choosing-move-not-asked")])

    @staticmethod
    def lesson_values(lesson: Lesson) -> Placeholders:
        return [placeholders.overlap, placeholders.mean_overlap]

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        return [placeholders.ChoosingFigures(context).agreement]


RERANKING = ByAgreement
