"""The fonts of this machine that a PDF needs for its text."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont, TTLibError

from ..mistake import quoted
from .decks import MissingFont

FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
# A regular and a bold weight, by the names of their files.
FAMILIES = (
    ("liberationsans-regular", "liberationsans-bold"),
    ("arial", "arialbd"),
    ("arial", "arial bold"),
    ("notosans-regular", "notosans-bold"),
    ("dejavusans", "dejavusans-bold"),
)
# Tried early for what the family lacks, since each covers much.
BROAD = ("dejavusans", "arial unicode", "seguisym", "notosanscjk-regular", "msyh", "segoeui")
FIRST_EMOJI = 0x1F300
SUGGESTED = {"CJK": "CJK", "HIRAGANA": "CJK", "KATAKANA": "CJK", "HANGUL": "CJK"}


class Fonts(NamedTuple):
    regular: Path
    bold: Path
    fallbacks: list[Path]


@cache
def installed() -> dict[str, Path]:
    folders = (Path(os.path.expandvars(each)).expanduser() for each in FOLDERS)
    files = sorted(path for folder in folders for path in folder.rglob("*.[oOtT][tT][fFcC]"))
    return {path.stem.lower(): path for path in files}


@cache
def _letters(path: Path) -> frozenset[int]:
    """Those that the font has outlines for."""
    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            drawn = "glyf" in font or "CFF " in font
            return frozenset(font.getBestCmap() or ()) if drawn else frozenset()
    except (TTLibError, OSError):
        return frozenset()


def _script(letter: str) -> str:
    """Such as ARABIC or CJK, as a font's name might have it. Empty for a symbol."""
    name = unicodedata.name(letter, "").partition(" ")[0]
    return SUGGESTED.get(name, name) if unicodedata.category(letter)[0] in "LM" else ""


def _likeliest_first(letter: str) -> Iterator[Path]:
    script, fonts = _script(letter).lower(), installed()

    def order(name: str) -> tuple[int, ...]:
        styled = any(style in name for style in ("bold", "italic", "oblique", "mono", "serif"))
        return styled, not (script and f"sans{script}-" in name), (*BROAD, name).index(name)

    return (fonts[name] for name in sorted(fonts, key=order))


def _suggestion(letter: str) -> str:
    if script := _script(letter):
        return f"Noto Sans {script if script == 'CJK' else script.title()}"
    return "Noto Emoji" if ord(letter) >= FIRST_EMOJI else "Noto Sans Symbols 2"


def fonts_for(text: str) -> Fonts:
    fonts = installed()
    family = next((pair for pair in FAMILIES if fonts.keys() >= set(pair)), None)
    if family is None:
        raise MissingFont(
            "A PDF or PNG needs the font Liberation Sans, Arial, Noto Sans or DejaVu Sans, and none"
            " is installed. Install one (on Debian or Ubuntu: fonts-liberation)."
        )
    found = Fonts(fonts[family[0]], fonts[family[1]], [])
    for letter in sorted(set(text)):
        chosen = (found.regular, *found.fallbacks)
        if unicodedata.category(letter) == "Cf" or any(ord(letter) in _letters(f) for f in chosen):
            continue
        font = next((f for f in _likeliest_first(letter) if ord(letter) in _letters(f)), None)
        if font is None:
            raise MissingFont(
                f"No installed font can draw {quoted(letter)} (U+{ord(letter):04X}). Install one,"
                f" such as {_suggestion(letter)}. PowerPoint files need no font here."
            )
        found.fallbacks.append(font)
    return found
