"""Text for programs that know Unicode's direction marks, and would draw its isolates as boxes."""

import re
from typing import NamedTuple

from ..words.spelling import END_ISOLATE, ISOLATE, RIGHT_TO_LEFT

LEFT_MARK, RIGHT_MARK = "\u200e", "\u200f"
ISOLATES = re.compile(f"[{ISOLATE}{RIGHT_TO_LEFT}{END_ISOLATE}]")


class Directed(NamedTuple):
    text: str
    rtl: bool


def with_marks(text: str) -> Directed:
    rtl = text.startswith(RIGHT_TO_LEFT) and text.endswith(END_ISOLATE)
    own, other = (RIGHT_MARK, LEFT_MARK) if rtl else (LEFT_MARK, RIGHT_MARK)
    text = re.sub(f"{ISOLATE}(.*?){END_ISOLATE}", rf"{own}{other}\1{other}{own}", text)
    return Directed(ISOLATES.sub("", text), rtl)
