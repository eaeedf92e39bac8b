"""The files of one run: each step, all steps at once, the slides, the worksheet and its key."""

from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..course.course import Chapter
from ..parts.blocks import Card
from ..parts.worksheet import Worksheet
from ..slides.deck import deck, default_steps
from ..words.phrase import Phrase, joined, linked
from ..words.voice import Voice
from . import inline, slides
from .blocks import block
from .controls import Button, controls, run_links
from .output import Output, fits
from .ranking import rankings
from .scene import Scene, scene, tree_as_list
from .signs import render_with_signs
from .views import save_view, view_panels

# What a page keeps as it is abridged: first all, then only its numbers, then only its links.
ABRIDGEMENTS = (
    {"figures": True, "numbers": True},
    {"figures": False, "numbers": True},
    {"figures": False, "numbers": False},
)


class KeyStep(NamedTuple):
    number: int
    title: str
    rankings: Markup
    cards: list[Card]
    workings: list[Phrase]


class RunPages:
    def __init__(self, output: Output, chapter: Chapter, lesson: Lesson, run: Run) -> None:
        self.output = output
        self.chapter = chapter
        self.lesson = lesson
        self.run = run
        self.say = output.say
        self.voice = Voice.of(output.say, run.source)
        self.folder = f"{lesson.name}/{run.name}"
        self.moments = lesson.moments[run]
        self.settings = run.method.settings_line(self.voice, run)
        self.deck = deck(self.voice, lesson, run, chapter.short)
        self.downloads = (
            slides.write_decks(output, f"{self.folder}/slides", self.deck) if output.decks else []
        )

    def write(self) -> None:
        method = self.run.method
        draw_tree = method.trees(self.voice, self.moments)
        scenes = []
        keyed: set[inline.KeyLine] = set()
        paged = [self.moments[number] for number in self.run.paged]
        for moment, following in zip(paged, [*paged[1:], None], strict=True):
            shown = scene(self.output.theme, self.voice, self.lesson, draw_tree, moment)
            self._step(shown, following)
            scenes.append(replace(shown, new_key=[line for line in shown.key if line not in keyed]))
            keyed.update(shown.key)
            self.output.progress(1)
        self._all_steps(scenes)
        self._slides()
        trace = method.trace_json(self.run.trace)
        self.output.file(f"{self.folder}/trace.json", trace, "file-trace")
        worksheet = method.worksheet(self.voice, self.moments)
        self._page("worksheet.html", "worksheet", worksheet=worksheet)
        self._answers(worksheet, scenes[1:])

    def _render(self, template: str, **context: Any) -> Markup:
        theme = self.output.theme
        return render_with_signs(theme, self.voice, template, settings=self.settings, **context)

    def _page(self, file: str, kind: str, **context: Any) -> None:
        """`kind` names its template, and the messages for its title and description."""
        title = self.say.text(f"{kind}-title", lesson=self.chapter.short, run=self.run.label)
        for kept in ABRIDGEMENTS:
            body = self._render(f"{kind}.html", title=title, **kept, **context)
            if fits(body):
                break
        description = self.say.text(f"{kind}-description", settings=self.settings)
        self.output.page(f"{self.folder}/{file}", self.chapter, title, description, body)

    def _step(self, shown: Scene, following: Moment | None) -> None:
        say, moment = self.say, shown.moment
        stem = f"{self.folder}/step-{moment.number}"
        self.output.figure(f"{stem}.svg", shown.tree.wide)
        if shown.workings_figure:
            self.output.figure(f"{stem}-axis.svg", shown.workings_figure)
        other_pages = run_links(say, "step-0.html", "slides.html")
        to_tree_file = linked(say("as-svg"), f"step-{moment.number}.svg")
        question = self.run.method.question(self.voice, moment, following)
        asked = [question.asked]
        if following and not question.rows:
            asked.append(say("rows-elsewhere", link="../data.html"))
        body = self._render(
            "step.html",
            title=shown.title,
            scene=shown,
            controls=controls(self.voice, self.lesson, self.run, moment.number),
            families=list(tree_as_list(shown)),
            built=joined([say("built", n=moment.nodes), to_tree_file]),
            invitation=say("before-you-go-on" if following else "before-you-leave"),
            question=question,
            asked=joined(asked),
            links=[self._to_slide(moment.number), *other_pages, *self.downloads],
        )
        tab = say.text("step-tab", lesson=self.chapter.short, title=shown.title)
        self.output.page(f"{stem}.html", self.chapter, tab, say.plain(shown.lead), body)

    def _slides(self) -> None:
        title = self.say.text("slides-page-title", deck=self.deck.title)
        description = self.say.text("slides-description", settings=self.settings)
        body = slides.page_body(self.output, self.deck, title, self.downloads)
        self.output.page(f"{self.folder}/slides.html", None, title, description, body, bare=True)

    def _to_slide(self, step: int) -> Button:
        if step not in default_steps(self.run):
            return Button(self.say("to-slides"), "slides.html#start")
        page = self.voice.to.step(self.run.name, step)
        first = next(slide for slide in self.deck.slides if slide.page == page)
        return Button(self.say("to-slide"), f"slides.html#{first.id}")

    def _all_steps(self, scenes: list[Scene]) -> None:
        output, lesson, run = self.output, self.lesson, self.run
        save_view(output, lesson, "outline", run)
        views = view_panels(output, self.voice, lesson, [("race", run), ("map", run)])
        links = run_links(self.say, "index.html") + self.downloads
        self._page(
            "index.html", "run", scenes=scenes, panels=block(output.theme, views), links=links
        )

    def _key_step(self, shown: Scene, places: int) -> KeyStep:
        voice, moment = shown.voice, shown.moment
        tables = shown.rankings
        if places != 3:
            tables = rankings(self.output.theme, voice, moment, places)
        workings = self.run.method.workings(voice, moment, places)
        return KeyStep(moment.number, shown.title, tables, shown.cards, workings)

    def _answers(self, worksheet: Worksheet, scenes: list[Scene]) -> None:
        say, run = self.say, self.run
        notes = [self.settings]
        if run.starred:
            notes.append(say("key-star-note"))
        if number := worksheet.only_step:
            notes.append(say("key-excerpt", step=number, link=f"#step-{number}"))
        steps = [self._key_step(shown, worksheet.places) for shown in scenes]
        # The one step that a sheet asks for comes first, and is all that goes on paper.
        asked_alone = [step for step in steps if step.number == worksheet.only_step]
        self._page(
            "answers.html",
            "answers",
            about=joined(notes),
            verdict=run.method.verdict(self.voice, run),
            asked_alone=asked_alone,
            only_results=worksheet.only_results,
            steps=[step for step in steps if step not in asked_alone],
            results=run.method.results(self.voice, run, worksheet.places),
            links=run_links(say, "answers.html"),
        )
