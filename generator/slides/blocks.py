"""What stands on a lecture's slide, one thing under another, before it has been given its place."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..figures.shapes import Box, Move
from .pieces import Drawing, Formula, Picture, Piece, TextBox, moved
from .text import Paragraph, Span

CODE_PADDING = 16
LARGEST_CODE = 30
FORMULA_EMS = (1.6, 1.35, 1.15, 1)  # a formula is larger than the text, where it has room
LEAST_PICTURE = 160  # its height


class Room(NamedTuple):
    width: float
    height: float
    size: float  # of the text
    smallest: int  # the size that no type may go below


class Laid(NamedTuple):
    """Pieces that are measured from the top left corner of their room."""

    height: float
    pieces: Sequence[Piece]
    answer: Sequence[Piece] = ()  # these are held back until the next slide

    def at(self, x: float, y: float) -> "Laid":
        move = Move(x, y)
        return Laid(
            self.height,
            [moved(piece, move) for piece in self.pieces],
            [moved(piece, move) for piece in self.answer],
        )


def together(height: float, parts: Sequence[Laid]) -> Laid:
    pieces = [piece for part in parts for piece in part.pieces]
    return Laid(height, pieces, [piece for part in parts for piece in part.answer])


@dataclass(frozen=True)
class Block(ABC):
    line: int  # in the author's file

    called: ClassVar[str]  # in an error

    @property
    def stretches(self) -> bool:
        """Whether it grows to fill the room that other blocks leave."""
        return False

    @abstractmethod
    def laid(self, room: Room) -> Laid | None:
        """None if it does not fit."""


def if_it_fits(laid: Laid, room: Room) -> Laid | None:
    return laid if laid.height <= room.height else None


@dataclass(frozen=True)
class Words(Block):
    """A paragraph, or an item of a list."""

    spans: tuple[Span, ...]
    level: int = 0
    bullet: str = ""
    is_aside: bool = False  # then it has the smallest type

    called = "text"

    def paragraph(self, size: float) -> Paragraph:
        return Paragraph(self.spans, size, level=self.level, bullet=self.bullet)

    def laid(self, room: Room) -> Laid | None:
        paragraph = self.paragraph(room.smallest if self.is_aside else room.size)
        if paragraph.least_width > room.width:
            return None
        box = TextBox(0, 0, room.width, [paragraph], is_body=True)
        return if_it_fits(Laid(box.height, [box]), room)


@dataclass(frozen=True)
class CodeBlock(Block):
    """Its lines are never broken, so its type may be smaller than that of the text."""

    lines: Sequence[tuple[Span, ...]]

    called = "code"

    def laid(self, room: Room) -> Laid | None:
        width = room.width - 2 * CODE_PADDING
        largest = int(max(room.smallest, min(LARGEST_CODE, room.size)))
        for size in range(largest, room.smallest - 1, -1):
            gap = size / 4 if room.size > LARGEST_CODE else 0
            paragraphs = [Paragraph(line, size, gap=gap) for line in self.lines]
            paragraphs[0] = paragraphs[0]._replace(gap=0)
            if all(paragraph.natural_width <= width for paragraph in paragraphs):
                text = TextBox(CODE_PADDING, CODE_PADDING, width, paragraphs)
                height = text.height + 2 * CODE_PADDING
                paper = Drawing([Box(0, 0, room.width, height, 8, "shade")])
                return if_it_fits(Laid(height, [paper, text]), room)
        return None


@dataclass(frozen=True)
class FormulaBlock(Block):
    formula: Formula  # in type of size 1

    called = "formula"

    def laid(self, room: Room) -> Laid | None:
        sizes = [*(ems * room.size for ems in FORMULA_EMS), room.smallest]
        for size in sizes:
            width = self.formula.width * size
            if width <= room.width:
                air = size / 4
                formula = moved(self.formula, Move((room.width - width) / 2, air, size))
                return if_it_fits(Laid(self.formula.height * size + 2 * air, [formula]), room)
        return None


@dataclass(frozen=True)
class PictureBlock(Block):
    link: str
    content: bytes
    alt: str

    called = "picture"

    @property
    def stretches(self) -> bool:
        return True

    def laid(self, room: Room) -> Laid | None:
        if room.height < LEAST_PICTURE:
            return None
        picture = Picture(0, 0, room.width, room.height, self.link, self.content, self.alt)
        return Laid(room.height, [picture])
