"""Scatter charts whose labels keep clear of each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .bounds import Bounds
from .scale import Scale
from .shapes import LINE_HEIGHT, PHONE_WIDTH, Dot, Figure, Label, Line, Point, Shape, cross
from .text import text_width

HEIGHT = 330
LEFT = 50
RIGHT = 404
TOP = 34
BOTTOM = 282
LANE = 46  # the height of the strip for data with no value
# Directions from a dot to its label, as across and down.
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, -1), (-1, 1))
NEAREST = 8  # a label that is further from its dot is joined to it by a pointer


class Datum(NamedTuple):
    x: float
    y: float | None  # with no value, it is drawn as a cross below the scale
    label: str


class Captions(NamedTuple):
    title: str
    x: str
    y: str


def _overlap(first: Bounds, second: Bounds) -> bool:
    left, top, right, bottom = first
    other_left, other_top, other_right, other_bottom = second
    return left < other_right and other_left < right and top < other_bottom and other_top < bottom


def _is_clear(wanted: Bounds, obstacles: Sequence[Bounds]) -> bool:
    return not any(_overlap(wanted, obstacle) for obstacle in obstacles)


def _around_dot(x: float, y: float) -> Bounds:
    return x - 6, y - 6, x + 6, y + 6


def _around_pointer(dot: Point, tip: Point) -> Bounds:
    x, y = dot
    tip_x, tip_y = tip
    return min(x, tip_x) - 1, min(y, tip_y) - 1, max(x, tip_x) + 1, max(y, tip_y) + 1


def _spots(x: float, y: float, width: int) -> Iterator[tuple[Bounds, int]]:
    """Places for a label, nearest first, each with its distance from the dot."""
    for distance in range(NEAREST, 130, 12):
        # With no pointer, a label off a corner could be any dot's.
        directions = SIDES if distance == NEAREST else SIDES + CORNERS
        for across, down in directions:
            left = x + across * (distance + width / 2) - width / 2
            top = y + down * (distance + LINE_HEIGHT / 2) - LINE_HEIGHT / 2
            yield (left, top, left + width, top + LINE_HEIGHT), distance


def _labels(data: Sequence[Datum], dots: Sequence[Point], axis_x: int) -> Iterator[Shape]:
    """Each label in the nearest free spot. One that finds no spot is left out."""
    all_dots = [_around_dot(x, y) for x, y in dots]
    taken: list[Bounds] = []  # by labels and their pointers
    for datum, (x, y) in zip(data, dots, strict=True):
        # A pointer cannot avoid the dots that touch its own.
        other_dots = [dot for dot in all_dots if not _overlap(_around_dot(x, y), dot)]
        for spot, distance in _spots(x, y, text_width(datum.label) + 2):
            left, top, right, bottom = spot
            is_inside = left > axis_x and right < PHONE_WIDTH and top > TOP - 10 and bottom < BOTTOM
            if not is_inside or not _is_clear(spot, all_dots + taken):
                continue
            tip = min(max(x, left), right), min(max(y, top), bottom)
            pointer = _around_pointer((x, y), tip)
            if not _is_clear(pointer, other_dots + taken):
                continue
            taken.append(spot)
            if distance > NEAREST:
                taken.append(pointer)
                yield Line([(x, y), tip], "line")
            yield Label((left + right) / 2, (top + bottom) / 2, datum.label, anchor="middle")
            break


def _y_scale(data: Sequence[Datum], from_zero: bool) -> Scale:
    values = [datum.y for datum in data if datum.y is not None]
    bottom = BOTTOM if len(values) == len(data) else BOTTOM - LANE
    if from_zero or not values:
        values.append(0)
    return Scale.over(values, bottom, TOP + LINE_HEIGHT)


def _axes(captions: Captions, x_scale: Scale, y_scale: Scale) -> Iterator[Shape]:
    left = x_scale.start
    right = x_scale.stop
    yield Label(0, 11, captions.y, "soft")
    yield Label((left + right) / 2, HEIGHT - 11, captions.x, "soft", "middle")
    for y, text in y_scale.tick_labels:
        yield Line([(left, y), (right, y)], "grid")
        yield Label(left - 7, y, text, "soft", "end")
    for x, text in x_scale.tick_labels:
        yield Label(x, BOTTOM + 17, text, "soft", "middle")


def _position(datum: Datum, x_scale: Scale, y_scale: Scale) -> Point:
    if datum.y is None:
        return x_scale.at(datum.x), BOTTOM - LINE_HEIGHT // 2 - 2
    return x_scale.at(datum.x), y_scale.at(datum.y)


def scatter(captions: Captions, data: Sequence[Datum], y_from_zero: bool) -> Figure:
    y_scale = _y_scale(data, y_from_zero)
    left = max(LEFT, *(text_width(text) + 10 for _, text in y_scale.tick_labels))
    x_scale = Scale.over([0, *(datum.x for datum in data)], left, RIGHT - 16, most=4)
    dots = [_position(datum, x_scale, y_scale) for datum in data]
    shapes = [*_axes(captions, x_scale, y_scale), *_labels(data, dots, left)]
    for (x, y), datum in zip(dots, data, strict=True):
        if datum.y is None:
            shapes += cross(x, y)
        else:
            shapes.append(Dot(x, y, 5, "tone0", "tone0"))
    return Figure(captions.title, PHONE_WIDTH, HEIGHT, shapes)
