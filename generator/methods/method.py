"""A decoding method: all that pages, slides, the terminal and the API ask of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, get_type_hints

from ..analysis.findings import findings
from ..analysis.lesson import Distinction, Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.truth import Truth
from ..figures.shapes import Figure
from ..figures.trees import DrawTree
from ..mistake import printable
from ..parts import comparison
from ..parts.blocks import Card, FailedTest, Illustration, StepQuestion
from ..parts.context import Context
from ..parts.grid import Grid
from ..parts.worksheet import Worksheet
from ..search.candidate import Candidate
from ..search.model import Conventions
from ..search.settings import Settings
from ..search.trace import Group, Step, Trace
from ..slides.maker import Area, SlideMaker
from ..slides.opening import opening
from ..slides.pieces import Piece
from ..slides.slide import Slide
from ..source import Row, Source
from ..story.event import Story
from ..words.catalogue import Catalogue
from ..words.findings import finding
from ..words.phrase import Phrase, Text
from ..words.voice import Voice

Placeholders = Sequence[Callable[..., object]]


@dataclass(frozen=True)
class Method(ABC):
    """One way to decode, with its settings. One that ranks and cuts starts from `Search`."""

    settings: Settings  # a subclass names its own kind of settings here

    searches: ClassVar[bool] = False  # whether it ranks candidates, and ends with one answer
    # Whether each candidate is one parent and one more token. Rankings, outlines, races and maps
    # are drawn only of such a search.
    grows_a_tree: ClassVar[bool] = False
    # Whether each step has one ranking, by the score. Races and the plain algorithm suppose that.
    has_one_ranking: ClassVar[bool] = False
    own_pages: ClassVar[str] = "own-table"  # the folder in content/ with the prose for one table
    kind_of_run: ClassVar[str] = "a run"  # in errors about a lesson's expressions
    rule_names: ClassVar[tuple[str, ...]] = ()  # its pruning rules, each of which is a fate

    @classmethod
    def settings_class(cls) -> type:
        kind: type = get_type_hints(cls)["settings"]
        return kind

    def changed(self, **changes: object) -> Self:
        """The same method, with other values for some settings."""
        settings: Any = self.settings
        return replace(self, settings=replace(settings, **changes))

    def differs_at_most_in_width(self, other: "Method") -> bool:
        """Not every method allows every width, so this does not try to change it."""
        own, its = (method.settings.written | {"width": None} for method in (self, other))
        return type(self) is type(other) and own == its

    @property
    def unpruned(self) -> Self:
        return self.changed(**dict.fromkeys(self.settings.rules))

    # Decoding

    def check(self, source: Source) -> None:
        """Raises `Mistake` if its settings make no sense for this source."""
        return

    def most_live(self, model: Conventions) -> int:
        """How many sequences a step can extend."""
        return self.settings.width

    @abstractmethod
    def decode(self, source: Source) -> Trace: ...

    @abstractmethod
    def truth(self, source: Source) -> Truth:
        """The witness against which its runs are judged."""

    @abstractmethod
    def trace_json(self, trace: Trace) -> str: ...

    def rows_read(self, source: Source, step: Step) -> Iterable[Row]:
        sequences = (*step.parents, *step.dead_ends)
        return filter(None, (source.row(sequence.tokens) for sequence in sequences))

    # A whole run

    def paged(self, trace: Trace) -> Sequence[int]:
        """The numbers of the steps that get a page. Step 0 and the last step are among them."""
        return range(len(trace.steps) + 1)

    @abstractmethod
    def label(self, say: Catalogue, name: str, distinction: Distinction) -> str:
        """What a run is called, if its author gives it no label."""

    @abstractmethod
    def settings_line(self, voice: Voice, run: Run) -> Phrase: ...

    @abstractmethod
    def verdict(self, voice: Voice, run: Run) -> Phrase:
        """How the run ends, for the top of a worksheet's key."""

    @abstractmethod
    def results(self, voice: Voice, run: Run, places: int = 3) -> tuple[Phrase, Grid]:
        """A heading, and the table under it."""

    def result_name(self, place: int) -> str:
        """For the result at this place of the pool, counted from 0."""
        return str(place + 1)

    def closing_picture(self, voice: Voice, run: Run) -> Illustration | None:
        """What the last step's page shows first."""
        return None

    @abstractmethod
    def summary(self, voice: Voice, run: Run) -> Grid:
        """The results again, for the terminal."""

    @abstractmethod
    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet: ...

    @abstractmethod
    def slide_task(self, say: Catalogue) -> Phrase:
        """What the first slide says that the run is going to do."""

    def step_rules(self, voice: Voice) -> list[Phrase]:
        """Each rule that acts at every step, stated so briefly that it fits under a slide."""
        return []

    def final_rules(self, voice: Voice) -> list[Phrase]:
        """The same, for the rules by which the results are compared."""
        return []

    def opening(self, maker: SlideMaker, area: Area) -> Sequence[Piece]:
        """What the first slide shows of the table."""
        return opening(maker.voice, area)

    @abstractmethod
    def step_slides(self, maker: SlideMaker) -> Iterable[Slide]:
        """Those of the maker's steps."""

    @abstractmethod
    def last_slide(self, maker: SlideMaker) -> Slide: ...

    # One step

    @abstractmethod
    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        """Without a lesson, nothing is said of other runs.

        Without `hindsight`, nothing gives away how the run will end.
        """

    @abstractmethod
    def trees(self, voice: Voice, moments: Sequence[Moment]) -> DrawTree: ...

    @abstractmethod
    def question(self, voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
        """For the foot of the step's page."""

    def tables(self, voice: Voice, moment: Moment) -> list[Grid]:
        """The step's numbers, if it is a search that grows no tree."""
        return []

    def cards(self, voice: Voice, moment: Moment) -> list[Card]:
        """One for each group that has no cut. A group that has one is shown as a ranking."""
        return []

    def cut_line(self, voice: Voice, moment: Moment, group: Group, brief: bool = False) -> Phrase:
        """The words on the line under the last candidate that a ranking keeps."""
        return voice.say("line", n=group.room)

    def group_name(self, say: Catalogue, group: Group) -> Text:
        """What a reader calls a group that has a label."""
        return printable(group.label)

    def term_name(self, say: Catalogue, name: str) -> Text:
        """What a reader calls one term of the sort key."""
        return name

    def workings(self, voice: Voice, moment: Moment, places: int = 3) -> list[Phrase]:
        """The arithmetic of each rule that drops candidates or tokens."""
        return []

    def failed_test(
        self, voice: Voice, moment: Moment, candidate: Candidate, places: int = 3
    ) -> FailedTest | None:
        """Why a pruning rule dropped the candidate, in numbers."""
        return None

    def workings_figure(self, voice: Voice, moment: Moment) -> Figure | None:
        return None

    def workings_in_brief(self, say: Catalogue, moment: Moment) -> list[Phrase]:
        """The same, for the terminal."""
        return []

    def places_left(self, voice: Voice, moment: Moment) -> Text:
        """What the sequences that have finished so far mean for the next step."""
        return ""

    # Lessons

    def compare(self, voice: Voice, lesson: Lesson, runs: Sequence[Run]) -> Grid:
        """For a lesson whose first search is this one."""
        return comparison.compare(voice, lesson, runs)

    def findings(self, voice: Voice, lesson: Lesson) -> list[Phrase]:
        """What the runs of such a lesson show."""
        return [finding(voice, found) for found in findings(lesson)]

    @staticmethod
    def lesson_values(lesson: Lesson) -> Placeholders:
        """Functions of its own for a lesson's claims and prose."""
        return []

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        """Placeholders of its own that stand between paragraphs. Each gives one of `parts/`."""
        return []
