"""The fonts of this machine that a PDF needs for its text."""

import os
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont, TTLibError

from ..mistake import quoted
from .decks import MissingFont

# Searching these needs no system library, such as fontconfig, which a small server may lack.
FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
FONT_FILES = "*.[oOtT][tT][fFcC]"  # otf, otc, ttf and ttc, in either case
# A regular and a bold weight, by the names of their files.
FAMILIES = (
    ("liberationsans-regular", "liberationsans-bold"),
    ("arial", "arialbd"),
    ("arial", "arial bold"),
    ("notosans-regular", "notosans-bold"),
    ("dejavusans", "dejavusans-bold"),
)
MONO = ("liberationmono-regular", "cour", "courier new", "consola", "dejavusansmono")
# Tried early for what the family lacks, since each covers much.
BROAD = ("dejavusans", "arial unicode", "seguisym", "notosanscjk-regular", "msyh", "segoeui")
STYLES = ("bold", "italic", "oblique", "mono", "serif")
CJK_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL")  # their fonts are named CJK
FIRST_EMOJI = 0x1F300


class Fonts(NamedTuple):
    """The files of a family's two weights, and of other fonts for the letters that it lacks."""

    regular: Path
    bold: Path
    fallbacks: list[Path]


@cache
def installed() -> dict[str, Path]:
    """Every font file, by its name in lower case and without the suffix."""
    files: list[Path] = []
    for folder in FOLDERS:
        files += Path(os.path.expandvars(folder)).expanduser().rglob(FONT_FILES)
    return {path.stem.lower(): path for path in sorted(files)}


@cache
def _code_points(path: Path) -> frozenset[int]:
    """The letters that a font has outlines for. A broken font, or one of pictures, has none."""
    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            if "glyf" in font or "CFF " in font:
                return frozenset(font.getBestCmap() or ())
    except (TTLibError, OSError):
        pass
    return frozenset()


def _first_that_draws(letter: str, fonts: Iterable[Path]) -> Path | None:
    for font in fonts:
        if ord(letter) in _code_points(font):
            return font
    return None


def _script(letter: str) -> str:
    """The letter's script as the names of fonts have it, such as Arabic. A symbol has none."""
    is_letter_or_accent = unicodedata.category(letter).startswith(("L", "M"))
    if not is_letter_or_accent:
        return ""
    script = unicodedata.name(letter, "").partition(" ")[0]
    if script in CJK_SCRIPTS:
        return "CJK"
    return script.title()


def _likeliest_first(letter: str) -> list[Path]:
    """Every font: plain ones first, and among those the letter's script's, then the broad ones."""
    script = _script(letter).lower()
    fonts = installed()

    def order(name: str) -> tuple[bool, bool, int]:
        is_styled = any(style in name for style in STYLES)
        is_for_script = script != "" and f"sans{script}-" in name
        place_among_broad = BROAD.index(name) if name in BROAD else len(BROAD)
        return is_styled, not is_for_script, place_among_broad

    return [fonts[name] for name in sorted(fonts, key=order)]


def _suggestion(letter: str) -> str:
    """The name of a free font that is likely to have the letter."""
    script = _script(letter)
    if script:
        return f"Noto Sans {script}"
    if ord(letter) >= FIRST_EMOJI:
        return "Noto Emoji"
    return "Noto Sans Symbols 2"


def _family() -> tuple[Path, Path]:
    """The regular and the bold font of the first family that is installed."""
    fonts = installed()
    for regular, bold in FAMILIES:
        if regular in fonts and bold in fonts:
            return fonts[regular], fonts[bold]
    raise MissingFont(
        "A PDF or PNG needs the font Liberation Sans, Arial, Noto Sans or DejaVu Sans, and none"
        " is installed. Install one (on Debian or Ubuntu: fonts-liberation)."
    )


def family_name() -> str:
    """The name by which an SVG picture's text finds that family."""
    regular, _ = _family()
    with TTFont(regular, lazy=True) as font:
        return str(font["name"].getBestFamilyName())


def mono_font() -> Path:
    """The font for code."""
    fonts = installed()
    for name in MONO:
        if name in fonts:
            return fonts[name]
    raise MissingFont(
        "Code in a PDF or PNG needs the font Liberation Mono, Courier New, Consolas or DejaVu Sans"
        " Mono, and none is installed. Install one (on Debian or Ubuntu: fonts-liberation)."
    )


def fonts_for(text: str) -> Fonts:
    """Choose fonts that together can draw every letter of the text."""
    regular, bold = _family()
    fallbacks: list[Path] = []
    for letter in sorted(set(text)):
        is_invisible = unicodedata.category(letter) == "Cf"
        if is_invisible or _first_that_draws(letter, [regular, *fallbacks]):
            continue
        font = _first_that_draws(letter, _likeliest_first(letter))
        if font is None:
            raise MissingFont(
                f"No installed font can draw {quoted(letter)} (U+{ord(letter):04X}). Install one,"
                f" such as {_suggestion(letter)}. Writing a PowerPoint file does not need the"
                " font."
            )
        fallbacks.append(font)
    return Fonts(regular, bold, fallbacks)
