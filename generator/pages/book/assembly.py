"""Puts the book together: the chapters, the answers, and the steps that the chapters rely on."""

from collections.abc import Mapping, Sequence

from bs4 import BeautifulSoup, Tag

from ...course.course import Chapter
from ..chapters import prose_of
from ..links import ELSEWHERE, target
from ..output import Output
from .answers import take_answers
from .evidence import Evidence, evidence
from .linking import prefix_anchors, relied_on, relink
from .markup import parsed, remove
from .parts import Draft, Part, anchor_of, in_reading_order, title_of


def _open(note: Tag) -> None:
    """Its label becomes its title, unless it begins with a heading of its own."""
    if note.select_one(":scope > details + :is(h2, h3, h4)"):
        remove(note, ":scope > details")
    for label in note.select(":scope > details > summary"):
        label.name = "p"
        label["class"] = "note-title"
    for fold in note.select(":scope > details"):
        fold.unwrap()
    note.unwrap()


def _unfolded(html: str) -> BeautifulSoup:
    """The HTML with nothing to click: no buttons, and no folds but the answers."""
    body = parsed(html)
    remove(body, ".ways, .tools, details.fold")
    remove(body, ".unlisted")  # which refers to a file of the site
    for note in body.select(".notes"):
        _open(note)
    remove(body, ".card details")  # a draw's numbers, which its picture also gives
    return body


def _draft(output: Output, chapter: Chapter) -> Draft:
    course = output.course
    prose = prose_of(output, chapter)
    anchor = anchor_of(course, chapter)
    part = Part(anchor, title_of(course, chapter), _unfolded(prose.html), bool(chapter.part_of))
    draft = Draft(chapter, part, authored=set(prose.lines))
    prefix_anchors(draft)
    for image in part.body.select("img"):  # from here on, its source is an address of the site
        if not ELSEWHERE.match(str(image["src"])):
            image["src"], _ = target(chapter.folder, str(image["src"]))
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
    body = _unfolded(output.theme.render("book/evidence.html", entries=entries))
    for link in body.select("a"):
        link.unwrap()
    return [Part("back:steps", output.say.text("book-evidence"), body)]


def assemble(output: Output) -> list[Part]:
    drafts = [_draft(output, chapter) for chapter in in_reading_order(output.course)]
    found = evidence(output, relied_on(drafts))
    relink(output, drafts, found)
    chapters = [draft.part for draft in drafts]
    return [*chapters, *_answers(output, chapters), *_evidence(output, found)]
