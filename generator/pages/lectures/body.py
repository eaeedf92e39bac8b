"""The Markdown under one heading, as the blocks of a slide and its notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode as Node

from ...figures.shapes import Anchor
from ...mistake import printable, quoted
from ...slides.blocks import Block, CodeBlock, FormulaBlock, PictureBlock, Words
from ...slides.code import code_lines
from ...slides.formulas import UnsetFormula, in_a_line, on_its_own_line
from ...slides.parts import PartReader
from ...slides.stack import Answer, Columns
from ...slides.tables import Cell, TableBlock
from ...slides.text import Span, spans_of
from ...words.catalogue import Catalogue
from ..links import target
from ..manuscript import STAND_IN, Manuscript
from .inline import InlineReader
from .placeholders import Part

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
ALIGNMENTS: dict[str, Anchor] = {"text-align:right": "end", "text-align:center": "middle"}
MINUTES = re.compile(r"(\d{1,3}(?:[.,]\d+)?)\s*(?:min\w*\.?)?")
BULLETS = "•–"
MISPLACED = {
    "heading": "a heading starts a slide, so it cannot stand in a list, a column or the notes.",
    "hr": "a line of --- does not start a slide. Write a heading, such as ## Title.",
    "container_fold": "a slide has no folds. Use ::: answer or ::: notes.",
}


def line_of(node: Node) -> int:
    return node.map[0] + 1 if node.map else 1


def value_of(node: Node, manuscript: Manuscript) -> object:
    """Of the placeholder that is the whole of this paragraph. None if there is no such one."""
    found = STAND_IN.fullmatch(node.children[0].content) if node.type == "paragraph" else None
    return manuscript.values[int(found[1])][0] if found else None


class BodyReader:
    def __init__(self, manuscript: Manuscript, say: Catalogue, content: Path) -> None:
        self.manuscript = manuscript
        self.say = say
        self.content = content  # the project's folder of that name
        self.inline = InlineReader(manuscript, say)
        self.notes: list[Words] = []
        self.figure_notes: list[Words] = []  # how to read the figures
        self.answer_notes: list[Words] = []  # for the slide that gives the answer
        self.minutes = 0.0
        self.has_answer = False
        self._in_notes = False

    def blocks(self, nodes: Sequence[Node], level: int = 0) -> list[Block]:
        blocks: list[Block] = []
        columns: list[Node] = []
        for node in nodes:
            if node.type == "container_column":
                columns.append(node)
            elif node.type == "container_notes":
                self._read_notes(node)
            else:
                blocks += [*self._columns(columns), *self._blocks(node, level)]
                columns = []
        return [*blocks, *self._columns(columns)]

    def _columns(self, columns: Sequence[Node]) -> list[Block]:
        if not columns:
            return []
        line = line_of(columns[0])
        contents = [self.blocks(column.children) for column in columns]
        if len(contents) != 2:
            problem = (
                f"a slide can have two columns side by side, and here there are {len(contents)}."
            )
            self.manuscript.report(line, f"{problem} Write ::: column twice.")
            return []
        return [Columns(line, *contents)]

    def _blocks(self, node: Node, level: int) -> Iterator[Block]:
        line = line_of(node)
        match node.type:
            case "paragraph":
                yield from self._paragraph(node, level)
            case "bullet_list" | "ordered_list":
                yield from self._items(node, level + 1)
            case "blockquote":
                yield from self.blocks(node.children, level + 1)
            case "fence" | "code_block":
                source = self.manuscript.plain(node.content)
                yield CodeBlock(line, code_lines(source, node.info.strip()))
            case "math_block" | "amsmath":
                yield from self._formula(node.content, line)
            case "table":
                yield self._table(node)
            case "container_columns":
                yield from self.blocks(node.children)
            case "container_answer":
                yield self._answer(node)
            case _:
                self.manuscript.report(line, MISPLACED.get(node.type, "a slide cannot show this."))

    def _paragraph(self, node: Node, level: int) -> Iterator[Block]:
        line = line_of(node)
        (inline,) = node.children
        kinds = [child.type for child in inline.children if child.content or child.type != "text"]
        value = value_of(node, self.manuscript)
        if isinstance(value, Part):
            yield from self._part(value.part, line)
        elif kinds == ["image"]:
            yield from self._picture(next(c for c in inline.children if c.type == "image"), line)
        elif kinds == ["math_inline_double"]:
            yield from self._formula(inline.content.strip("$"), line)
        elif self.manuscript.is_block(inline.content):
            problem = (
                "this makes whole slides, so it cannot stand in a list, a column or the notes."
            )
            self.manuscript.report(line, problem)
        elif inline.token and (spans := self.inline.spans(inline.token, line)):
            yield Words(line, spans, level)

    def _items(self, node: Node, level: int) -> Iterator[Block]:
        first_number = int(node.attrs.get("start", 1))
        for number, item in enumerate(node.children, first_number):
            bullet = f"{number}." if node.type == "ordered_list" else BULLETS[(level - 1) % 2]
            blocks = self.blocks(item.children, level)
            if blocks and isinstance(blocks[0], Words) and not blocks[0].bullet:
                blocks[0] = replace(blocks[0], bullet=bullet)
            yield from blocks

    def _part(self, part: object, line: int) -> list[Block]:
        reader = PartReader(self.say, line)
        try:
            blocks = reader.blocks(part)
        except ValueError as error:
            self.manuscript.report(line, str(error))
            return []
        self.figure_notes += [Words(line, spans_of(self.say, note)) for note in reader.notes]
        return blocks

    def _formula(self, latex: str, line: int) -> Iterator[Block]:
        mathml = self.manuscript.mathml(latex, True, line)
        try:
            if mathml and self._in_notes:
                yield Words(line, in_a_line(mathml, Span("")))
            elif mathml:
                yield FormulaBlock(line, on_its_own_line(mathml, self.manuscript.plain(latex)))
        except UnsetFormula as error:
            self.manuscript.report(line, f"this formula cannot stand here: {error}.")

    def _table(self, node: Node) -> TableBlock:
        rows = []
        for row in (row for section in node.children for row in section.children):
            cells = []
            for cell in row.children:
                (inline,) = cell.children
                assert inline.token
                style = Span("", "soft" if cell.type == "th" else "ink")
                anchor = ALIGNMENTS.get(str(cell.attrs.get("style")), "start")
                cells.append(Cell(self.inline.spans(inline.token, line_of(row), style), anchor))
            rows.append(cells)
        return TableBlock(line_of(node), rows)

    def _picture(self, image: Node, line: int) -> Iterator[Block]:
        assert image.token
        self.manuscript.link(image.token, line)
        link = str(image.attrs.get("src", ""))
        address, _ = target(self.manuscript.chapter.folder, link)
        path = self.content / address
        if not address.startswith("files/") or not path.is_file():
            advice = "Put the picture into content/files, and write ../files/NAME."
            self.manuscript.report(line, f"there is no picture {quoted(link)}. {advice}")
        elif path.suffix.lower() not in PICTURES:
            problem = f"a slide cannot show {quoted(link)}. Save the picture as PNG, JPEG or SVG."
            self.manuscript.report(line, problem)
        else:
            alt = printable(self.manuscript.plain(image.content))
            yield PictureBlock(line, link, path.read_bytes(), alt)

    def _answer(self, node: Node) -> Answer:
        """Notes within it belong to the slide that shows it."""
        self.has_answer = True
        outer_notes, outer_figure_notes = self.notes, self.figure_notes
        self.notes = self.figure_notes = self.answer_notes
        blocks = self.blocks(node.children)
        self.notes, self.figure_notes = outer_notes, outer_figure_notes
        return Answer(line_of(node), blocks)

    def _read_notes(self, node: Node) -> None:
        label = node.info.strip().removeprefix("notes").strip()
        if minutes := MINUTES.fullmatch(label):
            self.minutes += float(minutes[1].replace(",", "."))
        elif label:
            problem = (
                "only a time can follow ::: notes, such as 2 min. Put the notes on the next line."
            )
            self.manuscript.report(line_of(node), problem)
        self._in_notes = True
        for block in self.blocks(node.children):
            if isinstance(block, Words):
                self.notes.append(block)
            else:
                problem = (
                    f"notes hold only text and lists. Move this {block.called} onto the slide."
                )
                self.manuscript.report(block.line, problem)
        self._in_notes = False
