"""A figure complete in itself: on paper, with its title above it and its key below."""

from .shapes import KEY_SAMPLE, Box, Figure, Label, Move, Shape
from .text import text_width, wrapped

MARGIN = 16
NARROWEST = 380
TITLE_SIZE, TITLE_LINE = 19, 26
KEY_LINE = 25


def standalone(figure: Figure) -> Figure:
    width = max(figure.width, NARROWEST)
    title = wrapped(figure.title, width, True, TITLE_SIZE)
    shapes: list[Shape] = [
        Label(MARGIN, MARGIN + TITLE_LINE * (n + 0.5), line, bold=True, size=TITLE_SIZE)
        for n, line in enumerate(title)
    ]
    y = MARGIN + TITLE_LINE * len(title) + 10.0
    shapes += Move(MARGIN, y)(figure.shapes)
    x, y = width, y + figure.height + 14 - KEY_LINE
    for sample, meaning in figure.key:
        length = KEY_SAMPLE[0] + 6 + text_width(meaning)
        if x + length > width:
            x, y = 0, y + KEY_LINE
        label = Label(KEY_SAMPLE[0] + 6, KEY_SAMPLE[1] / 2, meaning, "soft")
        shapes += Move(MARGIN + x, y)([*sample, label])
        x += length + 18
    size = width + 2 * MARGIN, y + (KEY_LINE if figure.key else 12) + MARGIN
    return Figure(figure.title, *size, [Box(0, 0, *size, fill="paper"), *shapes])
