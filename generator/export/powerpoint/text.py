"""Paragraphs as DrawingML. They name no font, and so they get the theme's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from ...slides.text import INDENT, Paragraph, Span
from ..direction import with_marks
from .paints import Paints
from .units import WHOLE, emus, type_size

ALIGNS = {"start": "l", "middle": "ctr", "end": "r"}
MONO_FONT = "Courier New"
NO_INSETS = 'lIns="0" tIns="0" rIns="0" bIns="0"'


def _bullet(paragraph: Paragraph, start: str, paints: Paints) -> str:
    if not paragraph.bullet:
        return "<a:buNone/>"
    colour = f"<a:buClr>{paints.colour('tone0')}</a:buClr>"
    if start:
        number = f'<a:buAutoNum type="arabicPeriod" startAt="{start}"/>'
        return f'{colour}<a:buFont typeface="+mn-lt"/>{number}'
    return f'{colour}<a:buFont typeface="Arial"/><a:buChar char="{paragraph.bullet}"/>'


@dataclass(frozen=True)
class TextWriter:
    paints: Paints
    language: str
    link_to: Callable[[str], str]  # gives the id by which the slide refers to an address

    def _run(self, span: Span, size: float | None) -> str:
        """With no `size`, all that the span does not change comes from the layout."""
        attributes = f'lang="{self.language}"'
        if size:
            attributes += f' sz="{type_size(size)}" b="{int(span.bold)}"'
        elif span.bold:
            attributes += ' b="1"'
        if span.italic:
            attributes += ' i="1"'
        if span.rise:
            attributes += f' baseline="{round(span.rise * WHOLE)}"'
        style = self.paints.fill(span.fill) if size or span.fill != "ink" else ""
        if span.mono:
            style += f'<a:latin typeface="{MONO_FONT}"/>'
        if span.leads_away:
            style += f'<a:hlinkClick r:id="{self.link_to(span.link)}"/>'
        properties = f"<a:rPr {attributes}>{style}</a:rPr>"
        lines = with_marks(span.text).text.split("\n")
        runs = [
            f"<a:r>{properties}<a:t>{escape(line)}</a:t></a:r>" if line else "" for line in lines
        ]
        return f"<a:br>{properties}</a:br>".join(runs)

    def inheriting(self, paragraphs: Iterable[Paragraph]) -> str:
        """For a placeholder, which has its look from the layout."""
        written = []
        for paragraph in paragraphs:
            bullet = Span(f"{paragraph.bullet} " if paragraph.bullet else "")
            runs = "".join(self._run(span, None) for span in (bullet, *paragraph.spans))
            written.append(f"<a:p>{runs}</a:p>")
        return "".join(written) or "<a:p/>"

    def _paragraph(self, paragraph: Paragraph, start: str) -> str:
        size = paragraph.size
        hanging = INDENT * size if paragraph.bullet else 0
        layout = (
            f'marL="{emus(paragraph.indent)}" lvl="{min(8, max(0, paragraph.level - 1))}"'
            f' indent="{emus(-hanging)}" algn="{ALIGNS[paragraph.anchor]}"'
            f' rtl="{int(with_marks(paragraph.text).rtl)}"'
        )
        spacing = (
            f'<a:lnSpc><a:spcPct val="{WHOLE}"/></a:lnSpc>'
            f'<a:spcBef><a:spcPts val="{type_size(paragraph.gap)}"/></a:spcBef>'
            '<a:spcAft><a:spcPts val="0"/></a:spcAft>'
        )
        runs = "".join(self._run(span, size) for span in paragraph.spans)
        end = f'<a:endParaRPr lang="{self.language}" sz="{type_size(size)}"/>'
        bullet = _bullet(paragraph, start, self.paints)
        return f"<a:p><a:pPr {layout}>{spacing}{bullet}</a:pPr>{runs}{end}</a:p>"

    def paragraphs(self, paragraphs: Iterable[Paragraph]) -> str:
        """PowerPoint counts a list's items itself, so each of them names the first number."""
        written = []
        starts: dict[int, str] = {}  # of the numbered lists that are open, by level
        for paragraph in paragraphs:
            level = paragraph.level
            number = paragraph.bullet.removesuffix(".")
            is_numbered = number.isdigit()
            deepest_open = level if is_numbered else level - 1
            starts = {depth: start for depth, start in starts.items() if depth <= deepest_open}
            start = starts.setdefault(level, str(max(1, int(number)))) if is_numbered else ""
            written.append(self._paragraph(paragraph, start))
        return "".join(written)
