"""A sheet as a grid: numbered lines of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...mistake import Mistake, at, quoted
from ..draft import cell_name

Cells = list[str]  # the cells of one line
NumberedLines = Iterator[tuple[int, Cells]]  # each line's number in the file, and its cells
SEPARATORS = ("\t", ";", ",", "|", " ")  # in the order in which they are tried
ENDS_IN_A_FRACTION = re.compile(r"[^,]* -?(0,\d+|1,0+)\s*")  # as in "the dog 0,7"
FIRST_LINES = 100


def is_empty(cells: Cells) -> bool:
    return not "".join(cells).strip()


def trimmed(cell: str) -> str:
    """The cell without spaces at its ends. A cell of only spaces stays, since it can be a token."""
    return cell.strip() or cell


def cell_at(cells: Cells, place: int) -> str:
    """A line can stop early. Its missing cells are empty."""
    return cells[place] if place < len(cells) else ""


def described(line: int, place: int, cell: str) -> str:
    """How a message names a cell: by its address and its text."""
    return f"cell {cell_name(line, place)} ({quoted(cell.strip())})"


class StoredGrid:
    """Cells that come already separated, as those of a workbook or an array do."""

    separator = ""

    def __init__(
        self, lines: Iterable[Cells], sheet: str | None = None, is_hidden: bool = False
    ) -> None:
        self.sheet = sheet
        self.is_hidden = is_hidden
        self.notes: list[str] = []  # warnings that hold if this grid is the one that is read
        self._lines = [(line, cells) for line, cells in enumerate(lines, 1) if not is_empty(cells)]

    def lines(self, *, strict: bool) -> NumberedLines:
        """The lines that are not empty. They have no quotes for `strict` to check."""
        return iter(self._lines)


class TextGrid:
    """A text, cut into cells at one separator."""

    sheet = None
    is_hidden = False
    notes = ()

    def __init__(self, path: Path, text: str, separator: str) -> None:
        self.separator = separator
        self._path = path
        self._text = text

    def lines(self, *, strict: bool) -> NumberedLines:
        """The lines that are not empty. Wrong quotes are a mistake only if `strict`."""
        # StringIO would take four bytes a letter.
        source = io.TextIOWrapper(io.BytesIO(self._text.encode()), "utf-8", newline="\n")
        is_lined_up = self.separator == " "
        reader = csv.reader(
            source, delimiter=self.separator, strict=strict, skipinitialspace=is_lined_up
        )
        line = 1
        try:
            for cells in reader:
                if self.separator == "|":
                    if not _is_markdown_rule(cells):
                        yield line, _without_opening_bar(cells)
                elif not is_empty(cells):
                    yield line, cells
                # A quoted cell can span lines, so the reader has to count them.
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                problem = (
                    f"a cell is quoted wrongly or too long ({error}). Check its quotes. A cell that"
                    ' holds only " must be written as """".'
                )
                raise Mistake(at(self._path, line, problem)) from error


Grid = StoredGrid | TextGrid


def text_grids(path: Path, text: str) -> list[Grid]:
    """A grid for each separator that the text may use."""
    first_lines = text.split("\n", FIRST_LINES)[:FIRST_LINES]
    with_a_comma = [line for line in first_lines if "," in line]
    has_decimal_commas = len(with_a_comma) > 1 and all(
        map(ENDS_IN_A_FRACTION.fullmatch, with_a_comma)
    )
    separators = [mark for mark in SEPARATORS if not (mark == "," and has_decimal_commas)]
    return [TextGrid(path, text, separator) for separator in separators]


def _is_markdown_rule(cells: Cells) -> bool:
    """Whether the line is empty, or is like the |---|:--| under the header of a Markdown table."""
    return not "".join(cells).strip("-: \t")


def _without_opening_bar(cells: Cells) -> Cells:
    """The cells without the empty one before the bar that opens a line in Markdown."""
    return cells if cells[0] else cells[1:]
