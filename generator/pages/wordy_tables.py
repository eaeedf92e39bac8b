"""A chapter's tables that have too many words for a phone, where each row becomes a list."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from markdown_it.token import Token
from markupsafe import Markup

FEWEST_COLUMNS = 3
LONGEST_ROW = 60  # letters that a phone can show side by side, in lines of a few words


def _tables(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    starts = [place for place, token in enumerate(tokens) if token.type == "table_open"]
    ends = [place for place, token in enumerate(tokens) if token.type == "table_close"]
    for start, end in zip(starts, ends, strict=True):
        yield tokens[start:end]


def _shown(part: Token) -> str:
    is_formula = part.type == "html_inline"
    return Markup(part.content).striptags() if is_formula else part.content


def mark_wordy_tables(tokens: Sequence[Token], plain: Callable[[str], str]) -> None:
    """Gives each cell of such a table its column's heading. `plain` fills the placeholders."""
    for table in _tables(tokens):
        cells = [token for token in table if token.type == "inline"]
        texts = [plain("".join(map(_shown, cell.children or ()))) for cell in cells]
        columns = sum(token.type == "th_open" for token in table)
        rows = [texts[start : start + columns] for start in range(columns, len(texts), columns)]
        if columns < FEWEST_COLUMNS or all(len("".join(row)) <= LONGEST_ROW for row in rows):
            continue
        table[0].attrJoin("class", "wordy")
        openings = (token for token in table if token.type == "td_open")
        for opening, heading in zip(openings, cycle(texts[:columns])):
            opening.attrs["data-label"] = heading
