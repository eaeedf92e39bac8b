"""Making a table's rows from a list: a sheet with a context, a token and a number on each line."""

from collections.abc import Callable, Iterable
from itertools import chain

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Draft, DraftRow
from ..numbers import MOST_SUM, ROUNDING, approximate
from .cells import Cells, NumberedLines, ReadNumber
from .empty_contexts import settle_empty_contexts
from .entries import SheetEntry, read_entries
from .shapes import ListShape

MOST_COLUMN_NOTES = 3


def read_list(
    draft: Draft,
    read_body: Callable[[], NumberedLines],
    shape: ListShape,
    header: Cells | None,
    read_number: ReadNumber,
) -> None:
    """Fill `draft.rows`. Each call of `read_body` gives the lines under the header anew."""
    _note_columns(draft, shape)
    earlier_notes = list(draft.notes)

    # Most lists need one pass, and then their entries are never all in memory.
    entries = read_entries(draft, read_body(), shape, header, read_number)
    blank_lines = _make_rows(draft, entries, shape.number.place)
    if _may_mean_as_above(draft, blank_lines):
        draft.rows = []
        draft.notes = earlier_notes
        draft.faults = []
        entries = read_entries(draft, read_body(), shape, header, read_number)
        settled = settle_empty_contexts(draft, list(entries))
        blank_lines = _make_rows(draft, settled, shape.number.place)

    if blank_lines:
        more = len(blank_lines) - 1
        others = f" or on {more:,} more lines" if more else ""
        draft.note(
            blank_lines[0],
            f"there is no number here{others}. A token without a number is left out.",
        )
    says_percent = "%" in shape.number.header or shape.number.name.startswith("percent")
    if header and says_percent:
        _read_as_percentages(draft, shape.number.header.strip())


def _note_columns(draft: Draft, shape: ListShape) -> None:
    """Record which columns were guessed, and warn of those that may have been meant too."""
    used = [*shape.contexts, shape.token, shape.number]
    labels = ",".join(column.label for column in used)
    if not shape.named or len(shape.contexts) > 1:
        draft.columns = labels
    for column in shape.doubts[:MOST_COLUMN_NOTES]:
        draft.note(
            None,
            f"the column {quoted(column.label)} is ignored. To use it, name the columns for the"
            f" context, the token and the number, as in --columns {labels}",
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
                f"{quoted(entry.token)} after {quoted(' '.join(entry.context))} is a duplicate of"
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


def _read_as_percentages(draft: Draft, header: str) -> None:
    """Put % after each number that lacks it, unless the rows sum to 1 without it."""
    rows = [row for row in draft.rows if row.entries]
    if not rows:
        return
    texts = chain.from_iterable(row.entries.values() for row in rows)
    has_percent_sign = any(text.endswith("%") for text in texts)
    largest_sum = max(add_up(map(approximate, row.entries.values())) for row in rows)

    if not has_percent_sign and largest_sum <= MOST_SUM:
        if largest_sum >= 1 - ROUNDING:
            draft.note(
                None,
                f"the header {quoted(header)} says %, but rows sum to 1, so the numbers are read"
                " as fractions of 1, not as percentages.",
            )
            return
        draft.note(
            None,
            f"the header {quoted(header)} says %, so the numbers are read as percentages. But then"
            " no row sums to more than 1%. If the numbers are fractions of 1, change the header.",
        )
    for row in rows:
        for token, text in row.entries.items():
            if text[-1].isdigit():
                row.entries[token] = f"{text}%"
