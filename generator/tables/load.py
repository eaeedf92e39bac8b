"""Opening a table, and saying how it was read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..mistake import Mistake, at, quoted
from ..source import Match, Values, reachable
from ..text import not_text, read_text
from .assemble import assemble
from .draft import Draft, Heading, named
from .fields import did_you_mean, read_fields
from .json_table import read_json
from .limits import MAX_BYTES, MAX_STEPS
from .sheet import read_sheet
from .table import Table

MOST_WARNINGS = 10
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass(frozen=True)
class Reading:
    table: Table
    draft: Draft

    def summary(self) -> str:
        table = self.table
        start = table.row(())
        line = self.draft.line(start) if start else None
        ends = ", ".join(map(quoted, sorted(table.end))) or "none"
        prompt = f"; prompt: {quoted(' '.join(table.prompt))}" if table.prompt else ""
        return (
            f"Read {self.draft.path}: {len(table.rows):,} row{'s' * (len(table.rows) > 1)} of"
            f" {table.values}; match: {table.match}{prompt}; start row: line {line};"
            f" end tokens: {ends}."
        )

    def warnings(self) -> list[str]:
        table, path = self.table, self.draft.path
        known = set(table.vocabulary)
        reached = reachable(table, MAX_STEPS)
        unreached = [row for row in table.rows if row.tokens and row not in reached]
        warnings = [*self.draft.notes, *islice(self._loose_ends(), MOST_WARNINGS)]
        for row in unreached[:MOST_WARNINGS]:
            stray = [token for token in row.context if token not in known]
            hint = did_you_mean(stray[0], table.vocabulary[:5000]) if stray else ""
            if table.end.intersection(row.context):
                hint = " Nothing follows an end token."
            advice = hint or " Check it for a typo."
            problem = f"nothing reaches the row for {named(row.context)}.{advice}"
            warnings.append(at(path, self.draft.line(row), problem))
        if (more := len(unreached) - MOST_WARNINGS) > 0:
            warnings.append(at(path, None, f"nothing reaches {more:,} more rows."))
        return warnings + [
            at(path, None, f"no row lists the end token {quoted(token)}. Check its spelling.")
            for token in sorted(table.end - known)
            if not table.recording
        ]

    def _loose_ends(self) -> Iterator[str]:
        """Where sequences are meant to finish, a token that has no row is likely a slip."""
        table = self.table
        if table.match != "suffix" or not table.end:
            return
        known = {*table.end, *(row.context[-1] for row in table.rows if row.context)}
        for row in table.rows:
            for token in (token for token in row.tokens if token not in known):
                known.add(token)
                problem = f"{quoted(token)} has no row and is no end token, so it is a dead end."
                line = self.draft.line(row, token)
                yield at(self.draft.path, line, problem + did_you_mean(token, sorted(table.end)))


def read_table(
    path: Path,
    *,
    match: Match | None = None,
    values: Values | None = None,
    end: Sequence[str] | None = None,
    prompt: Sequence[str] | None = None,
    encoding: str = "utf-8",
) -> Reading:
    """Each option that is given overrides the file."""
    if path.suffix.lower() in WORKBOOKS:
        raise Mistake(f"{path}: this is a workbook. Save its sheet as CSV UTF-8, and give that.")
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise Mistake(
            f"{path}: this file is over the limit of {MAX_BYTES >> 20} MB for a table."
            " Keep only the top entries of each row."
        )
    text = read_text(path, encoding)
    if "\0" in text:
        raise Mistake(not_text(path, None, encoding))
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith(('{"', "{\n"))
    draft = read_json(path, text) if is_json else read_sheet(path, text, values)
    options = {"match": match, "values": values, "end": end, "prompt": prompt}
    given = read_fields(Heading, options, lambda _, problem: draft.fault(None, problem))
    changes = given.model_dump(include=set(options), exclude_none=True) if given else {}
    if draft.heading.recording:
        for name, value in changes.items():
            if value != getattr(draft.heading, name):
                raise draft.heading.recording.refusal(path.name, f"changes its {name}")
    draft.heading = draft.heading.model_copy(update=changes)
    return Reading(assemble(draft), draft)
