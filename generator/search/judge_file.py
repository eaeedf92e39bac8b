"""The setting `judge`, and the file that it names."""

import csv
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..mistake import Mistake, at, quoted
from ..text import read_text
from .judge import Judge, as_a_value, no_value, spaced
from .settings import Range, Setting, SettingError

MAX_BYTES = 2**20
DELIMITERS = "\t;,"
NO_CELLS = re.compile(r'[\s,;"]*|sep=.')


class Line(NamedTuple):
    number: int | None
    cells: list[str]


def _lines_of_json(path: Path, text: str) -> list[Line]:
    if not text.lstrip().startswith("{"):
        raise Mistake(at(path, None, 'write the judge as one object, such as {"a b": 0.5}.'))
    try:
        pairs = json.loads(text, object_pairs_hook=list)
    except (ValueError, RecursionError) as error:
        raise Mistake(at(path, None, f"this is not valid JSON ({error}).")) from None
    return [
        Line(None, [sequence, value if isinstance(value, str) else json.dumps(value)])
        for sequence, value in pairs
    ]


def _lines_of_text(text: str) -> list[Line]:
    """Without empty lines, and without the line in which Excel names its delimiter."""
    numbered = enumerate(text.splitlines(), 1)
    filled = [(n, line.strip()) for n, line in numbered if not NO_CELLS.fullmatch(line)]
    lines_with = {mark: sum(mark in line for _, line in filled) for mark in DELIMITERS}
    delimiter = next((mark for mark in DELIMITERS if 2 * lines_with[mark] > len(filled)), None)
    if delimiter is None:
        return [
            Line(n, [part.strip('"') for part in line.rsplit(maxsplit=1)]) for n, line in filled
        ]
    rows = (
        (n, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        for n, line in filled
    )
    return [Line(n, [cell.strip() for cell in row if cell.strip()]) for n, row in rows]


def _is_a_header(line: Line) -> bool:
    return line.number is not None and len(line.cells) == 2 and not re.search(r"\d", line.cells[1])


def _entry(line: Line, has_decimal_commas: bool) -> tuple[str, float]:
    if len(line.cells) != 2:
        raise ValueError(
            f"a line needs two cells, a sequence and its value, but this one has {len(line.cells)}."
            " Remove titles, notes and other columns. If a cell has a comma in it, put that cell in"
            " double quotes."
        )
    sequence = spaced(line.cells[0])
    number = line.cells[1].replace("−", "-")
    marks = ",." if has_decimal_commas else ","
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}[{marks}]\d{{3}}", number):
        raise ValueError(
            f"{quoted(number)} can be a decimal number or a number of thousands. Write the file"
            " with decimal points, and with no mark between thousands."
        )
    value = as_a_value(number.replace(",", "."))
    if value is None:
        raise ValueError(no_value(sequence, number))
    return sequence, value


def read_judge(path: Path) -> Judge:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise Mistake(at(path, None, f"a judge's file can be at most {MAX_BYTES >> 20} MB."))
    text = read_text(path)
    lines = _lines_of_json(path, text) if path.suffix.lower() == ".json" else _lines_of_text(text)
    header = lines.pop(0).cells if lines and _is_a_header(lines[0]) else []
    if not lines:
        raise Mistake(at(path, None, "this file has no values. Write lines such as: a b, 0.5"))
    has_decimal_commas = any("," in line.cells[-1] for line in lines)
    values: dict[str, float] = {}
    problems = []
    for line in lines:
        try:
            sequence, value = _entry(line, has_decimal_commas)
        except ValueError as error:
            problems.append(at(path, line.number, str(error)))
            continue
        if sequence in values:
            problems.append(at(path, line.number, f"{quoted(sequence)} is listed twice. Keep one."))
        values[sequence] = value
    if problems:
        raise Mistake(problems)
    return Judge(values, header)


def as_a_judge(given: Any) -> Judge:
    if isinstance(given, Judge):
        return given
    if callable(given) or (isinstance(given, Mapping) and given):
        return Judge(given)
    raise SettingError("judge", given, "a file, a dict of values, or a function")


JUDGE = Setting(
    Range(str, "a file of sequences and their values", lambda value: True),
    "Rank by the values that this file gives to sequences. With sampling, pick the best sample.",
    read=read_judge,
    tidy=as_a_judge,
)
