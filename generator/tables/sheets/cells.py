"""A sheet as numbered lines of cells, from text or from a workbook."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...mistake import Mistake, at, quoted
from ..limits import MAX_UNPACKED

Cells = list[str]
NumberedLines = Iterator[tuple[int, Cells]]
SEPARATORS = "\t;,|"
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


class Grid(NamedTuple):
    """One way to see a file as cells."""

    lines: Callable[
        [bool], NumberedLines
    ]  # those that are not empty. If strict, it raises for bad quotes
    separator: str = ""  # none, where the cells were never one text
    sheet: str | None = None


def of_cells(rows: Iterable[Cells], sheet: str | None = None) -> Grid:
    lines = [(n, cells) for n, cells in enumerate(rows, 1) if "".join(cells).strip()]
    return Grid(lambda _: ((n, list(cells)) for n, cells in lines), "", sheet)


def _separated(path: Path, text: str, separator: str, strict: bool) -> NumberedLines:
    # StringIO would take four bytes a letter.
    source = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="\n")
    reader = csv.reader(
        source, delimiter=separator, strict=strict, skipinitialspace=separator == " "
    )
    line = 1
    try:
        for cells in reader:
            if separator != "|":
                if "".join(cells).strip():
                    yield line, cells
            elif "".join(cells).strip("-: \t"):  # or it is Markdown's rule under the header
                yield line, cells[not cells[0] :]
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            problem = f'a cell is quoted wrongly or too long ({error}). Write a lone " as """".'
            raise Mistake(at(path, line, problem)) from error


def of_text(path: Path, text: str) -> list[Grid]:
    """Spaces come last, and count only where no other separator finds a table."""
    return [Grid(partial(_separated, path, text, each), each) for each in (*SEPARATORS, " ")]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def of_workbook(path: Path, wanted: str | None) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook  # slow to import

    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED:
                    raise Mistake(
                        f"{path}: unpacked, this workbook is over the limit of"
                        f" {MAX_UNPACKED >> 20} MB. Save the table's sheet on its own, as CSV."
                    )
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        names = [n for n in book.sheet_names if wanted is None or n.lower() == wanted.lower()]
        if not names:
            known = ", ".join(map(quoted, book.sheet_names))
            raise Mistake(f"{path}: there is no sheet {quoted(wanted or '')}. It has {known}.")
        sheets = {n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in names}
    except (CalamineError, zipfile.BadZipFile) as error:
        raise Mistake(
            f"{path}: this workbook cannot be read ({error}). Save it again with no password, or"
            " save its sheet as CSV."
        ) from error
    return [of_cells((list(map(_text, row)) for row in rows), n) for n, rows in sheets.items()]
