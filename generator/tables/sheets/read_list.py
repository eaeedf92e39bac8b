"""A sheet with a line for each context, token and number."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from sys import intern

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Draft, DraftRow
from ..markers import is_start
from ..numbers import MOST_SUM, approximate
from .cells import Cells, NumberedLines, check_extra_cells
from .columns import BLANKS
from .shapes import ListShape
from .totals import is_total_name

Entry = tuple[int, tuple[str, ...], str, str]  # a line's number, context, token and number
MOST_NOTES = 3


def _entries(
    draft: Draft, lines: NumberedLines, shape: ListShape, header: Cells | None
) -> Iterator[Entry]:
    places, token_at, number_at = (
        [c.place for c in shape.contexts],
        shape.token.place,
        shape.number.place,
    )
    columns = max(len(header or ()) - 1, *places, token_at, number_at) + 1
    one_column = places == [token_at]
    cells_of, last, context = itemgetter(*places), None, tuple[str, ...]()
    for line, cells in lines:
        if len(cells) != columns:
            check_extra_cells(draft, line, cells, columns if header else len(cells))
            cells = cells + [""] * columns
        given, token, cell = cells_of(cells), cells[token_at], cells[number_at]
        if one_column:
            *before, token = token.split() or [""]
            given, token = (
                (token, "") if not before and is_total_name(token) else (" ".join(before), token)
            )
        if given != last:
            last, parts = given, [given] if isinstance(given, str) else given
            context = tuple([intern(" ".join(each.split()) or each) for each in parts])
        if token:
            yield line, context, intern(token.strip() or token), cell
        elif cell.strip() and any(map(is_total_name, " ".join(context).split())):
            draft.note(line, "this line is left out as a total.")
        elif cell.strip():
            draft.fault(line, "this line has a number and no token. Add the token.")
        elif "".join(context).strip():
            draft.fault(line, "this line has no token and no number. Fill it in, or remove it.")


def _filled_down(entries: Sequence[Entry]) -> Iterator[Entry]:
    above = entries[0][1]
    for line, context, token, cell in entries:
        first = next((n for n, each in enumerate(context) if each), len(context))
        above = (*above[:first], *context[first:])
        yield line, above, token, cell


def _is_sound(entries: Sequence[Entry], number: Callable[[str], str], sums: bool) -> bool:
    """Whether there is one start, no duplicate, and, with `sums`, no row over 1."""
    totals: dict[tuple[str, ...], float] = {}
    for _, context, _, cell in entries:
        totals[context] = totals.get(context, 0) + approximate(number(cell))
    starts = [context for context in totals if all(not each or is_start(each) for each in context)]
    unique = len({(context, token) for _, context, token, _ in entries}) == len(entries)
    most = MOST_SUM if sums else math.inf
    return len(starts) <= 1 and unique and not any(total > most for total in totals.values())


def _as_meant(draft: Draft, entries: list[Entry], number: Callable[[str], str]) -> list[Entry]:
    """An empty context is the start, or else it is a merged cell and means "as above"."""
    below = [b[0] for a, b in pairwise(entries) if any(a[1]) and not any(b[1])]
    if not below:
        return entries
    down = list(_filled_down(entries))
    numbers = (approximate(number(cell)) for *_, cell in entries)
    sums = draft.heading.values in (None, "probabilities") and not any(n > 1 for n in numbers)
    written = Counter(context for _, context, _, _ in entries if any(context))
    has_start = any(all(not each or is_start(each) for each in e[1]) for e in down)
    as_start = _is_sound(entries, number, sums)
    if (
        max(written.values()) > 1
        or not _is_sound(down, number, sums)
        or (as_start and not has_start)
    ):
        return entries
    if as_start and len(below) == 1:
        draft.note(
            below[0], 'this empty context is read as the start. If it means "as above", fill it in.'
        )
        return entries
    draft.note(
        below[0], 'empty contexts are read as "as above" from here on. For the start, write <s>.'
    )
    return down


def _in_percent(draft: Draft, header: str) -> None:
    """Under a header that says %, numbers with no sign are percentages, unless they sum to 1."""
    rows = [row.entries for row in draft.rows if row.entries]
    totals = [add_up(map(approximate, row.values())) for row in rows]
    if (
        not any(text.endswith("%") for row in rows for text in row.values())
        and max(totals, default=2) <= MOST_SUM
    ):
        if max(totals) >= 2 - MOST_SUM:
            draft.note(
                None,
                f"the header {quoted(header)} says %, but rows sum to 1, so the numbers are read"
                " as fractions.",
            )
            return
        draft.note(
            None,
            f"the header {quoted(header)} says %, so no row sums to more than 1%. If the numbers"
            " are fractions, change the header.",
        )
    for row in rows:
        row.update({token: f"{text}%" for token, text in row.items() if text[-1:].isdigit()})


def _tell_columns(draft: Draft, shape: ListShape) -> None:
    names = [
        c.header.strip() or str(c.place + 1) for c in (*shape.contexts, shape.token, shape.number)
    ]
    if not shape.named or shape.contexts[1:]:
        draft.columns = ",".join(names)
    for each in shape.doubts[:MOST_NOTES]:
        draft.note(
            None,
            f"the column {quoted(each.header.strip() or str(each.place + 1))} is ignored. To use"
            f" it, name the contexts, the token and the number, as in --columns {','.join(names)}",
        )


def _gather(draft: Draft, entries: Iterable[Entry], number: Callable[[str], str]) -> list[int]:
    """Makes the rows, and gives the lines that have no number."""
    rows: dict[tuple[str, ...], DraftRow] = {}
    lines_of: dict[tuple[str, ...], dict[str | None, int]] = {}  # of the rows with several
    empty = []
    for line, context, token, cell in entries:
        if (row := rows.get(context)) is None:
            row = rows[context] = DraftRow(context, {}, line)
        elif token in row.entries:
            problem = f"{quoted(token)} after {quoted(' '.join(context))} is a duplicate of line"
            draft.fault(line, f"{problem} {row.line(token)}. Keep one of the two.")
            continue
        else:
            if (places := lines_of.get(context)) is None:
                places = lines_of[context] = dict.fromkeys([None, *row.entries], row.line())
                row.where = places.__getitem__
            places[token] = line
        if cell.strip() in BLANKS:
            empty.append(line)
        else:
            row.entries[token] = number(cell)
    draft.rows = list(rows.values())
    return empty


def read_list(
    draft: Draft,
    lines: Callable[[], NumberedLines],
    shape: ListShape,
    header: Cells | None,
    number: Callable[[str], str],
) -> None:
    _tell_columns(draft, shape)
    notes = list(draft.notes)
    empty = _gather(draft, _entries(draft, lines(), shape, header), number)
    blank = next((row for row in draft.rows if not any(row.context)), None)
    # Only an empty context that stands below another can mean "as above".
    lowest = max(map(blank.line, [None, *blank.entries])) if blank else 0
    firsts = (row.line() for row in draft.rows if row is not blank)
    if blank and (draft.faults or empty or lowest > next(firsts, lowest)):
        draft.rows, draft.notes, draft.faults = [], notes, []
        meant = _as_meant(draft, list(_entries(draft, lines(), shape, header)), number)
        empty = _gather(draft, meant, number)
    if empty:
        others = f", and on {len(empty) - 1:,} more lines," * (len(empty) > 1)
        draft.note(empty[0], f"there is no number here{others} so the token is left out.")
    if header and ("%" in shape.number.header or shape.number.name.startswith("percent")):
        _in_percent(draft, shape.number.header.strip())
