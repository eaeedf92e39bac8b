"""Making a table's rows from a list: a sheet with a context, a token and a number on each line."""

from collections.abc import Callable, Iterable

from ...mistake import quoted
from ..draft import Draft, DraftRow, context_name
from .cells import NumberedLines
from .empty_contexts import settle_empty_contexts
from .entries import SheetEntry, read_entries
from .shapes import ListShape

MOST_COLUMN_NOTES = 3


def read_list(
    draft: Draft,
    read_body: Callable[[], NumberedLines],
    shape: ListShape,
) -> None:
    """Fill `draft.rows`. Each call of `read_body` gives the lines under the header anew."""
    _note_columns(draft, shape)
    draft.has_phrases = any(column.place == shape.token.place for column in shape.contexts)
    earlier_notes = list(draft.notes)

    # Most lists need one pass, and then their entries are never all in memory.
    entries = read_entries(draft, read_body(), shape)
    blank_lines = _make_rows(draft, entries, shape.number.place)
    if shape.contexts and _may_mean_as_above(draft, blank_lines):
        draft.rows = []
        draft.notes = earlier_notes
        draft.faults = []
        entries = read_entries(draft, read_body(), shape)
        settled = settle_empty_contexts(draft, list(entries))
        blank_lines = _make_rows(draft, settled, shape.number.place)

    if blank_lines:
        more = len(blank_lines) - 1
        others = f" or on {more:,} more lines" if more else ""
        draft.note(
            blank_lines[0],
            f"there is no number here{others}. A token without a number is left out.",
        )


def _note_columns(draft: Draft, shape: ListShape) -> None:
    """Record which columns were guessed, and warn of those that may have been meant too."""
    used = [*shape.contexts, shape.token, shape.number]
    labels = ",".join(column.label for column in used)
    if not shape.named or len(shape.contexts) > 1:
        draft.columns = labels
    for column in shape.doubts[:MOST_COLUMN_NOTES]:
        draft.doubt(
            None,
            f"the column {quoted(column.label)} is ignored",
            unless="you want to use it",
            then="use --columns to name the context, the token and the number."
            f" Now they are {labels}",
        )


def _make_rows(draft: Draft, entries: Iterable[SheetEntry], number_place: int) -> list[int]:
    """Set `draft.rows` to one row for each context. Returns the lines that have no number."""
    rows: dict[tuple[str, ...], DraftRow] = {}
    # Only a row with several lines needs a line for each token. Leaving out the rest saves memory.
    token_lines: dict[tuple[str, ...], dict[str | None, int]] = {}
    blank_lines = []
    for entry in entries:
        row = rows.get(entry.context)
        if row is None:
            row = DraftRow(entry.context, {}, entry.line, number_place)
            rows[entry.context] = row
        elif entry.token in row.entries:
            draft.fault(
                entry.line,
                f"{quoted(entry.token)} after {context_name(entry.context)} is a duplicate of"
                f" line {row.line(entry.token)}. Keep one of the two.",
            )
            continue
        else:
            if entry.context not in token_lines:
                token_lines[entry.context] = dict.fromkeys([None, *row.entries], row.line())
                row.where = token_lines[entry.context].__getitem__
            token_lines[entry.context][entry.token] = entry.line

        if entry.is_blank:
            blank_lines.append(entry.line)
        else:
            row.entries[entry.token] = entry.number
    draft.rows = list(rows.values())
    return blank_lines


def _may_mean_as_above(draft: Draft, blank_lines: list[int]) -> bool:
    """Whether an empty context may stand below another context. Only then can it mean that one."""
    empty_row = next((row for row in draft.rows if not any(row.context)), None)
    if empty_row is None:
        return False
    # The rows do not hold the lines that had a fault or no number, so those could be anywhere.
    if draft.faults or blank_lines:
        return True
    last_empty_line = max(empty_row.line(token) for token in empty_row.entries)
    return any(row.line() < last_empty_line for row in draft.rows if row is not empty_row)
