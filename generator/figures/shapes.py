"""The shapes that every figure is made of. Lengths are in pixels, with y growing downwards."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

Tone = Literal["tone0", "tone1", "tone2", "tone3", "tone4", "tone5", "tone6", "tone7"]
Colour = Literal["paper", "ink", "soft", "line", "grid", "shade", "star", "marker"] | Tone
Anchor = Literal["start", "middle", "end"]
Point = tuple[float, float]

TEXT_SIZE = 15
LINE_HEIGHT = 19
PHONE_WIDTH = 420  # of a figure that a screen of 375 pixels shows whole, in legible type


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    fill: Colour | None = None
    stroke: Colour | None = None
    opacity: float = 1
    dashed: bool = False


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Colour
    stroke: Colour | None = None


class Line(NamedTuple):
    points: Sequence[Point]
    stroke: Colour
    width: float = 1
    opacity: float = 1
    dashed: bool = False
    smooth: bool = False  # level at each point, with an S between them


class Band(NamedTuple):
    """The area between two smooth lines."""

    upper: Sequence[Point]
    lower: Sequence[Point]
    fill: Colour
    opacity: float = 1


class Tiles(NamedTuple):
    """Many boxes of one height and colour, each given by its x and width."""

    spans: Sequence[tuple[float, float]]
    y: float
    height: float
    fill: Colour
    opacity: float = 1


class Label(NamedTuple):
    x: float
    y: float  # of the middle of its line
    text: str
    fill: Colour = "ink"
    anchor: Anchor = "start"
    bold: bool = False
    size: float = TEXT_SIZE
    strong: str = ""  # goes on from `text`, in bold


Mark = Box | Dot | Line | Band | Tiles | Label


class Node(NamedTuple):
    """The marks that stand for one candidate."""

    id: int
    marks: Sequence[Mark]


Shape = Mark | Node


class KeyEntry(NamedTuple):
    """One line of a figure's key: a small picture, and what it means."""

    sample: Sequence[Mark]  # within KEY_SAMPLE
    meaning: str


KEY_SAMPLE = (30, 18)  # width and height


class Figure(NamedTuple):
    title: str
    width: float
    height: float
    shapes: Sequence[Shape]
    key: Sequence[KeyEntry] = ()


def marks(shapes: Iterable[Shape]) -> Iterator[Mark]:
    """All the marks, including those inside nodes."""
    for shape in shapes:
        if isinstance(shape, Node):
            yield from shape.marks
        else:
            yield shape


def cross(x: float, y: float) -> list[Line]:
    """The × that marks where a search went wrong."""
    return [
        Line([(x - 5, y - 5), (x + 5, y + 5)], "star", 2.6),
        Line([(x - 5, y + 5), (x + 5, y - 5)], "star", 2.6),
    ]


class Move(NamedTuple):
    """Scale, mirror if `across` is negative, and then shift."""

    x: float = 0
    y: float = 0
    scale: float = 1
    across: float = 1

    def _x(self, x: float) -> float:
        return self.x + x * self.scale * self.across

    def _point(self, x: float, y: float) -> Point:
        return self._x(x), self.y + y * self.scale

    def _span(self, x: float, width: float) -> tuple[float, float]:
        return min(self._x(x), self._x(x + width)), width * self.scale

    def points(self, points: Iterable[Point]) -> list[Point]:
        return [self._point(x, y) for x, y in points]

    def mark(self, mark: Mark) -> Mark:
        scale = self.scale
        if isinstance(mark, Line):
            return mark._replace(points=self.points(mark.points), width=mark.width * scale)
        if isinstance(mark, Band):
            return mark._replace(upper=self.points(mark.upper), lower=self.points(mark.lower))
        y = self.y + mark.y * scale
        if isinstance(mark, Tiles):
            spans = [self._span(x, width) for x, width in mark.spans]
            return mark._replace(spans=spans, y=y, height=mark.height * scale)
        if isinstance(mark, Box):
            x, width = self._span(mark.x, mark.width)
            height = mark.height * scale
            radius = mark.radius * scale
            return mark._replace(x=x, y=y, width=width, height=height, radius=radius)
        x = self._x(mark.x)
        if isinstance(mark, Dot):
            return mark._replace(x=x, y=y, radius=mark.radius * scale)
        anchor = _OPPOSITE[mark.anchor] if self.across < 0 else mark.anchor
        return mark._replace(x=x, y=y, anchor=anchor, size=mark.size * scale)

    def __call__(self, shapes: Iterable[Shape]) -> list[Shape]:
        moved: list[Shape] = []
        for shape in shapes:
            if isinstance(shape, Node):
                moved.append(Node(shape.id, [self.mark(mark) for mark in shape.marks]))
            else:
                moved.append(self.mark(shape))
        return moved


_OPPOSITE: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}


def facing(figure: Figure, rtl: bool) -> Figure:
    """The figure, mirrored if its text runs from right to left."""
    if not rtl:
        return figure
    mirror = Move(figure.width, across=-1)
    return figure._replace(shapes=mirror(figure.shapes))
