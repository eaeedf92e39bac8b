"""A lesson's figures on a slide, as large as they fit, with their key and caption."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..arithmetic import add_up
from ..figures.bounds import cropped
from ..figures.shapes import KEY_SAMPLE, TEXT_SIZE, Figure, KeyEntry, Label, Move, Shape
from ..figures.text import text_width, wrapped
from .blocks import Block, Laid, Room, together
from .pieces import Drawing, Piece, TextBox
from .text import LEADING, Paragraph, Span

LARGEST_SCALE = 2.6
GUTTER = 36
AIR = 12
SIDE_WIDTHS = (340, 460)  # of a key and a caption that stand at the side
NEARLY = 0.85
WORTH_A_NARROW_TWIN = 1.5  # how many times as large it has to be, to be chosen


class Shown(NamedTuple):
    """One of the figures that stand together."""

    title: tuple[Span, ...]
    twins: Sequence[Figure]  # the wide one first


def _sample(entry: KeyEntry, x: float, y: float, size: int) -> list[Shape]:
    """Its middle is at `y`. Letters in it get the size of the key's own text."""
    scale = size / TEXT_SIZE
    shapes = Move(x, y - KEY_SAMPLE[1] * scale / 2, scale)(entry.sample)
    return [shape._replace(size=size) if isinstance(shape, Label) else shape for shape in shapes]


def _key(entries: Sequence[KeyEntry], width: float, size: int) -> Laid:
    """The entries side by side, in as many lines as they need."""
    indent = (KEY_SAMPLE[0] + 6) * size / TEXT_SIZE
    pitch = 1.45 * size
    shapes: list[Shape] = []
    x = 0.0
    top = 0.0
    bottom = 0.0
    for entry in entries:
        if x > 0 and x + indent + text_width(entry.meaning, size=size) > width:
            x = 0
            top = bottom
        y = top + pitch / 2
        lines = wrapped(entry.meaning, width - indent, size=size)
        shapes += _sample(entry, x, y, size)
        for row, line in enumerate(lines):
            shapes.append(Label(x + indent, y + row * LEADING * size, line, "soft", size=size))
        bottom = top + pitch + (len(lines) - 1) * LEADING * size
        x += indent + text_width(entry.meaning, size=size) + size
    return Laid(bottom, [Drawing(shapes)] if shapes else [])


class _Arranged(NamedTuple):
    scale: float
    laid: Laid


def _in_rows(
    titles: Sequence[tuple[Span, ...]], figures: Sequence[Figure], across: int, room: Room
) -> _Arranged | None:
    """All at one scale, with `across` of them in each row."""
    cell_width = (room.width + GUTTER) / across - GUTTER
    rows = [
        range(first, min(first + across, len(figures))) for first in range(0, len(figures), across)
    ]
    headings = [
        TextBox(0, 0, cell_width, [Paragraph(title, room.smallest, "middle")]) for title in titles
    ]
    heading_height = max(heading.height if heading.text else 0 for heading in headings)
    heights = [max(figures[place].height for place in row) for row in rows]
    for_figures = room.height - len(rows) * (heading_height + AIR) + AIR
    widest = max(figure.width for figure in figures)
    scale = min(LARGEST_SCALE, cell_width / widest, for_figures / add_up(heights))
    if scale < room.smallest / TEXT_SIZE:
        return None
    pieces: list[Piece] = []
    top = 0.0
    for row, height in zip(rows, heights, strict=True):
        for column, place in enumerate(row):
            figure = figures[place]
            left = column * (cell_width + GUTTER)
            if headings[place].text:
                pieces.append(headings[place]._replace(x=left, y=top))
            move = Move(left + (cell_width - figure.width * scale) / 2, top + heading_height, scale)
            pieces.append(Drawing(move(figure.shapes), figure.title))
        top += heading_height + height * scale + AIR
    return _Arranged(scale, Laid(top - AIR, pieces))


@dataclass(frozen=True)
class FigureBlock(Block):
    shown: Sequence[Shown]
    caption: tuple[Span, ...]
    key: Sequence[KeyEntry]  # beside the entries of the figures themselves

    called = "figure"

    @property
    def stretches(self) -> bool:
        return True

    def _aside(self, figures: Sequence[Figure], width: float, size: int) -> Laid:
        entries = [*self.key, *(entry for figure in figures for entry in figure.key)]
        key = _key(list({entry.meaning: entry for entry in entries}.values()), width, size)
        if not self.caption:
            return key
        caption = TextBox(0, 0, width, [Paragraph(self.caption, size)])
        top = caption.height + AIR if key.pieces else caption.height
        return together(top + key.height, [Laid(0, [caption]), key.at(0, top)])

    def _arrangements(self, figures: Sequence[Figure], room: Room) -> Iterator[_Arranged]:
        """With the key and the caption under the figures, or at their side."""
        titles = [shown.title for shown in self.shown]
        under = self._aside(figures, room.width, room.smallest)
        gap = AIR if under.pieces else 0
        for across in range(len(figures), 0, -1):
            above = room._replace(height=room.height - under.height - gap)
            if rows := _in_rows(titles, figures, across, above):
                top = rows.laid.height + gap
                yield rows._replace(
                    laid=together(top + under.height, [rows.laid, under.at(0, top)])
                )
            for width in SIDE_WIDTHS if under.pieces else ():
                side = self._aside(figures, width, room.smallest)
                rows = _in_rows(
                    titles, figures, across, room._replace(width=room.width - width - GUTTER)
                )
                if rows and side.height <= room.height:
                    height = max(rows.laid.height, side.height)
                    beside = side.at(room.width - width, (height - side.height) / 2)
                    centred = rows.laid.at(0, (height - rows.laid.height) / 2)
                    yield rows._replace(laid=together(height, [centred, beside]))

    def _best(self, twin: int, room: Room) -> _Arranged | None:
        figures = [shown.twins[twin] for shown in self.shown]
        arrangements = list(self._arrangements(figures, room))
        largest = max((arranged.scale for arranged in arrangements), default=0)
        # Figures are easier to compare side by side, and those arrangements come first.
        good = (arranged for arranged in arrangements if arranged.scale >= NEARLY * largest)
        return next(good, None)

    def laid(self, room: Room) -> Laid | None:
        wide = self._best(0, room)
        narrow = self._best(-1, room)
        if narrow and (wide is None or narrow.scale > WORTH_A_NARROW_TWIN * wide.scale):
            return narrow.laid
        return wide.laid if wide else None


def shown(title: tuple[Span, ...], *twins: Figure) -> Shown:
    return Shown(title, [cropped(figure) for figure in twins])
