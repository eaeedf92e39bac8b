"""How a variant is laid out on paper: on one page where that fits, and otherwise on two.

Every variant of an exam must take as many pages, or a stack of them could not be handed out. So
the heights here are for the longest tokens, and follow the sizes in alone.css. All are in mm.
"""

import math
from collections.abc import Sequence
from itertools import combinations_with_replacement, pairwise
from typing import NamedTuple

from ...mistake import Mistake
from ...parts.worksheet import Blank, Worksheet
from ...tables.markers import END
from ...words.phrase import Text
from ...words.spelling import cells
from .request import OLD_EDITIONS, Request

# Letter paper is the shorter, and A4 the narrower. A few mm are left spare.
PAGE_HEIGHT = 247
PAGE_WIDTH = 184
HEADING = 12.0  # with the lines for the name and the number
TITLE_LETTERS = 24  # on one line of the heading
TITLE_LINE = 6
TEXT_LINE = 4
TEXT_LETTERS = 112  # on one line, in a wide font
TEXT_GAPS = 6  # between the paragraphs, in all
TABLE_LINE = 5
TABLE_LETTER = 2.1
TABLE_NUMBERS = 27  # the width of p and ln p, beside a token
TABLE_HEADING = 6
GRID_LINES = (7.5, 7, 6.5, 6, 5.5, 5)  # the tallest that fits is used
GRID_HEADING = 10  # its caption, and the headings of its columns
GRID_NUMBERS = 25  # the width of a grid's cells for the score and the rank
BOX_LINE = 6
BOX_WIDTH = 118
HANDWRITTEN_LETTER = 2.5


class Layout(NamedTuple):
    columns: list[Sequence[Blank]]  # the grids for the working
    box_lines: dict[str, int]  # how many lines of handwriting each box holds
    grid_line: float
    pages: int  # on two, the grids have the second page to themselves


def lay_out(request: Request, title: str, sheet: Worksheet, box_tokens: dict[str, int]) -> Layout:
    """`box_tokens` has the most tokens that each box may need."""
    tokens = [*request.tokens, END] if request.kind == "endings" else request.tokens
    letters = max(_letters(token) for token in request.tokens)
    token_width = (letters + 1) * HANDWRITTEN_LETTER
    box_lines = {
        name: max(1, math.ceil(count * token_width / BOX_WIDTH))
        for name, count in box_tokens.items()
    }
    candidate_width = request.steps * token_width - HANDWRITTEN_LETTER  # no space follows it
    is_narrow = candidate_width + GRID_NUMBERS <= PAGE_WIDTH / 3
    columns = _in_columns(sheet.blanks, 3 if is_narrow or request.kind == "sampling" else 2)

    front = HEADING + TITLE_LINE * (_letters(title) // TITLE_LETTERS)
    paragraphs = [*sheet.task, *sheet.moves, sheet.given, sheet.hint]
    front += TEXT_GAPS + TEXT_LINE * sum(_lines(paragraph) for paragraph in paragraphs)
    front += _table_height(request, max(_letters(token) for token in tokens))
    front += BOX_LINE * sum(box_lines.values())
    for pages, room in ((1, PAGE_HEIGHT - front), (2, PAGE_HEIGHT - HEADING)):
        for line in GRID_LINES:
            if front <= PAGE_HEIGHT and _tallest(columns, line) <= room:
                return Layout(columns, box_lines, line, pages)
    if request.edition in OLD_EDITIONS:  # it may have been printed already, and needs its key
        return Layout(columns, box_lines, GRID_LINES[-1], pages=2)
    raise Mistake(
        "This exam would not fit on the two sides of one sheet. Lower --steps, --width or"
        " --branches, or use fewer or shorter --tokens."
    )


def _letters(text: Text) -> int:
    """A Chinese character is as wide as two letters."""
    return max(len(str(text)), cells(str(text)))


def _lines(paragraph: Text) -> int:
    return math.ceil(_letters(paragraph) / TEXT_LETTERS)


def _table_height(request: Request, letters: int) -> float:
    token_width = letters * TABLE_LETTER
    room = PAGE_WIDTH - max(token_width, TABLE_NUMBERS)  # beside the context
    on_a_line = room // (token_width + TABLE_NUMBERS)
    if on_a_line < 1:
        return math.inf
    rows = len(request.tokens) + 1  # the start has a row too
    return TABLE_HEADING + TABLE_LINE * rows * math.ceil(request.branches / on_a_line)


def _tallest(columns: Sequence[Sequence[Blank]], line: float = GRID_LINES[-1]) -> float:
    return max(
        GRID_HEADING * len(grids) + line * sum(len(grid.lines) for grid in grids)
        for grids in columns
    )


def _in_columns(grids: Sequence[Blank], count: int) -> list[Sequence[Blank]]:
    """The grids in order, shared out so that the tallest column is as short as it can be."""
    choices = []
    for breaks in combinations_with_replacement(range(len(grids), 0, -1), count - 1):
        borders = [0, *reversed(breaks), len(grids)]
        choices.append([grids[start:end] for start, end in pairwise(borders)])
    return min(choices, key=_tallest)
