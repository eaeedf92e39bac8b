"""Finding which columns of a list hold the contexts, the token and the number."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ..markers import is_start
from ..steps import are_steps
from .columns import CONTEXT_HEADERS, NUMBER_HEADERS, TOKEN_HEADERS, Column
from .shapes import ListShape

# With more columns than this, and no context twice, a sheet is more likely a matrix.
MOST_LIST_COLUMNS = 5
# A column holds older context if the next column can follow it on this share of the lines.
LEAST_LINKED_SHARE = 0.8
# The three headers of a list of trigrams.
PREVIOUS_HEADERS = [name for name in CONTEXT_HEADERS if name.startswith("prev")]
CURRENT_HEADERS = [
    *(name for name in CONTEXT_HEADERS if name.startswith("current")),
    "word",
    "token",
]
NEXT_HEADERS = [name for name in TOKEN_HEADERS if name.startswith("next")]

Links = set[tuple[str, str]]  # each pair is a context, and a token that follows it


def list_by_headers(columns: Sequence[Column]) -> ListShape | None:
    """The list, if the context, the token and the number each have a known header."""
    context = _with_header(columns, CONTEXT_HEADERS)
    token = _with_header(columns, TOKEN_HEADERS)
    number = _with_header(columns, NUMBER_HEADERS)
    if context is None or token is None or number is None:
        return None

    # A matrix of steps or of words can have "from", "to" and "count" among the tokens at its top.
    if token.has_fractions and token.holds_numbers and are_steps(context.cells):
        return None
    side = next((column for column in columns if column.holds_text), None)
    if side and not token.holds_text:
        headers_are_contexts = token.header in side.cells or number.header in side.cells
        if headers_are_contexts and not side.repeats:
            return None
        if side is not context and not context.repeats and len(columns) > MOST_LIST_COLUMNS:
            return None
    older = _with_header(columns, PREVIOUS_HEADERS)
    newer = _with_header(columns, CURRENT_HEADERS)
    following = _with_header(columns, NEXT_HEADERS)
    if older and newer and following:
        return ListShape([older, newer], following, number, named=True)
    return ListShape([context], token, number, named=True)


def _with_header(columns: Sequence[Column], names: Iterable[str]) -> Column | None:
    """The column that has the earliest of these names."""
    by_name: dict[str, Column] = {}
    for column in columns:
        by_name.setdefault(column.name, column)
    for name in names:
        if name in by_name:
            return by_name[name]
    return None


def list_by_cells(columns: Sequence[Column]) -> ListShape | None:
    """The list, if the columns hold what a list's do, whatever their headers are."""
    texts, numbers = _text_and_number_columns(columns)
    if not texts and len(columns) == 2:  # the tokens can be digits, as those of a die are
        token, number = columns
        is_named = token.name in TOKEN_HEADERS and number.name in NUMBER_HEADERS
        return ListShape([], token, number) if is_named and not token.has_fractions else None
    if not texts or not numbers:
        return None
    after_text = [column for column in numbers if column.place > texts[0].place]
    likely_numbers = after_text or numbers
    number = _with_header(numbers, NUMBER_HEADERS) or likely_numbers[0]

    if len(texts) == 1:
        # Context and token can share a column, as in "the dog".
        shared = texts[0]
        phrases = [cell for cell in shared.filled if " " in cell]
        cells = set(shared.cells)
        continuing = [cell for cell in phrases if cell.rpartition(" ")[0] in cells]
        are_phrases = len(phrases) > len(shared.cells) / 2 or len(continuing) > 1
        if len(numbers) == 1 and are_phrases:
            return ListShape([shared], shared, number)
        return _bare_row(shared, number, numbers)

    context, token = _context_and_token(texts)
    if not token.cells[0]:
        return None
    # A matrix with a column of remarks also has two columns of text. Its headers are contexts.
    number_headers = {column.header.strip() for column in numbers}
    headers_are_contexts = not number_headers.isdisjoint(context.filled + token.filled)
    if headers_are_contexts and not token.leads_to(context):
        return None
    doubts = [] if number.name in NUMBER_HEADERS else likely_numbers[1:]
    return ListShape([context], token, number, doubts=doubts)


def _bare_row(tokens: Column, number: Column, numbers: Sequence[Column]) -> ListShape | None:
    """Tokens with a number each, and no context. A matrix has contexts or steps in their place."""
    # An empty cell means the start, but in the last line it may stand beside a total.
    has_start = "" in tokens.cells[:-1] or any(map(is_start, tokens.cells))
    if has_start or are_steps(tokens.cells) or are_steps([number.header]):
        return None
    if any(column.header.strip() in tokens.cells for column in numbers):
        return None
    if len(numbers) > 1 and not (tokens.name in TOKEN_HEADERS and number.name in NUMBER_HEADERS):
        return None
    doubts = [
        column for column in numbers if column is not number and column.name in NUMBER_HEADERS
    ]
    return ListShape([], tokens, number, doubts=doubts)


def _text_and_number_columns(columns: Sequence[Column]) -> tuple[list[Column], list[Column]]:
    """The columns that could be the context or the token, and those that could be the number."""
    texts = [column for column in columns if column.holds_text]
    numbers = [column for column in columns if column.holds_numbers]

    # Contexts need not be text. They can all be empty, for the start, or be the steps' numbers.
    if len(texts) == 1 and texts[0].place > 0:
        before = columns[texts[0].place - 1]
        distinct_cells = list(dict.fromkeys(before.cells))
        if not before.filled and before.header.strip() and not texts[0].has_start:
            texts.insert(0, before)
        elif before.repeats and are_steps(distinct_cells, bare=True):
            texts.insert(0, before)
            numbers.remove(before)

    # A first column that counts up only numbers the lines.
    if len(numbers) > 1 and are_steps(columns[0].cells, bare=True):
        numbers.remove(columns[0])
    return texts, numbers


def _context_and_token(texts: Sequence[Column]) -> tuple[Column, Column]:
    """Which of two or more columns of text is the context, and which is the token."""
    left, right = _linked_pair(texts) or texts[:2]
    if left.name in TOKEN_HEADERS and right.name in CONTEXT_HEADERS:
        is_token_first = True
    elif left.has_start != right.has_start:
        is_token_first = right.has_start
    else:
        is_token_first = left.has_end and not right.has_end
    return (right, left) if is_token_first else (left, right)


def _linked_pair(texts: Sequence[Column]) -> tuple[Column, Column] | None:
    """The two columns, furthest to the right, where words of the second come back in the first."""
    for right, left in combinations(reversed(texts), 2):
        if right.leads_to(left) and left.cells != right.cells:
            return left, right
    return None


def with_older_contexts(shape: ListShape, columns: Sequence[Column], is_whole: bool) -> ListShape:
    """The shape with its further columns of context, such as a trigram has.

    `is_whole` says that the columns hold every line of the sheet, and not only the first ones.
    """
    token = shape.token
    if len(shape.contexts) != 1 or shape.contexts[0] is token:
        return shape
    newest = shape.contexts[0]
    links = set(zip(newest.cells, token.cells, strict=True))
    unused = [
        column
        for column in columns
        if column.holds_text and column.cells not in (newest.cells, token.cells)
    ]

    contexts = [newest]
    while unused:
        older = _older_context(contexts[0], unused, links)
        if older is None:
            break
        contexts.insert(0, older)
        unused.remove(older)

    # The first lines of a long sheet may be too few to show links. But if a context and token
    # stand twice, the columns to their left must be what tells the two lines apart.
    has_duplicates = len(links) < len(token.cells)
    if len(contexts) == 1 and has_duplicates and not is_whole:
        to_the_left = [column for column in unused if column.place < newest.place]
        contexts = [*to_the_left, newest]

    words = {*newest.cells, *token.cells}
    doubts = list(shape.doubts)
    for column in unused:
        if column not in contexts and _may_be_context(column, words):
            doubts.append(column)
    return shape._replace(contexts=contexts, doubts=doubts)


def _older_context(newer: Column, unused: Sequence[Column], links: Links) -> Column | None:
    """The column nearest to `newer` that holds the tokens which come before its tokens."""
    linked = [older for older in unused if _linked_share(older, newer, links) >= LEAST_LINKED_SHARE]
    return min(linked, key=lambda older: abs(older.place - newer.place), default=None)


def _linked_share(older: Column, newer: Column, links: Links) -> float:
    """The share of lines on which the table lets the cell of `newer` follow that of `older`."""
    pairs = [
        (before, after)
        for before, after in zip(older.cells, newer.cells, strict=True)
        if before and not is_start(before)
    ]
    if not pairs:
        return 0
    linked_pairs = [pair for pair in pairs if pair in links]
    return len(linked_pairs) / len(pairs)


def _may_be_context(column: Column, words: set[str]) -> bool:
    """Whether its header is like a context's, or it holds the start or only known words."""
    if column.name.startswith(CONTEXT_HEADERS) or any(map(is_start, column.cells)):
        return True
    return all(cell in words or is_start(cell) for cell in column.filled)
