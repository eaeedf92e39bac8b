"""What a slide is made of. Each piece says what it is, so that PowerPoint can have its own kind."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..arithmetic import add_up
from ..figures.bounds import ANCHORS
from ..figures.shapes import Box, Colour, Line, Move, Point, Shape
from .text import INDENT, LEADING, Paragraph, Span, TextLine

CELL_PADDING = 10  # on the left and on the right


class Drawing(NamedTuple):
    shapes: Sequence[Shape]
    alt: str = ""  # for a screen reader. Without it, the drawing is only decoration.


class TextBox(NamedTuple):
    x: float
    y: float
    width: float
    paragraphs: Sequence[Paragraph]
    is_body: bool = False  # whether it is the slide's main text

    @property
    def height(self) -> float:
        return add_up(paragraph.height(self.width) for paragraph in self.paragraphs)

    @property
    def text(self) -> str:
        return "\n".join(paragraph.text for paragraph in self.paragraphs)

    def lines(self) -> Iterator[TextLine]:
        top = self.y
        for paragraph in self.paragraphs:
            size = paragraph.size
            left = self.x + paragraph.indent
            x = left + (self.width - paragraph.indent) * ANCHORS[paragraph.anchor]
            y = top + paragraph.gap + size * LEADING / 2
            if paragraph.bullet:
                yield TextLine(left - INDENT * size, y, [Span(paragraph.bullet, "tone0")], size)
            for row, spans in enumerate(paragraph.lines(self.width)):
                if spans:
                    yield TextLine(x, y + row * size * LEADING, spans, size, paragraph.anchor)
            top += paragraph.height(self.width)


class TableRow(NamedTuple):
    cells: Sequence[Paragraph]  # if there are too few, the last takes the columns that are left
    height: float
    fill: Colour | None = None


class Table(NamedTuple):
    x: float
    y: float
    widths: Sequence[float]
    rows: Sequence[TableRow]
    has_heading: bool = True  # only then does it have lines between its rows

    @property
    def width(self) -> float:
        return add_up(self.widths)

    @property
    def height(self) -> float:
        return add_up(row.height for row in self.rows)

    def rule_under(self, place: int) -> Colour | None:
        if not self.has_heading:
            return None
        return "line" if place == 0 else "grid"

    def _cells(self, row: TableRow, top: float) -> Iterator[TextBox]:
        for column, cell in enumerate(row.cells):
            is_last = column == len(row.cells) - 1
            width = add_up(self.widths[column:]) if is_last else self.widths[column]
            inner_width = width - 2 * CELL_PADDING
            x = self.x + add_up(self.widths[:column]) + CELL_PADDING
            y = top + (row.height - cell.height(inner_width)) / 2
            yield TextBox(x, y, inner_width, [cell])

    def drawn(self) -> Iterator[Drawing | TextLine]:
        paint: list[Shape] = []
        lines: list[TextLine] = []
        top = self.y
        for place, row in enumerate(self.rows):
            bottom = top + row.height
            if row.fill:
                paint.append(Box(self.x, top, self.width, row.height, fill=row.fill))
            if rule := self.rule_under(place):
                paint.append(Line([(self.x, bottom), (self.x + self.width, bottom)], rule, 1.5))
            lines += (line for cell in self._cells(row, top) for line in cell.lines())
            top = bottom
        if paint:
            yield Drawing(paint)
        yield from lines


class Outline(NamedTuple):
    """The shape of one sign. A segment is its end point, after two control points if it curves."""

    contours: Sequence[Sequence[Sequence[Point]]]  # the first segment of each says where it begins
    fill: Colour

    def moved(self, move: Move) -> "Outline":
        contours = [[move.points(segment) for segment in contour] for contour in self.contours]
        return Outline(contours, self.fill)


class Formula(NamedTuple):
    """One that stands on its own line. It is drawn, so that it needs no font for mathematics."""

    x: float
    y: float
    width: float
    height: float
    outlines: Sequence[Outline]  # measured from x and y
    latex: str


class Picture(NamedTuple):
    """An author's picture, as large as fits in this frame and in the middle of it."""

    x: float
    y: float
    width: float
    height: float
    link: str
    content: bytes
    alt: str


Piece = Drawing | TextBox | Table | Formula | Picture
Drawn = Drawing | TextLine | Formula | Picture  # for formats that have no paragraphs or tables


def drawn(piece: Piece) -> Iterator[Drawn]:
    if isinstance(piece, TextBox):
        yield from piece.lines()
    elif isinstance(piece, Table):
        yield from piece.drawn()
    else:
        yield piece


def _larger(paragraph: Paragraph, scale: float) -> Paragraph:
    return paragraph._replace(size=paragraph.size * scale, gap=paragraph.gap * scale)


def moved(piece: Piece, move: Move) -> Piece:
    if isinstance(piece, Drawing):
        return piece._replace(shapes=move(piece.shapes))
    scale = move.scale
    x = move.x + piece.x * scale
    y = move.y + piece.y * scale
    if isinstance(piece, TextBox):
        paragraphs = [_larger(paragraph, scale) for paragraph in piece.paragraphs]
        return piece._replace(x=x, y=y, width=piece.width * scale, paragraphs=paragraphs)
    if isinstance(piece, Table):
        rows = [
            TableRow([_larger(cell, scale) for cell in row.cells], row.height * scale, row.fill)
            for row in piece.rows
        ]
        return piece._replace(x=x, y=y, widths=[width * scale for width in piece.widths], rows=rows)
    resized = piece._replace(x=x, y=y, width=piece.width * scale, height=piece.height * scale)
    if isinstance(resized, Formula):
        return resized._replace(
            outlines=[outline.moved(Move(scale=scale)) for outline in resized.outlines]
        )
    return resized
