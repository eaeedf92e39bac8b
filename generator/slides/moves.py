"""The slides of a search's step: Extend, Rank and Keep, and the stopping rule's test."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ..analysis.moment import Moment
from ..figures.families import parent_tones
from ..figures.nodes import Telling
from ..figures.outlook import outlook
from ..figures.selection import in_rank_order
from ..figures.shapes import Label, Move, Shape
from ..figures.text import text_width
from ..search.candidate import START, Candidate
from ..search.trace import Outlook
from ..story import events
from ..story.event import Story, told
from ..story.outcome import Answer
from ..story.questions import who_survives
from ..words import about, stopping
from ..words.fates import fate_word
from ..words.groups import cut_line, sort_heading
from ..words.numbers import addition, score
from ..words.phrase import Phrase, Text
from ..words.tally import tally
from ..words.voice import Voice
from .choice import most_needed, spoken_of
from .lists import CutLine, Item, ItemList, Listed, most_items
from .maker import LEAD_HEIGHT, Area, SlideMaker
from .pieces import Drawing
from .slide import FOOT_Y, NUMBER_ROOM, RIGHT, WIDTH, Slide
from .stage import Places, Shown, Stage

if TYPE_CHECKING:
    from ..methods.search import Search

MOVES = ("extend", "rank", "keep")
CORNER = 250  # the room in the foot for the names of the moves
OUTLOOK_SCALE = 2.4


def _story(maker: SlideMaker, search: "Search", moment: Moment) -> Story:
    """A class is asked who survives, so nothing may give the winner away early."""
    return search.story(moment, maker.lesson, hindsight=False)


def shown_at(maker: SlideMaker, search: "Search", moment: Moment, area: Area) -> Shown:
    """As many of the step's candidates as a list in this area holds."""
    step, say = moment.step, maker.voice.say
    story = _story(maker, search, moment)
    named = spoken_of(maker.voice, moment, story.lead)
    cuts = len(step.groups)
    lines = most_needed(moment, named, max(1, most_items(area, maker.smallest, cuts)))
    notes = []
    for line in lines:
        if step.fate(line) not in ("kept", "cut"):
            failed = search.failed_test(maker.voice, moment, line)
            note = fate_word(say, step.fate(line))
            notes.append(f"{note} ({failed.numbers})" if failed else note)
    listed = Listed(
        maker.voice.among([*lines, *step.beam, *step.parents, *step.dead_ends]),
        lines,
        unshown=len(step.ranking) + len(step.blocked) - len(lines),
        heading=say.plain(sort_heading(say, moment) or say("column-score")),
        longest_notes=notes,
        cuts=cuts,
    )
    return Shown(moment, named, listed)


def staged(maker: SlideMaker, search: "Search") -> Iterator["StepSlides"]:
    """For each of the maker's steps, with the tree beside the list."""
    area = maker.body(search.step_rules(maker.voice))
    steps = [shown_at(maker, search, maker.moments[number], area) for number in maker.steps]
    stage = Stage(maker, area, steps)
    for shown in steps:
        yield StepSlides(maker, search, shown, stage.places(shown))


def _order_of_making(item: Item) -> tuple[float, float]:
    """The carried, and then each parent's children, with the blocked ones last."""
    family = -1 if item.parent_place is None else item.parent_place
    return family, item.candidate.id or math.inf


def _corner(voice: Voice, current: str, size: int) -> Drawing:
    """The names of the three moves, with the current one marked."""
    labels = []
    right = float(RIGHT - NUMBER_ROOM)
    for move in reversed(MOVES):
        word = voice.say.text(f"slide-move-{move}")
        is_current = move == current
        labels.append(
            Label(right, FOOT_Y, word, "tone0" if is_current else "soft", "end", is_current, size)
        )
        right -= text_width(word, True, size) + 14
    return Drawing(labels[::-1])


class StepSlides:
    def __init__(
        self,
        maker: SlideMaker,
        search: "Search",
        shown: Shown,
        places: Places,
        instead: Mapping[str, Sequence[Shape]] | None = None,
    ) -> None:
        """`instead` gives some moves another figure than the tree and the list."""
        self.instead = instead or {}
        moment = shown.moment
        self.maker = maker
        self.search = search
        self.moment = moment
        self.run = moment.run
        self.step = moment.step
        self.voice = shown.listed.voice
        self.say = self.voice.say
        self.items = [self._undecided(candidate) for candidate in shown.listed.sequences]
        self.tree = places.tree
        self.list = ItemList(shown.listed, places.list_area, maker.smallest)
        self.hindsight = moment.is_last or moment.any_loss is not None

    def all(self) -> Iterator[Slide]:
        yield self.extend()
        yield self.rank()
        yield self.keep()
        if self.step.outlook:
            yield self.stop_test(self.step.outlook)

    def _slide(
        self,
        move: str,
        listed: Sequence[Shape],
        *,
        heading: Text,
        said: Sequence[Text],
        alt: Text,
        notes: Sequence[Text] = (),
    ) -> Slide:
        telling = Telling(decided=move == "keep", hindsight=self.hindsight)
        tree = self.tree.shapes(telling) if self.tree else []
        shapes = self.instead.get(move, [*tree, *listed])
        slide = self.maker.slide(
            f"step-{self.step.number}-{move}",
            self.step.number,
            heading=heading,
            said=said,
            body=[Drawing(shapes, self.say.plain(alt))],
            rules=self.search.step_rules(self.voice),
            notes=notes,
            has_letters=True,
        )
        corner = _corner(self.voice, move, self.maker.smallest)
        return slide._replace(pieces=[*slide.pieces, corner])

    def _undecided(self, candidate: Candidate) -> Item:
        entry = self.step.entry(candidate)
        item = Item(candidate, entry.sort_key.score)
        if entry.is_carried:
            instead = self.say.text("slide-carried", score=score(candidate.score))
            return item._replace(colour="ink", note=self.say.text("fate-finished"), instead=instead)
        parent = candidate.parent or START
        colour = parent_tones(self.step)[parent]
        item = item._replace(parent_place=self.step.parents.index(parent), colour=colour)
        if entry.fate == "blocked":
            blocked = self.say.text("fate-blocked")
            return item._replace(faded=True, struck=True, note=blocked, instead=blocked)
        return item

    def _decided(self, item: Item) -> Item:
        entry = self.step.entry(item.candidate)
        is_answer = item.candidate is self.moment.answer
        note = "" if entry.fate in ("kept", "cut") else fate_word(self.say, entry.fate)
        failed = self.search.failed_test(self.voice, self.moment, item.candidate)
        return item._replace(
            faded=entry.fate not in ("kept", "finished", "held"),
            struck=entry.is_pruned or item.struck,
            starred=self.hindsight and item.candidate in self.run.starred,
            marked=is_answer,
            note=self.say.text("figure-answer") if is_answer else note,
            failed_test=[self.say.plain(failed.labelled), failed.numbers] if failed else (),
        )

    def _in_words(self, item: Item, detail: str) -> Phrase:
        who = self.voice.name(item.candidate)
        return self.say("slide-alt-row", who=who, detail=item.instead or detail)

    def _question(self) -> list[Phrase]:
        say, moment, step = self.say, self.moment, self.step
        if moment.has_contest:
            message = "slide-ask-pruned" if self.run.settings.rules else "slide-ask"
            return [say(message, n=step.room)]
        scores = say("slide-ask-scores", n=len(step.ranking))
        if moment.cuts_only_unrecorded:
            return [*about.recorded_top(self.voice), scores]
        return [scores]

    def extend(self) -> Slide:
        voice, say, step = self.voice, self.say, self.step
        message = "slide-extend" if step.number > 1 else "slide-extend-start"
        said = [say(message, parents=step.fan_out, n=len(step.candidates))]
        if step.carried:
            said.append(say("slide-carried-ask", n=len(step.ranking)))
        said += self._question()
        if step.blocked:
            said.append(events.Blocked(step.blocked).sentences(voice, self.run))
        if step.dead_ends:
            said.append(events.DeadEnds(step.dead_ends).sentences(voice, self.run))
        answer = who_survives(voice, self.moment, self.search.reasons(voice, self.moment))
        as_made = sorted(self.items, key=_order_of_making)
        sums = [self._in_words(item, addition(item.candidate)) for item in as_made]
        return self._slide(
            "extend",
            self.list.sums(as_made),
            heading=say("slide-extend-title", step=step.number),
            said=said,
            alt=say("slide-extend-alt", rows=say.commas(sums)),
            notes=[say("notes-answer", said=answer)],
        )

    def rank(self) -> Slide:
        say, step = self.say, self.step
        said = [say("slide-rank", n=len(step.candidates))]
        if self.moment.tie:
            said.append(say("slide-rank-tie"))
        scores = [self._in_words(item, score(item.score)) for item in self.items]
        return self._slide(
            "rank",
            self.list.ranked(self.items),
            heading=say("slide-rank-title", step=step.number),
            said=said,
            alt=say("slide-rank-alt", rows=say.commas(scores)),
        )

    def ranking(self) -> Drawing:
        """The list with its cut lines."""
        voice, moment = self.voice, self.moment
        decided = [self._decided(item) for item in self.items]
        counted = tally(voice, moment, self.step.groups)
        who = voice.few(moment.survivors or moment.held)
        alt = self.say.text("slide-keep-alt", tally=counted, who=who)
        return Drawing(self.list.ranked(decided, self._cut_lines()), alt)

    def keep(self) -> Slide:
        voice, say, moment, step = self.voice, self.say, self.moment, self.step
        story = _story(self.maker, self.search, moment)
        counted = tally(voice, moment, step.groups)
        notes: list[Text] = [
            *told(voice, self.run, story.rest),
            *self.search.workings(voice, moment),
        ]
        if isinstance(story.headline, Answer):  # which has the next slide to itself
            headline = say("slide-last-cut")
            said = [counted, self.search.stopped(voice, self.run)]
        else:
            headline = story.headline.headline(voice)
            said = told(voice, self.run, story.lead)
            notes.insert(0, counted)
        ranking = self.ranking()
        return self._slide(
            "keep",
            ranking.shapes,
            heading=say("slide-keep-title", step=step.number, headline=headline),
            said=said,
            alt=ranking.alt,
            notes=notes,
        )

    def _cut_lines(self) -> Sequence[CutLine]:
        """One for each group. The items stand group by group."""
        shown = {item.candidate for item in self.items}
        cut_lines = []
        in_earlier_groups = 0
        for group in self.step.groups:
            lines = in_rank_order(group, {*shown, *group.beam, *self.moment.held, group.last_in})
            above = lines[: lines.index(group.last_in) + 1]
            wordings = [
                self.say.plain(cut_line(self.voice, self.moment, group, brief))
                for brief in (False, True)
            ]
            in_the_beam = {*group.beam, *self.moment.held}.intersection(above)
            if unshown := len(in_the_beam - shown):
                wordings = [
                    self.say.text("slide-line-unshown", line=line, n=unshown) for line in wordings
                ]
            cut_lines.append(CutLine(in_earlier_groups + len(shown.intersection(above)), wordings))
            in_earlier_groups += len(shown.intersection(lines))
        return cut_lines

    def stop_test(self, seen: Outlook) -> Slide:
        number = self.step.number
        figure = outlook(self.voice, self.moment, seen)
        said = stopping.comparison(self.voice, self.run, seen)
        lead = self.maker.lead([said], room=2 * LEAD_HEIGHT)
        rules = self.search.final_rules(self.voice)
        area = self.maker.body(rules, lead.height + 24)
        scale = min(OUTLOOK_SCALE, area.height / figure.height)
        shapes = Move((WIDTH - figure.width * scale) / 2, area.top, scale)(figure.shapes)
        return self.maker.slide(
            f"step-{number}-stop",
            number,
            heading=self.say("slide-stop-title", step=number),
            said=[said],
            body=[Drawing(shapes, figure.title)],
            rules=rules,
            lead=lead,
        )
