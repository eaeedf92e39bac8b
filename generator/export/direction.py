"""Text for programs that know Unicode's direction marks, and would draw its isolates as boxes."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..words.spelling import END_ISOLATE, ISOLATE, RIGHT_TO_LEFT, runs_leftwards

EMBED, END_EMBED = "\u202b", "\u202c"
TOKEN = re.compile(f"{ISOLATE}([^{END_ISOLATE}]*){END_ISOLATE}")
SEQUENCE = re.compile(
    f"{RIGHT_TO_LEFT}((?:{TOKEN.pattern}|[^{ISOLATE}{END_ISOLATE}])*){END_ISOLATE}"
)
LEFT_MARK, RIGHT_MARK = "\u200e", "\u200f"
ISOLATES = re.compile(f"[{ISOLATE}{RIGHT_TO_LEFT}{END_ISOLATE}]")


class Directed(NamedTuple):
    text: str
    rtl: bool


def _marked(text: str, own: str) -> str:
    def token(found: re.Match[str]) -> str:
        its = RIGHT_MARK if runs_leftwards(found[1]) else LEFT_MARK
        return f"{own}{its}{found[1]}{its}{own}"

    return TOKEN.sub(token, text)


def with_marks(text: str) -> Directed:
    if whole := SEQUENCE.fullmatch(text):
        return Directed(_marked(whole[1], RIGHT_MARK), True)
    text = SEQUENCE.sub(
        lambda each: f"{EMBED}{_marked(each[1], RIGHT_MARK)}{END_EMBED}{LEFT_MARK}", text
    )
    return Directed(ISOLATES.sub("", _marked(text, LEFT_MARK)), False)


def in_runs(text: str) -> list[Directed]:
    """From left to right, the stretches of `text` that each have one direction."""
    edges = [0, *(edge for each in SEQUENCE.finditer(text) for edge in each.span()), len(text)]
    return [with_marks(text[start:stop]) for start, stop in pairwise(edges) if stop > start]
