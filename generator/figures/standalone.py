"""A figure complete in itself: on paper, with its title above it and its key below."""

from collections.abc import Sequence

from .shapes import KEY_SAMPLE, Box, Figure, KeyEntry, Label, Move, Shape
from .text import text_width, wrapped

MARGIN = 16
NARROWEST = 380
TITLE_SIZE = 19
TITLE_LINE = 26
KEY_LINE = 25


def _key(entries: Sequence[KeyEntry], top: float, width: float) -> tuple[list[Shape], float]:
    """The entries side by side, in as many lines as they need. Also gives the last line's top."""
    sample_width, sample_height = KEY_SAMPLE
    shapes: list[Shape] = []
    x = 0
    y = top
    for sample, meaning in entries:
        length = sample_width + 6 + text_width(meaning)
        if x > 0 and x + length > width:
            x = 0
            y += KEY_LINE
        label = Label(sample_width + 6, sample_height / 2, meaning, "soft")
        shapes += Move(MARGIN + x, y)([*sample, label])
        x += length + 18
    return shapes, y


def standalone(figure: Figure) -> Figure:
    inner_width = max(figure.width, NARROWEST)
    title = wrapped(figure.title, inner_width, True, TITLE_SIZE)
    shapes: list[Shape] = [
        Label(MARGIN, MARGIN + TITLE_LINE * (row + 0.5), line, bold=True, size=TITLE_SIZE)
        for row, line in enumerate(title)
    ]
    top = MARGIN + TITLE_LINE * len(title) + 10.0
    shapes += Move(MARGIN, top)(figure.shapes)
    bottom = top + figure.height
    if figure.key:
        key, last_line = _key(figure.key, bottom + 14, inner_width)
        shapes += key
        height = last_line + KEY_LINE + MARGIN
    else:
        height = bottom + 1 + MARGIN
    width = inner_width + 2 * MARGIN
    paper = Box(0, 0, width, height, fill="paper")
    return Figure(figure.title, width, height, [paper, *shapes])
