"""Puts the book together: the chapters, the answers, and the steps that the chapters rely on."""

from collections.abc import Mapping, Sequence

from bs4 import BeautifulSoup, Tag

from ...course.course import Chapter
from ..chapters import prose_of
from ..links import target, unlinked
from ..output import Output
from .answers import take_answers
from .evidence import Evidence, evidence
from .linking import prefix_anchors, relied_on, relink
from .markup import parsed, remove, with_class
from .parts import Draft, Part, anchor_of, in_reading_order, title_of
from .pictures import OwnPicture, Slots, image_at

# Buttons, the links under a figure, a ranking's fold, and its link to the trace.
ONLY_FOR_THE_SITE = ("ways", "tools", "fold", "unlisted")


def _open(note: Tag) -> None:
    """Its label becomes its title, unless it begins with a heading of its own."""
    if note.select_one(":scope > details + :is(h2, h3, h4)"):
        remove(note.select(":scope > details"))
    for label in note.select(":scope > details > summary"):
        label.name = "p"
        label["class"] = "note-title"
    for fold in note.select(":scope > details"):
        fold.unwrap()
    note.unwrap()


def _unfolded(html: str) -> BeautifulSoup:
    """The HTML with nothing to click: no buttons, and no folds but the answers."""
    body = parsed(html)
    remove(with_class(body, *ONLY_FOR_THE_SITE))
    for note in with_class(body, "notes"):
        _open(note)
    for card in with_class(body, "card"):
        remove(card.find_all("details"))  # a draw's numbers, which its picture also gives
    return body


def _take_pictures(output: Output, draft: Draft, slots: Slots) -> None:
    """A picture that a book cannot hold gives way to its description."""
    for element in draft.part.body.find_all("img"):
        address, _ = target(draft.chapter.folder, str(element["src"]))
        description = str(element["alt"])
        if image := image_at(output.files, address):
            element.replace_with(parsed(slots.slot(OwnPicture(image, description))))
        else:
            element.replace_with(description)


def _draft(output: Output, chapter: Chapter, slots: Slots) -> Draft:
    course = output.course
    prose = prose_of(output, chapter)
    anchor = anchor_of(course, chapter)
    part = Part(anchor, title_of(course, chapter), _unfolded(prose.html), bool(chapter.part_of))
    draft = Draft(chapter, part, authored=set(prose.lines))
    prefix_anchors(draft)
    _take_pictures(output, draft, slots)
    return draft


def _answers(output: Output, chapters: Sequence[Part]) -> list[Part]:
    taken = [(part, take_answers(output, part)) for part in chapters]
    groups = [(part.anchor, part.title, answers) for part, answers in taken if answers]
    if not groups:
        return []
    html = output.theme.render("book/answers.html", groups=groups)
    return [Part("back:answers", output.say.text("book-answers"), parsed(html))]


def _evidence(output: Output, found: Mapping[str, Evidence]) -> list[Part]:
    if not found:
        return []
    entries = [entry for _, entry in found.values()]
    html = output.theme.render("book/evidence.html", entries=entries)
    body = _unfolded(unlinked(html, "", is_absent=lambda _: True))
    return [Part("back:steps", output.say.text("book-evidence"), body)]


def assemble(site: Output, slots: Slots) -> list[Part]:
    output = site.drawn_by(slots.drawer)
    drafts = [_draft(output, chapter, slots) for chapter in in_reading_order(output.course)]
    found = evidence(output, relied_on(drafts))
    relink(output, drafts, found)
    chapters = [draft.part for draft in drafts]
    return [*chapters, *_answers(output, chapters), *_evidence(output, found)]
