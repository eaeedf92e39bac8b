"""Shapes as SVG: in a file of its own, or within a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import Any, get_args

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
from ..figures.standalone import standalone
from ..figures.text import FONTS
from ..words.spelling import presentable

NAMESPACE = "http://www.w3.org/2000/svg"
BASELINE = 0.35  # ems below the middle of a line
OUTLINE = 1.5
# A box or a dot with a larger radius than these holds text, and needs only whole pixels.
BAR_RADIUS = 3
MARK_RADIUS = 8

# In a page, each letter of a shape's class is one trait. A course has a hundred thousand shapes.
COLOURS: list[Colour] = [name for kind in get_args(Colour) for name in get_args(kind)]
FILL_LETTERS = dict(zip(COLOURS, ascii_lowercase, strict=False))
STROKE_LETTERS = dict(zip(COLOURS, ascii_uppercase, strict=False))
ANCHOR_LETTERS: dict[Anchor, str] = {"start": "", "middle": "w", "end": "x"}
BOLD_LETTER = "y"
DASHED_LETTER = "z"
TRAITS = {
    **{letter: f"fill: var(--{name})" for name, letter in FILL_LETTERS.items()},
    **{letter: f"stroke: var(--{name})" for name, letter in STROKE_LETTERS.items()},
    ANCHOR_LETTERS["middle"]: "text-anchor: middle",
    ANCHOR_LETTERS["end"]: "text-anchor: end",
    BOLD_LETTER: "font-weight: 700",
    DASHED_LETTER: "stroke-dasharray: 4 3",
}
PAGE_STYLE = "\n".join(
    [
        f"svg {{ fill: none; stroke-width: {OUTLINE} }} svg text {{ fill: var(--ink) }}",
        f"svg:not([font-size]) {{ font-size: {TEXT_SIZE}px }}",
        *(f"svg [class*={letter}] {{ {trait} }}" for letter, trait in TRAITS.items()),
    ]
)


@lru_cache(maxsize=1 << 14)
def short(number: float) -> str:
    """The number with at most one decimal."""
    return f"{round(number, 1) + 0.0:g}"  # adding zero turns -0.0 into 0.0


@lru_cache(maxsize=1 << 12)
def svg_text(text: str) -> str:
    return escape(presentable(text))


def _through(points: Sequence[Point], smooth: bool) -> str:
    """Path data for a line through the points. Each is given from the last, which is shorter."""
    decimals = 0 if smooth else 1
    rounded = [(round(x, decimals), round(y, decimals)) for x, y in points]
    start_x, start_y = rounded[0]
    path = f"{short(start_x)} {short(start_y)}"
    for (x, y), (to_x, to_y) in pairwise(rounded):
        across = short(to_x - x)
        down = short(to_y - y)
        if y == to_y:
            path += f"h{across}"
        elif smooth:
            half = short(round((to_x - x) / 2))
            path += f"c{half} 0 {half} {down} {across} {down}"
        else:
            path += f"l{across} {down}"
    return path.replace(" -", "-")


class Writer(ABC):
    """Writes the geometry of shapes. A subclass says how their paint and font are written."""

    QUOTE: str  # around a number
    END: str  # of a tag with nothing in it
    DEFAULTS: str  # the attributes of the <svg> that its shapes inherit

    def __init__(self) -> None:
        # Shapes are many, and their looks and places are few, so each is written only once.
        self.paint = cache(self._paint_attributes)
        self.font = cache(self._font_attributes)
        self._whole = lru_cache(maxsize=1 << 14)(self._in_whole_pixels)
        self._writers: dict[type, Callable[[Any], str]] = {
            Node: self._node,
            Label: self._label,
            Line: self._line,
            Box: self._box,
            Dot: self._dot,
            Band: self._band,
            Tiles: self._tiles,
        }

    @abstractmethod
    def _paint_attributes(
        self,
        fill: Colour | None,
        stroke: Colour | None,
        opacity: float = 1,
        dashed: bool = False,
        width: float = OUTLINE,
    ) -> str:
        """The attributes that give a shape its look, each with a space before it."""

    @abstractmethod
    def _font_attributes(self, fill: Colour | None, anchor: Anchor, bold: bool) -> str:
        """The attributes that give a text its look, each with a space before it."""

    def element(
        self,
        shapes: Iterable[Shape],
        size: Point,
        attributes: str,
        first: str = "",
    ) -> str:
        """An <svg> with the shapes in it. `first` is markup to put before them, such as a title."""
        width, height = map(short, size)
        frame = f'viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
        return f"<svg {attributes} {frame}{self.DEFAULTS}>{first}{self.shapes(shapes)}</svg>"

    def _in_tenths(self, number: float) -> str:
        return self.QUOTE + short(number) + self.QUOTE

    def _in_whole_pixels(self, number: float) -> str:
        return self._in_tenths(round(number))

    def shapes(self, shapes: Iterable[Shape]) -> str:
        writers = self._writers
        return "".join([writers[type(shape)](shape) for shape in shapes])

    def _node(self, node: Node) -> str:
        return f"<g data-node={self.QUOTE}{node.id}{self.QUOTE}>{self.shapes(node.marks)}</g>"

    def _label(self, label: Label) -> str:
        x, y, text, fill, anchor, bold, size, strong = label
        font = self.font(fill, anchor, bold)
        if size != TEXT_SIZE:
            font = f" font-size={self._in_tenths(size)}{font}"
        content = svg_text(text)
        if strong:
            content += f"<tspan{self.font(None, 'start', bold=True)}>{svg_text(strong)}</tspan>"
        baseline = y + BASELINE * size
        return f"<text x={self._whole(x)} y={self._whole(baseline)}{font}>{content}</text>"

    def _line(self, line: Line) -> str:
        paint = self.paint(None, line.stroke, line.opacity, line.dashed, line.width)
        return f'<path{paint} d="M{_through(line.points, line.smooth)}"/>'

    def _box(self, box: Box) -> str:
        x, y, width, height, radius, fill, stroke, opacity, dashed = box
        pixels = self._whole if radius > BAR_RADIUS else self._in_tenths
        place = f"x={pixels(x)} y={pixels(y)} width={pixels(width)} height={pixels(height)}"
        corners = f" rx={pixels(min(radius, height / 2))}" if radius else ""
        return f"<rect {place}{corners}{self.paint(fill, stroke, opacity, dashed)}{self.END}"

    def _dot(self, dot: Dot) -> str:
        pixels = self._whole if dot.radius > MARK_RADIUS else self._in_tenths
        place = f"cx={pixels(dot.x)} cy={pixels(dot.y)} r={self._in_tenths(dot.radius)}"
        return f"<circle {place}{self.paint(dot.fill, dot.stroke)}{self.END}"

    def _band(self, band: Band) -> str:
        upper = _through(band.upper, smooth=True)
        lower = _through(band.lower[::-1], smooth=True)
        return f'<path{self.paint(band.fill, None, band.opacity)} d="M{upper}L{lower}Z"/>'

    def _tiles(self, tiles: Tiles) -> str:
        top = short(tiles.y)
        height = short(tiles.height)
        path = "".join(
            f"M{short(x)} {top}v{height}h{short(width)}V{top}Z" for x, width in tiles.spans
        )
        return f'<path{self.paint(tiles.fill, None, tiles.opacity)} d="{path}"/>'


def _class_attribute(letters: str) -> str:
    return f" class={letters}" if letters else ""


class PageSvg(Writer):
    """Writes SVG for an HTML page, in half the bytes. The page's style sheet has the colours."""

    QUOTE = ""
    END = " />"  # without the space, the slash would be part of the last value
    DEFAULTS = ""

    def _paint_attributes(
        self,
        fill: Colour | None,
        stroke: Colour | None,
        opacity: float = 1,
        dashed: bool = False,
        width: float = OUTLINE,
    ) -> str:
        letters = ""
        if fill:
            letters += FILL_LETTERS[fill]
        if stroke:
            letters += STROKE_LETTERS[stroke]
        if dashed:
            letters += DASHED_LETTER
        attributes = ""
        if width != OUTLINE:
            attributes += f" stroke-width={short(width)}"
        if opacity != 1:
            attributes += f" opacity={opacity:g}"
        return attributes + _class_attribute(letters)

    def _font_attributes(self, fill: Colour | None, anchor: Anchor, bold: bool) -> str:
        letters = ""
        if fill and fill != "ink":  # the style sheet gives all text that colour
            letters += FILL_LETTERS[fill]
        letters += ANCHOR_LETTERS[anchor]
        if bold:
            letters += BOLD_LETTER
        return _class_attribute(letters)


class Svg(Writer):
    """Writes SVG files. They have no style sheet, only attributes that every program knows."""

    QUOTE = '"'
    END = "/>"
    DEFAULTS = f' fill="none" font-size="{TEXT_SIZE}"'

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.palette = palette

    def _paint_attributes(
        self,
        fill: Colour | None,
        stroke: Colour | None,
        opacity: float = 1,
        dashed: bool = False,
        width: float = OUTLINE,
    ) -> str:
        attributes = ""
        if fill:
            attributes += f' fill="{self.palette[fill]}"'
        if stroke:
            attributes += f' stroke="{self.palette[stroke]}" stroke-width="{short(width)}"'
        if opacity != 1:
            faded = "fill" if fill else "stroke"
            attributes += f' {faded}-opacity="{opacity:g}"'
        if dashed:
            attributes += ' stroke-dasharray="4 3"'
        return attributes

    def _font_attributes(self, fill: Colour | None, anchor: Anchor, bold: bool) -> str:
        attributes = ""
        if fill:
            attributes += f' fill="{self.palette[fill]}"'
        if anchor != "start":
            attributes += f' text-anchor="{anchor}"'
        if bold:
            attributes += ' font-weight="700"'
        return attributes

    def document(self, figure: Figure) -> str:
        """The text of an SVG file that shows the figure's shapes and nothing else."""
        return self.around(figure.title, (figure.width, figure.height), self.shapes(figure.shapes))

    def around(self, title: str, size: Point, markup: str) -> str:
        """The text of an SVG file that holds the markup and nothing else."""
        attributes = f'xmlns="{NAMESPACE}" xml:space="preserve" role="img" font-family="{FONTS}"'
        return (
            self.element([], size, attributes, f"<title>{svg_text(title)}</title>{markup}") + "\n"
        )

    def file(self, figure: Figure) -> str:
        """The text of an SVG file that shows the figure with its title and its key."""
        return self.document(standalone(figure))
