"""The pages of one run: each step, all steps at once, the worksheet and its key."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..course.course import Chapter
from ..exercises import instructions
from ..exercises.worksheet import Worksheet, worksheet
from ..figures.selection import voice_at
from ..figures.trees import Trees
from ..parts import listing
from ..parts.results import final_ranking
from ..search.trace_json import trace_json
from ..slides.deck import deck
from ..story.outcome import verdict
from ..words import about, questions, stopping
from ..words.phrase import Phrase, joined
from ..words.voice import Voice
from . import inline
from .blocks import block
from .controls import controls, run_links
from .folder import RunFolder
from .output import Output
from .ranking import ranking
from .scene import Scene, as_list, scene, workings
from .views import save_view, view_panels

MOST_ROWS_ASKED = 8
Progress = Callable[[int], object]  # told how many more steps are done


class KeyStep(NamedTuple):
    number: int
    title: str
    ranking: Markup
    workings: list[Phrase]


class RunPages:
    def __init__(self, output: Output, chapter: Chapter, lesson: Lesson, run: Run) -> None:
        self.output, self.lesson, self.run = output, lesson, run
        self.say, self.voice = output.say, Voice.of(output.say, run.source)
        self.moments, slides = lesson.moments[run], deck(self.voice, lesson, run, chapter.short)
        self.folder = RunFolder(output, chapter, run, about.settings(self.voice, run), slides)

    def write(self, progress: Progress) -> None:
        trees, scenes, keyed = Trees(self.voice, self.moments), [], set[inline.KeyLine]()
        for moment, following in zip(self.moments, [*self.moments[1:], None], strict=True):
            shown = scene(self.output.theme, self.voice, self.lesson, trees, moment)
            self._step(shown, following)
            scenes.append(replace(shown, new_key=[each for each in shown.key if each not in keyed]))
            keyed.update(shown.key)
            progress(1)
        save_view(self.output, self.lesson, "outline", self.run)
        panels = block(
            self.output.theme,
            view_panels(
                self.output, self.voice, self.lesson, [("race", self.run), ("map", self.run)]
            ),
        )
        self.folder.write_slides()
        links = run_links(self.say, "index.html") + self.folder.downloads
        self.folder.page("index", "run", scenes=scenes, panels=panels, links=links)
        self.output.file(self.folder.at("trace.json"), trace_json(self.run.trace), "file-trace")
        sheet = worksheet(self.moments)
        self._worksheet(sheet)
        self._answers(sheet, scenes)

    def _step(self, shown: Scene, following: Moment | None) -> None:
        moment, say = shown.moment, self.say
        stem = self.folder.at(f"step-{moment.number}")
        self.output.figure(f"{stem}.svg", shown.tree)
        if shown.axis:
            self.output.figure(f"{stem}-axis.svg", shown.axis)
        asked = following and len(moment.kept) <= MOST_ROWS_ASKED
        later = voice_at(self.voice, following) if following else shown.voice
        self.folder.step(
            moment.number,
            "step.html",
            shown.title,
            shown.lead,
            "extend",
            scene=shown,
            controls=controls(self.voice, self.lesson, self.run, moment.number),
            families=as_list(shown),
            built=say("built", n=moment.nodes),
            invitation=say("before-you-go-on" if following else "before-you-leave"),
            question=questions.question(shown.voice, moment),
            rows=listing.after(shown.voice, moment.kept) if asked else None,
            rows_elsewhere=say("rows-elsewhere", link="../data.html") if following else "",
            reply=questions.reply(later, moment, following),
        )

    def _worksheet(self, sheet: Worksheet) -> None:
        voice, places = self.voice, sheet.precision.places
        if sheet.excerpt and sheet.excerpt.before:
            beam = sheet.excerpt.before.kept
            rows = listing.after(voice.among(beam), beam, sheet.entries, places)
        else:
            rows = listing.tops(voice, sheet.rows, sheet.entries, places)
        self.folder.page(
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
        key = [
            KeyStep(
                each.moment.number,
                each.title,
                each.ranking
                if places == 3
                else self.output.theme.parts.ranking(ranking(each.voice, each.moment, places)),
                workings(each.voice, each.moment, places),
            )
            for each in scenes[1:]
        ]
        notes = [say("key-star-note")] * bool(run.starred)
        if sheet.excerpt:
            step = sheet.excerpt.number
            notes.append(say("key-excerpt", step=step, link=f"#step-{step}"))
        self.folder.page(
            "answers",
            "answers",
            notes=joined(notes),
            verdict=joined([stopping.stopped(self.voice, run), *verdict(self.voice, run)]),
            steps=key,
            results=final_ranking(self.voice, run, places),
            links=run_links(say, "answers.html"),
        )
