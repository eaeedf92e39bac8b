"""One slide, and the canvas that all of them share."""

from collections.abc import Sequence
from typing import NamedTuple

from ..figures.shapes import TEXT_SIZE, Box, Figure, Label, Shape
from ..figures.text import text_width, wrapped
from ..words.phrase import joined
from ..words.spelling import GAP
from .lines import in_lines

WIDTH = 1280
HEIGHT = 720
LEFT = 40
RIGHT = 1240
TITLE_Y = 46
SENTENCE_TOP = 76
BODY_TOP = 146
BODY_BOTTOM = 689
FOOT_Y = 704
SMALLEST = 18  # the size of type that can still be read from the back of a room
MOST_STEPS = 30  # in one deck
SCALE = SMALLEST / TEXT_SIZE  # what a page's figure has to grow by
TITLE_SIZES = (34, 28)
LEADING = 1.25  # from one line of text to the next, in ems


class Paragraph(NamedTuple):
    text: str
    lines: Sequence[str]
    size: int

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


class Slide(NamedTuple):
    id: str
    step: int  # whose page it belongs to
    title: Label
    sentence: Paragraph
    body: Sequence[Shape]
    foot: Sequence[Label]
    alt: str
    notes: str

    def figure(self) -> Figure:
        """The whole slide as shapes, for formats that have no titles or paragraphs of their own."""
        size = self.sentence.size
        lines = [
            Label(LEFT, SENTENCE_TOP + size * LEADING * (row + 0.5), line, size=size)
            for row, line in enumerate(self.sentence.lines)
        ]
        paper = Box(0, 0, WIDTH, HEIGHT, fill="paper")
        shapes = [paper, self.title, *lines, *self.body, *self.foot]
        return Figure(self.title.text, WIDTH, HEIGHT, shapes)


class Deck(NamedTuple):
    title: str
    steps: range
    slides: Sequence[Slide]


def shortened(text: str, room: float, bold: bool, size: float) -> str:
    """The text if it fits in one line, or else its beginning and "…"."""
    if text_width(text, bold, size) <= room:
        return text
    lines = wrapped(text, room - text_width(GAP, bold, size), bold, size)
    return lines[0] + GAP


def title(text: str) -> Label:
    fitting = (size for size in TITLE_SIZES if text_width(text, True, size) <= RIGHT - LEFT)
    size = next(fitting, TITLE_SIZES[-1])
    return Label(LEFT, TITLE_Y, shortened(text, RIGHT - LEFT, True, size), bold=True, size=size)


def paragraph(sentences: Sequence[str], room: float = BODY_TOP - SENTENCE_TOP) -> Paragraph:
    """As many whole sentences as fit in the height `room`, or else a part of the first one."""
    for count in range(len(sentences), 0, -1):
        text = str(joined(sentences[:count]))
        for size in (22, SMALLEST):
            found = Paragraph(text, in_lines(text, RIGHT - LEFT, size), size)
            if found.height <= room:
                return found
    lines = in_lines(sentences[0], RIGHT - LEFT - 2 * SMALLEST, SMALLEST)
    lines = lines[: int(room // (SMALLEST * LEADING))]
    lines[-1] += GAP
    return Paragraph(" ".join(lines), lines, SMALLEST)
