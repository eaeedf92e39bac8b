"""The slides of a search's step: Extend, Rank and Keep, and the stopping rule's test."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..analysis.moment import Moment
from ..figures.families import parent_tones
from ..figures.outlook import outlook
from ..figures.selection import lined_up_in
from ..figures.shapes import Label, Move
from ..figures.text import text_width
from ..search.candidate import START, Candidate
from ..search.trace import Outlook
from ..story import events
from ..story.event import told
from ..story.outcome import Answer
from ..story.questions import who_survives
from ..words import about, stopping
from ..words.fates import fate_word
from ..words.groups import cut_line, sort_heading
from ..words.numbers import addition, score
from ..words.phrase import Phrase, Text
from ..words.tally import tally
from ..words.voice import Voice
from .lists import CutLine, Item, ItemList
from .maker import SlideMaker
from .slide import BODY_TOP, FOOT_Y, RIGHT, SENTENCE_TOP, SMALLEST, WIDTH, Slide, paragraph
from .stage import Stage

if TYPE_CHECKING:
    from ..methods.search import Search

MOVES = ("extend", "rank", "keep")
OUTLOOK_SCALE = 2.4


class Moves:
    def __init__(self, maker: SlideMaker, search: "Search") -> None:
        self.maker = maker
        self.search = search
        self.stage = Stage(maker.voice, maker.moments, maker.steps)

    def slides(self, moment: Moment) -> Iterator[Slide]:
        step = _StepSlides(self.maker, self.search, self.stage, moment)
        yield step.extend()
        yield step.rank()
        yield step.keep()
        if moment.step.outlook:
            yield step.stop_test(moment.step.outlook)


def _order_of_making(item: Item) -> tuple[float, float]:
    """The carried, and then each parent's children, with the blocked ones last."""
    family = -1 if item.parent_place is None else item.parent_place
    return family, item.candidate.id or math.inf


def _corner(voice: Voice, current: str) -> list[Label]:
    """The names of the three moves, with the current one marked."""
    labels = []
    right = float(RIGHT)
    for move in reversed(MOVES):
        word = voice.say.text(f"slide-move-{move}")
        is_current = move == current
        labels.append(
            Label(
                right, FOOT_Y, word, "tone0" if is_current else "soft", "end", is_current, SMALLEST
            )
        )
        right -= text_width(word, True, SMALLEST) + 18
    return labels


class _StepSlides:
    def __init__(self, maker: SlideMaker, search: "Search", stage: Stage, moment: Moment) -> None:
        self.maker = maker
        self.search = search
        self.stage = stage
        self.moment = moment
        self.run = moment.run
        self.step = moment.step
        step = moment.step
        shown = stage.shown(moment.number)
        self.voice = maker.voice.among([*shown, *step.beam, *step.parents, *step.dead_ends])
        self.say = self.voice.say
        self.items = [self._undecided(candidate) for candidate in shown]
        fates = ["finished", "pushed-out"] if step.carried else ["finished"]
        self.list = ItemList(
            self.voice,
            stage.area,
            shown,
            unshown=len(step.ranking) + len(step.blocked) - len(shown),
            heading=self.say.plain(sort_heading(self.say, moment) or self.say("column-score")),
            longest_notes=[fate_word(self.say, fate) for fate in fates],
        )
        self.open_tree = stage.tree(moment.number, decided=False)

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
        is_answer = self.moment.is_last and item.candidate is self.run.winner
        note = "" if entry.fate in ("kept", "cut") else fate_word(self.say, entry.fate)
        failed = self.search.failed_test(self.voice, self.moment, item.candidate)
        return item._replace(
            faded=entry.fate not in ("kept", "finished", "held"),
            struck=entry.is_pruned or item.struck,
            starred=item.candidate in self.run.starred,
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
            said.append(say("slide-carried-ask"))
        said += self._question()
        if step.blocked:
            said.append(events.Blocked(step.blocked).sentences(voice, self.run))
        if step.dead_ends:
            said.append(events.DeadEnds(step.dead_ends).sentences(voice, self.run))
        as_made = sorted(self.items, key=_order_of_making)
        sums = [self._in_words(item, addition(item.candidate)) for item in as_made]
        return self.maker.slide(
            f"step-{step.number}-extend",
            step.number,
            heading=say("slide-extend-title", step=step.number),
            said=said,
            body=[*self.open_tree, *self.list.sums(as_made)],
            alt=say("slide-extend-alt", rows=say.commas(sums)),
            notes=[who_survives(voice, self.moment, self.search.reasons(voice, self.moment))],
            corner=_corner(voice, "extend"),
        )

    def rank(self) -> Slide:
        say, step = self.say, self.step
        said = [say("slide-rank", n=len(step.candidates))]
        if self.moment.tie:
            said.append(say("slide-rank-tie"))
        scores = [self._in_words(item, score(item.score)) for item in self.items]
        return self.maker.slide(
            f"step-{step.number}-rank",
            step.number,
            heading=say("slide-rank-title", step=step.number),
            said=said,
            body=[*self.open_tree, *self.list.ranked(self.items)],
            alt=say("slide-rank-alt", rows=say.commas(scores)),
            corner=_corner(self.voice, "rank"),
        )

    def keep(self) -> Slide:
        voice, say, moment, step = self.voice, self.say, self.moment, self.step
        story = self.search.story(moment, self.maker.lesson)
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
        decided = [self._decided(item) for item in self.items]
        ranking = self.list.ranked(decided, self._cut_lines())
        who = voice.few(moment.survivors or moment.held)
        return self.maker.slide(
            f"step-{step.number}-keep",
            step.number,
            heading=say("slide-keep-title", step=step.number, headline=headline),
            said=said,
            body=[*self.stage.tree(step.number, decided=True), *ranking],
            alt=say("slide-keep-alt", tally=counted, who=who),
            notes=notes,
            corner=_corner(voice, "keep"),
        )

    def _cut_lines(self) -> Sequence[CutLine]:
        """One for each group. The items stand group by group."""
        shown = {item.candidate for item in self.items}
        cut_lines = []
        in_earlier_groups = 0
        for group in self.step.groups:
            lines = lined_up_in(self.moment, group)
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
        sentence = paragraph([self.say.plain(said)], room=2 * (BODY_TOP - SENTENCE_TOP))
        left = (WIDTH - figure.width * OUTLOOK_SCALE) / 2
        top = SENTENCE_TOP + sentence.height + 40
        return self.maker.slide(
            f"step-{number}-stop",
            number,
            heading=self.say("slide-stop-title", step=number),
            said=[said],
            body=Move(left, top, OUTLOOK_SCALE)(figure.shapes),
            alt=figure.title,
            sentence=sentence,
        )
