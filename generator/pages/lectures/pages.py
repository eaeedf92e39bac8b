"""The files of a lecture: its slides, its notes and its downloads."""

from ...addresses import relative
from ...course.course import Chapter
from ...mistake import Mistake
from .. import slides
from ..chapters import loose_ends
from ..links import unlinked
from ..output import Output
from .lecture import Lecture
from .notes import notes_body


def write_lecture(output: Output, chapter: Chapter) -> None:
    say = output.say
    lecture = Lecture(output, chapter)
    if lecture.problems:
        raise Mistake(lecture.problems)
    output.warnings += [*lecture.warnings, *loose_ends(output, chapter, lecture)]
    deck = lecture.deck
    downloads = slides.write_decks(output, chapter.name, deck) if output.decks else []
    description = lecture.description or deck.title
    notes_address = f"{chapter.name}.notes.html"
    notes_title = say.text("notes-title", deck=deck.title)
    to_notes = relative(chapter.folder, notes_address)
    to_slides = relative(chapter.folder, chapter.address)
    pages = [
        (
            chapter.address,
            deck.title,
            slides.page_body(output, deck, deck.title, downloads, to_notes),
        ),
        (notes_address, notes_title, notes_body(output, deck, notes_title, to_slides, downloads)),
    ]
    for address, title, body in pages:
        output.page(
            address,
            chapter,
            title,
            description,
            unlinked(body, chapter.folder, output.course.leaves_out),
            chapter.document.path,
            lecture.lines,
            bare=address == chapter.address,
        )
