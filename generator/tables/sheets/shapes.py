"""The two shapes that a table can have in a sheet, and where it lies."""

from collections.abc import Sequence
from typing import NamedTuple

from .cells import Cells, trimmed
from .columns import Column


class ListShape(NamedTuple):
    """A list: each line has a context, a token and a number."""

    contexts: Sequence[Column]  # the oldest token first. With none, the list is the start row.
    token: Column  # if this is also the context's column, the token is a cell's last word
    number: Column
    named: bool = False  # whether headers or `--columns` chose the columns, so they are no guess
    doubts: Sequence[Column] = ()  # unused columns that the author may have meant to be used

    @property
    def label_places(self) -> set[int]:
        return {column.place for column in (*self.contexts, self.token)}

    @property
    def number_places(self) -> list[int]:
        return [self.number.place]


class MatrixShape(NamedTuple):
    """A matrix: each number has one label at the side, and one at the top."""

    side: int | None  # the place of the column of labels, if the lines have labels
    top: Cells  # the labels at the top
    top_start: int  # the place of the column under the first of those labels
    remarks: Sequence[int] = ()  # the places of the columns under them that hold only text
    corner: str = ""  # the cell above the labels at the side

    @property
    def labels(self) -> list[str]:
        """The label of each column from `top_start` on. A column of text gets an empty one."""
        places = enumerate(self.top, self.top_start)
        return ["" if place in self.remarks else trimmed(cell) for place, cell in places]

    @property
    def label_places(self) -> set[int]:
        return set() if self.side is None else {self.side}

    @property
    def number_places(self) -> list[int]:
        return [place for place, label in enumerate(self.labels, self.top_start) if label]


class Layout(NamedTuple):
    """The shape of a table, and the lines that come before its numbers."""

    shape: ListShape | MatrixShape
    title_lines: int  # how many lines stand above the table and its header
    header: Cells | None

    @property
    def is_named_list(self) -> bool:
        return isinstance(self.shape, ListShape) and self.shape.named

    @property
    def is_bare_row(self) -> bool:
        return isinstance(self.shape, ListShape) and not self.shape.contexts

    @property
    def body_start(self) -> int:
        """How many lines stand above the first line of numbers."""
        return self.title_lines + bool(self.header)

    @property
    def width(self) -> int | None:
        """How many cells a line may have. A list with no header has no such limit."""
        in_the_header = len(self.header or ())
        if isinstance(self.shape, ListShape):
            return in_the_header or None
        return max(in_the_header, self.shape.top_start + len(self.shape.top))
