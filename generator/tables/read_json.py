"""Reading a table from JSON: version 1 of the format, a nested dict, or an array."""

import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from ..mistake import Mistake, at, quoted
from .draft import SCHEMA_VERSION, Draft, DraftRow, Heading, Options
from .fields import Fields, Location, read_fields
from .json_lines import JsonLines
from .plain_data import are_numbers, read_array, read_bare_row, read_dict


class _RowFields(Fields):
    context: list[str]
    next: dict[str, Any]


class _ObjectWithRepeats(dict[str, Any]):
    """A JSON object in which some keys stand twice. A plain dict would hide that."""

    repeated: list[str]


def read_json(path: Path, text: str, options: Options) -> Draft:
    document = _parse(path, text)
    lines = JsonLines(text)

    if isinstance(document, list):
        if not _are_rows(document):
            return read_array(path, document, lines.line, options)
        reader = _Reader(Draft(path), lines)
        reader.read_rows(document, ())
    elif not isinstance(document, dict):
        raise Mistake(at(path, 1, 'a table must be a JSON object, {"rows": [...]}, or an array.'))
    elif document.keys() - {"rows", *Heading.model_fields} and are_numbers(document.values()):
        reader = _Reader(read_bare_row(path, document, lines.line, options), lines)
        reader.check_repeats(document, ())
    elif _is_nested_dict(document):
        reader = _Reader(read_dict(path, document, lines.line), lines)
        reader.check_repeats(document, ())
        for context, entries in document.items():
            reader.check_repeats(entries, (context,))
    else:
        reader = _Reader(Draft(path), lines)
        reader.read_version_1(document)
    return reader.draft


def _parse(path: Path, text: str) -> Any:
    try:
        # Numbers stay text, so that none is rounded on the way in.
        return json.loads(
            text, object_pairs_hook=_object, parse_float=str, parse_int=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        problem = (
            f"this is not valid JSON ({error.msg}, column {error.colno}). Correct the JSON at that"
            " place."
        )
        raise Mistake(at(path, error.lineno, problem)) from error
    except RecursionError as error:
        problem = "this JSON is nested too deeply to be a table. Check that it is the right file."
        raise Mistake(at(path, None, problem)) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        key_counts = Counter(key for key, _ in pairs)
        members = _ObjectWithRepeats(members)
        members.repeated = [key for key, times in key_counts.items() if times > 1]
    return members


def _are_rows(items: list[Any]) -> bool:
    """Whether an array is the "rows" of version 1, with nothing around it."""
    if not items:
        return False
    return all(isinstance(item, dict) and isinstance(item.get("next"), dict) for item in items)


def _is_nested_dict(document: dict[str, Any]) -> bool:
    if isinstance(document.get("rows"), list):
        return False
    return any(isinstance(value, dict) for value in document.values())


class _Reader:
    """Fills a draft from parsed JSON, and gives each fault its line in the file."""

    def __init__(self, draft: Draft, lines: JsonLines) -> None:
        self.draft = draft
        self._lines = lines

    def read_version_1(self, document: dict[str, Any]) -> None:
        self.check_repeats(document, ())
        rows = document.pop("rows", None)
        heading = read_fields(Heading, document, self._report) or Heading()
        self.draft.heading = heading
        if heading.schema_version > SCHEMA_VERSION:
            self._report(
                ("schema_version",),
                f"schema_version is {heading.schema_version}, but this beambook reads only version"
                f" {SCHEMA_VERSION}. Upgrade beambook.",
            )
        if not isinstance(rows, list):
            problem = 'a table needs "rows": a list of {"context": [...], "next": {...}}.'
            self._report(("rows",), problem)
            raise Mistake(self.draft.problems)
        self.read_rows(rows, ("rows",))

    def read_rows(self, rows: list[Any], location: Location) -> None:
        for index, data in enumerate(rows):
            self._read_row(data, (*location, index))

    def _read_row(self, data: Any, location: Location) -> None:
        def report(inside: Location, problem: str) -> None:
            self._report((*location, *inside), problem)

        fields = read_fields(_RowFields, data, report)
        if fields is None:
            return
        self.check_repeats(data, location)
        self.check_repeats(data["next"], (*location, "next"))
        entries = {token: _number_text(value) for token, value in fields.next.items()}
        line_of = partial(_line_in_row, self._lines, location)
        self.draft.rows.append(DraftRow(tuple(fields.context), entries, line_of))

    def check_repeats(self, value: object, location: Location) -> None:
        """Report each key that stands twice in the value, if it is an object."""
        if isinstance(value, _ObjectWithRepeats):
            for key in value.repeated:
                problem = f"{quoted(key)} is a duplicate. Keep one of the two."
                self._report((*location, key), problem)

    def _report(self, location: Location, problem: str) -> None:
        self.draft.fault(self._lines.line(location), problem)


def _line_in_row(lines: JsonLines, row_location: Location, token: str | None) -> int:
    if token is None:
        return lines.line(row_location)
    return lines.line((*row_location, "next", token))


def _number_text(value: object) -> str:
    """Numbers were parsed as text. Anything else is spelled as JSON, for a fault to quote."""
    return value.strip() if isinstance(value, str) else json.dumps(value)
