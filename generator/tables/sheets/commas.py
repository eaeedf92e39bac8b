"""A number such as 0,6 or 1,200, which a file with commas between its cells cuts in two."""

import re

from ..draft import Draft, cell_name
from .cells import NumberedLines, cell_at
from .shapes import Layout, ListShape

MOST_WARNINGS = 5
IN_TWO = re.compile(r"[-−]?\d{1,3},\d+%?")
SURELY_IN_TWO = re.compile(r"[-−]?0,\d*[1-9]\d*%?")


def doubt_commas(draft: Draft, lines: NumberedLines, layout: Layout) -> None:
    """Warn of such numbers. If every line has digits in that place, they are a real column."""
    shape = layout.shape
    is_a_list = isinstance(shape, ListShape)
    labels = shape.label_places
    numbers = shape.number_places
    width = layout.width
    found: list[tuple[int, int, str]] = []  # each line, place and number
    is_in_every_line = True
    for line, cells in lines:
        is_too_long = width is not None and len(cells) > width
        if is_a_list:
            after = cell_at(cells, numbers[0] + 1)
            has_the_sign = after.removesuffix("%").isdecimal()
        else:  # whole numbers stand side by side in a matrix, so they are no sign
            has_the_sign = is_too_long
        is_in_every_line &= has_the_sign
        if not has_the_sign or len(found) >= MOST_WARNINGS:
            continue
        for place in numbers:
            number = ",".join(cells[place : place + 2])
            pattern = SURELY_IN_TWO if place + 1 in labels and not is_too_long else IN_TWO
            if place + 1 < len(cells) and pattern.fullmatch(number):
                found.append((line, place, number))

    for line, place, number in found[:MOST_WARNINGS]:
        if not is_in_every_line or (is_a_list and SURELY_IN_TWO.fullmatch(number)):
            draft.doubt(
                line,
                f"the comma in {number} is read as the end of cell {cell_name(line, place)}",
                unless="that is one number",
                then="put quotes around it",
            )
