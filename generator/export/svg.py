"""Shapes as SVG. It uses presentation attributes only, which every program understands."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise

from ..figures.palette import Palette
from ..figures.shapes import (
    TEXT_SIZE,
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
)
from ..figures.sheet import sheet
from ..figures.text import FONTS
from ..words.spelling import presentable

NAMESPACE = "http://www.w3.org/2000/svg"
BASELINE = 0.35  # ems below the middle of a line
OUTLINE = 1.5
DASHES = ' stroke-dasharray="4 3"'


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


class Svg:
    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self._paint = lru_cache(maxsize=None)(self._paint_once)

    def _paint_once(
        self,
        fill: Colour | None,
        stroke: Colour | None = None,
        opacity: float = 1,
        dashed: bool = False,
        width: float = OUTLINE,
    ) -> str:
        paint = f' fill="{self.palette[fill]}"' if fill else ""
        if stroke:
            paint += f' stroke="{self.palette[stroke]}" stroke-width="{_n(width)}"'
        if opacity != 1:
            paint += f' {"fill" if fill else "stroke"}-opacity="{opacity:g}"'
        return paint + DASHES * dashed

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Label):
            x, y, text, fill, anchor, bold, size, strong = shape
            more = "" if anchor == "start" else f' text-anchor="{anchor}"'
            more += ' font-weight="700"' * bold + f' font-size="{_n(size)}"' * (size != TEXT_SIZE)
            at = f'x="{_n(x)}" y="{_n(y + BASELINE * size)}"'
            ending = f'<tspan font-weight="700">{_text(strong)}</tspan>' if strong else ""
            return f"<text {at}{self._paint(fill)}{more}>{_text(text)}{ending}</text>"
        if isinstance(shape, Line):
            paint = self._paint(None, shape.stroke, shape.opacity, shape.dashed, shape.width)
            return f'<path d="M{_through(shape.points, shape.smooth)}"{paint}/>'
        if isinstance(shape, Node):
            return f'<g data-node="{shape.id}">{"".join(map(self._shape, shape.marks))}</g>'
        if isinstance(shape, Box):
            x, y, width, height, radius = shape[:5]
            size_ = f'width="{_n(width)}" height="{_n(height)}"'
            rounded = f' rx="{_n(min(radius, height / 2))}"' if radius else ""
            return f'<rect x="{_n(x)}" y="{_n(y)}" {size_}{rounded}{self._paint(*shape[5:])}/>'
        if isinstance(shape, Dot):
            at = f'cx="{_n(shape.x)}" cy="{_n(shape.y)}" r="{_n(shape.radius)}"'
            return f"<circle {at}{self._paint(shape.fill, shape.stroke)}/>"
        if isinstance(shape, Band):
            path = f"M{_through(shape.upper, True)}L{_through(shape.lower[::-1], True)}Z"
        else:
            top, down = _n(shape.y), _n(shape.height)
            path = "".join(f"M{_n(x)} {top}v{down}h{_n(w)}V{top}Z" for x, w in shape.spans)
        return f'<path d="{path}"{self._paint(shape.fill, None, shape.opacity)}/>'

    def element(
        self, shapes: Iterable[Shape], size: Point, attributes: str, first: str = ""
    ) -> str:
        width, height = map(_n, size)
        return (
            f'<svg {attributes} viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
            f' fill="none" font-size="{TEXT_SIZE}">{first}{"".join(map(self._shape, shapes))}</svg>'
        )

    def document(self, figure: Figure) -> str:
        attributes = f'xmlns="{NAMESPACE}" xml:space="preserve" role="img" font-family="{FONTS}"'
        title = f"<title>{_text(figure.title)}</title>"
        return self.element(figure.shapes, (figure.width, figure.height), attributes, title) + "\n"

    def file(self, figure: Figure) -> str:
        """The figure with its title and its key."""
        return self.document(sheet(figure))
