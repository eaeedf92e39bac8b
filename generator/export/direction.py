"""Right-to-left text for PowerPoint and PDF.

Our text keeps its tokens in order with Unicode's isolates, which those programs would draw as
boxes. This module puts Unicode's older direction marks in their place.
"""

import re
from typing import NamedTuple

from ..words.spelling import END_ISOLATE, ISOLATE, RIGHT_TO_LEFT, runs_leftwards

LEFT_MARK = "\u200e"
RIGHT_MARK = "\u200f"
EMBED = "\u202b"  # begins a stretch that runs from the right
END_EMBED = "\u202c"
TOKEN = re.compile(f"{ISOLATE}([^{END_ISOLATE}]*){END_ISOLATE}")
RTL_SEQUENCE = re.compile(
    f"{RIGHT_TO_LEFT}((?:{TOKEN.pattern}|[^{ISOLATE}{END_ISOLATE}])*){END_ISOLATE}"
)
ISOLATES = re.compile(f"[{ISOLATE}{RIGHT_TO_LEFT}{END_ISOLATE}]")


class Directed(NamedTuple):
    """A text, and whether it runs from right to left as a whole."""

    text: str
    rtl: bool


def _mark_tokens(text: str, outer_mark: str) -> str:
    """Put each token between marks of its own direction, and those between two `outer_mark`."""

    def mark(token: re.Match[str]) -> str:
        inner_mark = RIGHT_MARK if runs_leftwards(token[1]) else LEFT_MARK
        return f"{outer_mark}{inner_mark}{token[1]}{inner_mark}{outer_mark}"

    return TOKEN.sub(mark, text)


def _embed(sequence: re.Match[str]) -> str:
    return f"{EMBED}{_mark_tokens(sequence[1], RIGHT_MARK)}{END_EMBED}{LEFT_MARK}"


def with_marks(text: str) -> Directed:
    """The text with direction marks in place of its isolates."""
    sequence = RTL_SEQUENCE.fullmatch(text)
    if sequence:
        return Directed(_mark_tokens(sequence[1], RIGHT_MARK), rtl=True)
    text = RTL_SEQUENCE.sub(_embed, text)
    text = _mark_tokens(text, LEFT_MARK)
    return Directed(ISOLATES.sub("", text), rtl=False)


def in_stretches(text: str) -> list[Directed]:
    """Cut the text into stretches that each have one direction, listed from left to right."""
    stretches = []
    start = 0
    for sequence in RTL_SEQUENCE.finditer(text):
        stretches += [text[start : sequence.start()], sequence[0]]
        start = sequence.end()
    stretches.append(text[start:])
    return [with_marks(stretch) for stretch in stretches if stretch]
