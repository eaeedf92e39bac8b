"""A lecture's Markdown as a deck."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup

from ...course.course import Chapter
from ...course.kinds import checked
from ...course.slugs import anchor_for
from ...figures.text import beginning_of
from ...mistake import printable
from ...slides import blocks as laying
from ...slides.fitting import Misfit, check_fit, content_slides, cover, divider, retitled
from ...slides.moves import CORNER
from ...slides.pieces import TextBox
from ...slides.slide import (
    LEFT,
    NUMBER_ROOM,
    RIGHT,
    SMALLEST,
    SMALLEST_IN_A_HALL,
    Deck,
    Slide,
)
from ...slides.text import Paragraph, Span, plain
from ..blocks import Block
from ..folds import unclosed
from ..links import target
from ..manuscript import Manuscript
from ..markdown import lecture_parser
from ..output import Output
from ..placeholders.offered import context_of, placeholders
from ..placeholders.values import Values
from ..stray_markup import stray_markup
from .body import BodyReader, line_of, value_of
from .habits import NOT_A_CONTAINER, habits, left_open
from .inline import InlineReader
from .placeholders import Part, SlidePlaceholders, Slides

NOT_CLOSED = "this ::: is not closed. Add a line with only ::: after its text."
FOOT_ROOM = RIGHT - LEFT - NUMBER_ROOM - CORNER * SMALLEST_IN_A_HALL / SMALLEST


class Section(NamedTuple):
    """A heading, and all up to the next. What comes before the first heading has none."""

    heading: Node | None
    nodes: list[Node]


def _sections(nodes: Sequence[Node]) -> list[Section]:
    sections = [Section(None, [])]
    for node in nodes:
        if node.type == "heading":
            sections.append(Section(node, []))
        elif node.type != "hr" or (node.next_sibling and node.next_sibling.type != "heading"):
            sections[-1].nodes.append(node)  # other programs need a --- before each slide
    return sections


def _notes(words: Sequence[laying.Words]) -> list[Paragraph]:
    return [paragraph.paragraph(SMALLEST) for paragraph in words]


def _unseen(slide: Slide) -> list[Paragraph]:
    """The notes of a run's slide, without those that only repeat its text."""
    shown = [piece.text for piece in slide.pieces if isinstance(piece, TextBox)]
    return [note for note in slide.notes if not any(note.text in text for text in shown)]


def _with_notes(slide: Slide, reader: BodyReader) -> Slide:
    """The author's notes come before those that were generated."""
    notes = [*_notes(reader.notes), *slide.notes, *_notes(reader.figure_notes)]
    return slide._replace(notes=notes, minutes=slide.minutes + reader.minutes)


def _in_the_foot(text: str) -> str:
    return beginning_of(printable(text), FOOT_ROOM, False, SMALLEST_IN_A_HALL)


class Lecture(Manuscript):
    """Its deck can be used only if it has no problems."""

    def __init__(self, output: Output, chapter: Chapter) -> None:
        values = Values(output.say)

        def show(value: Any) -> Markup:
            return Block() if isinstance(value, Part | Slides) else values.show(value)

        own = SlidePlaceholders(context_of(output, chapter))
        functions = {"moves": checked(own.moves), "ask": checked(own.ask)}
        functions |= placeholders(output, chapter, Part)
        super().__init__(lecture_parser(), chapter, functions, show)
        self.say = output.say
        self.course = output.course
        self.anchors: set[str] = set()
        title = printable(chapter.fields.title)
        foot = plain(_in_the_foot(title), SMALLEST_IN_A_HALL, "soft")
        tokens = self.markdown.parse(self.body)
        slides: list[Slide] = []
        if self._is_sound(tokens):
            slides += self._slides(title, _sections(Node(tokens).children))
            self.report_unused_claims()
        else:
            slides += self._cover(title, Section(None, []))
        self.deck = Deck(title, output.say.language, foot, slides)

    def _is_sound(self, tokens: Sequence[Token]) -> bool:
        """After a block that is not closed, any further error would only mislead."""
        for line, doubt in (*stray_markup(tokens, NOT_A_CONTAINER), *habits(tokens)):
            self.warn(line, doubt)
        faults = dict.fromkeys(unclosed(tokens, self.body), NOT_CLOSED) | dict(left_open(tokens))
        for line, problem in sorted(faults.items()):
            self.report(line, problem)
        return not faults

    def _slides(self, title: str, sections: Sequence[Section]) -> Iterator[Slide]:
        given = (section.heading.attrs.get("id") for section in sections if section.heading)
        self.anchors = {"main", *(str(anchor) for anchor in given if anchor)}
        part = ""
        for section in sections:
            if section.heading and "part" in section.heading.attrs:
                part = _in_the_foot(self.plain(str(section.heading.attrs["part"])))
            try:
                slides = (
                    self._of_a_section(section) if section.heading else self._cover(title, section)
                )
            except Misfit as misfit:
                self.report(misfit.line, misfit.problem)
                continue
            for slide in slides:
                is_linked = not self.course.leaves_out(target(self.chapter.folder, slide.page)[0])
                yield slide._replace(part=part, page=slide.page if is_linked else "")

    def _new_anchor(self, wanted: str) -> str:
        anchor = wanted
        number = 1
        while anchor in self.anchors:
            number += 1
            anchor = f"{wanted}-{number}"
        self.anchors.add(anchor)
        return anchor

    def _reader(self) -> BodyReader:
        return BodyReader(self, self.say, self.course.project / "content")

    def _cover(self, title: str, section: Section) -> list[Slide]:
        before, made = self._parted(section.nodes)
        reader = self._reader()
        blocks = reader.blocks(before)
        line = self.chapter.document.lines.get(("title",), 1)
        if not blocks and self.description:
            blocks = [laying.Words(line, (Span(printable(self.description)),))]
        slide = cover(self._new_anchor("start"), line, title, blocks)
        return [_with_notes(slide, reader), *self._made(made, SMALLEST_IN_A_HALL)]

    def _parted(self, nodes: list[Node]) -> tuple[list[Node], list[Node]]:
        """Before the first placeholder that makes whole slides, and from there on."""
        for place, node in enumerate(nodes):
            if isinstance(value_of(node, self), Slides):
                return nodes[:place], nodes[place:]
        return nodes, []

    def _of_a_section(self, section: Section) -> list[Slide]:
        heading = section.heading
        assert heading
        line = line_of(heading)
        (inline,) = heading.children
        assert inline.token
        title = InlineReader(self, self.say).spans(inline.token, line)
        anchor = str(heading.attrs.get("id", ""))
        anchor = anchor or self._new_anchor(anchor_for(self.plain(inline.content)))
        self.lines[f"#{anchor}"] = line
        is_small = "small" in str(heading.attrs.get("class", "")).split()
        smallest = SMALLEST if is_small else SMALLEST_IN_A_HALL
        before, after = self._parted(section.nodes)
        reader = self._reader()
        blocks = reader.blocks(before)
        made = self._made(after, smallest)
        if blocks:
            first, *answer = content_slides(anchor, line, title, blocks, smallest)
            notes = _notes(reader.answer_notes)
            made[:0] = [
                slide._replace(id=self._new_anchor(f"{anchor}-answer"), notes=notes)
                for slide in answer
            ]
        elif made:  # the first of them gets the heading
            first = retitled(made.pop(0), line, title)._replace(id=anchor)
        else:
            first = divider(anchor, line, title)
        return [_with_notes(first, reader), *made]

    def _made(self, nodes: Sequence[Node], smallest: int) -> list[Slide]:
        """The notes after such a placeholder go to its slides, one block to each, in order."""
        slides: list[Slide] = []
        readers: list[BodyReader] = []  # one for the notes of each slide
        waiting = 0  # the place of the first slide that has no notes yet
        for node in nodes:
            value = value_of(node, self)
            if isinstance(value, Slides):
                waiting = len(slides)
                made = self._of_a_run(value, line_of(node), smallest)
                slides += made
                readers += (self._reader() for _ in made)
                continue
            if readers[min(waiting, len(slides) - 1)].blocks([node]):
                problem = "the placeholder above makes whole slides, so this needs a heading."
                self.report(line_of(node), problem)
            waiting += 1
        return list(map(_with_notes, slides, readers))

    def _of_a_run(self, wanted: Slides, line: int, smallest: int) -> list[Slide]:
        try:
            slides = list(wanted.make(smallest))
        except ValueError as error:
            raise Misfit(line, str(error)) from error
        for slide in slides:
            check_fit(slide, line, smallest)
        return [
            slide._replace(id=self._new_anchor(f"{wanted.name}-{slide.id}"), notes=_unseen(slide))
            for slide in slides
        ]
