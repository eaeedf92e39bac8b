"""A slide as SVG: within a page, or in a file of its own."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from mimetypes import guess_type

from ..figures.shapes import Box
from ..slides.pieces import Drawing, Drawn, Formula, Outline, Picture
from ..slides.slide import HEIGHT, WIDTH, Deck
from ..slides.text import Span, TextLine
from .svg import BASELINE, PageSvg, Svg, Writer, short, svg_text

MONO_FONTS = "'Liberation Mono', Menlo, Consolas, 'Courier New', monospace"
COMMANDS = {1: "L", 3: "C"}  # by the number of points in a segment


def _path(outline: Outline) -> str:
    data = ""
    for contour in outline.contours:
        for place, segment in enumerate(contour):
            data += COMMANDS[len(segment)] if place else "M"
            data += " ".join(f"{short(x)} {short(y)}" for x, y in segment)
        data += "Z"
    return data


class _SlideWriter:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.is_in_a_page = isinstance(writer, PageSvg)

    def markup(self, parts: Sequence[Drawn]) -> str:
        return "\n".join(map(self._part, parts))

    def _part(self, part: Drawn) -> str:
        match part:
            case Drawing():
                return self._described(self.writer.shapes(part.shapes), part.alt)
            case TextLine():
                return self._line(part)
            case Formula():
                return self._formula(part)
            case Picture():
                return self._picture(part)

    def _described(self, markup: str, alt: str) -> str:
        role = f'role="img" aria-label="{svg_text(alt)}"' if alt else 'aria-hidden="true"'
        return f"<g {role}>{markup}</g>"

    def _span(self, span: Span, size: float, rise_before: float) -> str:
        style = self.writer.font(span.fill, "start", span.bold)
        if span.italic:
            style += ' font-style="italic"'
        if span.mono:
            style += f' font-family="{MONO_FONTS}" xml:space="preserve"'
        if span.rise:
            style += f' font-size="{short(span.size(size))}"'
        if span.rise != rise_before:
            style += f' dy="{short((rise_before - span.rise) * size)}"'
        markup = svg_text(span.text)
        if span.link and self.is_in_a_page:
            claim = f' data-claim="{escape(span.claim)}"' if span.claim else ""
            markup = f'<a{claim} href="{escape(span.link)}">{markup}</a>'
        return f"<tspan{style}>{markup}</tspan>" if style else markup

    def _line(self, line: TextLine) -> str:
        rises_before = [0, *(span.rise for span in line.spans)]
        spans = zip(line.spans, rises_before, strict=False)
        content = "".join(self._span(span, line.size, rise) for span, rise in spans)
        place = f'x="{short(line.x)}" y="{short(line.y + BASELINE * line.size)}"'
        font = self.writer.font("ink", line.anchor, False)
        return f'<text {place} font-size="{short(line.size)}"{font}>{content}</text>'

    def _formula(self, formula: Formula) -> str:
        paths = "".join(
            f'<path{self.writer.paint(outline.fill, None)} d="{_path(outline)}"/>'
            for outline in formula.outlines
        )
        moved = f'<g transform="translate({short(formula.x)} {short(formula.y)})">{paths}</g>'
        return self._described(moved, formula.latex)

    def _picture(self, picture: Picture) -> str:
        link = picture.link
        if not self.is_in_a_page:
            link = f"data:{guess_type(link)[0]};base64,{b64encode(picture.content).decode()}"
        place = f'x="{short(picture.x)}" y="{short(picture.y)}"'
        size = f'width="{short(picture.width)}" height="{short(picture.height)}"'
        return self._described(f'<image href="{escape(link)}" {place} {size}/>', picture.alt)


def in_a_page(deck: Deck) -> list[str]:
    """An <svg> for each slide."""
    writer = PageSvg()
    slides = _SlideWriter(writer)
    markups = [slides.markup(deck.drawn(number)) for number in deck.numbers]
    return [writer.element([], (WIDTH, HEIGHT), 'role="group"', markup) for markup in markups]


def as_file(writer: Svg, deck: Deck, number: int) -> str:
    paper = Drawing([Box(0, 0, WIDTH, HEIGHT, fill="paper")])
    markup = _SlideWriter(writer).markup([paper, *deck.drawn(number)])
    return writer.around(deck.slides[number - 1].title.text, (WIDTH, HEIGHT), markup)
