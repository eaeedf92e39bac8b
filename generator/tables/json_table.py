"""Tables in JSON, version 1: read and written."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from ..mistake import Mistake, at, quoted
from .draft import SCHEMA_VERSION, Draft, DraftRow, Heading, Options
from .fields import Fields, Location, read_fields
from .json_lines import JsonLines
from .numbers import json_number
from .plain_data import read_array, read_dict
from .table import Row, Table

ROWS_AT_ONCE = 200


class _RowFields(Fields):
    context: list[str]
    next: dict[str, Any]


class _Repeating(dict[str, Any]):
    """An object in which some keys stand twice."""

    repeated: list[str]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        members = _Repeating(members)
        members.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]
    return members


def _parse(path: Path, text: str) -> Any:
    try:
        # Numbers stay text, so that none is rounded on the way in.
        return json.loads(
            text, object_pairs_hook=_object, parse_float=str, parse_int=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        problem = f"this is not valid JSON ({error.msg}, column {error.colno}). Mend it there."
        raise Mistake(at(path, error.lineno, problem)) from error
    except RecursionError as error:
        raise Mistake(at(path, None, "this JSON is nested too deeply to be a table.")) from error


def read_json(path: Path, text: str, options: Options) -> Draft:
    document, lines, draft = _parse(path, text), JsonLines(text), Draft(path)

    top: Location = ("rows",)

    def report(within: Location, location: Location, problem: str) -> None:
        draft.fault(lines.line(within + location), problem)

    def no_repeats(within: Location, members: object) -> None:
        for key in members.repeated if isinstance(members, _Repeating) else ():
            report(within, (key,), f"{quoted(key)} is a duplicate. Keep one of the two.")

    def line(index: int, token: str | None) -> int:
        return lines.line((*top, index) if token is None else (*top, index, "next", token))

    if (
        isinstance(document, list)
        and document
        and all(isinstance(each, dict) and isinstance(each.get("next"), dict) for each in document)
    ):
        document, top = {"rows": document}, ()
    if not isinstance(document, dict | list):
        raise Mistake(at(path, 1, 'a table is a JSON object, {"rows": [...]}, or an array.'))
    if isinstance(document, list):
        return read_array(path, document, lines.line, options)
    if not isinstance(document.get("rows"), list) and any(
        isinstance(each, dict) for each in document.values()
    ):
        draft = read_dict(path, document, lines.line)
        for place, members in [((), document), *(((key,), row) for key, row in document.items())]:
            no_repeats(place, members)
        return draft
    no_repeats((), document)
    rows = document.pop("rows", None)
    draft.heading = read_fields(Heading, document, partial(report, ())) or draft.heading
    if (version := draft.heading.schema_version) > SCHEMA_VERSION:
        problem = f"schema_version is {version}, newer than the {SCHEMA_VERSION} that this"
        report((), ("schema_version",), f"{problem} beambook reads. Upgrade beambook.")
    if not isinstance(rows, list):
        report((), ("rows",), 'a table needs "rows": a list of {"context": [...], "next": {...}}.')
        raise Mistake(draft.problems)
    for index, data in enumerate(rows):
        if row := read_fields(_RowFields, data, partial(report, (*top, index))):
            no_repeats((*top, index), data)
            no_repeats((*top, index, "next"), data["next"])
            entries = {
                token: value.strip() if isinstance(value, str) else json.dumps(value)
                for token, value in row.next.items()
            }
            draft.rows.append(DraftRow(tuple(row.context), entries, partial(line, index)))
    return draft


def table_json(table: Table) -> str:
    return "".join(table_parts(table))


def table_parts(table: Table) -> Iterator[str]:
    """The table with everything spelled out, a row to a line. It reads back as the same table."""
    heading = {
        "schema_version": SCHEMA_VERSION,
        "title": table.title,
        "steps": table.steps,
        "match": table.match,
        "values": table.values,
        "prompt": table.prompt or None,
        "end": sorted(table.end),
        "leaves": None if table.leaves == "drop" else table.leaves,
        "recording": table.recording and table.recording.model_dump(exclude_none=True),
    }
    marker = [table.start_marker] if table.match == "suffix" else []
    dump = json.JSONEncoder(ensure_ascii=False).encode
    number = lru_cache(1 << 14)(lambda text: dump(json_number(text)))

    def line(row: Row) -> str:
        context = [*marker, *row.context] if row.anchored and row.context else row.context
        entries = ", ".join([f"{dump(t)}: {number(text)}" for t, text in row.entries.items()])
        return f'  {{"context": [{", ".join(map(dump, context))}], "next": {{{entries}}}}}'

    def written(text: str) -> str:
        # Half a surrogate pair cannot be written as UTF-8, but JSON has an escape for it.
        return text.encode(errors="backslashreplace").decode()

    lines = [f" {dump(key)}: {dump(value)}," for key, value in heading.items() if value is not None]
    yield written("\n".join(["{", *lines, ' "rows": [', ""]))
    for start in range(0, len(table.rows), ROWS_AT_ONCE):
        rows = table.rows[start : start + ROWS_AT_ONCE]
        yield ",\n" * bool(start) + written(",\n".join(map(line, rows)))
    yield "\n ]\n}\n"
