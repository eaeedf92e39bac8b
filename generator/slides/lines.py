"""A slide's sentences in lines. Chinese may break between two characters, but not in a token."""

from ..figures.text import text_width, wrapped
from ..words.spelling import cells

NEVER_FIRST = "。，、：；？！）”"  # noqa: RUF001
NEVER_LAST = "（“"  # noqa: RUF001


def _may_break(before: str, after: str) -> bool:
    """Whether a line may end between two letters of prose."""
    has_chinese = cells(before) == 2 or cells(after) == 2
    return has_chinese and before not in NEVER_LAST and after not in NEVER_FIRST


def _unbreakable(text: str) -> list[str]:
    """The text in parts that each stay in one line. A space goes with the part after it."""
    parts = [""]
    in_quotes = False  # where the tokens of a sequence stand, with spaces between them
    before = " "
    for letter in text:
        if letter == " " or (before != " " and not in_quotes and _may_break(before, letter)):
            parts.append("")
        parts[-1] += letter
        if letter in "“”":
            in_quotes = letter == "“"
        before = letter
    return parts


def in_lines(text: str, room: float, size: float) -> list[str]:
    """Lines of at most `room`. Only a part that is too long for a whole line is broken."""
    lines = [""]
    for part in _unbreakable(text):
        if lines[-1] and text_width(lines[-1] + part, size=size) <= room:
            lines[-1] += part
        elif lines[-1]:
            lines += wrapped(part.lstrip(" "), room, size=size)
        else:
            lines[-1:] = wrapped(part.lstrip(" "), room, size=size)
    return lines
