"""A few numbers, each as a bar from zero."""

from collections.abc import Mapping

from ..words.numbers import number
from .shapes import LINE_HEIGHT, Box, Figure, Label, Shape
from .text import text_width, wrapped

MOST_BARS = 12
WIDTH = 360
BAR = 22


def amounts(title: str, values: Mapping[str, float]) -> Figure:
    """Each name stands above its bar, so that the figure is narrow enough for a phone."""
    longest = WIDTH - 8 - max(text_width(number(value), True) for value in values.values())
    unit = longest / (max(values.values()) or 1)
    shapes: list[Shape] = []
    top = 0
    for name, value in values.items():
        for line in wrapped(name, WIDTH):
            shapes.append(Label(0, top + LINE_HEIGHT / 2, line))
            top += LINE_HEIGHT
        length = max(1, unit * value)
        shapes.append(Box(0, top + 2, length, BAR, 2, "tone0"))
        shapes.append(Label(length + 6, top + 2 + BAR / 2, number(value), bold=True))
        top += BAR + 12
    return Figure(title, WIDTH, top, shapes)
