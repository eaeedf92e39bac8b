"""Accounting for every cell of a sheet: one that is not empty is either used, or named.

The readers take what their layout tells them to, and pass over the rest. This module then looks at
the rest. What is harmless goes into the summary, what may belong to the table gets a warning, and
what surely does is a fault.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from string import digits

from ...mistake import quoted
from ..damage import damage
from ..draft import Draft, column_name
from ..markers import is_start
from .cells import Cells, Grid, cell_at, described
from .columns import BLANKS, NUMBER_HEADERS, header_name, is_number
from .commas import doubt_commas
from .shapes import Layout, ListShape
from .total_rows import cells_add_up

MOST_OF_A_KIND = 3  # warnings
MOST_QUOTED = 5  # cells of one line
ENDS_IN_A_FRACTION = re.compile(r"\s-?0[.,]\d+\s*$")
NOT_AVAILABLE = "#N/A"  # the one error that people also make on purpose, for an empty cell


def account_for_cells(draft: Draft, grid: Grid, layout: Layout) -> None:
    lines = grid.lines(strict=True)
    notes_before = len(draft.notes)
    name_lines_above(draft, islice(lines, layout.title_lines))
    checker = _CellChecker(draft, layout)
    if layout.header:
        checker.check_header(*next(lines))
    for line, cells in lines:
        checker.check_line(line, cells)
    checker.name_unused_columns()
    if not isinstance(layout.shape, ListShape):
        _name_empty_rows(draft)
    if len(draft.notes) > notes_before:  # the shape may be wrong, and one cell may be the cause
        draft.notes[notes_before:notes_before] = draft.hints()
        draft.hints = list
    if grid.separator == ",":
        doubt_commas(draft, islice(grid.lines(strict=True), layout.body_start, None), layout)


def _name_empty_rows(draft: Draft) -> None:
    """A footnote under a matrix is such a row. An end token's row is empty for a good reason."""
    tokens = set(draft.token_order)
    for row in draft.rows:
        label = " ".join(row.context)
        if not row.entries and label not in tokens and not is_start(label):
            draft.left_out.append(f"line {row.line()} ({quoted(label)}), which has no numbers")


def name_lines_above(draft: Draft, lines: Iterable[tuple[int, Cells]]) -> None:
    """The title and other remarks. A line that looks like one of the table gets a warning."""
    for line, cells in lines:
        filled = [(place, cell.strip()) for place, cell in enumerate(cells) if cell.strip()]
        numbers = [(place, cell) for place, cell in filled if is_number(cell)]
        texts = [(place, cell) for place, cell in filled if not is_number(cell)]
        listed = ", ".join(described(line, *cell) for cell in [*texts, *numbers][:MOST_QUOTED])
        is_like_a_line = len(filled) > 1 and (numbers or is_start(filled[0][1]) or not cells[0])
        if is_like_a_line or ENDS_IN_A_FRACTION.search(cells[0]):
            draft.doubt(
                line,
                f"this line is read as a remark above the table: {listed}",
                unless="it belongs to the table",
                then="correct it, or name the table's columns with --columns",
            )
        elif filled:
            draft.left_out.append(f"above the table, {listed}")


def name_other_sheets(draft: Draft, grid: Grid, grids: Sequence[Grid]) -> None:
    draft.sheet = grid.sheet
    draft.notes += grid.notes
    for other in grids:
        if other.sheet not in (None, grid.sheet) and any(other.lines(strict=False)):
            hidden = "hidden " if other.is_hidden else ""
            draft.left_out.append(f"the {hidden}sheet {quoted(other.sheet or '')}")


class _CellChecker:
    """Goes through the lines of a table, and keeps what it finds."""

    def __init__(self, draft: Draft, layout: Layout) -> None:
        self.draft = draft
        self.shape = layout.shape
        self.header = layout.header or []
        self.labels = self.shape.label_places
        self.numbers = self.shape.number_places
        self.width = layout.width
        self.used = {*self.labels, *self.numbers}
        self.unused: list[int] = []  # places, up to the longest line so far
        self.longest = 0
        self.first_unused: dict[int, tuple[int, str]] = {}  # each column's first line and cell
        self.warned: Counter[str] = Counter()

    def check_header(self, line: int, cells: Cells) -> None:
        shape = self.shape
        for place, cell in enumerate(cells):
            self._check_label(line, place, cell)
        if not isinstance(shape, ListShape):
            if shape.corner:
                self.draft.left_out.append(f"the corner {quoted(shape.corner)}")
            return
        self._check_repeats(line, shape)
        if shape.named or shape.number.name in NUMBER_HEADERS:
            return
        if not shape.contexts:  # nothing tells such a header from a line with a typo
            listed = ", ".join(described(line, *cell) for cell in enumerate(cells[:MOST_QUOTED]))
            self.draft.left_out.append(f"the header, {listed}")
            return
        words = {word for row in self.draft.rows for word in row.context} | self.draft.tokens()
        above_contexts = " ".join(column.header for column in shape.contexts).split()
        if all(word in words or is_start(word) for word in above_contexts):
            number = described(line, shape.number.place, shape.number.header)
            self.draft.doubt(
                line,
                f"this line is read as the header of a list, with its numbers under {number}",
                unless="the table is meant in another way",
                then="look for a cell that should be a number, or use --columns",
            )

    def _check_repeats(self, line: int, shape: ListShape) -> None:
        """A second header such as p2 shows that each line has more than one token."""
        stem = shape.number.name.rstrip(digits)
        for place, cell in enumerate(self.header):
            if stem and place not in self.used and header_name(cell).rstrip(digits) == stem:
                self.draft.doubt(
                    line,
                    f"the numbers under {described(line, place, cell)} are not read",
                    unless="they belong to further tokens",
                    then="give each token a line of its own, with its context and its number",
                )
                return

    def check_line(self, line: int, cells: Cells) -> None:
        if len(cells) > self.longest:
            self.longest = len(cells)
            self.unused = [place for place in range(len(cells)) if place not in self.used]
        for place in self.labels:
            self._check_label(line, place, cell_at(cells, place))
        if NOT_AVAILABLE in cells:
            self._check_errors(line, cells)
        for place in self.unused:
            if cell_at(cells, place).strip():
                self._check_unused(line, place, cells)

    def _may_warn(self, kind: str, most: int = MOST_OF_A_KIND) -> bool:
        self.warned[kind] += 1
        return self.warned[kind] <= most

    def _check_label(self, line: int, place: int, cell: str) -> None:
        what = damage(cell.strip())
        if what and self._may_warn("label"):
            name = described(line, place, cell.strip())
            self.draft.note(line, f"{name} is read as text, but it looks like {what}")

    def _check_errors(self, line: int, cells: Cells) -> None:
        for place in self.numbers:
            if cell_at(cells, place) == NOT_AVAILABLE and self._may_warn("error"):
                self.draft.doubt(
                    line,
                    f"{described(line, place, NOT_AVAILABLE)} is read as an empty cell",
                    unless="it should hold a number",
                    then="correct it",
                )

    def _check_unused(self, line: int, place: int, cells: Cells) -> None:
        cell = cells[place].strip()
        has_a_header = bool(cell_at(self.header, place).strip())
        is_outside = self.width is not None and place >= self.width
        if isinstance(self.shape, ListShape):
            is_among_the_numbers = False
        else:
            is_among_the_numbers = place >= self.shape.top_start and not has_a_header
        is_a_stray_number = is_among_the_numbers and is_number(cell)

        if is_a_stray_number and self._is_a_total(cell, cells):
            if self._may_warn(f"totals in {place}", most=1):
                self.draft.doubt(
                    line,
                    f"column {column_name(place)} looks like totals, so it is left out",
                    unless="it belongs to a token",
                    then="write the token at its top",
                )
        elif is_outside:
            name = described(line, place, cell)
            self.draft.fault(
                line,
                f"this line has more cells than the header, such as {name}. Put quotes around a"
                " token or a number that contains the separator, or add a header for the extra"
                " column.",
            )
        elif is_a_stray_number:
            name = described(line, place, cell)
            self.draft.fault(
                line,
                f"{name} is a number in a column with no token. Write the token at the top of that"
                ' column, or "Total" if it holds totals.',
            )
        elif cell not in BLANKS:
            self.first_unused.setdefault(place, (line, cell))

    def _is_a_total(self, cell: str, cells: Cells) -> bool:
        return cells_add_up((cell_at(cells, place).strip() for place in self.numbers), cell)

    def name_unused_columns(self) -> None:
        for place, (line, cell) in sorted(self.first_unused.items()):
            header = cell_at(self.header, place).strip()
            column = f"the column {quoted(header) if header else column_name(place)}"
            first = described(line, place, cell)
            numbers_the_lines = place == 0 and cell.isdecimal()
            if isinstance(self.shape, ListShape) or numbers_the_lines:
                self.draft.left_out.append(f"{column}, from {first} on")
            else:
                cause = "it stands before the contexts" if is_number(cell) else "it holds text"
                self.draft.note(
                    None, f"{column} is left out, because {cause}. It begins at {first}."
                )
