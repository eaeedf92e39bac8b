"""Diverse beam search, as a method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...analysis.findings import FirstWidth, NoWidth, findings
from ...analysis.lesson import Distinction, Lesson
from ...analysis.moment import Moment
from ...analysis.run import Run
from ...figures.selection import Most, voice_at
from ...figures.trees import DrawTree, Tree
from ...parts.blocks import StepQuestion
from ...parts.context import Context
from ...parts.worksheet import Worksheet
from ...search.model import Conventions
from ...search.sort_key import SCORE
from ...search.trace import Group
from ...slides.maker import SlideMaker
from ...slides.slide import Slide
from ...story.event import Story
from ...words.catalogue import Catalogue
from ...words.findings import finding
from ...words.numbers import number
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from ..beam.decoder import Beam
from ..beam.method import BeamSearch
from ..method import Placeholders
from . import events, exercises, slides
from .decoder import Groups, Turn
from .figure import NARROW, ROOMY_PANEL, WIDE, GroupPanels
from .placeholders import VarietyFigures
from .settings import GroupSettings


@dataclass(frozen=True)
class DiverseSearch(BeamSearch):
    settings: GroupSettings

    has_one_ranking: ClassVar[bool] = False
    own_pages: ClassVar[str] = "own-table/variety"

    def begin(self, model: Conventions) -> Beam:
        return Groups(self.settings, model)

    def label(self, say: Catalogue, name: str, distinction: Distinction) -> str:
        if distinction == "width":
            return super().label(say, name, distinction)
        settings = self.settings
        value = number(settings.diversity)
        return say.text("variety-label", width=settings.width, n=settings.groups, value=value)

    def findings(self, voice: Voice, lesson: Lesson) -> list[Phrase]:
        """Groups do not aim at the best sequence, so no width is named that would find it."""
        wanted = (
            found for found in findings(lesson) if not isinstance(found, FirstWidth | NoWidth)
        )
        return [finding(voice, found) for found in wanted]

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        value = number(self.settings.diversity)
        groups = voice.say("variety-settings", n=self.settings.groups, value=value)
        return joined([super().settings_line(voice, run), groups])

    def group_name(self, say: Catalogue, group: Group) -> Text:
        return say("variety-group", number=group.working(Turn).number)

    def term_name(self, say: Catalogue, name: str) -> Text:
        return say("column-score" if name == SCORE else "variety-term-penalty")

    def cut_line(self, voice: Voice, moment: Moment, group: Group, brief: bool = False) -> Phrase:
        return voice.say("line", n=group.room)

    def places_left(self, voice: Voice, moment: Moment) -> Phrase:
        return voice.say("variety-places-left")

    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        return events.story(moment, self.settings)

    def trees(self, voice: Voice, moments: Sequence[Moment]) -> DrawTree:
        def draw(title: str, number: int) -> Tree:
            moment = moments[max(1, number)]
            near = voice_at(voice, moment)
            diversity = self.settings.diversity
            width = min(WIDE, ROOMY_PANEL * len(moment.step.groups))
            wide = GroupPanels(near, moment.step, diversity, width, Most())
            narrow = GroupPanels(near, moment.step, diversity, NARROW, Most())
            return Tree(wide.figure(title, number > 0), narrow.figure(title, number > 0))

        return draw

    def question(self, voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
        if following is None:
            return super().question(voice, moment, following)
        return exercises.question(voice, moment, following, self.settings)

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        return exercises.worksheet(voice, moments, self.settings)

    def slide_task(self, say: Catalogue) -> Phrase:
        return say("variety-slide-task", groups=self.settings.groups, n=self.settings.group_width)

    def step_slides(self, maker: SlideMaker) -> Iterator[Slide]:
        for step in maker.steps:
            yield from slides.step_slides(maker, maker.moments[step], self.settings)

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        return [VarietyFigures(context).variety]


METHOD = DiverseSearch
