"""A run's deck: the start, three slides for each step, and the answer."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..figures import race
from ..figures.outlook import outlook
from ..figures.selection import lined_up
from ..figures.shapes import Label, Move, Shape
from ..figures.text import text_width
from ..mistake import printable
from ..search.candidate import START, Candidate
from ..search.trace import Outlook
from ..story import events
from ..story.event import Event, told
from ..story.outcome import Answer, verdict
from ..story.story import story
from ..words import about, questions, rules, stopping
from ..words.fates import fate_word
from ..words.numbers import addition, score
from ..words.phrase import Text
from ..words.tally import tally
from ..words.voice import Voice
from . import slide as canvas
from .lists import HEADING, LETTER, STAR, SUM_ROOM, Area, Row, Rows
from .opening import opening
from .slide import (
    BODY_BOTTOM,
    BODY_TOP,
    FOOT_Y,
    LEFT,
    MOST_STEPS,
    RIGHT,
    SCALE,
    SMALLEST,
    Deck,
    Slide,
)
from .stage import Stage

MOVES = ("extend", "rank", "keep")
RACE_SCALE, OUTLOOK_SCALE = 1.3, 2.4
MOST_RESULTS = 8


def default_steps(run: Run) -> range:
    """All of them, or as many as a deck holds, ending no sooner than the best sequence is lost."""
    last = min(run.last, max(MOST_STEPS, run.lost_at or 0))
    return range(max(1, last - MOST_STEPS + 1), last + 1)


def deck(voice: Voice, lesson: Lesson, run: Run, name: str, numbers: range | None = None) -> Deck:
    """`name` is the lesson's, as a reader knows it."""
    numbers = numbers or default_steps(run)
    title = voice.say.text("slides-title", lesson=printable(name), run=printable(run.label))
    maker = _Maker(
        voice,
        lesson,
        run,
        title,
        printable(name) if run.by_width else title,
        Stage(voice, lesson.moments[run], numbers),
    )
    moves = [slide for number in numbers for slide in maker.step(lesson.moments[run][number])]
    return Deck(title, numbers, [maker.start(numbers), *moves, maker.answer()])


def _order_of_making(row: Row) -> tuple[float, float]:
    """The carried, and then each parent's children, with the blocked ones last."""
    return -1 if row.place is None else row.place, row.candidate.id or math.inf


@dataclass
class _Maker:
    voice: Voice
    lesson: Lesson
    run: Run
    title: str
    short_title: str  # to stand beside the settings
    stage: Stage

    def _slide(
        self,
        id: str,
        step: int,
        heading: Text,
        said: Sequence[Text],
        body: Sequence[Shape],
        alt: Text,
        more: Sequence[Text] = (),
        sentence: canvas.Paragraph | None = None,
    ) -> Slide:
        """All that is `said` goes on the slide if it fits, and into the notes before `more`."""
        plain = self.voice.say.plain
        return Slide(
            id=id,
            step=step,
            title=canvas.title(plain(heading)),
            sentence=sentence or canvas.paragraph(list(map(plain, said))),
            body=body,
            foot=self._foot(id.rpartition("-")[2]),
            alt=plain(alt),
            notes="\n".join(map(plain, [*said, *more])),
        )

    def _foot(self, move: str) -> list[Label]:
        say, x, labels = self.voice.say, float(RIGHT), []
        for each in reversed(MOVES) if move in MOVES else ():
            word, now = say.text(f"slide-move-{each}"), each == move
            labels.append(Label(x, FOOT_Y, word, "tone0" if now else "soft", "end", now, SMALLEST))
            x -= text_width(word, True, SMALLEST) + 18
        text = say.text(
            "slide-foot", deck=self.short_title, settings=about.settings(self.voice, self.run)
        )
        text = canvas.shortened(text, RIGHT - LEFT - 230, False, SMALLEST)
        return [Label(LEFT, FOOT_Y, text, "soft", size=SMALLEST), *labels]

    def start(self, numbers: range) -> Slide:
        voice, say, run = self.voice, self.voice.say, self.run
        said: list[Text] = [say("slide-task", n=run.width)]
        if len(numbers) < run.last:
            said.append(say("slide-range", first=numbers[0], last=numbers[-1], n=run.last))
        said.append(say("pieces") if run.source.recording else about.lookup(voice))
        more = [about.settings(voice, run), *about.pieces(voice)]
        return self._slide(
            "start", 0, self.title, said, opening(voice), say("slide-start-alt"), more
        )

    def step(self, moment: Moment) -> Iterator[Slide]:
        step, n, shown = moment.step, moment.number, self.stage.shown(moment.number)
        voice = self.voice.among([*shown, *step.beam, *step.parents, *step.dead_ends])
        say, count = voice.say, len(step.candidates)
        unshown = count + len(step.carried) + len(step.blocked) - len(shown)
        fates = ["fate-finished", *["fate-ousted"] * bool(step.carried)]
        rows = Rows(voice, self.stage.area, shown, unshown, fates=fates)
        open_rows = [self._undecided(moment, each) for each in shown]
        as_made = sorted(open_rows, key=_order_of_making)
        tree = self.stage.tree(n, decided=False)

        def listed(rows: Sequence[Row], with_scores: bool) -> Text:
            return say.commas(
                say(
                    "slide-alt-row",
                    who=voice.name(row.candidate),
                    detail=row.instead
                    or (score(row.score) if with_scores else addition(row.candidate)),
                )
                for row in rows
            )

        grows = say(
            "slide-extend" if n > 1 else "slide-extend-start", parents=step.fan_out, n=count
        )
        asides: list[Event] = [events.Blocked(step.blocked)] if step.blocked else []
        asides += [events.DeadEnds(step.dead_ends)] if step.dead_ends else []
        yield self._slide(
            f"step-{n}-extend",
            n,
            say("slide-extend-title", step=n),
            [
                grows,
                *[say("slide-carried-ask")] * bool(step.carried),
                say("slide-ask-pruned" if self.run.settings.rules else "slide-ask", n=step.room),
                *told(voice, self.run, asides),
            ],
            [*tree, *rows.sums(as_made)],
            say("slide-extend-alt", rows=listed(as_made, False)),
            [questions.reply(voice, moment.before or moment, moment, link=False)],
        )
        yield self._slide(
            f"step-{n}-rank",
            n,
            say("slide-rank-title", step=n),
            [say("slide-rank", n=count), *[say("slide-rank-tie")] * bool(moment.tie)],
            [*tree, *rows.ranked(open_rows)],
            say("slide-rank-alt", rows=listed(open_rows, True)),
        )
        yield self._keep(voice, moment, rows, open_rows)
        if step.outlook:
            yield self._stop_test(voice, moment, step.outlook)

    def _undecided(self, moment: Moment, each: Candidate) -> Row:
        say, step = self.voice.say, moment.step
        if each in step.carried:
            instead = say.text("slide-carried", score=score(each.score))
            return Row(each, None, each.score, note=say.text("fate-finished"), instead=instead)
        row = Row(each, step.parents.index(each.parent or START), each.score)
        if step.fate(each) != "blocked":
            return row
        blocked = say.text("fate-blocked")
        return row._replace(faded=True, struck=True, note=blocked, instead=blocked)

    def _stop_test(self, voice: Voice, moment: Moment, seen: Outlook) -> Slide:
        figure, said = outlook(voice, moment, seen), stopping.comparison(voice, self.run, seen)
        sentence = canvas.paragraph([voice.say.plain(said)], 2 * (BODY_TOP - canvas.SENTENCE_TOP))
        top = canvas.SENTENCE_TOP + sentence.height + 40
        return self._slide(
            f"step-{moment.number}-stop",
            moment.number,
            voice.say("slide-stop-title", step=moment.number),
            [said],
            Move((canvas.WIDTH - figure.width * OUTLOOK_SCALE) / 2, top, OUTLOOK_SCALE)(
                figure.shapes
            ),
            figure.title,
            sentence=sentence,
        )

    def _decided(self, moment: Moment, row: Row) -> Row:
        say, each = self.voice.say, row.candidate
        fate, answer = moment.step.fate(each), moment.is_last and each is self.run.winner
        pruned = fate in self.run.settings.rules
        note = fate if pruned else say.text("fate-finished") if fate == "finished" else ""
        if fate in ("blocked", "held", "pushed-out"):
            note = fate_word(say, fate)
        return row._replace(
            faded=each not in moment.survivors and fate != "held",
            struck=pruned or row.struck,
            starred=each in self.run.starred,
            marked=answer,
            note=say.text("figure-answer") if answer else note,
        )

    def _keep(self, voice: Voice, moment: Moment, rows: Rows, open_rows: list[Row]) -> Slide:
        say, tale, step = voice.say, story(moment, self.lesson), moment.step
        counted = tally(voice, moment)
        lead = told(voice, self.run, tale.lead)
        rest = told(voice, self.run, tale.rest)
        headline = tale.headline.headline(voice)
        if isinstance(tale.headline, Answer):  # which has the next slide to itself
            stopped = stopping.stopped(voice, self.run)
            headline, lead = say("slide-last-cut"), [counted, stopped]
        every = lined_up(moment)
        inside = set(every[: every.index(step.groups[0].last_in) + 1])
        above = sum(row.candidate in inside for row in open_rows)
        forms = [say.plain(rules.cut_line(voice, moment, brief)) for brief in (False, True)]
        if unshown := len({*step.beam, *moment.held} - {row.candidate for row in open_rows}):
            forms = [say.text("slide-line-unshown", line=line, n=unshown) for line in forms]
        ranking = rows.ranked([self._decided(moment, row) for row in open_rows], (above, forms))
        workings = [rules.working(voice, moment, rule) for rule in self.run.settings.rules]
        return self._slide(
            f"step-{moment.number}-keep",
            moment.number,
            say("slide-keep-title", step=moment.number, headline=headline),
            lead,
            [*self.stage.tree(moment.number, decided=True), *ranking],
            say("slide-keep-alt", tally=counted, who=voice.few(moment.survivors or moment.held)),
            [*[counted] * (counted not in lead), *rest, *workings],
        )

    def answer(self) -> Slide:
        run, say = self.run, self.voice.say
        said = verdict(self.voice, run)
        sentence = canvas.paragraph(list(map(say.plain, said)), BODY_BOTTOM - BODY_TOP - 100)
        top = max(BODY_TOP, canvas.SENTENCE_TOP + sentence.height + 12)
        results = run.trace.results[:MOST_RESULTS]
        beside = self._race(top, [each.candidate for each in results])
        right = RIGHT - race.WIDTH * RACE_SCALE - 30 if beside else RIGHT
        area = Area(LEFT, top, right, BODY_BOTTOM)
        shown = [
            Row(
                each.candidate,
                score=each.final_score,
                faded=bool(place),
                starred=bool(run.finds_best and not place),
                marked=not place,
                note="" if place else say.text("figure-answer"),
            )
            for place, each in enumerate(results[: area.most_rows])
        ]
        group = [row.candidate for row in shown]
        heading = "column-final" if run.settings.alpha else "column-score"
        rows = Rows(self.voice, area, group, len(run.trace.results) - len(group), heading)
        return self._slide(
            "answer",
            run.last,
            say(
                "slide-answer-title",
                run=printable(run.label),
                headline=Answer(run).headline(self.voice),
            ),
            said,
            [*rows.ranked(shown), *beside],
            say("slide-answer-alt", who=self.voice.few(group)),
            [stopping.stopped(self.voice, run)],
            sentence,
        )

    def _race(self, top: float, results: Sequence[Candidate]) -> list[Shape]:
        """At the right of the results, where there is one and they leave room for it."""
        run, left = self.run, RIGHT - race.WIDTH * RACE_SCALE
        room = left - LEFT - LETTER - STAR - SUM_ROOM - 90
        texts = (self.voice.spell.text(each.tokens) for each in results)
        if (
            not run.goal
            or not race.fits(run)
            or any(text_width(t, True, SMALLEST) > room for t in texts)
        ):
            return []
        figure = race.race(self.voice, self.lesson.moments[run], run.goal, race.ceiling([run]))
        if top + HEADING + figure.height * RACE_SCALE > BODY_BOTTOM:
            return []
        heading = Label(
            left, top + HEADING / 2 - 2, self.voice.say.text("slide-race"), "soft", size=SMALLEST
        )
        return [heading, *Move(left, top + HEADING, max(SCALE, RACE_SCALE))(figure.shapes)]
