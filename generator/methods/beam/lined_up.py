"""A beam search that does not rank all its candidates by score. It shows both rankings."""

import math
from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from ...analysis.lesson import Lesson
from ...analysis.moment import Moment
from ...figures.families import parent_tones
from ...figures.lineup import Bracket, Lineup, Placing
from ...figures.selection import Most, voice_at
from ...figures.shapes import PHONE_WIDTH, Figure
from ...figures.trees import DrawTree, Tree
from ...parts.blocks import StepQuestion
from ...parts.listing import Listing
from ...search.candidate import Candidate
from ...search.exact import rank
from ...search.trace import Entry, Group, Step
from ...slides.forms import RANKINGS, fitted
from ...slides.maker import SlideMaker
from ...slides.pieces import Drawing
from ...slides.slide import Slide
from ...story.event import Headline, Story, told
from ...story.story import as_in_any_search, decisive
from ...words.numbers import probability
from ...words.phrase import Phrase
from ...words.voice import Voice
from .method import BeamSearch

WIDE = 900
WIDEST_BESIDE = 640  # of a figure that has the rankings at its side
ON_A_PAGE = Most(groups=6, kept=5, cut=3)


@lru_cache(maxsize=8)
def places_by_score(step: Step) -> dict[Candidate, int]:
    """The rank that each candidate would have in plain beam search, from 1."""
    return {candidate: place for place, candidate in enumerate(rank(step.candidates), 1)}


def place_in_words(voice: Voice, step: Step, candidate: Candidate) -> str:
    """A recording lacks most of each row, and so may lack candidates that are likelier."""
    place = places_by_score(step)[candidate]
    message = "lineup-place"
    if recording := voice.source.recording:
        for parent in step.parents:
            last_of_the_top = voice.source.choices(parent.tokens)[: recording.entries][-1]
            if parent.score + last_of_the_top.log > candidate.score:
                message = "lineup-place-or-lower"
    return voice.say.text(message, place=place)


def by_probability(step: Step, candidate: Candidate) -> Placing:
    likeliest = next(iter(places_by_score(step)))
    share = math.exp(candidate.score - likeliest.score)
    return Placing(candidate, share, probability(candidate.score))


def _shown(
    moment: Moment, group: Group, most: Most, named: Collection[Candidate]
) -> tuple[list[Entry], list[Entry]]:
    """Above and under its cut. Of the cut, those that the page names and the likeliest go first."""
    places = places_by_score(moment.step)
    above = [entry for entry in group.entries if entry.fate != "cut"]
    cut = group.entries[len(above) :]
    lost = [entry for entry in cut if entry.candidate is moment.loss or entry.candidate in named]
    likeliest = sorted(cut, key=lambda entry: places[entry.candidate])[:1]
    under = list(dict.fromkeys([*lost, *likeliest, *cut[: most.cut]]))[: most.cut]
    return above[: most.kept], sorted(under, key=lambda entry: group.places[entry.candidate])


@dataclass(frozen=True)
class LinedUpSearch(BeamSearch):
    has_one_ranking: ClassVar[bool] = False

    @abstractmethod
    def start(self) -> Headline:
        """Its rule, for the page before the first step."""

    @abstractmethod
    def headlines(self, moment: Moment) -> Sequence[Headline]:
        """What its rule does at this step. There is at least one."""

    @abstractmethod
    def asked(self, voice: Voice, moment: Moment) -> Phrase:
        """The question of who survives this step."""

    @abstractmethod
    def rows_asked(self, voice: Voice, moment: Moment) -> Listing:
        """What a reader needs to answer that question."""

    @abstractmethod
    def title_of(self, voice: Voice, group: Group) -> str: ...

    @abstractmethod
    def placing(self, voice: Voice, moment: Moment, entry: Entry) -> Placing: ...

    @abstractmethod
    def bar_meaning(self, voice: Voice) -> str: ...

    def hint(self, voice: Voice, step: Step, candidate: Candidate) -> str:
        """What stands beside a candidate while the room is asked who survives."""
        return place_in_words(voice, step, candidate)

    def named(self, moment: Moment) -> Collection[Candidate]:
        """The cut candidates that its sentences are about. The figure shows them first."""
        return ()

    def is_marked(self, moment: Moment, group: Group) -> bool:
        return False

    def story(self, moment: Moment, lesson: Lesson | None = None, hindsight: bool = True) -> Story:
        if not moment.number:
            return Story(moment, self.start())
        first, *others = [*decisive(moment, lesson), *self.headlines(moment)]
        rest = [event for other in others for event in (other, *other.sequel)]
        return Story(moment, first, first.sequel, (*rest, *as_in_any_search(moment)))

    def reasons(self, voice: Voice, moment: Moment) -> list[Phrase]:
        return told(voice, moment.run, [*self.headlines(moment), *as_in_any_search(moment)])

    def question(self, voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
        usual = super().question(voice, moment, following)
        if following is None:
            return usual
        now = voice_at(voice, moment)
        rows = self.rows_asked(now, following) if usual.rows else None
        return usual._replace(asked=self.asked(now, following), rows=rows)

    def _decided(self, voice: Voice, moment: Moment, entry: Entry, hindsight: bool) -> Placing:
        line = self.placing(voice, moment, entry)
        if entry.candidate is moment.answer:
            line = line._replace(aside=voice.say.text("lineup-answer", aside=line.aside))
        elif entry.fate == "finished":
            line = line._replace(aside=voice.say.text("lineup-finished", aside=line.aside))
        return line._replace(is_starred=hindsight and entry.candidate in moment.run.starred)

    def after_the_cut(
        self, voice: Voice, moment: Moment, width: int, most: Most, hindsight: bool = True
    ) -> Figure:
        brackets = []
        for group in moment.step.groups[: most.groups]:
            above, under = _shown(moment, group, most, self.named(moment))
            bracket = Bracket(
                self.title_of(voice, group),
                above=[self._decided(voice, moment, entry, hindsight) for entry in above],
                under=[self._decided(voice, moment, entry, hindsight) for entry in under],
                cut=voice.say.text("line", n=group.room) if under else "",
                is_marked=self.is_marked(moment, group),
            )
            brackets.append(bracket)
        drawn = sum(len(bracket.above) + len(bracket.under) for bracket in brackets)
        lineup = Lineup(voice, brackets, parent_tones(moment.step), width)
        return lineup.figure("", self.bar_meaning(voice), _some(voice, moment, drawn))

    def before_the_cut(self, voice: Voice, moment: Moment, width: int, most: Most) -> Figure:
        """The same candidates in one ranking, as the model alone would have them."""
        step, say = moment.step, voice.say
        groups = step.groups[: most.groups]
        parts = (
            part for group in groups for part in _shown(moment, group, most, self.named(moment))
        )
        candidates = rank(entry.candidate for part in parts for entry in part)
        lines = [
            by_probability(step, candidate)._replace(aside=self.hint(voice, step, candidate))
            for candidate in candidates
        ]
        bracket = Bracket(say.text("lineup-by-model"), lines)
        lineup = Lineup(voice, [bracket], parent_tones(step), width)
        return lineup.figure("", say.text("key-product"), _some(voice, moment, len(lines)))

    def trees(self, voice: Voice, moments: Sequence[Moment]) -> DrawTree:
        def draw(title: str, number: int) -> Tree:
            moment = moments[max(1, number)]
            near = voice_at(voice, moment)
            figure = self.after_the_cut if number else self.before_the_cut
            wide = figure(near, moment, WIDE, ON_A_PAGE)
            narrow = figure(near, moment, PHONE_WIDTH, ON_A_PAGE)
            leaves_room = wide.width <= WIDEST_BESIDE
            return Tree(wide._replace(title=title), narrow._replace(title=title), (), leaves_room)

        return draw

    def step_slides(self, maker: SlideMaker) -> Iterator[Slide]:
        for step in maker.steps:
            yield from self._two_slides(maker, maker.moments[step])

    def _two_slides(self, maker: SlideMaker, moment: Moment) -> Iterator[Slide]:
        voice = voice_at(maker.voice, moment)
        say, step = voice.say, moment.number
        rules = self.step_rules(voice)
        area = maker.body(rules)

        def decided(width: int, most: Most) -> Figure:
            hindsight = moment.is_last or moment.loss is not None
            return self.after_the_cut(voice, moment, width, most, hindsight)

        width, most, scale = fitted(decided, RANKINGS, area, maker.smallest)
        before = self.before_the_cut(voice, moment, width, most)
        yield maker.slide(
            f"step-{step}-extend",
            step,
            heading=say("lineup-slide-extend", step=step),
            said=[self.asked(voice, moment)],
            body=[Drawing(area.placed(before, scale), say.text("lineup-slide-alt"))],
            rules=rules,
        )
        first, *others = self.headlines(moment)
        kept = say.text("lineup-slide-alt-kept", who=voice.few(moment.survivors))
        yield maker.slide(
            f"step-{step}-keep",
            step,
            heading=say("slide-keep-title", step=step, headline=first.headline(voice)),
            said=told(voice, maker.run, [first]),
            body=[Drawing(area.placed(decided(width, most), scale), kept)],
            rules=rules,
            notes=told(voice, maker.run, [*others, *as_in_any_search(moment)]),
        )


def _some(voice: Voice, moment: Moment, drawn: int) -> str:
    made = len(moment.step.candidates)
    return voice.say.text("key-drawn", drawn=drawn, n=made) if drawn < made else ""
