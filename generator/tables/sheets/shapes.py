"""The two shapes that a table can have in a sheet, and where it lies."""

from collections.abc import Sequence
from typing import NamedTuple

from .cells import Cells
from .columns import Column


class ListShape(NamedTuple):
    """A list: each line has a context, a token and a number."""

    contexts: Sequence[Column]  # the oldest token first
    token: Column  # if this is also the context's column, the token is a cell's last word
    number: Column
    named: bool = False  # whether headers or `--columns` chose the columns, so they are no guess
    doubts: Sequence[Column] = ()  # unused columns that the author may have meant to be used


class MatrixShape(NamedTuple):
    """A matrix: each number has one label at the side, and one at the top."""

    side: int | None  # the place of the column of labels, if the lines have labels
    top: Cells  # the labels at the top
    top_start: int  # the place of the column under the first of those labels
    remarks: Sequence[int] = ()  # the places of the columns under them that hold only text


class Layout(NamedTuple):
    """The shape of a table, and the lines that come before its numbers."""

    shape: ListShape | MatrixShape
    title_lines: int  # how many lines stand above the table and its header
    header: Cells | None

    @property
    def is_named_list(self) -> bool:
        return isinstance(self.shape, ListShape) and self.shape.named
