"""The lines of a list as entries: each is a context, a token and a number."""

from collections.abc import Iterator
from dataclasses import dataclass
from sys import intern

from ...mistake import quoted
from ..damage import FORMULA
from ..draft import Draft
from .cells import Cells, NumberedLines, trimmed
from .columns import BLANKS
from .shapes import ListShape
from .total_rows import cells_add_up, is_total_name

LEFT_OUT_AS_A_TOTAL = "this line looks like a total, so it is left out."


@dataclass(slots=True)
class SheetEntry:
    """One line of a list."""

    line: int
    context: tuple[str, ...]  # a cell for each column of context, not yet cut into tokens
    token: str
    number: str
    is_blank: bool  # whether the number's cell is empty, or says NA or the like


def read_entries(
    draft: Draft,
    lines: NumberedLines,
    shape: ListShape,
) -> Iterator[SheetEntry]:
    """An entry for each line that has a token. Other lines get a note or a fault."""
    context_places = [column.place for column in shape.contexts]
    token_place = shape.token.place
    number_place = shape.number.place
    shares_column = context_places == [token_place]
    width = max(*context_places, token_place, number_place) + 1

    previous_cells = None
    has_context = False
    numbers_above: list[str] = []
    for line, cells in lines:
        if len(cells) < width:
            cells = cells + [""] * width

        if shares_column:
            context_cells, token = _split_phrase(cells[token_place])
        else:
            context_cells = [cells[place] for place in context_places]
            token = cells[token_place]
        # Lines with one context mostly stand together. Sharing it saves time and memory.
        if context_cells != previous_cells:
            previous_cells = context_cells
            context = tuple([intern(_with_single_spaces(cell)) for cell in context_cells])

        number_cell = cells[number_place].strip()
        is_under_a_context = has_context
        has_context = any(context)
        if is_under_a_context and not has_context and is_total_name(token) and not token.islower():
            draft.note(line, LEFT_OUT_AS_A_TOTAL)
        elif token:
            numbers_above.append(intern(number_cell))
            token = intern(trimmed(token))
            yield SheetEntry(line, context, token, intern(number_cell), number_cell in BLANKS)
        elif not has_context and not draft.faults and _is_their_sum(number_cell, numbers_above):
            numbers_above = []
            draft.note(line, LEFT_OUT_AS_A_TOTAL)
        else:
            _report_no_token(draft, line, context, number_cell)


def _is_their_sum(total: str, numbers: list[str]) -> bool:
    if FORMULA.fullmatch(total):
        return True
    filled = [number for number in numbers if number not in BLANKS]
    return len(filled) > 1 and cells_add_up(filled, total)


def _split_phrase(cell: str) -> tuple[Cells, str]:
    """The context and the token in a cell such as "the dog". A lone "Total" has no token."""
    words = cell.split()
    if not words:
        return [""], ""
    if len(words) == 1 and is_total_name(words[0]):
        return words, ""
    return [" ".join(words[:-1])], words[-1]


def _with_single_spaces(cell: str) -> str:
    """The cell's words, with one space between them. A cell of only spaces stays as it is."""
    return " ".join(cell.split()) or cell


def _report_no_token(draft: Draft, line: int, context: tuple[str, ...], number_cell: str) -> None:
    words = " ".join(context).split()
    if number_cell and any(is_total_name(word) for word in words):
        draft.note(line, LEFT_OUT_AS_A_TOTAL)
    elif number_cell:
        draft.fault(line, "this line has a number and no token. Add the token.")
    elif len(words) > 1 and len(context) == 1:
        draft.note(line, f"{quoted(context[0])} has no token and no number, so it is left out.")
    elif words:
        draft.fault(line, "this line has no token and no number. Fill it in, or remove it.")
