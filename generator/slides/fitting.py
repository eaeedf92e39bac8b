"""A lecture's slides from their blocks. What does not fit is refused, and never shrunk further."""

from collections.abc import Sequence

from ..figures.bounds import bounds_of_all
from ..figures.shapes import Label, marks
from .blocks import Block, Room, Words
from .maker import Area
from .pieces import Drawing, TextBox
from .slide import (
    BOTTOM,
    COVER_LEFT,
    COVER_RIGHT,
    LEFT,
    RIGHT,
    SMALLEST,
    SMALLEST_IN_A_HALL,
    UNDER_THE_RULE,
    UNDER_TITLE,
    WIDTH,
    Slide,
    fitting_title,
    large_title,
)
from .stack import filling, stacked
from .text import Span

BODY = Area(LEFT, UNDER_TITLE + 6, RIGHT, BOTTOM - 4)
COVER_TEXT_SIZES = (32, 28, SMALLEST_IN_A_HALL)
ALLOW_SMALL = f"To allow type of {SMALLEST} px on this slide, write {{.small}} above its heading."


class Misfit(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line
        self.problem = problem


def _title(box: TextBox | None, line: int) -> TextBox:
    if box is None:
        raise Misfit(line, "this title is too long for its slide. Shorten it.")
    return box


def _why_not(blocks: Sequence[Block], smallest: int) -> Misfit:
    """It names the first block that there is no room for."""
    count = next(
        count for count in range(1, len(blocks) + 1) if not filling(blocks[:count], BODY, smallest)
    )
    block = blocks[count - 1]
    if filling([block], BODY, smallest):
        problem = (
            f"the slide is full before this {block.called}, even in type of {smallest} px. Start a"
            " new slide with a heading, or shorten what stands above."
        )
    else:
        problem = f"this {block.called} is too large for a slide, in type of {smallest} px."
        problem += " Show less in it."
    if filling(blocks, BODY, SMALLEST):
        problem += f" {ALLOW_SMALL}"
    return Misfit(block.line, problem)


def content_slides(
    id: str, line: int, title: Sequence[Span], blocks: Sequence[Block], smallest: int
) -> list[Slide]:
    """One slide. If it holds back an answer, a second one shows it."""
    heading = _title(fitting_title(title), line)
    laid = filling(blocks, BODY, smallest)
    if laid is None:
        raise _why_not(blocks, smallest)
    slide = Slide(id, heading, laid.pieces)
    return [slide, slide._replace(pieces=[*laid.pieces, *laid.answer])] if laid.answer else [slide]


def retitled(slide: Slide, line: int, title: Sequence[Span]) -> Slide:
    return slide._replace(title=_title(fitting_title(title), line))


def divider(id: str, line: int, title: Sequence[Span]) -> Slide:
    return Slide(id, _title(large_title(title), line), [], kind="divider")


def cover(id: str, line: int, title: str, blocks: Sequence[Block]) -> Slide:
    heading = _title(large_title([Span(title)]), line)
    for block in blocks:
        if not isinstance(block, Words):
            problem = f"the title slide holds only text. Put a heading above this {block.called}."
            raise Misfit(block.line, problem)
    for size in COVER_TEXT_SIZES:
        room = Room(COVER_RIGHT - COVER_LEFT, BOTTOM - UNDER_THE_RULE, size, SMALLEST_IN_A_HALL)
        if laid := stacked(blocks, room):
            return Slide(id, heading, laid.at(COVER_LEFT, UNDER_THE_RULE).pieces, kind="cover")
    problem = "this is too much text for the title slide. Start the next slide with a heading."
    raise Misfit(blocks[-1].line, problem)


def check_fit(slide: Slide, line: int, smallest: int) -> None:
    """For a slide of a run, which can be made for any table but may not fit in large type."""
    figures = [piece for piece in slide.pieces if isinstance(piece, Drawing) and piece.alt]
    shapes = [shape for figure in figures for shape in figure.shapes]
    left, _, right, bottom = bounds_of_all(shapes)
    sizes = [mark.size for mark in marks(shapes) if isinstance(mark, Label)]
    if left < 0 or right > WIDTH or bottom > BOTTOM or round(min(sizes), 3) < smallest:
        problem = f"these slides do not fit in type of {smallest} px."
        raise Misfit(line, f"{problem} {ALLOW_SMALL}" if smallest > SMALLEST else problem)
