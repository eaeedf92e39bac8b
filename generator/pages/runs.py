"""The pages of one run: each step, all steps at once, the worksheet and its key."""

from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from ..analysis import events
from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.story import outcome
from ..course.course import Chapter
from ..exercises import instructions
from ..exercises.worksheet import Worksheet, worksheet
from ..figures.trees import Trees
from ..search.trace_json import trace_json
from ..slides.deck import deck
from ..words import about, questions, steps
from ..words.phrase import Phrase, joined
from ..words.voice import Voice
from . import listing, slides
from .controls import Button, controls, run_links
from .grids import final_ranking
from .output import Output
from .ranking import ranking
from .scene import Scene, as_list, scene, voice_at, workings
from .views import Views

MOST_ROWS_ASKED = 8
Progress = Callable[[int], object]  # told how many more steps are done


class KeyStep(NamedTuple):
    number: int
    title: str
    ranking: Markup
    workings: list[Phrase]


class RunPages:
    def __init__(self, output: Output, chapter: Chapter, lesson: Lesson, run: Run) -> None:
        self.output, self.chapter, self.lesson, self.run = output, chapter, lesson, run
        self.say, self.voice = output.say, Voice.of(output.say, run.source)
        self.folder, self.moments = f"{lesson.name}/{run.name}", lesson.moments[run]
        self.settings = about.settings(self.voice, run)
        self.deck = deck(self.voice, lesson, run, chapter.short)
        warn = output.decks
        self.downloads = slides.write_decks(output, self.folder, self.deck, warn) if warn else []

    def write(self, views: Views, progress: Progress) -> None:
        trees, scenes = Trees(self.voice, self.moments), []
        for moment, following in zip(self.moments, [*self.moments[1:], None], strict=True):
            scenes.append(scene(self.output.theme, self.voice, self.lesson, trees, moment))
            self._step(scenes[-1], following)
            progress(1)
        views.figure("outline", self.run)
        panels = views.panels(self.voice, [("race", self.run), ("map", self.run)])
        slides.write_page(self.output, self.folder, self.deck, self.settings, self.downloads)
        links = run_links(self.voice, "index.html") + self.downloads
        self._whole("index", "run", scenes=scenes, panels=panels, links=links)
        self.output.file(f"{self.folder}/trace.json", trace_json(self.run.trace), "trace")
        sheet = worksheet(self.moments)
        self._worksheet(sheet)
        self._answers(sheet, scenes)

    def _whole(self, name: str, kind: str, **context: Any) -> None:
        say, settings = self.say, self.settings
        title = say.text(f"{kind}-title", lesson=self.chapter.short, run=self.run.label)
        body = self.output.theme.render(f"{kind}.html", title=title, settings=settings, **context)
        description = say.text(f"{kind}-description", settings=settings)
        self.output.page(f"{self.folder}/{name}.html", self.chapter, title, description, body)

    def _step(self, shown: Scene, following: Moment | None) -> None:
        moment, say = shown.moment, self.say
        stem = f"{self.folder}/step-{moment.number}"
        self.output.figure(f"{stem}.svg", shown.tree)
        if shown.axis:
            self.output.figure(f"{stem}-axis.svg", shown.axis)
        asked = following and len(moment.kept) <= MOST_ROWS_ASKED
        later = voice_at(self.voice, following) if following else shown.voice
        body = self.output.theme.render(
            "step.html",
            scene=shown,
            settings=self.settings,
            controls=controls(self.voice, self.lesson, moment),
            families=as_list(shown),
            built=say("built", n=moment.nodes),
            invitation=say("before-you-go-on" if following else "before-you-leave"),
            question=questions.question(shown.voice, moment),
            rows=listing.after(shown.voice, moment.kept) if asked else None,
            rows_elsewhere=say("rows-elsewhere", link="../data.html") if following else "",
            reply=questions.reply(later, moment, following),
            links=[
                self._slide(moment),
                *run_links(self.voice, "step-0.html", "slides.html"),
                *self.downloads,
            ],
        )
        title = say.text("step-tab", lesson=self.chapter.short, title=shown.title)
        self.output.page(f"{stem}.html", self.chapter, title, say.plain(shown.lead), body)

    def _slide(self, moment: Moment) -> Button:
        if moment.number in self.deck.steps:
            return Button(self.say("to-slide"), f"slides.html#step-{moment.number}-extend")
        return Button(self.say("to-slides"), "slides.html#start")

    def _worksheet(self, sheet: Worksheet) -> None:
        voice, places = self.voice, sheet.precision.places
        if sheet.excerpt and sheet.excerpt.before:
            beam = sheet.excerpt.before.kept
            rows = listing.after(voice.among(beam), beam, sheet.entries, places)
        else:
            rows = listing.tops(voice, sheet.rows, sheet.entries, places)
        self._whole(
            "worksheet",
            "worksheet",
            task=instructions.task(voice, sheet),
            moves=instructions.moves(voice, sheet),
            fates=instructions.fates(voice, sheet),
            rows=rows,
            grids=sheet.grids,
            results=0 if sheet.excerpt else self.run.width,
            score=self.say("column-final" if self.run.settings.alpha else "column-score"),
        )

    def _answers(self, sheet: Worksheet, scenes: list[Scene]) -> None:
        run, say, places = self.run, self.say, sheet.precision.places
        answer, missed = outcome(run)
        told: list[events.Event] = [events.Stopped(run), answer, *missed]
        key = [
            KeyStep(
                each.moment.number,
                each.title,
                each.ranking
                if places == 3
                else self.output.theme.parts.ranking(
                    ranking(each.voice, each.moment, places), True
                ),
                workings(each.voice, each.moment, places),
            )
            for each in scenes[1:]
        ]
        notes = [say("key-star-note")] * bool(run.starred)
        if sheet.excerpt:
            step = sheet.excerpt.number
            notes.append(say("key-excerpt", step=step, link=f"#step-{step}"))
        self._whole(
            "answers",
            "answers",
            notes=joined(notes),
            verdict=joined(steps.sentences(self.voice, run, each) for each in told),
            steps=key,
            results=final_ranking(self.voice, run, places),
            links=run_links(self.voice, "answers.html"),
        )
