"""Slides as a vector PDF with its fonts embedded, and as PNG pictures of that."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from fpdf import FPDF
from fpdf.drawing import PaintedPath
from fpdf.drawing_primitives import color_from_hex_string

from ..arithmetic import add_up
from ..figures.bounds import ANCHORS
from ..figures.palette import Palette
from ..figures.shapes import Band, Box, Dot, Label, Line, Point, Tiles, marks
from ..slides.pieces import Drawing, Drawn, Formula, Outline, Picture
from ..slides.slide import HEIGHT, WIDTH, Deck
from ..slides.text import Span, TextLine, width_of
from .direction import in_stretches, with_marks
from .fonts import fonts_for, mono_font
from .pictures import bitmap
from .svg import BASELINE, OUTLINE

POINTS = 0.75  # in a pixel
PNG_WIDTH = 1920
FAMILY = "text"
MONO_FAMILY = "code"
CELL_BASELINE = 0.8  # ems below the top of a cell
SLANT = 12  # degrees. Italics are slanted letters, so that they need no further font.
OVERHANG = 2  # pixels by which a label may be wider than its layout allows for
DASHES = (4, 3)
# Shaping is slow, and only accents and the scripts from Hebrew on need it. Symbols do not.
NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0590-\u200f]")

Painted = Box | Dot | Line | Band | Tiles  # every mark but a label


class _Stretch(NamedTuple):
    """A part of a line that has one direction and one style."""

    span: Span
    rtl: bool


def _stretches(line: TextLine) -> list[_Stretch]:
    return [
        _Stretch(span._replace(text=text), rtl)
        for span in line.spans
        for text, rtl in in_stretches(span.text)
    ]


def _as_line(label: Label) -> TextLine:
    spans = [Span(label.text, label.fill, label.bold), Span(label.strong, label.fill, bold=True)]
    return TextLine(label.x, label.y, spans, label.size, label.anchor)


def _follow(path: PaintedPath, points: Sequence[Point], smooth: bool) -> None:
    """Go through the points. The path must already be at the first of them."""
    for (x, y), (to_x, to_y) in pairwise(points):
        if smooth and y != to_y:
            halfway = (x + to_x) / 2
            path.curve_to(halfway, y, halfway, to_y, to_x, to_y)
        else:
            path.line_to(to_x, to_y)


def _add_outline(path: PaintedPath, mark: Painted) -> None:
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


def _painted(mark: Painted, palette: Palette) -> PaintedPath:
    """The mark as a path with its colours, its opacity and its dashes."""
    path = PaintedPath()
    style = path.style
    style.auto_close = False
    style.stroke_cap_style = "butt"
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
        style.stroke_dash_pattern = DASHES
    _add_outline(path, mark)
    return path


def _outlined(outline: Outline, formula: Formula, palette: Palette) -> PaintedPath:
    path = PaintedPath()
    path.style.fill_color = color_from_hex_string(palette[outline.fill])
    path.style.stroke_color = None
    for contour in outline.contours:
        for place, segment in enumerate(contour):
            numbers = [number for x, y in segment for number in (formula.x + x, formula.y + y)]
            if place == 0:
                path.move_to(*numbers)
            elif len(segment) == 1:
                path.line_to(*numbers)
            else:
                path.curve_to(*numbers)
        path.close()
    return path


def _empty_document(deck: Deck, spans: Sequence[Span]) -> FPDF:
    """A document with no pages yet, and with the fonts that the spans need."""
    pdf = FPDF(unit=POINTS, format=(WIDTH, HEIGHT))
    pdf.set_title(deck.title)
    pdf.set_lang(deck.language)
    pdf.set_auto_page_break(False)
    pdf.set_margin(0)
    pdf.c_margin = 0
    pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # the same deck gives the same bytes
    fonts = fonts_for("".join(span.text for span in spans))
    pdf.add_font(FAMILY, "", fonts.regular)
    pdf.add_font(FAMILY, "B", fonts.bold)
    fallbacks = {f"other{number}": path for number, path in enumerate(fonts.fallbacks)}
    for family, path in fallbacks.items():
        pdf.add_font(family, "", path)
    if any(span.mono for span in spans):
        pdf.add_font(MONO_FAMILY, "", mono_font())
    pdf.set_fallback_fonts([*fallbacks, FAMILY], exact_match=False)
    return pdf


def _set_font(pdf: FPDF, stretch: _Stretch, size: float, squeeze: float = 1) -> None:
    span = stretch.span
    if span.mono:
        pdf.set_font(MONO_FAMILY, "", span.size(size) * POINTS)
    else:
        pdf.set_font(FAMILY, "B" if span.bold else "", span.size(size) * POINTS)
    pdf.set_stretching(100 * squeeze)
    if NEEDS_SHAPING.search(span.text):
        pdf.set_text_shaping(True, direction="rtl" if stretch.rtl else "ltr")
    else:
        pdf.set_text_shaping(False)


def _natural_width(pdf: FPDF, stretch: _Stretch, size: float) -> float:
    _set_font(pdf, stretch, size)
    return pdf.get_string_width(stretch.span.text)


def _write_line(pdf: FPDF, line: TextLine, palette: Palette) -> None:
    stretches = _stretches(line)
    widths = [_natural_width(pdf, stretch, line.size) for stretch in stretches]
    whole_width = add_up(widths)
    # A font wider than the layout allows for is narrowed, so that no text leaves its place.
    room = width_of(line.spans, line.size) + OVERHANG
    squeeze = room / whole_width if whole_width > room else 1
    x = line.x - ANCHORS[line.anchor] * whole_width * squeeze
    for stretch, width in zip(stretches, widths, strict=True):
        span = stretch.span
        baseline = line.y + (BASELINE - span.rise) * line.size
        _set_font(pdf, stretch, line.size, squeeze)
        pdf.set_text_color(palette[span.fill])
        pdf.set_xy(x, baseline - CELL_BASELINE * span.size(line.size))
        with pdf.skew(SLANT, x=x, y=baseline) if span.italic else nullcontext():
            pdf.cell(width * squeeze, text=span.text, link=span.link if span.leads_away else "")
        # After a fallback font, fpdf2 would write the next text in that one's glyphs.
        pdf.current_font_is_set_on_page = False
        x += width * squeeze


def _lines(page: Sequence[Drawn]) -> Iterator[TextLine]:
    for part in page:
        if isinstance(part, TextLine):
            yield part
        elif isinstance(part, Drawing):
            yield from (_as_line(mark) for mark in marks(part.shapes) if isinstance(mark, Label))


def _paths(page: Sequence[Drawn], palette: Palette) -> Iterator[PaintedPath]:
    for part in page:
        if isinstance(part, Formula):
            yield from (_outlined(outline, part, palette) for outline in part.outlines)
        elif isinstance(part, Drawing):
            for mark in marks(part.shapes):
                if not isinstance(mark, Label):
                    yield _painted(mark, palette)


def _add_picture(pdf: FPDF, picture: Picture) -> None:
    content, (left, top, right, bottom) = bitmap(picture)
    pdf.image(io.BytesIO(content), left, top, right - left, bottom - top, alt_text=picture.alt)


def as_pdf(deck: Deck, palette: Palette) -> bytes:
    """A PDF with one page and one bookmark for each slide. Text lies above all other shapes."""
    pages = [deck.drawn(number) for number in deck.numbers]
    spans = [span for page in pages for line in _lines(page) for span in line.spans]
    pdf = _empty_document(deck, spans)
    for slide, page in zip(deck.slides, pages, strict=True):
        pdf.add_page()
        pdf.start_section(with_marks(slide.title.text).text)
        with pdf.drawing_context() as drawing:
            for path in _paths(page, palette):
                drawing.add_item(path, clone=False)
        for part in page:
            if isinstance(part, Picture):
                _add_picture(pdf, part)
        for line in _lines(page):
            _write_line(pdf, line, palette)
    return bytes(pdf.output())


def as_pngs(pdf: bytes) -> Iterator[bytes]:
    """A PNG of each page of a PDF that `as_pdf` made."""
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=PNG_WIDTH / (WIDTH * POINTS)).to_pil()
        buffer = io.BytesIO()
        picture.save(buffer, "PNG", compress_level=3)
        yield buffer.getvalue()
