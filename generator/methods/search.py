"""What all methods have in common that grow a tree of candidates, rank them and cut them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ..analysis.lesson import Distinction, Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.truth import Truth
from ..figures.trees import DrawTree, Trees
from ..parts import results
from ..parts.blocks import StepQuestion
from ..parts.grid import Grid
from ..parts.worksheet import Worksheet
from ..search.trace import Step, Trace
from ..search.trace_json import search_json, tree_fields
from ..slides.answer import answer_slide
from ..slides.maker import SlideMaker
from ..slides.moves import staged
from ..slides.slide import Slide
from ..source import Source
from ..story import outcome, questions
from ..story.event import Event, Story
from ..story.story import story
from ..words.catalogue import Catalogue
from ..words.numbers import number
from ..words.phrase import Phrase, joined
from ..words.voice import Voice
from ..worksheets.plan import Instructions, WorksheetPlan, plan, printed
from ..worksheets.precision import Gap, Paper
from .method import Method


@dataclass(frozen=True)
class Search(Method):
    """Its pages, slides and worksheets follow from its trace.

    A subclass has to write `decode`, `settings_line`, `stopped` and `instructions`.
    """

    searches: ClassVar[bool] = True
    grows_a_tree: ClassVar[bool] = True
    has_one_ranking: ClassVar[bool] = True

    # What a search adds to the common parts

    @abstractmethod
    def stopped(self, voice: Voice, run: Run, places: int = 3) -> Phrase:
        """Why there is no further step."""

    @abstractmethod
    def instructions(self, voice: Voice, plan: WorksheetPlan) -> Instructions:
        """A worksheet's task, and every rule that its key uses."""

    def events(self, moment: Moment) -> Iterable[Event]:
        """What happens at this step that only this method knows of."""
        return ()

    def reasons(self, voice: Voice, moment: Moment) -> list[Phrase]:
        """Why these survive and no others, in the answer to a step's question."""
        return [*questions.room(voice, moment), *questions.blocks_and_ties(voice, moment)]

    @property
    def keeps_finished(self) -> bool:
        """Whether a finished sequence stays in the beam."""
        return False

    def most_above_the_cut(self, source: Source) -> int:
        return self.settings.width

    def gaps(self, paper: Paper, moment: Moment) -> Iterable[Gap]:
        """Its own comparisons, which a student's rounded numbers must not overturn."""
        return ()

    def stop_message(self, run: Run) -> str:
        """The message by which the terminal says why the search stopped."""
        return f"terminal-{run.trace.stop}"

    def step_fields(self, step: Step) -> dict[str, object]:
        """Its own fields of a step in trace.json."""
        return {}

    # The common parts

    def truth(self, source: Source) -> Truth:
        return Truth(source, self.settings.steps, self.settings.alpha)

    def trace_json(self, trace: Trace) -> str:
        return search_json(trace, lambda step: tree_fields(step) | self.step_fields(step))

    def label(self, say: Catalogue, name: str, distinction: Distinction) -> str:
        return say.text(f"run-{distinction}", width=self.settings.width, name=name)

    def verdict(self, voice: Voice, run: Run) -> Phrase:
        return joined([self.stopped(voice, run), *outcome.verdict(voice, run)])

    def results(self, voice: Voice, run: Run, places: int = 3) -> tuple[Phrase, Grid]:
        heading = voice.say("last-beam" if run.unmet else "final-ranking")
        return heading, results.final_ranking(voice, run, places)

    def summary(self, voice: Voice, run: Run) -> Grid:
        return results.summary(voice, run, voice.say(self.stop_message(run), n=run.nodes))

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        planned = plan(moments, self.most_above_the_cut(voice.source), self.gaps)
        return printed(voice, planned, self.instructions(voice, planned))

    def slide_task(self, say: Catalogue) -> Phrase:
        return say("slide-task", n=self.settings.width)

    def final_rules(self, voice: Voice) -> list[Phrase]:
        alpha = self.settings.alpha
        return [voice.say("slide-rule-alpha", value=number(alpha))] if alpha else []

    def step_slides(self, maker: SlideMaker) -> Iterator[Slide]:
        for step in staged(maker, self):
            yield from step.all()

    def last_slide(self, maker: SlideMaker) -> Slide:
        return answer_slide(maker, self.stopped(maker.voice, maker.run))

    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        own_events = list(self.events(moment)) if moment.number else []
        return story(moment, lesson, own_events, self.keeps_finished, hindsight)

    def trees(self, voice: Voice, moments: Sequence[Moment]) -> DrawTree:
        return Trees(voice, moments).draw

    def question(self, voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
        return questions.question(voice, moment, following, self)
