"""Slides as a vector PDF with its fonts embedded, and as PNG pictures of that."""

import io
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from fpdf import FPDF
from fpdf.drawing import PaintedPath
from fpdf.drawing_primitives import color_from_hex_string

from ..arithmetic import add_up
from ..figures.bounds import ANCHORS, label_width
from ..figures.palette import Palette
from ..figures.shapes import Band, Box, Dot, Label, Line, Mark, Point, Tiles, marks
from ..slides.slide import HEIGHT, WIDTH, Deck
from .direction import in_stretches, with_marks
from .fonts import fonts_for
from .svg import BASELINE, OUTLINE

POINTS = 0.75  # in a pixel
PNG_WIDTH = 1920
FAMILY = "text"
# A cell centres its text 0.3 ems above the baseline.
CELL_SHIFT = BASELINE - 0.3
OVERHANG = 2  # pixels by which a label may be wider than its layout allows for
DASHES = (4, 3)
# Shaping is slow, and only accents and the scripts from Hebrew on need it. Symbols do not.
NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0590-\u200f]")

Drawn = Box | Dot | Line | Band | Tiles  # every mark but a label


class _Stretch(NamedTuple):
    """A part of a label that has one direction and one weight."""

    text: str
    rtl: bool
    bold: bool


def _stretches(label: Label) -> list[_Stretch]:
    plain = [_Stretch(text, rtl, label.bold) for text, rtl in in_stretches(label.text)]
    strong = [_Stretch(text, rtl, bold=True) for text, rtl in in_stretches(label.strong)]
    return plain + strong


def _follow(path: PaintedPath, points: Sequence[Point], smooth: bool) -> None:
    """Go through the points. The path must already be at the first of them."""
    for (x, y), (to_x, to_y) in pairwise(points):
        if smooth and y != to_y:
            halfway = (x + to_x) / 2
            path.curve_to(halfway, y, halfway, to_y, to_x, to_y)
        else:
            path.line_to(to_x, to_y)


def _add_outline(path: PaintedPath, mark: Drawn) -> None:
    match mark:
        case Box():
            radius = min(mark.radius, mark.height / 2, mark.width / 2)
            path.rectangle(mark.x, mark.y, mark.width, mark.height, radius, radius)
        case Dot():
            path.circle(mark.x, mark.y, mark.radius)
        case Line():
            path.move_to(*mark.points[0])
            _follow(path, mark.points, mark.smooth)
        case Band():
            path.move_to(*mark.upper[0])
            _follow(path, mark.upper, smooth=True)
            path.line_to(*mark.lower[-1])
            _follow(path, mark.lower[::-1], smooth=True)
        case Tiles():
            for x, width in mark.spans:
                path.rectangle(x, mark.y, width, mark.height)


def _painted(mark: Drawn, palette: Palette) -> PaintedPath:
    """The mark as a path with its colours, its opacity and its dashes."""
    path = PaintedPath()
    style = path.style
    style.auto_close = False
    style.fill_color = None
    style.stroke_color = None
    style.stroke_width = mark.width if isinstance(mark, Line) else OUTLINE
    if not isinstance(mark, Line) and mark.fill:
        style.fill_color = color_from_hex_string(palette[mark.fill])
    if isinstance(mark, Box | Dot | Line) and mark.stroke:
        style.stroke_color = color_from_hex_string(palette[mark.stroke])
    if not isinstance(mark, Dot):
        style.fill_opacity = mark.opacity
        style.stroke_opacity = mark.opacity
    if isinstance(mark, Box | Line) and mark.dashed:
        style.stroke_cap_style = "butt"
        style.stroke_dash_pattern = DASHES
    _add_outline(path, mark)
    return path


def _empty_document(title: str, text: str) -> FPDF:
    """A document with no pages yet, and with the fonts that `text` needs."""
    pdf = FPDF(unit=POINTS, format=(WIDTH, HEIGHT))
    pdf.set_title(title)
    pdf.set_auto_page_break(False)
    pdf.set_margin(0)
    pdf.c_margin = 0
    pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # the same deck gives the same bytes
    fonts = fonts_for(text)
    pdf.add_font(FAMILY, "", fonts.regular)
    pdf.add_font(FAMILY, "B", fonts.bold)
    fallbacks = {f"other{number}": path for number, path in enumerate(fonts.fallbacks)}
    for family, path in fallbacks.items():
        pdf.add_font(family, "", path)
    pdf.set_fallback_fonts(list(fallbacks), exact_match=False)
    return pdf


def _set_font(pdf: FPDF, stretch: _Stretch, size: float, squeeze: float = 1) -> None:
    pdf.set_font(FAMILY, "B" if stretch.bold else "", size * POINTS)
    pdf.set_stretching(100 * squeeze)
    if NEEDS_SHAPING.search(stretch.text):
        pdf.set_text_shaping(True, direction="rtl" if stretch.rtl else "ltr")
    else:
        pdf.set_text_shaping(False)


def _natural_width(pdf: FPDF, stretch: _Stretch, size: float) -> float:
    _set_font(pdf, stretch, size)
    return pdf.get_string_width(stretch.text)


def _write_label(pdf: FPDF, label: Label, palette: Palette) -> None:
    pdf.set_text_color(palette[label.fill])
    stretches = _stretches(label)
    widths = [_natural_width(pdf, stretch, label.size) for stretch in stretches]
    whole_width = add_up(widths)
    # A font wider than the layout allows for is narrowed, so that no label leaves its place.
    room = label_width(label) + OVERHANG
    squeeze = room / whole_width if whole_width > room else 1
    x = label.x - ANCHORS[label.anchor] * whole_width * squeeze
    top = label.y + CELL_SHIFT * label.size - label.size / 2
    for stretch, width in zip(stretches, widths, strict=True):
        _set_font(pdf, stretch, label.size, squeeze)
        pdf.set_xy(x, top)
        pdf.cell(width * squeeze, text=stretch.text)
        # After a fallback font, fpdf2 would write the next text in that one's glyphs.
        pdf.current_font_is_set_on_page = False
        x += width * squeeze


def _labels(page: Sequence[Mark]) -> list[Label]:
    return [mark for mark in page if isinstance(mark, Label)]


def as_pdf(deck: Deck, palette: Palette) -> bytes:
    """A PDF with one page and one bookmark for each slide. Text lies above all other shapes."""
    pages = [list(marks(slide.figure().shapes)) for slide in deck.slides]
    all_text = "".join(label.text + label.strong for page in pages for label in _labels(page))
    pdf = _empty_document(deck.title, all_text)
    for slide, page in zip(deck.slides, pages, strict=True):
        pdf.add_page()
        pdf.start_section(with_marks(slide.title.text).text)
        with pdf.drawing_context() as drawing:
            for mark in page:
                if not isinstance(mark, Label):
                    drawing.add_item(_painted(mark, palette), clone=False)
        for label in _labels(page):
            _write_label(pdf, label, palette)
    return bytes(pdf.output())


def as_pngs(pdf: bytes) -> Iterator[bytes]:
    """A PNG of each page of a PDF that `as_pdf` made."""
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=PNG_WIDTH / (WIDTH * POINTS)).to_pil()
        buffer = io.BytesIO()
        picture.save(buffer, "PNG", compress_level=3)
        yield buffer.getvalue()
