"""Scatter charts whose labels keep clear of each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .scale import Scale
from .shapes import LINE_HEIGHT, Dot, Figure, Label, Line, Shape
from .text import text_width

WIDTH, HEIGHT = 420, 330
LEFT, RIGHT, TOP, BOTTOM = 50, 404, 34, 282
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, -1), (-1, 1))
LANE = 46  # the height of the strip for data with no value
Area = tuple[float, float, float, float]


class Datum(NamedTuple):
    x: float
    y: float | None  # with no value, it is drawn as a cross below the scale
    label: str
    hollow: bool = False


class Captions(NamedTuple):
    title: str
    x: str
    y: str


def _clear(a: Area, others: Sequence[Area]) -> bool:
    return not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for b in others)


def _spots(x: int, y: int, width: int) -> Iterator[tuple[Area, int]]:
    """Places for a label, nearest first, each with its distance from the dot."""
    for distance in range(8, 130, 12):
        # With no leader, a label off a corner could be any dot's.
        for across, down in SIDES + CORNERS * (distance > 8):
            left = x + across * (distance + width / 2) - width / 2
            top = y + down * (distance + LINE_HEIGHT / 2) - LINE_HEIGHT / 2
            yield (left, top, left + width, top + LINE_HEIGHT), distance


def _labels(data: Sequence[Datum], dots: Sequence[tuple[int, int]], left: int) -> Iterator[Shape]:
    marks: list[Area] = [(x - 6, y - 6, x + 6, y + 6) for x, y in dots]
    taken: list[Area] = []  # by labels and their leaders
    for datum, (x, y) in zip(data, dots, strict=True):
        apart = [mark for mark in marks if _clear((x - 6, y - 6, x + 6, y + 6), [mark])]
        for box, distance in _spots(x, y, text_width(datum.label) + 2):
            inside = box[0] > left and box[2] < WIDTH and box[1] > TOP - 10 and box[3] < BOTTOM
            tip = min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])
            path = (min(x, tip[0]) - 1, min(y, tip[1]) - 1, max(x, tip[0]) + 1, max(y, tip[1]) + 1)
            if inside and _clear(box, marks + taken) and _clear(path, apart + taken):
                taken += [box, path] if distance > 8 else [box]
                yield from [Line([(x, y), tip], "line")] * (distance > 8)
                middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
                yield Label(*middle, datum.label, anchor="middle")
                break


def _mark(datum: Datum, x: int, y: int) -> list[Shape]:
    if datum.y is None:
        return [
            Line([(x - 5, y - 5), (x + 5, y + 5)], "star", 2.6),
            Line([(x - 5, y + 5), (x + 5, y - 5)], "star", 2.6),
        ]
    return [Dot(x, y, 5, "paper" if datum.hollow else "tone0", "tone0")]


def scatter(captions: Captions, data: Sequence[Datum], y_from_zero: bool) -> Figure:
    values = [datum.y for datum in data if datum.y is not None]
    floor = BOTTOM if len(values) == len(data) else BOTTOM - LANE
    if y_from_zero or not values:
        values.append(0)
    ys = Scale.over(values, floor, TOP + LINE_HEIGHT)
    left = max(LEFT, *(text_width(text) + 10 for _, text in ys.marks))
    xs = Scale.over([0, *(each.x for each in data)], left, RIGHT - 16, most=4)
    in_lane = BOTTOM - LINE_HEIGHT // 2 - 2
    dots = [(xs.at(datum.x), in_lane if datum.y is None else ys.at(datum.y)) for datum in data]
    shapes: list[Shape] = [
        Label(0, 11, captions.y, "soft"),
        Label((left + xs.stop) / 2, HEIGHT - 11, captions.x, "soft", "middle"),
    ]
    for y, text in ys.marks:
        shapes += [Line([(left, y), (xs.stop, y)], "grid"), Label(left - 7, y, text, "soft", "end")]
    shapes += [Label(x, BOTTOM + 17, text, "soft", "middle") for x, text in xs.marks]
    shapes += _labels(data, dots, left)
    for (x, y), datum in zip(dots, data, strict=True):
        shapes += _mark(datum, x, y)
    return Figure(captions.title, WIDTH, HEIGHT, shapes)
