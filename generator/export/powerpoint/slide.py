"""One slide as PowerPoint's own things: placeholders, tables, pictures and groups of shapes."""

import io
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from ...arithmetic import add_up
from ...figures.bounds import Bounds
from ...slides.pieces import CELL_PADDING, Drawing, Formula, Picture, Piece, Table, TextBox, moved
from ...slides.slide import Deck
from ...slides.text import Paragraph, Span
from ..pictures import bitmap
from .master import UNSTYLED_TABLE, slide_number
from .paints import Paints
from .shapes import LINE, RECTANGLE, ShapeWriter
from .template import Template, area_of, placeholder
from .text import NO_INSETS, TextWriter
from .units import WHOLE, emus, place

TABLES = "http://schemas.openxmlformats.org/drawingml/2006/table"
TITLE_SCALES = (1, 0.89, 0.78, 0.68, 0.6, 0.5)
FROM_THE_TOP = f'<a:bodyPr wrap="square" {NO_INSETS} anchor="t"><a:noAutofit/></a:bodyPr>'


def _frame(piece: TextBox | Table) -> Bounds:
    return piece.x, piece.y, piece.x + piece.width, piece.y + piece.height


def _elements(xml: str) -> Any:
    return parse_xml(f"<p:spTree {nsdecls('p', 'a', 'r')}>{xml}</p:spTree>")


def _unlinked(spans: Iterable[Span]) -> Iterator[Span]:
    """Notes are read aloud or printed, so the address of a link is written after its words."""
    for address, linked in groupby(spans, lambda span: span.link if span.leads_away else ""):
        words = [span._replace(link="") for span in linked]
        yield from words
        if address and address != "".join(span.text for span in words):
            yield Span(f" ({address})")


class SlideWriter:
    """It writes XML. Adding shapes one by one with python-pptx would take ten times as long."""

    def __init__(self, template: Template, paints: Paints, deck: Deck, number: int) -> None:
        self.deck = deck
        self.number = number
        self.slide = deck.slides[number - 1]
        self.layout = template.layout(self.slide.kind)
        self.move = template.move
        self.added = template.presentation.slides.add_slide(self.layout.layout)
        self.paints = paints
        self.text = TextWriter(paints, deck.language, self._link_to)
        self.shapes = ShapeWriter(self.text)

    def _link_to(self, address: str) -> str:
        return str(self.added.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, True))

    def write(self) -> None:
        self.added.name = self.slide.id
        tree = self.added.shapes.element
        for empty in list(self.added.placeholders):
            tree.remove(empty.element)
        tree.extend(_elements("".join([self._title(), *self._pieces(), *self._foot()])))
        self._write_notes()

    def _placeholder(self, of_the_layout: Any, body: str, frame: Bounds | None = None) -> str:
        (marker,) = of_the_layout.element.xpath("p:nvSpPr/p:nvPr/p:ph")
        kept = [name for name in ("type", "idx") if name in marker.attrib]
        attributes = "".join(f' {name}="{escape(marker.get(name))}"' for name in kept)
        geometry = f"<a:xfrm>{place(frame)}</a:xfrm>" if frame else ""
        return (
            f"<p:sp><p:nvSpPr>{self.shapes.identity(of_the_layout.name)}<p:cNvSpPr>"
            f'<a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph{attributes}/></p:nvPr></p:nvSpPr>'
            f"<p:spPr>{geometry}</p:spPr><p:txBody>{body}</p:txBody></p:sp>"
        )

    def _title_scale(self, title: Paragraph) -> float:
        room = area_of(self.layout.title)
        for scale in TITLE_SCALES:
            size = self.layout.title_size * scale
            lines = len(title._replace(size=size).lines(room.width))
            if lines == 1 or lines * size * LINE <= room.height:
                break
        return scale

    def _title(self) -> str:
        """Its look is the layout's. A long one is shrunk in the way that PowerPoint itself does."""
        (title,) = self.slide.title.paragraphs
        scale = self._title_scale(title)
        fitting = f'<a:normAutofit fontScale="{round(scale * WHOLE)}"/>' if scale < 1 else ""
        unbolded = title._replace(spans=tuple(span._replace(bold=False) for span in title.spans))
        body = f"<a:bodyPr>{fitting}</a:bodyPr>{self.text.inheriting([unbolded])}"
        return self._placeholder(self.layout.title, body)

    def _pieces(self) -> Iterator[str]:
        """The first main text goes into the layout's place for it."""
        texts = [piece for piece in self.slide.pieces if isinstance(piece, TextBox)]
        main = next((text for text in texts if text.is_body), None)
        for piece in self.slide.pieces:
            if main is not None and piece is main and self.layout.body is not None:
                yield self._main_text(main)
            else:
                yield self._piece(moved(piece, self.move))

    def _main_text(self, text: TextBox) -> str:
        if self.slide.kind == "cover":
            body = f"<a:bodyPr><a:normAutofit/></a:bodyPr>{self.text.inheriting(text.paragraphs)}"
            return self._placeholder(self.layout.body, body)
        placed = moved(text, self.move)
        assert isinstance(placed, TextBox)
        body = FROM_THE_TOP + self.text.paragraphs(placed.paragraphs)
        return self._placeholder(self.layout.body, body, _frame(placed))

    def _piece(self, piece: Piece) -> str:
        match piece:
            case Drawing():
                return self.shapes.group(piece.shapes, "Figure", piece.alt)
            case TextBox():
                body = FROM_THE_TOP + self.text.paragraphs(piece.paragraphs)
                return self.shapes.text_box(
                    piece.text, _frame(piece), f"<p:txBody>{body}</p:txBody>"
                )
            case Table():
                return self._table(piece)
            case Formula():
                return self.shapes.formula(piece)
            case Picture():
                return self._picture(piece)

    def _margins(self, cell: Paragraph, width: float) -> str:
        """A template's font can be wider than ours, so a line may grow into the far margin."""
        padding = emus(CELL_PADDING * self.move.scale)
        is_one_line = cell.natural_width <= width - 2 * CELL_PADDING * self.move.scale
        left = 0 if is_one_line and cell.anchor != "start" else padding
        right = 0 if is_one_line and cell.anchor != "end" else padding
        return f'marL="{left}" marR="{right}" marT="0" marB="0"'

    def _cell(self, cell: Paragraph, width: float, merging: str, look: str) -> str:
        return (
            f"<a:tc{merging}><a:txBody><a:bodyPr/>{self.text.paragraphs([cell])}</a:txBody>"
            f'<a:tcPr {self._margins(cell, width)} anchor="ctr">{look}</a:tcPr></a:tc>'
        )

    def _row(self, table: Table, position: int) -> str:
        row = table.rows[position]
        above = table.rule_under(position - 1) if position else None
        rules = {"lnL": None, "lnR": None, "lnT": above, "lnB": table.rule_under(position)}
        look = "".join(self.paints.outline(colour, tag=side) for side, colour in rules.items())
        look += self.paints.fill(row.fill)
        *firsts, last = row.cells
        last_widths = table.widths[len(firsts) :]
        spare = len(last_widths) - 1
        pairs = zip(firsts, table.widths, strict=False)
        cells = [
            *(self._cell(cell, width, "", look) for cell, width in pairs),
            self._cell(
                last, add_up(last_widths), f' gridSpan="{spare + 1}"' if spare else "", look
            ),
            *[self._cell(Paragraph((), last.size), 0, ' hMerge="1"', look)] * spare,
        ]
        return f'<a:tr h="{emus(row.height)}">{"".join(cells)}</a:tr>'

    def _table(self, table: Table) -> str:
        columns = "".join(f'<a:gridCol w="{emus(width)}"/>' for width in table.widths)
        rows = "".join(self._row(table, position) for position in range(len(table.rows)))
        return (
            f"<p:graphicFrame><p:nvGraphicFramePr>{self.shapes.identity('Table')}"
            "<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>"
            f'<p:xfrm>{place(_frame(table))}</p:xfrm><a:graphic><a:graphicData uri="{TABLES}">'
            f'<a:tbl><a:tblPr firstRow="{int(table.has_heading)}">'
            f"<a:tableStyleId>{UNSTYLED_TABLE}</a:tableStyleId></a:tblPr>"
            f"<a:tblGrid>{columns}</a:tblGrid>{rows}</a:tbl></a:graphicData></a:graphic>"
            "</p:graphicFrame>"
        )

    def _picture(self, picture: Picture) -> str:
        content, frame = bitmap(picture)
        _, link = self.added.part.get_or_add_image_part(io.BytesIO(content))
        return (
            f"<p:pic><p:nvPicPr>{self.shapes.identity('Picture', picture.alt)}<p:cNvPicPr>"
            '<a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>'
            f'<p:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch>'
            f"</p:blipFill><p:spPr><a:xfrm>{place(frame)}</a:xfrm>{RECTANGLE}</p:spPr></p:pic>"
        )

    def _foot(self) -> Iterator[str]:
        """Each part is left out if the layout has no place for it."""
        if self.slide.kind == "cover":
            return
        foot = self.deck.foot_of(self.number)
        footer = placeholder(self.layout.layout, (PP_PLACEHOLDER.FOOTER,))
        number = placeholder(self.layout.layout, (PP_PLACEHOLDER.SLIDE_NUMBER,))
        if footer is not None:
            inked = foot._replace(spans=tuple(span._replace(fill="ink") for span in foot.spans))
            yield self._placeholder(footer, f"<a:bodyPr/>{self.text.inheriting([inked])}")
        if number is not None:
            field = slide_number(str(self.number), f'<a:rPr lang="{self.deck.language}"/>')
            yield self._placeholder(number, f"<a:bodyPr/><a:p>{field}</a:p>")

    def _write_notes(self) -> None:
        frame = self.added.notes_slide.notes_text_frame
        if frame is None or not self.slide.notes:
            return
        unlinked = [note._replace(spans=tuple(_unlinked(note.spans))) for note in self.slide.notes]
        (empty,) = frame.paragraphs
        body = empty._element.getparent()
        body.remove(empty._element)
        body.extend(_elements(self.text.inheriting(unlinked)))
