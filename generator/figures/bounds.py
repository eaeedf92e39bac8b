"""How much room shapes take."""

from collections.abc import Iterable

from .shapes import Band, Box, Dot, Figure, Label, Line, Mark, Move, Point, Shape, marks
from .text import text_width

Bounds = tuple[float, float, float, float]  # left, top, right and bottom
ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
HALF_LINE = 0.62  # ems
MARGIN = 6


def label_width(label: Label) -> int:
    return text_width(label.text, label.bold, label.size) + text_width(
        label.strong, True, label.size
    )


def _around(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def bounds(mark: Mark) -> Bounds:
    if isinstance(mark, Label):
        width, half = label_width(mark), HALF_LINE * mark.size
        left = mark.x - width * ANCHORS[mark.anchor]
        return left, mark.y - half, left + width, mark.y + half
    if isinstance(mark, Box):
        return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height
    if isinstance(mark, Dot):
        x, y, radius = mark[:3]
        return x - radius, y - radius, x + radius, y + radius
    if isinstance(mark, Line | Band):
        return _around(mark.points if isinstance(mark, Line) else [*mark.upper, *mark.lower])
    return mark.spans[0][0], mark.y, sum(mark.spans[-1]), mark.y + mark.height


def bounds_of_all(shapes: Iterable[Shape]) -> Bounds:
    return _around(corner for box in map(bounds, marks(shapes)) for corner in (box[:2], box[2:]))


def cropped(figure: Figure) -> Figure:
    """The figure without the room that it keeps for other steps."""
    left, top, right, bottom = bounds_of_all(figure.shapes)
    shapes = Move(MARGIN - left, MARGIN - top)(figure.shapes)
    width, height = right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
    return figure._replace(shapes=shapes, width=width, height=height)
