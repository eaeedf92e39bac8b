"""Tables on a slide: one of text, and a model's rows with a bar under each token."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..arithmetic import add_up
from ..figures.shapes import Anchor, Box, Shape
from ..parts.listing import Listing
from ..words.catalogue import Catalogue
from .blocks import Block, Laid, Room, if_it_fits
from .pieces import CELL_PADDING, Drawing, Table, TableRow
from .text import Paragraph, Span, plain

LARGEST = 32
GOOD = 28
AIR = 0.75  # that a row of text has above and under its lines, together, in ems
MUCH_AIR = 1.05
WIDEST_SPACE = 3  # that is added to a column of text, in ems
SIZES = (LARGEST, 28, 24, 22, 20, 18)
TIGHTEST = 1.5  # the height of a model's row, in ems
LOOSEST = 2.8
WIDEST_ENTRY = 11  # in ems
PADDING = 2 * CELL_PADDING + 1  # with a pixel to spare, so that rounding breaks no line


class Cell(NamedTuple):
    spans: tuple[Span, ...]
    anchor: Anchor = "start"


def _natural_width(cells: Sequence[Paragraph]) -> float:
    return PADDING + max(cell.natural_width for cell in cells)


def _column_widths(columns: Sequence[Sequence[Paragraph]], room: float) -> list[float] | None:
    """As a browser does it: the columns with the longest lines give way first."""
    natural = [_natural_width(column) for column in columns]
    least = [PADDING + max(cell.least_width for cell in column) for column in columns]
    if add_up(natural) <= room:
        spare = min(WIDEST_SPACE * columns[0][0].size, (room - add_up(natural)) / len(columns))
        return [width + spare for width in natural]
    if add_up(least) > room:
        return None
    share = (room - add_up(least)) / (add_up(natural) - add_up(least))
    return [low + share * (high - low) for low, high in zip(least, natural, strict=True)]


@dataclass(frozen=True)
class TableBlock(Block):
    rows: Sequence[Sequence[Cell]]  # the first is the heading
    marked: frozenset[int] = frozenset()

    called = "table"

    def _lines(self, size: float) -> list[list[Paragraph]]:
        return [[Paragraph(spans, size, anchor) for spans, anchor in row] for row in self.rows]

    def _size(self, room: Room) -> float:
        """That of the text, or a little less if no line then has to be broken."""
        for size in (room.size, *(size for size in SIZES if GOOD <= size < room.size)):
            columns = zip(*self._lines(size), strict=True)
            if add_up(map(_natural_width, columns)) <= room.width:
                return size
        return min(room.size, LARGEST)

    def laid(self, room: Room) -> Laid | None:
        size = self._size(room)
        air = size * (MUCH_AIR if room.size >= LARGEST else AIR)
        lines = self._lines(size)
        widths = _column_widths(list(zip(*lines, strict=True)), room.width)
        if widths is None:
            return None
        rows = []
        for place, cells in enumerate(lines):
            pairs = zip(cells, widths, strict=True)
            height = max(cell.height(width - 2 * CELL_PADDING) for cell, width in pairs)
            rows.append(TableRow(cells, height + air, "marker" if place in self.marked else None))
        table = Table((room.width - add_up(widths)) / 2, 0, widths, rows)
        return if_it_fits(Laid(table.height, [table]), room)


@dataclass(frozen=True)
class RowsBlock(Block):
    """Each entry takes two columns: its token, and its number."""

    say: Catalogue
    listing: Listing

    called = "table"

    @property
    def stretches(self) -> bool:
        return True

    def _cells(self, entries: int, size: int) -> list[list[Paragraph]]:
        lines = []
        for row in self.listing.lines:
            cells = [plain(str(row.context), size, bold=True)]
            for entry in row.entries:
                cells += [
                    plain(str(entry.token), size),
                    plain(entry.value, size),
                ]
            lines.append(cells + [plain("", size)] * (2 * (entries - len(row.entries))))
        return lines

    def _table(self, room: Room, entries: int, size: int) -> Table | None:
        heading_height = TIGHTEST * size
        height = min(LOOSEST * size, (room.height - heading_height) // len(self.listing.lines))
        if height < TIGHTEST * size:
            return None
        over_the_entries = self.say.plain(self.listing.right)
        headings = [
            plain(text, size, "soft") for text in (str(self.listing.left), over_the_entries)
        ]
        lines = self._cells(entries, size)
        first_width = _natural_width([headings[0], *(line[0] for line in lines)]) + size / 2
        token_width = _natural_width([cell for line in lines for cell in line[1::2]])
        number_width = _natural_width([cell for line in lines for cell in line[2::2]])
        least = max(token_width + number_width, _natural_width(headings[1:]) / entries)
        entry_room = (room.width - first_width) / entries
        if least > entry_room:
            return None
        entry_width = min(entry_room, max(WIDEST_ENTRY * size, least))
        widths = [first_width, *[token_width, entry_width - token_width] * entries]
        rows = [TableRow(headings, heading_height), *(TableRow(line, height) for line in lines)]
        return Table(0, 0, widths, rows)

    def _bars(self, table: Table) -> Drawing:
        first_width, token_width, number_width, *_ = table.widths
        width = token_width + number_width
        shapes: list[Shape] = []
        top = table.rows[0].height
        for row, line in zip(self.listing.lines, table.rows[1:], strict=True):
            height = line.height / 7
            y = top + line.height - 1.5 * height
            for column, entry in enumerate(row.entries):
                x = first_width + column * width + CELL_PADDING
                box = Box(x, y, width - 2 * CELL_PADDING, height, 2, "grid")
                shapes.append(box)
                if entry.bar:
                    length = max(2, box.width * entry.bar / 100)
                    shapes.append(box._replace(width=length, fill="tone0"))
            top += line.height
        return Drawing(shapes)

    def laid(self, room: Room) -> Laid | None:
        entries = max(len(row.entries) for row in self.listing.lines)
        for size in SIZES if entries else ():
            if size >= room.smallest and (table := self._table(room, entries, size)):
                return Laid(table.height, [self._bars(table), table])
        return None
