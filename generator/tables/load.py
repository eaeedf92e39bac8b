"""Opening a table, and saying how it was read."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..mistake import Mistake, at, quoted
from ..search.settings import MAX_STEPS
from ..source import reachable
from ..text import not_text, read_text
from .assemble import assemble
from .draft import Draft, Heading, Options, context_name
from .fields import did_you_mean, read_fields
from .limits import MAX_BYTES
from .read_json import read_json
from .sheets.cells import text_grids
from .sheets.read import read_sheet
from .sheets.workbook import WORKBOOKS, workbook_grids
from .table import Table
from .tree import read_tree

FENCED = re.compile(r"\A```\w*(\n.*\n)```\s*\Z", re.DOTALL)  # as a chat or a README gives it
MOST_WARNINGS = 10
END_WORDS = ("end", "eos", "stop", "fin", "ende", "$", "#")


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
        columns = f"; columns: {self.draft.columns}" if self.draft.columns else ""
        return (
            f"Read {self.draft.path}: {len(table.rows):,} row{'s' * (len(table.rows) > 1)} of"
            f" {table.values}{columns}; match: {table.match}{prompt}; start row: line {line};"
            f" end tokens: {ends}{'; leaves: finish' * (table.leaves == 'finish')}."
        )

    def warnings(self) -> list[str]:
        table, path = self.table, self.draft.path
        known = set(table.vocabulary)
        reached = reachable(table, MAX_STEPS)
        unreached = [row for row in table.rows if row.tokens and row not in reached]
        warnings = [*self.draft.notes[:MOST_WARNINGS], *islice(self._loose_ends(), MOST_WARNINGS)]
        for row in unreached[:MOST_WARNINGS]:
            stray = [token for token in row.context if token not in known]
            hint = did_you_mean(stray[0], table.vocabulary[:5000]) if stray else ""
            if table.end.intersection(row.context):
                hint = " Nothing follows an end token."
            advice = hint or " Check it for a typo."
            problem = f"nothing reaches the row for {context_name(row.context)}.{advice}"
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
        if table.match != "suffix" or table.leaves == "finish":
            return
        known = {
            *table.end,
            *(row.context[-1] for row in table.rows if row.context and row.entries),
        }
        for row in table.rows:
            for token in (token for token in row.tokens if token not in known):
                known.add(token)
                if table.end or token.lower().strip("<>[]_") in END_WORDS:
                    problem = (
                        f"{quoted(token)} has no row and is no end token, so it is a dead end."
                    )
                    mend = (
                        did_you_mean(token, sorted(table.end))
                        or " If it ends a sequence, give it to --end."
                    )
                    yield at(self.draft.path, self.draft.line(row, token), problem + mend)


def checked_options(name: str, given: Mapping[str, object]) -> Options:
    problems: list[str] = []
    options = read_fields(
        Options, dict(given), lambda _, problem: problems.append(at(name, None, problem))
    )
    if problems or options is None:
        raise Mistake(problems)
    return options


def check_bytes(path: Path, mend: str) -> None:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise Mistake(f"{path}: this file is over the limit of {MAX_BYTES >> 20} MB. {mend}")


def _draft(path: Path, options: Options) -> Draft:
    suffix = path.suffix.lower()
    check_bytes(path, "Keep only the top entries of each row.")
    if suffix in WORKBOOKS:
        return read_sheet(path, workbook_grids(path, options.sheet), options)
    if suffix == ".numbers" or options.sheet is not None:
        raise Mistake(f"{path}: this is no .xlsx or .ods workbook. Export it as one, or as CSV.")
    text = read_text(path, options.encoding)
    if "\0" in text:
        raise Mistake(not_text(path, None, options.encoding))
    if re.search(r"^\\data\\\s*$", text[:5000], re.MULTILINE):
        raise Mistake(
            f"{path}: this is an ARPA file, which beambook does not read, since a table has no"
            " back-off. Count the model's text instead, with: beambook ngram"
        )
    text = FENCED.sub(r"\1", text) if text.startswith("```") else text
    if suffix == ".json" or re.match(r'\s*(\{["\n]|\[\s*[\[{])', text):
        return read_json(path, text, options)
    tree = None if options.columns else read_tree(path, text)
    return tree or read_sheet(path, text_grids(path, text), options)


def finish(draft: Draft, options: Options) -> Reading:
    changes = options.model_dump(include=set(Heading.model_fields), exclude_none=True)
    if draft.heading.recording:
        for name, value in changes.items():
            if value != getattr(draft.heading, name):
                raise draft.heading.recording.refusal(draft.path.name, f"changes its {name}")
    draft.heading = draft.heading.model_copy(update=changes)
    return Reading(assemble(draft), draft)


def read_table(path: Path, **given: object) -> Reading:
    """It takes the fields of `Options`."""
    options = checked_options(str(path), given)
    return finish(_draft(path, options), options)
