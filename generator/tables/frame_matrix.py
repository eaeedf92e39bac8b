"""Reading what a network gives: a matrix of frames by tokens, either way round.

Its tokens are in a header, in its first column, or given apart. Its frames may be numbered.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, islice, pairwise, takewhile, zip_longest
from pathlib import Path
from typing import NamedTuple

from ..mistake import Mistake, at, quoted
from .draft import Draft, DraftRow, Heading, Options
from .frames import check_frame_count
from .numbers import ROUNDING, approximate_all, in_python_spelling
from .sheets.accounts import NOT_AVAILABLE, name_lines_above, name_other_sheets
from .sheets.cells import Cells, Grid
from .sheets.columns import BLANKS, header_name, is_number
from .sheets.read import read_sheet
from .steps import are_steps

FRAME_HEADERS = ("frame", "step", "time", "timestep", "seconds", "ms", "index", "idx", "unnamed0")
NO_NUMBER = BLANKS - {NOT_AVAILABLE}
FIRST_LINES = 8  # that are enough to tell the separator


class Line(NamedTuple):
    number: int  # in the file
    cells: Cells


@dataclass
class Matrix:
    lines: list[Line]  # of numbers only
    top: Cells | None  # the labels
    side: Cells | None
    title: str | None = None

    @property
    def width(self) -> int:
        return len(self.lines[0].cells)

    def column(self, place: int) -> Cells:
        return [_label(line.cells[place]) for line in self.lines]

    def take_column(self, place: int) -> Cells:
        taken = self.column(place)
        for cells in (*filter(None, [self.top]), *(line.cells for line in self.lines)):
            del cells[place]
        return taken

    def turned(self) -> "Matrix":
        columns = zip(*(line.cells for line in self.lines), strict=True)
        lines = [Line(self.lines[0].number, list(column)) for column in columns]
        return Matrix(lines, self.side, self.top, self.title)


def read_cells(
    path: Path, grids: Sequence[Grid], options: Options, has_frames: bool = False
) -> Draft:
    """As such a matrix if frames are expected, and otherwise as any other sheet."""
    if (has_frames or options.has_frames) and not options.columns:
        for grid in filter(_is_a_matrix, grids):
            draft = _read_matrix(path, grid, options)
            name_other_sheets(draft, grid, grids)
            return draft
    return read_sheet(path, grids, options)


def _read_matrix(path: Path, grid: Grid, options: Options) -> Draft:
    draft = Draft(path, guess_values=True)
    matrix = _parted(draft, [Line(*line) for line in grid.lines(strict=True)], options)
    draft.heading = Heading(title=matrix.title, match="position", values=options.values)
    if _has_frames_on_top(draft, matrix, options):
        draft.way_round = "frames across the top, tokens down the side"
        matrix = matrix.turned()
    else:
        draft.way_round = "frames down the side, tokens across the top"
    check_frame_count(str(path), len(matrix.lines))
    tokens = _tokens(path, matrix, options)
    for frame, (number, cells) in enumerate(matrix.lines, 1):
        pairs = zip(tokens, map(_number, cells), strict=True)
        entries = {token: text for token, text in pairs if text not in NO_NUMBER}
        draft.rows.append(DraftRow((str(frame),), entries, number))
    return draft


def _number(cell: str) -> str:
    return in_python_spelling(cell.strip())


def _label(cell: str) -> str:
    """A cell of only spaces is the token for a space."""
    return cell.strip() or cell[:1]


def _without_empty_columns(lines: list[Line]) -> list[Line]:
    """A spreadsheet can add some at the right."""
    width = max(place for _, cells in lines for place, cell in enumerate(cells, 1) if cell.strip())
    return [Line(number, cells[:width]) for number, cells in lines]


def _is_text(cell: str) -> bool:
    return not is_number(cell) and cell.strip() not in BLANKS


def _is_title(cells: Cells) -> bool:
    return len(list(filter(None, cells))) == 1 and _is_text(cells[0])


def _is_a_matrix(grid: Grid) -> bool:
    """A list has a column of text after its first, or repeats the tokens of its first."""
    first_lines = (cells for _, cells in islice(grid.lines(strict=False), FIRST_LINES))
    lines = list(dropwhile(_is_title, first_lines))
    body = lines[1:] or lines
    if not body or min(len(lines[0]), len(body[0])) < 2:
        return False
    first, *others = zip_longest(*body, fillvalue="")
    if any(sum(map(_is_text, column)) > max(1, len(column) / 2) for column in others):
        return False
    is_a_list = len(others) == 2 and _is_text(first[0]) and len(set(first)) < len(first)
    return not is_a_list


def _parted(draft: Draft, lines: list[Line], options: Options) -> Matrix:
    """The numbers, apart from the labels around them."""
    title = lines[0].cells[0].strip() if _is_title(lines[0].cells) else None
    above = list(takewhile(lambda line: _is_title(line.cells), lines))
    name_lines_above(draft, above)
    lines = _without_empty_columns(lines[len(above) :])
    top = None
    if _is_header(lines[0].cells) and lines[1:]:
        top = _header(lines[0].cells, len(lines[1].cells))
        lines = lines[1:]
    width = len(top or lines[0].cells)
    for number, cells in lines:
        if len(cells) != width:
            problem = f"this line has {len(cells)} cells, and the first line has {width}."
            advice = "Give every line the same number of cells."
            raise Mistake(at(draft.path, number, f"{problem} {advice}"))
    matrix = Matrix(lines, top, None, title)
    if _are_labels(matrix.column(0), top[0] if top else None, options):
        matrix.side = matrix.take_column(0)
    for place, name in reversed(list(enumerate(matrix.top or ()))):
        if _numbers_the_frames(matrix.column(place), name, options):
            matrix.take_column(place)
            draft.note(None, f"the column {quoted(name)} is left out, as it numbers the frames.")
    return matrix


def _header(cells: Cells, width: int) -> Cells:
    """numpy.savetxt writes # before a header, and R writes no cell in its corner."""
    first, *others = cells
    if first == "#" and len(others) == width:
        return list(map(_label, others))
    labels = list(map(_label, [first.removeprefix("# "), *others]))
    return ["", *labels] if len(labels) == width - 1 else labels


def _is_header(cells: Cells) -> bool:
    """A line of numbers with a typo is none. Numbers that count up are one."""
    labels = cells[1:]
    counts_up = are_steps(labels, bare=True) and (len(cells) > 2 or not cells[0])
    has_fractions = any(is_number(cell) and not cell.strip().isdecimal() for cell in labels)
    has_text = not all(map(is_number, labels)) or (len(cells) == 2 and _is_text(cells[0]))
    is_a_certain_frame = sorted(map(str.strip, cells)) == ["0", "0", "1"]
    return not has_fractions and (has_text or (counts_up and not is_a_certain_frame))


def _are_labels(side: Cells, corner: str | None, options: Options) -> bool:
    """Whether the first column names the lines, and is not the numbers of a token."""
    has_names = sum(not is_number(cell) for cell in side) > len(side) / 2
    if any(map(_is_text, side)) and (has_names or options.blank in side):
        return True
    could_be_probabilities = side in (["0"], ["1"], ["0", "1"])
    if are_steps(side) and not could_be_probabilities:
        return True
    return corner is not None and _numbers_the_frames(side, corner, options)


def _numbers_the_frames(cells: Cells, header: str, options: Options) -> bool:
    """A token can be called "time" too, but its numbers do not keep rising."""
    is_named_so = header == "" or (header[0].isalpha() and header_name(header) in FRAME_HEADERS)
    numbers = approximate_all(list(map(_number, cells)))
    return is_named_so and header != options.blank and all(a < b for a, b in pairwise(numbers))


def _names_tokens(labels: Cells | None) -> bool:
    return labels is not None and not all(map(is_number, labels)) and not are_steps(labels)


def _has_frames_on_top(draft: Draft, matrix: Matrix, options: Options) -> bool:
    """The labels tell, or else the number of tokens, or else which lines sum to 1."""
    if _names_tokens(matrix.top):
        return options.blank in (matrix.side or ()) and options.blank not in (matrix.top or ())
    if _names_tokens(matrix.side):
        return True
    height = len(matrix.lines)
    if options.tokens and height != matrix.width:
        return len(options.tokens) == height
    lines_fit = _sum_to_1(matrix)
    if lines_fit != _sum_to_1(matrix.turned()):
        return not lines_fit
    draft.note(
        None,
        "nothing shows which way round this matrix is, so each line is read as a frame. If each"
        " column is a frame, transpose the matrix.",
    )
    return False


def _sum_to_1(matrix: Matrix) -> bool:
    """As probabilities, or as their logarithms."""

    def is_whole(cells: Cells) -> bool:
        numbers = approximate_all([_number(cell) or "0" for cell in cells])
        if all(number <= 0 for number in numbers):
            numbers = [math.exp(number) for number in numbers]
        return min(numbers) >= 0 and abs(math.fsum(numbers) - 1) <= ROUNDING

    return all(is_whole(line.cells) for line in matrix.lines)


def _tokens(path: Path, matrix: Matrix, options: Options) -> Sequence[str]:
    """With no other names, the tokens are 0, 1, 2 and so on."""
    if options.tokens and _names_tokens(matrix.top):
        raise Mistake(at(path, None, "this file names its own tokens. Leave out --tokens."))
    tokens = options.tokens or matrix.top or [str(place) for place in range(matrix.width)]
    if len(tokens) != matrix.width:
        raise Mistake(
            f"{path}: there are {len(tokens):,} tokens, but the matrix is {len(matrix.lines):,} by"
            f" {matrix.width:,}. Give one token for each number of a frame, including the blank."
        )
    for token, times in Counter(tokens).items():
        if times > 1:
            problem = f"the token {quoted(token)} stands {times} times. Give each its own name."
            raise Mistake(at(path, None, problem))
    return tokens
