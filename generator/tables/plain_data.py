"""Reading a table from nested dicts or arrays, which come from JSON or from Python."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from ..mistake import Mistake, at, quoted
from ..search.model import Tokens
from .draft import Draft, DraftRow, Heading, Options, make_one_step
from .fields import Location
from .frame_matrix import read_cells
from .sheets.cells import StoredGrid
from .sheets.columns import is_number

FindLine = Callable[[Location], int]  # the line of a value in its file, or 0 if there is no file


def read_dict(path: Path, rows: Mapping[Any, Any], find_line: FindLine) -> Draft:
    """The table in a dict that maps each context to a dict of tokens and their numbers."""
    draft = Draft(path, guess_values=True)
    tokens: set[str] = set()
    for row in rows.values():
        if isinstance(row, Mapping):
            tokens.update(str(token) for token in row)

    def line_of(key: Any, token: str | None) -> int:
        return find_line((key,) if token is None else (key, token))

    for key, row in rows.items():
        if not isinstance(row, Mapping):
            problem = 'needs a dict of its next tokens, as in {"the": {"dog": 0.6, "cat": 0.4}}.'
            draft.fault(line_of(key, None), f"{quoted(str(key))} {problem}")
            continue
        entries = {str(token): _cell(value) for token, value in row.items() if value is not None}
        draft.rows.append(DraftRow(_context(key, tokens), entries, partial(line_of, key)))
    return draft


def read_bare_row(
    path: Path, entries: Mapping[Any, Any], find_line: FindLine, options: Options
) -> Draft:
    """The table of one step, in a dict of tokens and their numbers."""
    draft = read_dict(path, {(): entries}, lambda location: find_line(location[1:]))
    make_one_step(draft, options)
    return draft


def _context(key: object, tokens: set[str]) -> Tokens:
    """A key is a tuple of tokens, one token, or tokens with spaces between them."""
    if isinstance(key, tuple):
        return tuple(str(token) for token in key)
    if str(key) in tokens:
        return (str(key),)
    return tuple(_cell(key).split())


def _cell(value: object) -> str:
    """A value as it would be typed into a sheet. None is an empty cell."""
    return "" if value is None else str(value).strip()


def read_array(
    path: Path,
    items: Sequence[Any],
    find_line: FindLine,
    options: Options,
) -> Draft:
    """The table in an array: a list or dict of numbers for each step, or else a sheet's lines.

    `options.tokens` names the numbers in a step's list. By default they are named 0, 1, 2, ...
    """
    items = _out_of_its_batch(items)
    if items and all(isinstance(item, Mapping) for item in items):
        if all(are_numbers(item.values()) for item in items):
            return _read_steps(path, items, find_line)
        lines = _records_as_lines(items)
    elif items and all(isinstance(item, list | tuple) for item in items):
        if _is_only_numbers(items) and options.blank is None:
            steps = _with_tokens(path, items, options.tokens, find_line)
            return _read_steps(path, steps, find_line)
        lines = items
    else:
        problem = "an array needs a list for each step, as in [[0.2, 0.8], [0.6, 0.4]]."
        raise Mistake(at(path, find_line(()), problem))
    grid = StoredGrid([_cell(value) for value in line] for line in lines)
    return read_cells(path, [grid], options)


def _out_of_its_batch(items: Sequence[Any]) -> Sequence[Any]:
    """A network gives a batch of one sound, with the batch as its first or second dimension."""

    def holds_lists(item: object) -> bool:
        return isinstance(item, list) and bool(item) and isinstance(item[0], list)

    if not all(map(holds_lists, items)):
        return items
    if len(items) == 1:
        return list(items[0])
    return [item[0] for item in items] if all(len(item) == 1 for item in items) else items


def are_numbers(values: Iterable[object]) -> bool:
    return all(is_number(_cell(value)) for value in values)


def _is_only_numbers(lines: Sequence[Sequence[Any]]) -> bool:
    """Whether the lines hold numbers, with no header and no labels."""
    first, *others = lines
    if not all(are_numbers(line) for line in others):
        return False
    if are_numbers(first):
        return True
    # A header has no fractions, so a first line that has some is numbers with a typo among them.
    cells = [_cell(value) for value in first]
    has_fraction = any(is_number(cell) and not cell.isdecimal() for cell in cells)
    return has_fraction and len(others) > 0


def _with_tokens(
    path: Path, steps: Sequence[Sequence[Any]], tokens: Sequence[str] | None, find_line: FindLine
) -> list[dict[str, Any]]:
    """Each step's numbers as a dict, under their tokens."""
    tokens = tokens or [str(place) for place in range(len(steps[0]))]
    for index, numbers in enumerate(steps):
        if len(numbers) != len(tokens):
            problem = (
                f"step {index + 1} has {len(numbers)} numbers, but there are {len(tokens)} tokens."
                " Every step needs one number for each token."
            )
            raise Mistake(at(path, find_line((index,)), problem))
    return [dict(zip(tokens, numbers, strict=True)) for numbers in steps]


def _read_steps(path: Path, steps: Sequence[Mapping[Any, Any]], find_line: FindLine) -> Draft:
    draft = read_dict(path, dict(enumerate(steps)), find_line)
    draft.heading = Heading(match="position")
    return draft


def _records_as_lines(records: Sequence[Mapping[Any, Any]]) -> Sequence[Sequence[Any]]:
    """Dicts as the lines of a sheet, with their keys as its header."""
    header = list(dict.fromkeys(chain.from_iterable(records)))
    lines = [header]
    for record in records:
        lines.append([record.get(key) for key in header])
    return lines
