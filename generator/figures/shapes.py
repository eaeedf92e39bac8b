"""The shapes that every figure is made of. Lengths are in pixels, with y growing downwards."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

Tone = Literal["tone0", "tone1", "tone2", "tone3", "tone4", "tone5", "tone6", "tone7"]
Colour = Literal["paper", "ink", "soft", "line", "grid", "shade", "star", "marker"] | Tone
Anchor = Literal["start", "middle", "end"]
Point = tuple[float, float]

TEXT_SIZE = 15
LINE_HEIGHT = 19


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
    """Many boxes of one height and look, each given by its x and width."""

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
    sample: Sequence[Mark]  # within KEY_SAMPLE
    meaning: str


KEY_SAMPLE = (30, 18)


class Figure(NamedTuple):
    title: str
    width: float
    height: float
    shapes: Sequence[Shape]
    key: Sequence[KeyEntry] = ()


def marks(shapes: Iterable[Shape]) -> Iterator[Mark]:
    for shape in shapes:
        yield from shape.marks if isinstance(shape, Node) else (shape,)


class Move(NamedTuple):
    """Scale, mirror if `across` is negative, and then shift."""

    x: float = 0
    y: float = 0
    scale: float = 1
    across: float = 1

    def _point(self, x: float, y: float) -> Point:
        return self.x + x * self.scale * self.across, self.y + y * self.scale

    def _span(self, x: float, width: float) -> tuple[float, float]:
        return min(self._point(x, 0)[0], self._point(x + width, 0)[0]), width * self.scale

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [self._point(*each) for each in points]

    def mark(self, mark: Mark) -> Mark:
        scale = self.scale
        if isinstance(mark, Line):
            return mark._replace(points=self._points(mark.points), width=mark.width * scale)
        if isinstance(mark, Band):
            return mark._replace(upper=self._points(mark.upper), lower=self._points(mark.lower))
        y = self.y + mark.y * scale
        if isinstance(mark, Tiles):
            spans = [self._span(*each) for each in mark.spans]
            return mark._replace(spans=spans, y=y, height=mark.height * scale)
        if isinstance(mark, Box):
            x, width = self._span(mark.x, mark.width)
            height, radius = mark.height * scale, mark.radius * scale
            return mark._replace(x=x, y=y, width=width, height=height, radius=radius)
        x = self._point(mark.x, 0)[0]
        if isinstance(mark, Dot):
            return mark._replace(x=x, y=y, radius=mark.radius * scale)
        anchor = _OPPOSITE[mark.anchor] if self.across < 0 else mark.anchor
        return mark._replace(x=x, y=y, anchor=anchor, size=mark.size * scale)

    def __call__(self, shapes: Iterable[Shape]) -> list[Shape]:
        return [
            Node(each.id, list(map(self.mark, each.marks)))
            if isinstance(each, Node)
            else self.mark(each)
            for each in shapes
        ]


_OPPOSITE: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}


def facing(figure: Figure, rtl: bool) -> Figure:
    """The figure, running from the right if its text does."""
    return figure._replace(shapes=Move(figure.width, across=-1)(figure.shapes)) if rtl else figure
