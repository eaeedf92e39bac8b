"""Which way round a matrix is: whether its contexts run down the side, or across the top."""

import re
from collections import Counter
from collections.abc import Sequence

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Contexts, Draft, DraftRow, Options
from ..markers import is_start
from ..numbers import ROUNDING, approximate_typed
from ..steps import are_steps
from .columns import CONTEXT_HEADERS, TOKEN_HEADERS, header_name

# A corner such as "to\from" names the side first, and then the top.
CORNER = re.compile(r"(?P<side>[^\\/|]+)[\\/|]+(?P<top>[^\\/|]+)")
IN_WORDS: dict[Contexts, str] = {"side": "down the side", "top": "across the top"}


def has_contexts_on_top(draft: Draft, top: list[str], corner: str, options: Options) -> bool:
    """The first sign decides. There is a warning if any sign points to the top."""
    if options.contexts:
        return options.contexts == "top"
    signs = _signs(draft.rows, top, corner, has_prompt=bool(options.prompt))
    if "top" not in signs:
        return False
    chosen = signs[0]
    if signs == ["top"] and len(top) == 1 and are_steps(top):  # it is one bare row
        return True
    other: Contexts = "side" if chosen == "top" else "top"
    draft.doubt(
        None,
        f"the contexts are read {IN_WORDS[chosen]}, and the tokens {IN_WORDS[other]}",
        unless="it is the other way round",
        then=f"use --contexts {other}",
    )
    return chosen == "top"


def _signs(rows: list[DraftRow], top: list[str], corner: str, has_prompt: bool) -> list[Contexts]:
    """Where the contexts seem to be, with the surest sign first."""
    side = [row.context[0] for row in rows]
    signs: list[Contexts] = []
    starts_at_the_side = any(row.entries for row in rows if _is_start(row.context[0]))
    starts_on_top = any(label in row.entries for label in filter(is_start, top) for row in rows)
    if starts_at_the_side:
        signs.append("side")
    if starts_on_top:
        signs.append("top")
    if said := _by_the_corner(corner):
        signs.append(said)
    if signs:
        return signs

    if are_steps(top) and not are_steps(side) and not has_prompt:
        return ["top"]
    if len(rows) > 1 and not _all_sum_to_1(rows) and _all_sum_to_1(_transposed(rows, top, 0)):
        both_count_up = are_steps(top) and not has_prompt
        return ["top"] if both_count_up else ["side", "top"]
    return []


def _is_start(label: str) -> bool:
    return not label or is_start(label)


def _by_the_corner(corner: str) -> Contexts | None:
    parts = CORNER.fullmatch(corner)
    if parts is None:
        return None
    side = header_name(parts["side"])
    top = header_name(parts["top"])
    if side in TOKEN_HEADERS and top in CONTEXT_HEADERS:
        return "top"
    return "side" if side in CONTEXT_HEADERS and top in TOKEN_HEADERS else None


def _all_sum_to_1(rows: Sequence[DraftRow]) -> bool:
    for row in rows:
        numbers = map(approximate_typed, row.entries.values())
        if not abs(add_up(numbers) - 1) <= ROUNDING:
            return False
    return True


def turn(draft: Draft, top: list[str], header_line: int) -> None:
    """Make the labels at the top the contexts, and those at the side the tokens."""
    draft.token_order = [row.context[0] for row in draft.rows]
    for label, times in Counter(draft.token_order).items():
        if times > 1 or not label:
            line = max(row.line() for row in draft.rows if row.context[0] == label)
            problem = f"the token {quoted(label)} is a duplicate" if label else "there is no token"
            draft.fault(line, f"{problem} on this line. Give each line a token of its own.")
    draft.rows = _transposed(draft.rows, top, header_line)
    for row in draft.rows:
        row.place = draft.token_places[row.context[0]]
    draft.token_places = {}


def _transposed(rows: list[DraftRow], top: list[str], header_line: int) -> list[DraftRow]:
    token_lines = {row.context[0]: row.line() for row in rows}

    def line_of(token: str | None) -> int:
        return header_line if token is None else token_lines[token]

    transposed = []
    for label in top:
        entries = {row.context[0]: row.entries[label] for row in rows if label in row.entries}
        transposed.append(DraftRow((label,), entries, line_of))
    return transposed
