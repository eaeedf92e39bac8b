"""Blocks one under another or side by side, in the largest type that fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..arithmetic import add_up
from ..figures.shapes import Box, Label, marks
from .blocks import Block, Laid, Room, Words, together
from .maker import ABOVE, Area
from .pieces import Drawing, Picture, TextBox

TEXT_SIZES = (36, 32, 28, 26, 24, 22, 20, 18)
USUAL_SIZE = 28  # text is larger only if that takes hardly any room from a figure
NEARLY = 0.98
GAP = 0.6  # between two blocks, in ems
WIDE_GAP = 0.95
GUTTER = 44
LEFT_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73)  # of the width of two columns
HEIGHT_STEP = 10
ANSWER_INDENT = 24


def _least_height(block: Block, room: Room) -> float | None:
    heights = range(HEIGHT_STEP, int(room.height) + 1, HEIGHT_STEP)
    return next((height for height in heights if block.laid(room._replace(height=height))), None)


def _shares(stretching: Sequence[Block], room: Room) -> list[float] | None:
    """Each gets the height that it needs, and an equal part of the rest."""
    if len(stretching) <= 1:
        return [room.height] * len(stretching)
    needs = [need for block in stretching if (need := _least_height(block, room))]
    spare = room.height - add_up(needs)
    if len(needs) < len(stretching) or spare < 0:
        return None
    return [need + spare / len(needs) for need in needs]


def _each_laid(blocks: Sequence[Block], room: Room) -> list[Laid] | None:
    """The blocks that stretch share what the others leave."""
    laid = {place: block.laid(room) for place, block in enumerate(blocks) if not block.stretches}
    left_over = room.height - add_up(part.height for part in laid.values() if part)
    stretching = {place: block for place, block in enumerate(blocks) if block.stretches}
    shares = _shares(list(stretching.values()), room._replace(height=left_over))
    if left_over < 0 or shares is None:
        return None
    for (place, block), share in zip(stretching.items(), shares, strict=True):
        laid[place] = block.laid(room._replace(height=share))
    in_order = [part for _, part in sorted(laid.items()) if part]
    return in_order if len(in_order) == len(blocks) else None


def _with_one_more(text: TextBox, following: TextBox) -> TextBox:
    (paragraph,) = following.paragraphs
    gap = following.y - text.y - text.height
    return text._replace(paragraphs=[*text.paragraphs, paragraph._replace(gap=gap)])


def _placed(blocks: Sequence[Block], parts: Sequence[Laid], gap: float) -> Iterator[Laid]:
    """Paragraphs that follow each other share a box, as they would in PowerPoint."""
    top = 0.0
    text: TextBox | None = None
    for block, part in zip(blocks, parts, strict=True):
        placed = part.at(0, top)
        top += part.height + gap
        box = placed.pieces[0] if isinstance(block, Words) else None
        if isinstance(box, TextBox):
            text = _with_one_more(text, box) if text else box
            continue
        if text:
            yield Laid(0, [text])
            text = None
        yield placed
    if text:
        yield Laid(0, [text])


def stacked(blocks: Sequence[Block], room: Room) -> Laid | None:
    gaps = max(0, len(blocks) - 1)
    gap = (WIDE_GAP if room.size > USUAL_SIZE else GAP) * room.size
    parts = _each_laid(blocks, room._replace(height=room.height - gaps * gap))
    if parts is None:
        return None
    height = add_up(part.height for part in parts)
    return together(height + gaps * gap, list(_placed(blocks, parts, gap)))


def _figure_size(laid: Laid) -> float:
    """How large its figures are drawn, as the size of their type. For a picture, a like number."""
    sizes: list[float] = [0]
    for piece in (*laid.pieces, *laid.answer):
        if isinstance(piece, Picture):
            sizes.append(piece.height / 16)
        elif isinstance(piece, Drawing) and piece.alt:
            sizes += (mark.size for mark in marks(piece.shapes) if isinstance(mark, Label))
    return max(sizes)


@dataclass(frozen=True)
class Columns(Block):
    left: Sequence[Block]
    right: Sequence[Block]

    called = "pair of columns"

    @property
    def stretches(self) -> bool:
        return any(block.stretches for block in (*self.left, *self.right))

    def _split(self, room: Room, share: float) -> Laid | None:
        width = (room.width - GUTTER) * share
        left = stacked(self.left, room._replace(width=width))
        right = stacked(self.right, room._replace(width=room.width - GUTTER - width))
        if left is None or right is None:
            return None
        height = max(left.height, right.height)
        # Text stands level with other text, and near the middle of a figure.
        lowering = ABOVE if self.stretches else 0
        left = left.at(0, lowering * (height - left.height))
        return together(
            height, [left, right.at(width + GUTTER, lowering * (height - right.height))]
        )

    def laid(self, room: Room) -> Laid | None:
        """They are equally wide, unless other widths are needed or let a figure be larger."""
        splits = [laid for share in LEFT_SHARES if (laid := self._split(room, share))]
        return max(splits, key=lambda laid: min(USUAL_SIZE, _figure_size(laid)), default=None)


@dataclass(frozen=True)
class Answer(Block):
    """It keeps its room on the slide that asks, so that nothing moves when it appears."""

    blocks: Sequence[Block]

    called = "answer"

    @property
    def stretches(self) -> bool:
        return any(block.stretches for block in self.blocks)

    def laid(self, room: Room) -> Laid | None:
        inner = stacked(self.blocks, room._replace(width=room.width - ANSWER_INDENT))
        if inner is None:
            return None
        bar = Drawing([Box(0, 0, 6, max(1, inner.height), fill="tone0")])
        indented = inner.at(ANSWER_INDENT, 0)
        return Laid(inner.height, [], [bar, *indented.pieces, *indented.answer])


def filling(blocks: Sequence[Block], area: Area, smallest: int) -> Laid | None:
    """The blocks in their places. None if they do not fit even in the smallest type."""
    sizes = [size for size in TEXT_SIZES if size >= smallest]
    tried = [stacked(blocks, Room(area.width, area.height, size, smallest)) for size in sizes]
    for size, laid, next_smaller in zip(sizes, tried, [*tried[1:], None], strict=True):
        if laid is None:
            continue
        crowds_a_figure = next_smaller and _figure_size(laid) < NEARLY * _figure_size(next_smaller)
        if size <= USUAL_SIZE or not crowds_a_figure:
            return laid.at(area.left, area.top + ABOVE * (area.height - laid.height))
    return None
