"""The sheets of an Excel or OpenDocument workbook, as grids of cells."""

import zipfile
from pathlib import Path

from ...mistake import Mistake, quoted
from ..limits import MAX_UNPACKED
from .cells import Grid, StoredGrid

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def workbook_grids(path: Path, wanted_sheet: str | None) -> list[Grid]:
    """A grid for each sheet, or only for the wanted one."""
    from python_calamine import CalamineError, CalamineWorkbook  # slow to import

    grids: list[Grid] = []
    try:
        _check_unpacked_size(path)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        for name in _sheets_to_read(path, book.sheet_names, wanted_sheet):
            # The empty lines at the top are kept, so that messages give the right line numbers.
            lines = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            cells = (list(map(_cell_text, line)) for line in lines)
            grids.append(StoredGrid(cells, sheet=name))
    except (CalamineError, zipfile.BadZipFile) as error:
        raise Mistake(
            f"{path}: this workbook cannot be read ({error}). Save it again with no password, or"
            " save its sheet as CSV."
        ) from error
    return grids


def _check_unpacked_size(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if size > MAX_UNPACKED:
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
        return f"{value:.15g}"
    return str(value)
