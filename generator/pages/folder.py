"""What the folder of any run has, searched or sampled: titles, slides, and the links among them."""

from typing import Any

from ..analysis.run import Run
from ..analysis.sampled import SampledRun
from ..course.course import Chapter
from ..slides.slide import Deck
from ..words.phrase import Phrase
from . import slides
from .controls import Button, run_links
from .output import Output, fits


class RunFolder:
    def __init__(
        self, output: Output, chapter: Chapter, run: Run | SampledRun, settings: Phrase, deck: Deck
    ) -> None:
        self.output, self.chapter, self.run = output, chapter, run
        self.settings, self.deck, self.name = settings, deck, f"{chapter.name}/{run.name}"
        self.downloads = slides.write_decks(output, self.name, deck) if output.decks else []

    def at(self, file: str) -> str:
        return f"{self.name}/{file}"

    def write_slides(self) -> None:
        slides.write_page(self.output, self.name, self.deck, self.settings, self.downloads)

    def page(self, name: str, kind: str, template: str = "", **context: Any) -> None:
        """One that is too large leaves out its figures, and then its rankings too."""
        say, settings = self.output.say, self.settings
        title = say.text(f"{kind}-title", lesson=self.chapter.short, run=self.run.label)
        for figures, numbers in ((True, True), (False, True), (False, False)):
            body = self.output.theme.render(
                template or f"{kind}.html",
                title=title,
                settings=settings,
                figures=figures,
                numbers=numbers,
                **context,
            )
            if fits(body):
                break
        description = say.text(f"{kind}-description", settings=settings)
        self.output.page(self.at(f"{name}.html"), self.chapter, title, description, body)

    def step(
        self, number: int, template: str, title: str, lead: Phrase, first_move: str, **context: Any
    ) -> None:
        say = self.output.say
        slide = Button(say("to-slides"), "slides.html#start")
        if number in self.deck.steps:
            slide = Button(say("to-slide"), f"slides.html#step-{number}-{first_move}")
        links = [slide, *run_links(say, "step-0.html", "slides.html"), *self.downloads]
        body = self.output.theme.render(
            template, title=title, settings=self.settings, links=links, **context
        )
        tab = say.text("step-tab", lesson=self.chapter.short, title=title)
        self.output.page(self.at(f"step-{number}.html"), self.chapter, tab, say.plain(lead), body)
