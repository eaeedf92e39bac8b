"""Tables as programs hold them: nested dicts and arrays, from JSON or from Python."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..mistake import Mistake, at, quoted
from .draft import Draft, DraftRow, Heading, Options
from .fields import Location
from .sheets.cells import StoredGrid
from .sheets.columns import is_number
from .sheets.read import read_sheet

Place = Callable[[Location], int]  # the line of a value, or 0


def _text(value: object) -> str:
    """A number as it would be typed. None is an empty cell."""
    return "" if value is None else str(value).strip()


def _draft(path: Path, rows: Mapping[Any, Any], place: Place, heading: Heading) -> Draft:
    draft = Draft(path, heading, guess_values=True)
    tokens = {str(token) for row in rows.values() if isinstance(row, Mapping) for token in row}

    def line(key: Any, token: str | None) -> int:
        return place((key,) if token is None else (key, token))

    for key, row in rows.items():
        if not isinstance(row, Mapping):
            problem = 'needs its next tokens, as in {"the": {"dog": 0.6, "cat": 0.4}}.'
            draft.fault(line(key, None), f"{quoted(str(key))} {problem}")
            continue
        parts = (
            key if isinstance(key, tuple) else [key] if str(key) in tokens else _text(key).split()
        )
        entries = {str(token): _text(value) for token, value in row.items() if value is not None}
        draft.rows.append(DraftRow(tuple(map(str, parts)), entries, partial(line, key)))
    return draft


def read_dict(path: Path, rows: Mapping[Any, Any], place: Place) -> Draft:
    return _draft(path, rows, place, Heading())


def _are_numbers(lines: Sequence[Sequence[Any]]) -> bool:
    """But for a slip in the first line, which is then no header either."""
    first, *others = ([_text(value) for value in line] for line in lines)
    numbers = list(filter(is_number, first))
    no_header = len(numbers) == len(first) or not all(map(str.isdecimal, numbers))
    return (
        no_header
        and bool(others or numbers == first)
        and all(all(map(is_number, line)) for line in others)
    )


def read_array(
    path: Path,
    items: Sequence[Any],
    place: Place,
    options: Options,
    tokens: Sequence[str] | None = None,
) -> Draft:
    """A line of numbers or a dict of them for each step, or else the lines of a sheet."""
    if items and all(isinstance(each, Mapping) for each in items):
        if all(is_number(_text(value)) for each in items for value in each.values()):
            return _draft(path, dict(enumerate(items)), place, Heading(match="position"))
        header = list(dict.fromkeys(key for each in items for key in each))
        items = [header, *([each.get(key) for key in header] for each in items)]
    elif not items or not all(isinstance(each, list | tuple) for each in items):
        raise Mistake(
            at(
                path,
                place(()),
                "an array needs a list for each step, as in [[0.2, 0.8], [0.6, 0.4]].",
            )
        )
    elif _are_numbers(items):
        names = list(tokens or map(str, range(len(items[0]))))
        if uneven := [n for n, each in enumerate(items) if len(each) != len(names)]:
            step, mend = uneven[0], "Give each step one for each token."
            problem = f"step {step + 1} has {len(items[step])} numbers, for {len(names)} tokens."
            raise Mistake(at(path, place((step,)), f"{problem} {mend}"))
        steps = {n: dict(zip(names, each, strict=True)) for n, each in enumerate(items)}
        return _draft(path, steps, place, Heading(match="position"))
    return read_sheet(path, [StoredGrid([list(map(_text, each)) for each in items])], options)
