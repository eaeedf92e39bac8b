"""A deck as one page, and as files to download."""

import posixpath
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ..addresses import relative
from ..export import decks, slide_svg
from ..slides.slide import Deck
from .controls import Button
from .output import Output

DOWNLOADS: dict[str, Callable[..., bytes]] = {"pptx": decks.pptx, "pdf": decks.pdf}


class Shown(NamedTuple):
    id: str
    title: str
    picture: Markup
    back: str  # the anchor of the slide before it
    on: str
    links: list[Button]  # between those two


def write_decks(output: Output, stem: str, deck: Deck) -> list[Button]:
    """Gives the links to them. One that lacks a font is left out, with a warning."""
    links = []
    for suffix, write in DOWNLOADS.items():
        address = f"{stem}.{suffix}"
        try:
            output.file(address, write(deck, output.palette), f"file-slides-{suffix}")
        except decks.MissingFont as error:
            output.warnings.append(f"{address} is left out. {error}")
        else:
            link = relative(posixpath.dirname(address), address)
            links.append(Button(output.say(f"file-slides-{suffix}"), link))
    return links


def page_body(
    output: Output, deck: Deck, title: str, downloads: Sequence[Button], notes: str = ""
) -> Markup:
    """`notes` is a link to the page that has the notes, if there is one."""
    say, slides = output.say, deck.slides
    anchors = ["", *(f"#{slide.id}" for slide in slides), ""]
    shown = []
    for number, slide, svg in zip(deck.numbers, slides, slide_svg.in_a_page(deck), strict=True):
        back, own, on = anchors[number - 1 : number + 2]
        links = [Button(say("slide-self", number=number, n=len(slides)), own)]
        if notes:
            links.append(Button(say("notes-link"), notes + own))
        if slide.page:
            links.append(Button(say("slide-leave"), slide.page))
        if number == 1:
            links += downloads
        shown.append(Shown(slide.id, slide.title.text, Markup(svg), back, on, links))
    return output.theme.render("slides.html", title=title, slides=shown)
