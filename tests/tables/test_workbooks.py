"""What a workbook holds besides plain values."""

import re
import subprocess
from pathlib import Path

import openpyxl
import pytest
from beambook import Mistake
from beambook.tables.load import read_table
from beambook.tables.sheets import survey
from support import chances, needs

LIST = [["context", "token", "p"], ["<s>", "x", 0.5], ["<s>", "y", 0.3]]
START = {"": {"x": 0.5, "y": 0.3}}


def filled(sheet, lines):
    for line in lines:
        sheet.append(line)
    return sheet


@pytest.fixture
def book():
    return openpyxl.Workbook()


def as_it_is(book):
    book.save("t.xlsx")
    return Path("t.xlsx")


def saved_by_libreoffice(suffix):
    def save(book):
        profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
        options = ["--headless", "--convert-to", suffix, "--outdir", "out"]
        command = [needs("localc"), profile, *options, as_it_is(book)]
        subprocess.run(command, check=True, capture_output=True)
        return Path(f"out/t.{suffix}")

    return pytest.param(save, marks=pytest.mark.programs, id=suffix)


SAVED = [saved_by_libreoffice("ods"), saved_by_libreoffice("xlsx")]
in_each_format = pytest.mark.parametrize("save", [as_it_is, *SAVED])


@pytest.mark.parametrize("save", SAVED)
def test_a_formula_gives_its_value_or_its_error(book, save):
    filled(book.active, [*LIST, ["x", "x", "=1/4"], ["x", "y", "=1/0"], ["y", "y", '=""']])
    with pytest.raises(Mistake) as caught:
        read_table(save(book))
    assert re.findall(r'cell (C\d) is "(.*?)"', str(caught.value)) == [("C5", "#DIV/0!")]


def test_a_formula_with_no_stored_value_is_refused(book):
    filled(book.active, [*LIST, ["x", "y", "=1-C2"]])
    with pytest.raises(Mistake, match='cell C4 is "=1-C2", which is a formula with no stored'):
        read_table(as_it_is(book))


@in_each_format
def test_a_cell_that_is_shown_as_a_percentage_is_not_scaled_twice(book, save):
    sheet = filled(book.active, [["context", "token", "p (%)"], *LIST[1:], ["x", "y", 40]])
    sheet["C2"].number_format = "0%"
    sheet["C3"].number_format = "0.0 %"
    sheet["C4"].number_format = '0 "%"'
    reading = read_table(save(book))
    assert (chances(reading.table), reading.draft.notes) == (START | {"x": {"y": 0.4}}, [])


@in_each_format
def test_merged_cells_count_for_each_of_their_places(book, save):
    lines = [["A title"], *LIST[:2], [None, "y", 0.3], ["x", "x", 0.2], ["x", "y"]]
    sheet = filled(book.active, lines)
    for cells in ("A1:C1", "A3:A4", "C5:C6"):
        sheet.merge_cells(cells)
    reading = read_table(save(book), running_totals=False)
    assert chances(reading.table) == START | {"x": {"x": 0.2, "y": 0.2}}
    assert reading.table.title == "A title"
    (note,) = reading.draft.notes
    assert "line 5: the cells C5:C6 are merged, so 0.2 counts for each" in note


@in_each_format
def test_a_hidden_sheet_is_named_and_read_only_on_request(book, save):
    filled(book.active, [LIST[0], ["<s>", "old", 1]]).sheet_state = "hidden"
    filled(book.create_sheet("Now"), LIST)
    book.active = 1
    path = save(book)
    reading = read_table(path)
    assert chances(reading.table) == START
    assert 'Not in the table: the hidden sheet "Sheet"' in reading.summary()
    assert read_table(path, sheet="Sheet").table.vocabulary == ["old"]


@in_each_format
@pytest.mark.parametrize("cell", ["AA1000000", "C900000"])
def test_a_far_off_cell_is_refused_by_name(book, save, cell):
    filled(book.active, LIST)[cell] = "x"
    with pytest.raises(Mistake, match=f"cell {cell} lies too far"):
        read_table(save(book))


def test_a_stored_number_is_never_read_as_thousands(book):
    filled(book.active, [["context", "token", "count"], ["<s>", "x", 1.125], ["<s>", "y", 3]])
    reading = read_table(as_it_is(book))
    assert (chances(reading.table), reading.draft.notes) == ({"": {"x": 0.273, "y": 0.727}}, [])


@pytest.mark.parametrize("save", [saved_by_libreoffice("xls")])
def test_the_old_format_is_read_with_a_warning(book, save):
    filled(book.active, LIST)
    reading = read_table(save(book))
    assert chances(reading.table) == START
    assert "Save the workbook as .xlsx" in reading.draft.notes[0]


@in_each_format
def test_indented_cells_make_a_tree(book, save):
    sheet = filled(book.active, [["token", "p"], ["x", 0.5], ["y", 0.9], ["y", 0.3]])
    sheet["A3"].alignment = openpyxl.styles.Alignment(horizontal="left", indent=1)
    assert chances(read_table(save(book)).table) == START | {"x": {"y": 0.9}}


def test_a_sheet_with_too_many_cells_is_refused(book, monkeypatch):
    filled(book.active, LIST)
    monkeypatch.setattr(survey, "MAX_CELLS", 9)
    assert chances(read_table(as_it_is(book)).table) == START
    monkeypatch.setattr(survey, "MAX_CELLS", 8)
    with pytest.raises(Mistake, match="over the limit of 8 cells"):
        read_table(as_it_is(book))
