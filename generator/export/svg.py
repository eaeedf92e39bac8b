"""Shapes as SVG: in a file of its own, or within a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, get_args

from ..figures.palette import Palette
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
BAR_RADIUS, MARK_RADIUS = 3, 8  # anything rounder holds text, and needs only whole pixels
# In a page, each letter of a shape's class is one trait. A course has a hundred thousand shapes.
COLOURS: list[Colour] = [name for kind in get_args(Colour) for name in get_args(kind)]
FILLS = dict(zip(COLOURS, ascii_lowercase, strict=False))
STROKES = dict(zip(COLOURS, ascii_uppercase, strict=False))
TRAITS = {
    **{letter: f"fill: var(--{name})" for name, letter in FILLS.items()},
    **{letter: f"stroke: var(--{name})" for name, letter in STROKES.items()},
    "w": "text-anchor: middle",
    "x": "text-anchor: end",
    "y": "font-weight: 700",
    "z": "stroke-dasharray: 4 3",
}
ANCHORS: dict[Anchor, str] = {"start": "", "middle": "w", "end": "x"}
PAGE_STYLE = "\n".join(
    [
        f"svg {{ fill: none; stroke-width: {OUTLINE} }} svg text {{ fill: var(--ink) }}",
        f"svg:not([font-size]) {{ font-size: {TEXT_SIZE}px }}",
        *(f"svg [class*={letter}] {{ {trait} }}" for letter, trait in TRAITS.items()),
    ]
)


@lru_cache(maxsize=1 << 14)
def _n(number: float) -> str:
    return f"{round(number, 1) + 0.0:g}"


@lru_cache(maxsize=1 << 12)
def _text(text: str) -> str:
    return escape(presentable(text))


def _through(points: Sequence[Point], smooth: bool) -> str:
    """Each point after the first is given from the one before it, which is shorter."""
    rounded = [(round(x, not smooth), round(y, not smooth)) for x, y in points]
    path = f"{_n(rounded[0][0])} {_n(rounded[0][1])}"
    for (x, y), (to_x, to_y) in pairwise(rounded):
        across, down = _n(to_x - x), _n(to_y - y)
        if y == to_y:
            path += f"h{across}"
        elif smooth:
            half = _n(round((to_x - x) / 2))
            path += f"c{half} 0 {half} {down} {across} {down}"
        else:
            path += f"l{across} {down}"
    return path.replace(" -", "-")


class Look(NamedTuple):
    fill: Colour | None
    stroke: Colour | None = None
    opacity: float = 1
    dashed: bool = False
    width: float = OUTLINE
    anchor: Anchor = "start"
    bold: bool = False
    is_text: bool = False


class _Writer(ABC):
    QUOTE = '"'  # around a number

    def __init__(self) -> None:
        self._look: Callable[..., str] = cache(lambda *parts: self._attributes(Look(*parts)))
        self._size = float(TEXT_SIZE)  # that the element's text has unless it says otherwise
        self._at: Callable[[float], str] = lru_cache(1 << 14)(lambda x: self._number(round(x)))

    @abstractmethod
    def _attributes(self, look: Look) -> str: ...

    def _number(self, number: float) -> str:
        return self.QUOTE + _n(number) + self.QUOTE

    def _label(self, label: Label) -> str:
        x, y, text, fill, anchor, bold, size, strong = label
        look = self._look(fill, None, 1, False, 0, anchor, bold, True)
        if size != self._size:
            look = f" font-size={self._number(size)}{look}"
        ending = strong and f"<tspan{self._look(None, None, 1, False, 0, 'start', True)}>"
        ending = strong and f"{ending}{_text(strong)}</tspan>"
        place = f"x={self._at(x)} y={self._at(y + BASELINE * size)}"
        return f"<text {place}{look}>{_text(text)}{ending}</text>"

    def _shape(self, shape: Shape) -> str:
        at, look = self._at, self._look
        close = "/>" if self.QUOTE else " />"  # or the slash would be part of the last value
        if type(shape) is Label:
            return self._label(shape)
        if type(shape) is Line:
            paint = look(None, shape.stroke, shape.opacity, shape.dashed, shape.width)
            return f'<path{paint} d="M{_through(shape.points, shape.smooth)}"/>'
        if isinstance(shape, Node):
            marks, q = "".join(map(self._shape, shape.marks)), self.QUOTE
            return f"<g data-node={q}{shape.id}{q}>{marks}</g>"
        if isinstance(shape, Box):
            x, y, width, height, radius = shape[:5]
            at = at if radius > BAR_RADIUS else self._number
            size = f"width={at(width)} height={at(height)}"
            rounded = f" rx={at(min(radius, height / 2))}" if radius else ""
            return f"<rect x={at(x)} y={at(y)} {size}{rounded}{look(*shape[5:])}{close}"
        if isinstance(shape, Dot):
            at = at if shape.radius > MARK_RADIUS else self._number
            place = f"cx={at(shape.x)} cy={at(shape.y)} r={self._number(shape.radius)}"
            return f"<circle {place}{look(shape.fill, shape.stroke)}{close}"
        if isinstance(shape, Band):
            upper, lower = (_through(side, True) for side in (shape.upper, shape.lower[::-1]))
            path = f"M{upper}L{lower}Z"
        else:
            assert isinstance(shape, Tiles)
            top, down = _n(shape.y), _n(shape.height)
            path = "".join(f"M{_n(x)} {top}v{down}h{_n(w)}V{top}Z" for x, w in shape.spans)
        return f'<path{look(shape.fill, None, shape.opacity)} d="{path}"/>'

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
        fill, stroke, opacity, dashed, width, anchor, bold, is_text = look
        traits = FILLS[fill] if fill and not (is_text and fill == "ink") else ""
        traits += (STROKES[stroke] if stroke else "") + ANCHORS[anchor] + "y" * bold + "z" * dashed
        said = f" stroke-width={_n(width)}" * bool(stroke and width != OUTLINE)
        return said + f" opacity={opacity:g}" * (opacity != 1) + f" class={traits}" * bool(traits)


class Svg(_Writer):
    """For files. It uses presentation attributes only, which every program understands."""

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.palette = palette

    def _attributes(self, look: Look) -> str:
        fill, stroke, opacity, dashed, width, anchor, bold, _ = look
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
