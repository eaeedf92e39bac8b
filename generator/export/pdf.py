"""Slides as a vector PDF with its fonts embedded, and as PNG pictures of that."""

import io
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise

import pypdfium2
from fpdf import FPDF
from fpdf.drawing import PaintedPath
from fpdf.drawing_primitives import color_from_hex_string

from ..arithmetic import add_up
from ..figures.bounds import ANCHORS, label_width
from ..figures.palette import Palette
from ..figures.shapes import Band, Box, Dot, Label, Line, Point, Tiles, marks
from ..slides.slide import HEIGHT, WIDTH, Deck
from .direction import in_runs, with_marks
from .fonts import fonts_for
from .svg import BASELINE, OUTLINE

POINTS = 0.75  # in a pixel
PNG_WIDTH = 1920
FAMILY = "text"
# A cell centres its text 0.3 ems above the baseline.
CELL_SHIFT = BASELINE - 0.3


def _trace(path: PaintedPath, points: Sequence[Point], smooth: bool) -> None:
    for (x, y), (to_x, to_y) in pairwise(points):
        if smooth and y != to_y:
            path.curve_to((x + to_x) / 2, y, (x + to_x) / 2, to_y, to_x, to_y)
        else:
            path.line_to(to_x, to_y)


class _Pdf:
    def __init__(self, palette: Palette, text: str) -> None:
        self.palette = palette
        self.pdf = pdf = FPDF(unit=POINTS, format=(WIDTH, HEIGHT))
        pdf.set_auto_page_break(False)
        pdf.set_margin(0)
        pdf.c_margin = 0
        pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # the same deck gives the same bytes
        fonts = fonts_for(text)
        pdf.add_font(FAMILY, "", fonts.regular)
        pdf.add_font(FAMILY, "B", fonts.bold)
        for number, path in enumerate(fonts.fallbacks):
            pdf.add_font(f"other{number}", "", path)
        pdf.set_fallback_fonts([f"other{n}" for n in range(len(fonts.fallbacks))], False)

    def shape(self, mark: Box | Dot | Line | Band | Tiles) -> PaintedPath:
        path = PaintedPath()
        style = path.style
        style.auto_close, style.fill_color, style.stroke_color = False, None, None
        style.stroke_width = mark.width if isinstance(mark, Line) else OUTLINE
        if isinstance(mark, Box):
            radius = min(mark.radius, mark.height / 2, mark.width / 2)
            path.rectangle(mark.x, mark.y, mark.width, mark.height, radius, radius)
        elif isinstance(mark, Dot):
            path.circle(mark.x, mark.y, mark.radius)
        elif isinstance(mark, Line):
            _trace(path.move_to(*mark.points[0]), mark.points, mark.smooth)
        elif isinstance(mark, Band):
            _trace(path.move_to(*mark.upper[0]), mark.upper, True)
            _trace(path.line_to(*mark.lower[-1]), mark.lower[::-1], True)
        else:
            for x, width in mark.spans:
                path.rectangle(x, mark.y, width, mark.height)
        if not isinstance(mark, Line) and mark.fill:
            style.fill_color = color_from_hex_string(self.palette[mark.fill])
        if isinstance(mark, Box | Dot | Line) and mark.stroke:
            style.stroke_color = color_from_hex_string(self.palette[mark.stroke])
        if not isinstance(mark, Dot):
            style.fill_opacity = style.stroke_opacity = mark.opacity
        if isinstance(mark, Box | Line) and mark.dashed:
            style.stroke_cap_style = "butt"
            style.stroke_dash_pattern = (4, 3)
        return path

    def label(self, label: Label) -> None:
        pdf = self.pdf
        pdf.set_text_color(self.palette[label.fill])
        parts = (label.text, label.bold), (label.strong, True)
        runs = [(run, bold) for text, bold in parts for run in in_runs(text)]

        def widths() -> Iterator[float]:
            for (text, rtl), bold in runs:
                self._use(text, rtl, bold, label.size)
                yield pdf.get_string_width(text)

        natural = list(widths())
        # A font wider than the layout allows for is narrowed, so that no label leaves its place.
        squeeze = min(1, (label_width(label) + 2) / max(1, add_up(natural)))
        x = label.x - ANCHORS[label.anchor] * add_up(natural) * squeeze
        for ((text, rtl), bold), width in zip(runs, natural, strict=True):
            self._use(text, rtl, bold, label.size, squeeze)
            pdf.set_xy(x, label.y + CELL_SHIFT * label.size - label.size / 2)
            pdf.cell(width * squeeze + 1, label.size, text)
            # After a fallback font, fpdf2 would write the next text in that one's glyphs.
            pdf.current_font_is_set_on_page = False
            x += width * squeeze

    def _use(self, text: str, rtl: bool, bold: bool, size: float, squeeze: float = 1) -> None:
        self.pdf.set_font(FAMILY, "B" * bold, size * POINTS)
        self.pdf.set_stretching(100 * squeeze)
        # Shaping is slow, and Latin, Greek and Cyrillic text and symbols do without it.
        shaped = any("\u0300" <= c < "\u0370" or "\u0590" <= c < "\u2010" for c in text)
        self.pdf.set_text_shaping(shaped, direction=("rtl" if rtl else "ltr") if shaped else None)


def as_pdf(deck: Deck, palette: Palette) -> bytes:
    pages = [list(marks(slide.figure().shapes)) for slide in deck.slides]
    labels = (mark for page in pages for mark in page if isinstance(mark, Label))
    writer = _Pdf(palette, "".join(each.text + each.strong for each in labels))
    writer.pdf.set_title(deck.title)
    for slide, page in zip(deck.slides, pages, strict=True):
        writer.pdf.add_page()
        writer.pdf.start_section(with_marks(slide.title.text).text)
        with writer.pdf.drawing_context() as drawing:
            for mark in page:
                if not isinstance(mark, Label):
                    drawing.add_item(writer.shape(mark), clone=False)
        for mark in page:
            if isinstance(mark, Label):
                writer.label(mark)
    return bytes(writer.pdf.output())


def as_pngs(pdf: bytes) -> Iterator[bytes]:
    for page in pypdfium2.PdfDocument(pdf):
        buffer = io.BytesIO()
        page.render(scale=PNG_WIDTH / (WIDTH * POINTS)).to_pil().save(
            buffer, "PNG", compress_level=3
        )
        yield buffer.getvalue()
