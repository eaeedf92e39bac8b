"""One slide, a deck of them, and the canvas that they all share."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..figures.shapes import Box
from ..figures.text import beginning_of
from .pieces import Drawing, Drawn, Piece, TextBox, drawn
from .text import LEADING, Paragraph, Span, TextLine, plain

WIDTH = 1280
HEIGHT = 720
LEFT = 40
RIGHT = 1240
TITLE_Y = 44
UNDER_TITLE = 78
BOTTOM = 686  # of all but the foot
FOOT_Y = 703
NUMBER_ROOM = 56  # at the right of the foot
SMALLEST = 18  # the size of type that can still be read from the back of a small room
SMALLEST_IN_A_HALL = 24
MOST_STEPS = 30  # in one deck
TITLE_SIZES = (38, 34, 30)

COVER_LEFT = 120
COVER_RIGHT = 1160
COVER_TOP = 80
COVER_SIZES = (64, 52, 44)  # of its title
COVER_RULE = Box(COVER_LEFT, 368, 160, 8, fill="tone0")  # between its title and its text
ABOVE_THE_RULE = 348
UNDER_THE_RULE = 404

# A cover opens a lecture, and a divider opens a part of one.
Kind = Literal["cover", "divider", "content"]


class Slide(NamedTuple):
    id: str
    title: TextBox
    pieces: Sequence[Piece]
    notes: Sequence[Paragraph] = ()
    page: str = ""  # a link to the page that shows the same step
    kind: Kind = "content"
    minutes: float = 0  # that its author plans for it
    part: str = ""  # of the lecture


class Deck(NamedTuple):
    title: str
    language: str
    foot: Paragraph
    slides: Sequence[Slide]

    def foot_of(self, number: int) -> Paragraph:
        """In a lecture that has parts, the name of the part takes the place of the title."""
        part = self.slides[number - 1].part
        return plain(part, self.foot.size, "soft") if part else self.foot

    def drawn(self, number: int) -> list[Drawn]:
        """The whole slide, for formats that have no titles, paragraphs or tables of their own."""
        slide = self.slides[number - 1]
        parts = [part for piece in (slide.title, *slide.pieces) for part in drawn(piece)]
        if slide.kind != "content":
            parts.append(Drawing([COVER_RULE]))
        if slide.kind != "cover":
            foot = self.foot_of(number)
            parts.append(TextLine(LEFT, FOOT_Y, foot.spans, foot.size))
            parts.append(TextLine(RIGHT, FOOT_Y, [Span(str(number), "soft")], foot.size, "end"))
        return parts

    @property
    def numbers(self) -> range:
        return range(1, len(self.slides) + 1)


def _at_the_top(line: Paragraph) -> TextBox:
    return TextBox(LEFT, TITLE_Y - line.size * LEADING / 2, RIGHT - LEFT, [line])


def fitting_title(spans: Sequence[Span]) -> TextBox | None:
    """None if it is too long for one line."""
    bold = tuple(span._replace(bold=True) for span in spans)
    for size in TITLE_SIZES:
        line = Paragraph(bold, size)
        if len(line.lines(RIGHT - LEFT)) == 1:
            return _at_the_top(line)
    return None


def title(text: str) -> TextBox:
    """If it is too long for one line, it is cut short."""
    size = TITLE_SIZES[-1]
    beginning = beginning_of(text, RIGHT - LEFT - size, True, size)
    return fitting_title([Span(text)]) or _at_the_top(plain(beginning, size, bold=True))


def large_title(spans: Sequence[Span]) -> TextBox | None:
    """For a cover or a divider. None if it is too long."""
    bold = tuple(span._replace(bold=True) for span in spans)
    for size in COVER_SIZES:
        box = TextBox(COVER_LEFT, 0, COVER_RIGHT - COVER_LEFT, [Paragraph(bold, size)])
        if box.height <= ABOVE_THE_RULE - COVER_TOP:
            return box._replace(y=ABOVE_THE_RULE - box.height)
    return None
