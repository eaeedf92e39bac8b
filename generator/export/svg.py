"""Shapes as SVG: in a file of its own, or within a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from typing import NamedTuple

from ..figures.palette import TONES, Palette
from ..figures.shapes import (
    TEXT_SIZE,
    Anchor,
    Band,
    Box,
    Colour,
    Dot,
    Figure,
    Label,
    Line,
    Node,
    Point,
    Shape,
    Tiles,
)
from ..figures.sheet import sheet
from ..figures.text import FONTS
from ..words.spelling import presentable

NAMESPACE = "http://www.w3.org/2000/svg"
BASELINE = 0.35  # ems below the middle of a line
OUTLINE = 1.5
CODES: dict[Colour, str] = {
    **{"paper": "p", "ink": "i", "soft": "s", "line": "l", "grid": "g", "shade": "h"},
    **{"star": "r", "marker": "m", **{tone: tone[-1] for tone in TONES}},
}
PAGE_STYLE = " ".join(
    [
        f"svg {{ fill: none; stroke-width: {OUTLINE} }}",
        f"svg:not([font-size]) {{ font-size: {TEXT_SIZE}px }}",
        "svg .m { text-anchor: middle } svg .e { text-anchor: end } svg .b { font-weight: 700 }",
        "svg .d { stroke-dasharray: 4 3 }",
        *(f"svg .f{code} {{ fill: var(--{name}) }}" for name, code in CODES.items()),
        *(f"svg .s{code} {{ stroke: var(--{name}) }}" for name, code in CODES.items()),
    ]
)


@lru_cache(maxsize=1 << 14)
def _n(number: float) -> str:
    return f"{round(number, 1) + 0.0:g}"


@lru_cache(maxsize=1 << 12)
def _text(text: str) -> str:
    return escape(presentable(text))


def _through(points: Sequence[Point], smooth: bool) -> str:
    path = f"{_n(points[0][0])} {_n(points[0][1])}"
    for (x, y), (to_x, to_y) in pairwise(points):
        if y == to_y:
            path += f"H{_n(to_x)}"
        elif smooth:
            half, end = _n((x + to_x) / 2), _n(to_y)
            path += f"C{half} {_n(y)} {half} {end} {_n(to_x)} {end}"
        else:
            path += f"L{_n(to_x)} {_n(to_y)}"
    return path


class Look(NamedTuple):
    fill: Colour | None
    stroke: Colour | None = None
    opacity: float = 1
    dashed: bool = False
    width: float = OUTLINE
    anchor: Anchor = "start"
    bold: bool = False


class _Writer(ABC):
    QUOTE = '"'  # around a number

    def __init__(self) -> None:
        self._look: Callable[..., str] = cache(lambda *parts: self._attributes(Look(*parts)))
        self._size = float(TEXT_SIZE)  # that the element's text has unless it says otherwise

    @abstractmethod
    def _attributes(self, look: Look) -> str: ...

    def _shape(self, shape: Shape) -> str:
        q, look = self.QUOTE, self._look
        if type(shape) is Label:
            x, y, text, fill, anchor, bold, size, strong = shape
            x, y = (x, y + BASELINE * size) if q else (round(x), round(y + BASELINE * size))
            sized = f" font-size={q}{_n(size)}{q}" if size != self._size else ""
            ending = (
                f"<tspan{look(None, None, 1, False, 0, 'start', True)}>{_text(strong)}</tspan>"
                if strong
                else ""
            )
            paint = look(fill, None, 1, False, 0, anchor, bold)
            return (
                f"<text x={q}{_n(x)}{q} y={q}{_n(y)}{q}{sized}{paint}>{_text(text)}{ending}</text>"
            )
        if type(shape) is Line:
            paint = look(None, shape.stroke, shape.opacity, shape.dashed, shape.width)
            return f'<path d="M{_through(shape.points, shape.smooth)}"{paint}/>'
        if isinstance(shape, Node):
            return f"<g data-node={q}{shape.id}{q}>{''.join(map(self._shape, shape.marks))}</g>"
        if isinstance(shape, Box):
            x, y, width, height, radius = shape[:5]
            size_ = f"width={q}{_n(width)}{q} height={q}{_n(height)}{q}"
            rounded = f" rx={q}{_n(min(radius, height / 2))}{q}" if radius else ""
            return f"<rect x={q}{_n(x)}{q} y={q}{_n(y)}{q} {size_}{rounded}{look(*shape[5:])}/>"
        if isinstance(shape, Dot):
            at = f"cx={q}{_n(shape.x)}{q} cy={q}{_n(shape.y)}{q} r={q}{_n(shape.radius)}{q}"
            return f"<circle {at}{look(shape.fill, shape.stroke)}/>"
        if isinstance(shape, Band):
            path = f"M{_through(shape.upper, True)}L{_through(shape.lower[::-1], True)}Z"
        else:
            assert isinstance(shape, Tiles)
            top, down = _n(shape.y), _n(shape.height)
            path = "".join(f"M{_n(x)} {top}v{down}h{_n(w)}V{top}Z" for x, w in shape.spans)
        return f'<path d="{path}"{look(shape.fill, None, shape.opacity)}/>'

    def element(
        self,
        shapes: Iterable[Shape],
        size: Point,
        attributes: str,
        first: str = "",
        text_size: float = TEXT_SIZE,
    ) -> str:
        (width, height), self._size = map(_n, size), text_size
        own = f'viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
        own += ' fill="none"' * bool(self.QUOTE) + f' font-size="{_n(text_size)}"' * bool(
            self.QUOTE or text_size != TEXT_SIZE
        )
        return f"<svg {attributes} {own}>{first}{''.join(map(self._shape, shapes))}</svg>"


class PageSvg(_Writer):
    """For HTML, whose style sheet has each colour in light and dark. It takes half the bytes."""

    QUOTE = ""

    def _attributes(self, look: Look) -> str:
        fill, stroke, opacity, dashed, width, anchor, bold = look
        classes = [f"f{CODES[fill]}"] if fill else []
        classes += [f"s{CODES[stroke]}"] if stroke else []
        classes += [anchor[0]] * (anchor != "start") + ["b"] * bold + ["d"] * dashed
        said = f" stroke-width={_n(width)}" * bool(stroke and width != OUTLINE)
        return said + f" opacity={opacity:g}" * (opacity != 1) + f' class="{" ".join(classes)}"'


class Svg(_Writer):
    """For files. It uses presentation attributes only, which every program understands."""

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.palette = palette

    def _attributes(self, look: Look) -> str:
        fill, stroke, opacity, dashed, width, anchor, bold = look
        said = f' fill="{self.palette[fill]}"' if fill else ""
        if stroke:
            said += f' stroke="{self.palette[stroke]}" stroke-width="{_n(width)}"'
        if opacity != 1:
            said += f' {"fill" if fill else "stroke"}-opacity="{opacity:g}"'
        said += ' stroke-dasharray="4 3"' * dashed + f' text-anchor="{anchor}"' * (
            anchor != "start"
        )
        return said + ' font-weight="700"' * bold

    def document(self, figure: Figure) -> str:
        attributes = f'xmlns="{NAMESPACE}" xml:space="preserve" role="img" font-family="{FONTS}"'
        title = f"<title>{_text(figure.title)}</title>"
        return self.element(figure.shapes, (figure.width, figure.height), attributes, title) + "\n"

    def file(self, figure: Figure) -> str:
        """The figure with its title and its key."""
        return self.document(sheet(figure))
