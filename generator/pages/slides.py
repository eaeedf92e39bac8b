"""A run's slides as one page, and as files to download."""

from html import escape
from typing import NamedTuple

from markupsafe import Markup

from ..export import decks
from ..slides.slide import HEIGHT, SMALLEST, WIDTH, Deck
from ..words.phrase import Phrase
from . import inline
from .controls import Button
from .output import Output

DOWNLOADS = {"slides.pptx": decks.pptx, "slides.pdf": decks.pdf}


class Shown(NamedTuple):
    id: str
    title: str
    picture: Markup
    links: list[Button]


def write_decks(output: Output, folder: str, deck: Deck) -> list[Button]:
    """Gives the links to them. One that lacks a font is left out, with a warning."""
    links = []
    for name, write in DOWNLOADS.items():
        kind = name.replace(".", "-")
        try:
            output.file(f"{folder}/{name}", write(deck, output.palette), f"file-{kind}")
        except decks.MissingFont as error:
            output.warnings.append(f"{folder}/{name} is left out. {error}")
        else:
            links.append(Button(output.say(f"file-{kind}"), name))
    return links


def write_page(
    output: Output, folder: str, deck: Deck, settings: Phrase, downloads: list[Button]
) -> None:
    say, slides, shown = output.say, deck.slides, []
    for before, slide, after in zip([None, *slides], slides, [*slides[1:], None], strict=False):
        attributes = f'role="img" aria-label="{escape(f"{slide.sentence.text} {slide.alt}")}"'
        links = [Button(say("slide-back"), f"#{before.id}")] if before else downloads.copy()
        links.append(Button(say("slide-leave"), f"step-{slide.step}.html"))
        links += [Button(say("slide-on"), f"#{after.id}")] if after else []
        picture = inline.element(slide.figure().shapes[1:], (WIDTH, HEIGHT), attributes, SMALLEST)
        shown.append(Shown(slide.id, slide.title.text, picture, links))
    title = say.text("slides-page-title", deck=deck.title)
    output.page(
        f"{folder}/slides.html",
        None,
        title,
        say.text("slides-description", settings=settings),
        output.theme.render("slides.html", title=title, slides=shown),
        bare=True,
    )
