"""How much room shapes take."""

from collections.abc import Iterable

from .shapes import Band, Box, Dot, Figure, Label, Line, Mark, Move, Point, Shape, marks
from .text import text_width

Bounds = tuple[float, float, float, float]  # left, top, right and bottom
ANCHORS = {"start": 0, "middle": 0.5, "end": 1}  # the part of a label that is left of its x
HALF_LINE = 0.62  # ems
MARGIN = 6


def label_width(label: Label) -> int:
    first_part = text_width(label.text, label.bold, label.size)
    return first_part + text_width(label.strong, True, label.size)


def _around(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def bounds(mark: Mark) -> Bounds:
    """The smallest rectangle that holds the mark."""
    if isinstance(mark, Label):
        width = label_width(mark)
        half_height = HALF_LINE * mark.size
        left = mark.x - width * ANCHORS[mark.anchor]
        return left, mark.y - half_height, left + width, mark.y + half_height
    if isinstance(mark, Box):
        return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height
    if isinstance(mark, Dot):
        radius = mark.radius
        return mark.x - radius, mark.y - radius, mark.x + radius, mark.y + radius
    if isinstance(mark, Line):
        return _around(mark.points)
    if isinstance(mark, Band):
        return _around([*mark.upper, *mark.lower])
    first_x, _ = mark.spans[0]
    last_x, last_width = mark.spans[-1]
    return first_x, mark.y, last_x + last_width, mark.y + mark.height


def right_edge(mark: Mark) -> float:
    _, _, right, _ = bounds(mark)
    return right


def bounds_of_all(shapes: Iterable[Shape]) -> Bounds:
    corners: list[Point] = []
    for mark in marks(shapes):
        left, top, right, bottom = bounds(mark)
        corners += [(left, top), (right, bottom)]
    return _around(corners)


def cropped(figure: Figure) -> Figure:
    """The figure without the empty room that it keeps for other steps."""
    left, top, right, bottom = bounds_of_all(figure.shapes)
    shapes = Move(MARGIN - left, MARGIN - top)(figure.shapes)
    width = right - left + 2 * MARGIN
    height = bottom - top + 2 * MARGIN
    return figure._replace(shapes=shapes, width=width, height=height)
