"""Damage one cell of a good sheet: the table is the same, or a message names that cell."""

import datetime
import os
import re
from pathlib import Path
from random import Random

import openpyxl
import pytest
from beambook import Mistake
from beambook.tables.load import read_table
from openpyxl.utils import get_column_letter
from spreadsheets import LAYOUTS, random_sheet
from support import chances, write

ROUNDS = int(os.environ.get("BEAMBOOK_ROUNDS", "3"))
IN_ANY_CELL = ["#DIV/0!", "#REF!", "#N/A", "Err:502", "=B2/4", "2026-01-04", "04-Jan", "1/4/2026"]
IN_A_NUMBER = ["0.4x", "O.4", "oops", "0..4", "about 0.6"]  # as a token, any text is right
IN_A_WORKBOOK = ["#DIV/0!", "#N/A", "=1/4", datetime.date(2026, 1, 4)]


def is_a_number(cell):
    return cell.lstrip("-").replace(".", "", 1).isdecimal()


def outcome(path, options):
    """The rows that were read, or None, and all that a command prints about the file."""
    try:
        reading = read_table(path, **options)
    except Mistake as mistake:
        return None, str(mistake)
    return chances(reading.table), " ".join([reading.summary(), *reading.warnings()])


def as_text(lines, separator):
    if separator == ";":
        lines = [[c.replace(".", ",") if is_a_number(c) else c for c in line] for line in lines]
    return write("t.csv", "".join(separator.join(line) + "\n" for line in lines))


def as_a_workbook(lines):
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append([float(c) if is_a_number(str(c)) else c or None for c in line])
    book.save("t.xlsx")
    return "t.xlsx"


def damaged(lines, line, place, damage):
    copy = [list(cells) for cells in lines]
    copy[line][place] = damage
    return copy


def filled_cells(lines):
    for line, cells in enumerate(lines):
        yield from ((line, place) for place, cell in enumerate(cells) if cell)


def check(sheet, path, line, place, damage):
    rows, said = outcome(Path(path), sheet.options)
    address = f"cell {get_column_letter(place + 1)}{line + 1}"
    is_named = re.search(rf"{address}\b", said) or f'"{damage}"' in said
    assert rows == sheet.rows or is_named, (address, damage, sheet.lines, said)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_in_a_text_file(layout):
    for seed in range(ROUNDS):
        sheet = random_sheet(layout, seed)
        random = Random(seed)
        separator = random.choice(",;\t")
        assert outcome(as_text(sheet.lines, separator), sheet.options)[0] == sheet.rows
        for line, place in filled_cells(sheet.lines):
            kinds = (
                [IN_ANY_CELL, IN_A_NUMBER]
                if is_a_number(sheet.lines[line][place])
                else [IN_ANY_CELL]
            )
            for damage in map(random.choice, kinds):
                path = as_text(damaged(sheet.lines, line, place, damage), separator)
                check(sheet, path, line, place, damage)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_decimal_comma_between_commas(layout):
    for seed in range(0, 3 * ROUNDS, 3):
        sheet = random_sheet(layout, seed)
        for line, place in filled_cells(sheet.lines):
            cell = sheet.lines[line][place]
            if "." in cell:
                path = as_text(damaged(sheet.lines, line, place, cell.replace(".", ",")), ",")
                check(sheet, path, line, place, cell.replace(".", ","))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_in_a_workbook(layout):
    for seed in range(ROUNDS // 3):
        sheet = random_sheet(layout, seed)
        assert outcome(Path(as_a_workbook(sheet.lines)), sheet.options)[0] == sheet.rows
        cells = Random(seed).sample(list(filled_cells(sheet.lines)), len(IN_A_WORKBOOK))
        for (line, place), damage in zip(cells, IN_A_WORKBOOK, strict=True):
            path = as_a_workbook(damaged(sheet.lines, line, place, damage))
            check(sheet, path, line, place, damage)


@pytest.mark.parametrize(
    "damage", ["#DIV/0!", "2026-01-04", "04-Jan", "46026", "0.4x", "O.4", "0..4"]
)
@pytest.mark.parametrize("above", ["", "The\n", "Slide 7\nThe\n"])
def test_in_a_tree(above, damage):
    lines = ["  nice 0.5", "    woman 0.4", "    house 0.6", "  dog 0.4", "    has 0.9"]
    for place, line in enumerate(lines):
        spoilt = [*lines[:place], line[:-3] + damage, *lines[place + 1 :]]
        assert damage in outcome(write("t.txt", above + "\n".join(spoilt)), {})[1]
