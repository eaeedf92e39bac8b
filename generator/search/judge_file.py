"""The setting `judge`, and the file that it names."""

import csv
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..mistake import Mistake, at, quoted
from ..text import read_text
from .judge import Judge, as_a_value, no_value, spaced
from .settings import Range, Setting, SettingError

MAX_BYTES = 2**20


def _lines_of_json(path: Path, text: str) -> Iterator[tuple[int | None, str, str]]:
    try:
        pairs = json.loads(text, object_pairs_hook=list)
    except (ValueError, RecursionError) as error:
        raise Mistake(at(path, None, f"this is not valid JSON ({error}).")) from None
    for sequence, value in pairs:
        yield None, sequence, json.dumps(value)


def _lines_of_text(text: str) -> Iterator[tuple[int | None, str, str]]:
    """The last cell is the value. The cells before it are the sequence, or its tokens."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    in_every_line = (mark for mark in "\t;," if all(mark in line for _, line in lines))
    delimiter = next(in_every_line, " ")
    for place, (number, line) in enumerate(lines):
        (row,) = csv.reader([line.strip()], delimiter=delimiter, skipinitialspace=True)
        cells = [cell.strip() for cell in row if cell.strip()]
        if not cells:
            continue
        value = cells[-1].replace("−", "-").replace(",", ".")
        is_a_header = place == 0 and not re.search(r"\d", value)
        if not is_a_header:
            yield number, " ".join(cells[:-1]), value


def read_judge(path: Path) -> Judge:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise Mistake(at(path, None, f"a judge's file can be at most {MAX_BYTES >> 20} MB."))
    text = read_text(path)
    is_json = path.suffix.lower() == ".json"
    if is_json and not text.lstrip().startswith("{"):
        raise Mistake(at(path, None, 'write the judge as one object, such as {"a b": 0.5}.'))
    values: dict[str, float] = {}
    problems = []
    for line, sequence, number in _lines_of_json(path, text) if is_json else _lines_of_text(text):
        sequence = spaced(sequence)
        value = as_a_value(number)
        if not sequence:
            problems.append(at(path, line, "each line needs a sequence, and then its value."))
        elif value is None:
            problems.append(at(path, line, no_value(sequence, number)))
        elif sequence in values:
            problems.append(at(path, line, f"{quoted(sequence)} is listed twice. Keep one."))
        else:
            values[sequence] = value
    if not values and not problems:
        problems.append(at(path, None, "this file has no values. Write lines such as: a b, 0.5"))
    if problems:
        raise Mistake(problems)
    return Judge(values)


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
