"""A lecture's second page: each slide beside its notes, and the plan of the time."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from markupsafe import Markup

from ...arithmetic import add_up
from ...export import slide_svg
from ...parts.grid import Grid, GridLine, column
from ...slides.slide import Deck
from ...slides.text import Paragraph, Span
from ...words.catalogue import Catalogue
from ...words.numbers import number
from ...words.phrase import Link, Phrase, Style, Text, joined, linked, styled
from ..blocks import block
from ..controls import Button
from ..output import Output


class Noted(NamedTuple):
    id: str
    title: str
    about: Text  # its number, and its time
    picture: Markup
    notes: list[tuple[int, Phrase]]  # each paragraph, after how far it is indented


def _phrase(span: Span) -> Text:
    text: Text = span.text
    marks: dict[Style, bool] = {
        "strong": span.bold,
        "stressed": span.italic,
        "code": span.mono,
        "power": span.rise > 0,
        "index": span.rise < 0,
    }
    for style, applies in marks.items():
        if applies:
            text = styled(style, text)
    return text


def _paragraph(paragraph: Paragraph) -> Phrase:
    parts: list[Text] = [f"{paragraph.bullet} "] if paragraph.bullet else []
    for (link, claim), spans in groupby(paragraph.spans, lambda span: (span.link, span.claim)):
        parts.append(Phrase(tuple(map(_phrase, spans)), link=Link(link, claim) if link else None))
    return Phrase(tuple(parts))


def _plan(say: Catalogue, deck: Deck, is_timed: bool) -> Grid | None:
    """A line for each part. None if the lecture has no parts."""
    lines = []
    for part, numbers in groupby(deck.numbers, lambda number: deck.slides[number - 1].part):
        places = list(numbers)
        slides = [deck.slides[place - 1] for place in places]
        name = linked(part or slides[0].title.text, f"#{slides[0].id}")
        cells: list[Text] = [name, f"{places[0]}–{places[-1]}" if places[1:] else str(places[0])]
        if is_timed:
            cells.append(number(add_up(slide.minutes for slide in slides)))
        lines.append(GridLine(cells))
    columns = [column(say, "column-part", "name"), column(say, "column-slides")]
    if is_timed:
        columns.append(column(say, "column-minutes"))
    return Grid("plan", columns, lines) if len(lines) > 1 else None


def _noted(say: Catalogue, deck: Deck, slides_link: str) -> Iterator[Noted]:
    ends = accumulate(slide.minutes for slide in deck.slides)
    pictures = slide_svg.in_a_page(deck)
    for place, slide, end, svg in zip(deck.numbers, deck.slides, ends, pictures, strict=True):
        about: list[Text] = [linked(say("notes-slide", number=place), f"{slides_link}#{slide.id}")]
        if slide.minutes:
            about.append(say("notes-clock", first=number(end - slide.minutes), last=number(end)))
        notes = [(paragraph.level, _paragraph(paragraph)) for paragraph in slide.notes]
        yield Noted(slide.id, slide.title.text, joined(about, " · "), Markup(svg), notes)


def notes_body(
    output: Output, deck: Deck, title: str, slides_link: str, downloads: Sequence[Button]
) -> Markup:
    say = output.say
    minutes = add_up(slide.minutes for slide in deck.slides)
    about = [say("notes-about", n=len(deck.slides))]
    if minutes:
        about.append(say("notes-length", minutes=number(minutes)))
    spans = [span for slide in deck.slides for note in slide.notes for span in note.spans]
    if any(span.claim for span in spans):
        about.append(say("notes-claims"))
    return output.theme.render(
        "notes.html",
        title=title,
        about=joined(about),
        ways=[Button(say("notes-present"), slides_link), *downloads],
        plan=block(output.theme, _plan(say, deck, bool(minutes))),
        slides=list(_noted(say, deck, slides_link)),
    )
