"""Tables in CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import compress, islice, repeat
from pathlib import Path

from ..mistake import Mistake, at, quoted
from ..source import Values
from .draft import Draft, DraftRow, Heading
from .sheet_layout import Cells, Long, Matrix, find_header
from .totals import drop_totals

SEPARATORS = "\t;,"
HEADER_WITHIN = 30  # non-empty lines
DIGITS_ONLY = re.compile(r"[0-9.]*")  # cells with nothing to tidy
Lines = Iterator[tuple[int, Cells]]


def _lines(path: Path, text: str, separator: str, strict: bool) -> Lines:
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=strict)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            problem = f'a cell is quoted wrongly or too long ({error}). Write a lone " as """".'
            raise Mistake(at(path, line, problem)) from error


def read_sheet(path: Path, text: str, values: Values | None) -> Draft:
    found = []
    for separator in SEPARATORS:
        top = list(islice(_lines(path, text, separator, strict=False), HEADER_WITHIN))
        if header := find_header([cells for _, cells in top]):
            found.append((isinstance(header[1], Matrix), header[0], separator, header[1]))
    if not found:
        raise Mistake(
            f"{path}: no table was found. Begin with the header context,token,probability, or"
            " lay out a matrix with tokens across the top and contexts down the side."
        )
    _, above, separator, layout = min(found, key=lambda each: each[:2])
    lines = _lines(path, text, separator, strict=True)
    titles = [separator.join(filter(str.strip, cells)).strip() for _, cells in islice(lines, above)]
    title = next((each for each in titles if not each.startswith("sep=")), None)
    values = values or (layout.values if isinstance(layout, Long) else None)
    draft = Draft(path, Heading(title=title, values=values))
    number = _number_reader(separator, values, isinstance(layout, Long) and layout.percent)
    if isinstance(layout, Long):
        _read_long(draft, lines, layout, number)
    else:
        _read_matrix(draft, lines, layout, number)
    tokens = draft.tokens()
    for row in draft.rows:
        # A token can hold a space, or be one.
        row.context = row.context if row.context[0] in tokens else tuple(row.context[0].split())
    return draft


def _number_reader(separator: str, values: Values | None, percent: bool) -> Callable[[str], str]:
    mark = "." if separator == ";" else ","
    grouped = re.compile(rf"[1-9]\d{{0,2}}([{mark}\s']\d{{3}})+")
    large = values == "counts" or (values == "weights" and separator == ",")

    @cache
    def number(cell: str) -> str:
        text = cell.strip().replace("−", "-")
        if large and grouped.fullmatch(text):
            return re.sub(r"\D", "", text)
        return text.replace(",", ".") + ("%" if percent and text[-1:].isdigit() else "")

    return number


def _word(cell: str) -> str:
    return cell.strip() or cell


def _check_overflow(draft: Draft, line: int, cells: Cells, columns: int) -> None:
    if "".join(cells[columns:]).strip():
        draft.fault(
            line,
            "this line has more cells than the header. Put quotes around a token or a number"
            " that holds the separator, or give the column a header.",
        )


def _read_long(draft: Draft, lines: Lines, layout: Long, number: Callable[[str], str]) -> None:
    columns = len(next(lines)[1])
    rows: dict[str, tuple[dict[str, str], dict[str | None, int]]] = {}
    for line, cells in lines:
        if len(cells) != columns:
            _check_overflow(draft, line, cells, columns)
            cells += [""] * columns
        context, token, cell = cells[layout.context], cells[layout.token], cells[layout.number]
        if not token:
            if cell.strip():
                draft.fault(line, "this line has a number and no token. Add the token.")
            elif context.strip():
                draft.fault(line, "this line has no token and no number. Fill it in, or remove it.")
            continue
        context, token = " ".join(context.split()) or context, _word(token)
        if context not in rows:
            rows[context] = {}, {None: line}
            draft.rows.append(DraftRow((context,), rows[context][0], rows[context][1].__getitem__))
        entries, places = rows[context]
        if token in entries:
            problem = f"{quoted(token)} after {quoted(context)} is a duplicate of line"
            draft.fault(line, f"{problem} {places[token]}. Keep one of the two.")
        else:
            entries[token], places[token] = number(cell), line


def _read_matrix(draft: Draft, lines: Lines, layout: Matrix, number: Callable[[str], str]) -> None:
    top, header = next(lines)
    first = layout.context + 1
    tokens = [_word(cell) for cell in header[first:]]
    seen: set[str] = set()
    for token in filter(None, tokens):
        if token in seen:
            draft.fault(top, f"the column {quoted(token)} is a duplicate. Keep one of the two.")
        seen.add(token)
    # In a matrix a zero only fills the grid, unless it is a logarithm.
    filler = " " if draft.heading.values == "ln" else "0.% "
    for line, cells in lines:
        _check_overflow(draft, line, cells, len(header))
        texts = cells[first:]
        if draft.heading.values == "counts" or not DIGITS_ONLY.fullmatch("".join(texts)):
            texts = list(map(number, texts))
        if "-" in texts:
            texts = ["" if text == "-" else text for text in texts]
        filled = map(str.strip, texts, repeat(filler))
        entries = dict(compress(zip(tokens, texts, strict=False), filled))
        if entries.pop("", None):
            draft.fault(line, "a cell here is in a column with no token. Give it one at the top.")
        context = _word("".join(cells[layout.context : first]))
        draft.rows.append(DraftRow((context,), entries, _always(line)))
    drop_totals(draft, list(filter(None, tokens)))


def _always(line: int) -> Callable[[str | None], int]:
    return lambda _: line
