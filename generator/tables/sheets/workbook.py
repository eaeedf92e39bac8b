"""The sheets of an Excel or OpenDocument workbook, as grids of cells."""

import re
import zipfile
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from xml.etree.ElementTree import ParseError

from ...mistake import Mistake, at, quoted
from ..limits import MAX_UNPACKED
from ..marks import TWO_READINGS
from .cells import Cells, Grid, StoredGrid, is_empty
from .columns import is_number
from .survey import Place, Survey
from .survey_ods import survey_ods
from .survey_xlsx import survey_xlsx

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MOST_MERGED_NOTES = 3
PLAIN_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]\d{1,3})?")
OLD_FORMAT = (
    "in an .xls file, beambook cannot tell an error such as #DIV/0! from an empty cell, and it"
    " does not see merged cells. Save the workbook as .xlsx."
)


def workbook_grids(path: Path, wanted_sheet: str | None) -> list[Grid]:
    """A grid for each sheet, or only for the wanted one."""
    from python_calamine import CalamineError  # slow to import

    try:
        if not zipfile.is_zipfile(path):
            return _grids(path, wanted_sheet, None)
        with zipfile.ZipFile(path) as archive:
            _check_unpacked_size(path, archive)
            return _grids(path, wanted_sheet, archive)
    except (CalamineError, zipfile.BadZipFile, ParseError, KeyError, ValueError) as error:
        raise Mistake(
            f"{path}: this workbook cannot be read ({error}). Save it again with no password, or"
            " save its sheet as CSV."
        ) from error


def _grids(path: Path, wanted_sheet: str | None, archive: zipfile.ZipFile | None) -> list[Grid]:
    """Each survey comes before the library reads that sheet. It reads all of an .ods at once."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    surveys = {}
    if archive and "content.xml" in archive.namelist():
        for survey in survey_ods(archive, path):
            survey.check_gaps()
            surveys[survey.sheet] = survey
    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    shown = SheetVisibleEnum.Visible
    hidden = {sheet.name for sheet in book.sheets_metadata if sheet.visible != shown}

    grids: list[Grid] = []
    for name in _sheets_to_read(path, book.sheet_names, wanted_sheet):
        survey = surveys.get(name) or Survey(path, name)
        if archive and not surveys:
            survey_xlsx(archive, survey)
            survey.check_gaps()
        # The empty lines at the top are kept, so that messages give the right line numbers.
        lines = _as_shown(book.get_sheet_by_name(name).to_python(skip_empty_area=False), survey)
        notes = _fill_merged_cells(lines, survey) if archive else [at(path, None, OLD_FORMAT)]
        grid = StoredGrid(lines, sheet=name, is_hidden=name in hidden)
        grid.notes = notes[:MOST_MERGED_NOTES]
        grids.append(grid)
    return grids


def _as_shown(values: Iterable[Sequence[object]], survey: Survey) -> list[Cells]:
    lines = [list(map(_cell_text, line)) for line in values]
    for line, column in survey.percentages:
        text = _cell_at(lines, Place(line, column))
        if PLAIN_NUMBER.fullmatch(text):
            lines[line][column] = f"{Decimal(text).scaleb(2):f}%"
    levels = sorted({0, *survey.indents.values()})
    for place, indent in survey.indents.items():
        if (text := _cell_at(lines, place)).strip():
            lines[place.line][place.column] = "  " * levels.index(indent) + text
    for (line, column), text in survey.texts.items():
        lines += [[] for _ in range(len(lines), line + 1)]
        lines[line] += [""] * (column + 1 - len(lines[line]))
        lines[line][column] = text
    return lines


def _cell_at(lines: Sequence[Cells], place: Place) -> str:
    is_inside = place.line < len(lines) and place.column < len(lines[place.line])
    return lines[place.line][place.column] if is_inside else ""


def _fill_merged_cells(lines: list[Cells], survey: Survey) -> list[str]:
    """A merged context or number counts for each of its cells. Returns a warning for each number.

    Text that is merged across columns is a title, and stays in its first cell.
    """
    notes = []
    for first, last in survey.merged:
        text = _cell_at(lines, first)
        if not is_number(text) and (not text or last.column > first.column):
            continue
        for cells in lines[first.line : last.line + 1]:
            if not is_empty(cells):
                columns = range(first.column, min(last.column + 1, len(cells)))
                cells[columns.start : columns.stop] = [text] * len(columns)
        if is_number(text):
            remark = (
                f"the cells {first.name}:{last.name} are merged, so {text} counts for each of them."
                " If it should count only once, unmerge them."
            )
            notes.append(at(survey.path, first.line + 1, remark))
    return notes


def _check_unpacked_size(path: Path, archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise Mistake(
            f"{path}: this workbook is over the limit of {MAX_UNPACKED >> 20} MB when it is"
            " unpacked. Save the table's sheet on its own, as CSV."
        )


def _sheets_to_read(path: Path, names: list[str], wanted: str | None) -> list[str]:
    chosen = [name for name in names if wanted is None or name.lower() == wanted.lower()]
    if not chosen:
        known = ", ".join(quoted(name) for name in names)
        raise Mistake(
            f"{path}: there is no sheet {quoted(wanted or '')}. The workbook has these sheets:"
            f" {known}."
        )
    return chosen


def _cell_text(value: object) -> str:
    """A cell's value as a spreadsheet shows it: TRUE for True, and at most 15 digits."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        text = f"{value:.15g}"
        # A stored 1.234 cannot mean a thousand, and one more digit shows that.
        return f"{text}0" if TWO_READINGS.fullmatch(text) else text
    return str(value)
