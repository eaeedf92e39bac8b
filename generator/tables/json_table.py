"""Writing a table as JSON, in version 1 of the format."""

import json
from collections.abc import Iterator

from .draft import SCHEMA_VERSION
from .numbers import json_number
from .table import Row, Table


def table_json(table: Table) -> str:
    """The table with everything spelled out, a row to a line. It reads back as the same table."""
    return "".join(table_parts(table))


def table_parts(table: Table) -> Iterator[str]:
    """The text of `table_json` in pieces, so that a large table need not be in memory at once."""
    yield "{\n"
    for name, value in _heading(table).items():
        if value is not None:
            yield f' "{name}": {_dumped(value)},\n'
    yield ' "rows": [\n'
    separator = ""
    for row in table.rows:
        yield f"{separator}  {_dumped(_row_fields(table, row))}"
        separator = ",\n"
    yield "\n ]\n}\n"


def _heading(table: Table) -> dict[str, object]:
    """The fields that stand before the rows. Those that are None are not written."""
    return {
        "schema_version": SCHEMA_VERSION,
        "title": table.title,
        "steps": table.steps,
        "match": table.match,
        "values": table.values,
        "prompt": table.prompt or None,
        "end": sorted(table.end),
        "leaves": None if table.leaves == "drop" else table.leaves,
        "blank": table.blank,
        "sound": table.sound.model_dump(exclude_none=True) if table.sound else None,
        "recording": table.recording.model_dump(exclude_none=True) if table.recording else None,
    }


def _row_fields(table: Table, row: Row) -> dict[str, object]:
    context = row.context
    # With match suffix, only the marker shows that a context reaches back to the start.
    if table.match == "suffix" and row.anchored and context:
        context = (table.start_marker, *context)
    entries = {token: json_number(text) for token, text in row.entries.items()}
    return {"context": context, "next": entries}


def _dumped(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    # Half a surrogate pair cannot be written as UTF-8, but JSON has an escape for it.
    return text.encode(errors="backslashreplace").decode()
