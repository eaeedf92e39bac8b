"""How much room text takes: upper bounds, for the fonts that figures name."""

import unicodedata
from functools import lru_cache

from wcwidth import wcwidth

from ..arithmetic import add_up
from ..words.spelling import GAP
from .shapes import TEXT_SIZE

FONTS = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, 'Noto Sans', 'Liberation Sans', sans-serif"
# In ems, of the bold weight.
_CLASSES = {
    " ": 0.28,
    "ijl.,:;'!·’": 0.31,
    "I()[]{}frt/\\-*`J": 0.44,
    '0123456789+<=>−×$^_~?"“”cszvxy|': 0.58,
    "abdeghknopquEFLSTZ#␣": 0.64,
    "ABCDGHKPRUVXY&": 0.75,
    "NOQw…★": 0.87,
    "MWm@%→←": 1.0,
}
_EMS = {letter: ems for letters, ems in _CLASSES.items() for letter in letters}
OTHER_SCRIPTS = 0.74
REGULAR = 0.96  # the width of regular text, as a part of the width of bold text
FIRST_EMOJI = "\U0001f000"


def _ems(letter: str) -> float:
    if letter in _EMS:
        return _EMS[letter]
    cells = max(0, wcwidth(letter))
    if cells != 1:
        return 0.53 * cells if letter < FIRST_EMOJI else 1.3
    without_accents = unicodedata.normalize("NFD", letter)[0]
    return _EMS.get(without_accents, OTHER_SCRIPTS)


@lru_cache(maxsize=1 << 14)
def text_width(text: str, bold: bool = False, size: float = TEXT_SIZE) -> int:
    bold_width = size * add_up(map(_ems, text))
    return round(bold_width if bold else bold_width * REGULAR)


def wrapped(text: str, room: float, bold: bool = False, size: float = TEXT_SIZE) -> list[str]:
    """`text` in lines of at most `room`, broken at spaces where it has any."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and text_width(f"{lines[-1]} {word}", bold, size) <= room:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and text_width(lines[-1] + letter, bold, size) > room:
                lines.append("")
            lines[-1] += letter
    return lines


def ending_of(text: str, room: float, bold: bool = False) -> str:
    """As many of its last words as fit, after "…". Only a word that is too long alone is cut."""
    while text_width(text, bold) > room and len(text) > 2:
        _, _, later_words = text.removeprefix(GAP).lstrip(" ").partition(" ")
        text = f"{GAP} {later_words}" if later_words.strip() else GAP + text.lstrip(f"{GAP} ")[1:]
    return text


def beginning_of(text: str, room: float, bold: bool = False, size: float = TEXT_SIZE) -> str:
    """The text if it fits in one line, or else its beginning and "…"."""
    if text_width(text, bold, size) <= room:
        return text
    lines = wrapped(text, room - text_width(GAP, bold, size), bold, size)
    return lines[0] + GAP
