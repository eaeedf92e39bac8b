"""A CSV file in which a spreadsheet takes no text for a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_file(lines: Iterable[Sequence[str | float]]) -> bytes:
    """The content of a CSV file with these lines of cells."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for cells in lines:
        writer.writerow([_harmless(cell) for cell in cells])
    # Without the byte order mark, Excel guesses another encoding.
    return text.getvalue().encode("utf-8-sig")


def _harmless(cell: str | float) -> str | float:
    """The cell, with an apostrophe before it if it looks like a formula."""
    if isinstance(cell, str) and cell.startswith(FORMULA_STARTS):
        return f"'{cell}"
    return cell
