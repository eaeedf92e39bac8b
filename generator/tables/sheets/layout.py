"""Finding the table in a sheet.

A table has one of two shapes, and its cells tell which. Two columns of text and one of numbers are
a list, and one of text beside numbers is a matrix. Its tokens come back as contexts, and that tells
their columns from notes. Known headers settle the rest, and `--columns` overrules all.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..markers import is_start
from ..steps import are_steps
from .cells import Cells
from .columns import (
    BLANKS,
    CONTEXT_HEADERS,
    INDEX_HEADERS,
    NUMBER_HEADERS,
    TOKEN_HEADERS,
    Column,
    columns_of,
    is_number,
)

HEADER_WITHIN = 30  # lines that are not empty
LINKED = 0.8


class ListShape(NamedTuple):
    """A line for each context, token and number."""

    contexts: Sequence[Column]  # the oldest token first
    token: Column  # if it is also the context, the token is its last word
    number: Column
    named: bool = False  # whether the headers said so
    doubts: Sequence[Column] = ()  # that might have been meant too


class MatrixShape(NamedTuple):
    """A label down the side, and one across the top, for each number."""

    side: int | None  # None where the lines have no labels
    top: Cells  # from the first column of numbers on
    first: int  # that column
    remarks: Sequence[int] = ()  # the columns from there on that hold no numbers


class Layout(NamedTuple):
    shape: ListShape | MatrixShape
    title_lines: int  # the lines above it
    header: Cells | None


def _named(columns: Sequence[Column], known: Sequence[str]) -> Column | None:
    by_name = {each.name: each for each in reversed(columns)}
    return next((by_name[name] for name in known if name in by_name), None)


def _follows(older: Column, newer: Column, links: set[tuple[str, str]]) -> float:
    """The share of lines on which `newer` is something that the table lets follow `older`."""
    pairs = [(a, b) for a, b in zip(older.cells, newer.cells, strict=True) if a and not is_start(a)]
    return sum(pair in links for pair in pairs) / len(pairs) if pairs else 0


def _with_older_contexts(long: ListShape, columns: Sequence[Column], whole: bool) -> ListShape:
    """Further columns of context, such as a trigram's. `whole` says that no line lies unseen."""
    contexts, token = list(long.contexts), long.token
    links = set(zip(contexts[-1].cells, token.cells, strict=True))
    words = {*token.cells, *contexts[-1].cells}
    others = [c for c in columns if c.holds_text and c not in (*contexts, token)]
    others = [c for c in others if c.cells not in (token.cells, contexts[-1].cells)]
    while linked := [c for c in others if _follows(c, contexts[0], links) >= LINKED]:
        contexts.insert(0, min(linked, key=lambda c: abs(c.place - contexts[0].place)))
        others.remove(contexts[0])
    # Where the first lines cannot show the links, a pair that stands twice shows the need.
    if len(links) < len(token.cells) and not contexts[1:] and not whole:
        contexts[:0] = [c for c in others if c.place < contexts[0].place]
    doubts = [
        each
        for each in others
        if each not in contexts
        and (
            each.name.startswith(CONTEXT_HEADERS)
            or all(c in words or is_start(c) for c in each.filled)
        )
    ]
    return long._replace(contexts=contexts, doubts=[*long.doubts, *doubts])


def _by_headers(columns: Sequence[Column]) -> ListShape | None:
    context, token, number = (
        _named(columns, list(known)) for known in (CONTEXT_HEADERS, TOKEN_HEADERS, NUMBER_HEADERS)
    )
    if not (context and token and number):
        return None
    # A matrix of words can have "from", "to" and "count" among its tokens.
    side = next((each for each in columns if each.holds_text), None)
    as_tokens = side and {token.header, number.header} & set(side.cells) and not side.repeats
    if not token.holds_text and (
        as_tokens or (side and side is not context and not context.repeats and len(columns) > 5)
    ):
        return None
    return ListShape([context], token, number, named=True)


def _context_and_token(texts: Sequence[Column]) -> tuple[Column, Column]:
    pairs = sorted(combinations(texts, 2), key=lambda pair: (-pair[1].place, -pair[0].place))
    linked = (
        pair for pair in pairs if pair[1].leads_to(pair[0]) and pair[0].cells != pair[1].cells
    )
    first, second = next(linked, (texts[0], texts[1]))
    reverse = (second.has_start, first.has_end) > (first.has_start, second.has_end)
    return (
        (second, first)
        if reverse or (first.name in TOKEN_HEADERS and second.name in CONTEXT_HEADERS)
        else (first, second)
    )


def _by_cells(columns: Sequence[Column]) -> ListShape | None:
    texts = [each for each in columns if each.holds_text]
    numbers = [each for each in columns if each.holds_numbers]
    if len(texts) == 1 and texts[0].place:
        before = columns[texts[0].place - 1]  # the steps, or else the start alone
        if not before.filled and before.header.strip() and not texts[0].has_start:
            texts.insert(0, before)
        elif before.repeats and are_steps(list(dict.fromkeys(before.cells)), bare=True):
            texts.insert(0, numbers.pop(numbers.index(before)))
    if numbers[1:]:
        numbers = [
            c for c in numbers if not are_steps(c.cells, bare=True) or c.place > 0
        ] or numbers
    if not numbers or not texts:
        return None
    after = [each for each in numbers if each.place > texts[0].place] or numbers
    number = _named(numbers, list(NUMBER_HEADERS)) or after[0]
    doubts = [] if number.name in NUMBER_HEADERS else after[1:]
    if len(texts) > 1:
        context, token = _context_and_token(texts)
        labels = {each.header.strip() for each in numbers}
        is_matrix = not token.leads_to(context) and not labels.isdisjoint(
            context.filled + token.filled
        )
        return (
            None
            if is_matrix or not all(token.cells[:1])
            else ListShape([context], token, number, False, doubts)
        )
    phrases = sum(" " in each for each in texts[0].filled)
    return (
        ListShape(texts, texts[0], number)
        if len(numbers) == 1 and 2 * phrases > len(texts[0].cells)
        else None
    )


def _side(corner: str, columns: Sequence[Column], lines: int) -> int | None:
    """The column of a matrix that holds its labels."""
    if texts := [each for each in columns if each.holds_text]:
        marked = [each for each in texts if any(map(is_start, each.cells))]
        if early := [each for each in texts if each.place < 3 and each.has_start] or marked:
            return (marked or early)[0].place
        if texts[0].place < 3:
            return texts[0].place
    first = columns[0]
    if (
        corner
        and not are_steps(first.cells, bare=True)
        and first.name not in ("", *CONTEXT_HEADERS, *INDEX_HEADERS)
    ):
        return 0 if not first.filled and lines == 1 else None
    return int(len(columns) > 2 and columns[1].name == "context")


def _matrix(header: Cells, columns: Sequence[Column], body: Sequence[Cells]) -> MatrixShape | None:
    side = _side(corner := header[0].strip(), columns, len(body))
    on_the_right = side is not None and not any(c.holds_numbers for c in columns[side + 1 :])
    first = 0 if side is None or (on_the_right and side > 0) else side + 1
    remarks = [c.place for c in columns[first:] if c.filled and not any(map(is_number, c.filled))]
    # R's write.table leaves out the corner.
    lacks_corner = side == 0 and corner and {len(cells) for cells in body} == {len(header) + 1}
    top = header[first - bool(lacks_corner) :]
    lines = (
        [
            c
            for n, c in enumerate(line[first:], first)
            if c.strip() not in BLANKS and n not in remarks
        ]
        for line in body
    )
    cells = next(filter(None, lines), [])
    used = max((each.place + 1 - first for each in columns if each.filled), default=0)
    if 2 * sum(map(is_number, cells)) > len(cells) and 2 * sum(map(bool, top)) > used - len(
        remarks
    ):
        return MatrixShape(side, top, first, remarks)
    return None


def _is_data(line: Cells) -> bool:
    """Whether a line has numbers that cannot be a header's."""
    numbers = [cell for cell in line if is_number(cell)]
    return any(not cell.strip().isdecimal() for cell in numbers) or (
        len(numbers) == 1 and any(map(is_start, line[0].split()[:1] or [""]))
    )


def _without_header(body: Sequence[Cells]) -> ListShape | MatrixShape | None:
    columns = columns_of([], body)
    if any(each.holds_text for each in columns) and not are_steps(columns[0].cells):
        long = _by_cells(columns)
        return long if long and is_number(long.number.cells[0]) else None
    side = 0 if len(body) > 1 and are_steps(columns[0].cells) else None
    first = 0 if side is None else 1
    if not _is_data(body[0]) or not all(map(is_number, filter(str.strip, body[0][first:]))):
        return None
    return MatrixShape(side, [str(n) for n in range(len(columns) - first)], first)


def _candidates(lines: Sequence[Cells], whole: bool) -> Iterator[Layout]:
    for n, line in enumerate(lines[:HEADER_WITHIN]):
        body = lines[n + 1 :]
        columns = columns_of(line, body)
        shape: ListShape | MatrixShape | None = _by_headers(columns)
        header: Cells | None = line
        if not shape and (shape := _without_header(lines[n:])):
            header, columns = None, columns_of([], lines[n:])
        if not shape and body and sum(map(bool, line)) + (not line[0]) > 1:
            shape = _by_cells(columns)
            if shape and not (is_number(shape.number.cells[0]) and shape.number.header.strip()):
                continue
            shape = shape or _matrix(line, columns, body)
        if isinstance(shape, ListShape) and shape.token is not shape.contexts[0]:
            own = {each.place: each for each in (*columns, *shape.contexts, shape.token)}
            shape = _with_older_contexts(shape, list(own.values()), whole)
        if shape:
            yield Layout(shape, n, header)


def is_named(layout: Layout) -> bool:
    return isinstance(layout.shape, ListShape) and layout.shape.named


def find_layout(lines: Sequence[Cells], whole: bool) -> Layout | None:
    """From the first lines that are not empty. `whole` says that there are no others."""
    first = next(_candidates(lines, whole), None)
    for n, line in enumerate(lines[:HEADER_WITHIN]):
        # What looked like a table may be notes above the real one.
        if (
            first
            and n > first.title_lines
            and not is_named(first)
            and _by_headers(columns_of(line, []))
        ):
            later = next(_candidates(lines[n:], whole), None)
            return later._replace(title_lines=n) if later and is_named(later) else first
    return first


def given_layout(lines: Sequence[Cells], names: Sequence[str]) -> Layout | None:
    """By the columns' headers, or by their numbers from 1."""
    for n, line in enumerate(lines[:HEADER_WITHIN]):
        columns = columns_of(line, lines[n + 1 :])
        known = {str(each.place + 1): each for each in columns[: len(line)]}
        known |= {each.header.strip().lower(): each for each in reversed(columns)}
        if all(name.strip().lower() in known for name in names):
            *contexts, token, number = (known[name.strip().lower()] for name in names)
            header = None if is_number(number.header) else line
            if not header or any(map(is_number, number.cells[:1])):
                return Layout(ListShape(contexts, token, number, named=True), n, header)
    return None
