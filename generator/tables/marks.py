"""Commas and points in typed numbers: which are decimal marks, and which part thousands."""

import re
from sys import intern
from typing import NamedTuple

from .draft import DecimalMark, Draft, Options
from .numbers import in_python_spelling

MARKS: dict[DecimalMark, str] = {"point": ".", "comma": ","}
OTHER: dict[DecimalMark, DecimalMark] = {"point": "comma", "comma": "point"}
NEEDS_A_LOOK = re.compile(r"[,−'\s]|^[1-9]\d{0,2}\.\d{3}")
TWO_READINGS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
IN_GROUPS = re.compile(r"[1-9]\d{0,2}(?P<mark>[.,'\s])\d{3}((?P=mark)\d{3})*([.,]\d+)?")
WITH_DECIMALS = re.compile(r"[-−]?\d*[.,]\d+\s*%?")


def settle_marks(draft: Draft, options: Options, usual: DecimalMark | None = None) -> None:
    """Spell each number as Python does. `usual` is the decimal mark that the separator suggests."""
    values = options.values or draft.heading.values
    texts = draft.number_texts()
    spelled = {text: _one_reading(text) for text in filter(NEEDS_A_LOOK.search, texts)}
    unclear = set(filter(TWO_READINGS.fullmatch, spelled))
    # Only counts and weights can be a thousand or more.
    if unclear and (options.decimal or values in ("counts", "weights")):
        for name, mark in MARKS.items():
            if options.decimal:
                guess = _Guess(is_decimal=options.decimal == name, is_sure=True)
            else:
                guess = _guess(name, texts - unclear, values == "counts", usual)
            with_this_mark = {text for text in unclear if mark in text}
            if not guess.is_decimal:
                spelled |= {text: text.replace(mark, "") for text in with_this_mark}
            if not guess.is_sure:
                _doubt(draft, with_this_mark, spelled, OTHER[name] if guess.is_decimal else name)
    _respell(draft, {text: new for text, new in spelled.items() if new != text})


class _Guess(NamedTuple):
    is_decimal: bool
    is_sure: bool


def _guess(
    name: DecimalMark, others: set[str], are_counts: bool, usual: DecimalMark | None
) -> _Guess:
    """What that mark means in a number such as 1,200. The other numbers can show it."""
    with_decimals = "".join(filter(WITH_DECIMALS.fullmatch, others))
    is_shown = MARKS[name] in with_decimals
    other_is_shown = MARKS[OTHER[name]] in with_decimals
    is_usual = name == (usual or "point")
    if is_shown:
        return _Guess(is_decimal=True, is_sure=not other_is_shown)
    if are_counts:
        return _Guess(is_decimal=False, is_sure=not is_usual)
    if other_is_shown or (name == "comma" and usual == "point"):
        return _Guess(is_decimal=False, is_sure=False)
    return _Guess(is_decimal=True, is_sure=is_usual and not any(map(str.isdecimal, others)))


def _one_reading(text: str) -> str:
    """The number without its marks between thousands. A lone comma or point is a decimal mark."""
    groups = IN_GROUPS.fullmatch(text)
    if groups and not TWO_READINGS.fullmatch(text):
        text = text.replace(groups["mark"], "")
    return in_python_spelling(text)


def _doubt(draft: Draft, texts: set[str], spelled: dict[str, str], other: DecimalMark) -> None:
    """One warning, about the first of these numbers."""
    for row in draft.rows:
        for token, text in row.entries.items():
            if text in texts:
                is_whole = spelled[text].isdecimal()
                draft.doubt(
                    row.line(token),
                    f"{draft.number_name(row, token)} is {text}, which is read as"
                    f" {float(spelled[text]):g}",
                    unless="it has decimal places" if is_whole else "it is a thousand or more",
                    then=f"use --decimal {other}",
                )
                return


def _respell(draft: Draft, spelled: dict[str, str]) -> None:
    if not spelled:
        return
    for row in draft.rows:
        for token, text in row.entries.items():
            if text in spelled:
                row.entries[token] = intern(spelled[text])
