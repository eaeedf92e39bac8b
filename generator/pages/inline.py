"""Phrases and figures as they stand within a page."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from ..export.svg import PageSvg
from ..figures.shapes import KEY_SAMPLE, Figure, KeyEntry, Point, Shape
from ..words.phrase import Phrase, Style, Text

WIDEST_ON_A_PHONE = 428  # past this, text would shrink below 12 pixels
TAGS: dict[Style, tuple[str, str]] = {
    "plain": ("", ""),
    "strong": ("<b>", "</b>"),
    "newest": ("<b>", "</b>"),
    "code": ("<code>", "</code>"),
    "power": ("<sup>", "</sup>"),
    "aside": ("<small>", "</small>"),
    "quote": ("<q><bdi>", "</bdi></q>"),
    "sequence": ('<span class="seq">', "</span>"),
    "sequence-rtl": ('<span class="seq" dir="rtl">', "</span>"),
}
_SVG = PageSvg()
_escaped = lru_cache(maxsize=1 << 14)(escape)


def _html(text: Text) -> str:
    if isinstance(text, str):
        return _escaped(text)
    opening, closing = TAGS[text.style]
    inner = opening + "".join(map(_html, text.parts)) + closing
    if text.link is None:
        return inner
    claim = f' data-claim="{escape(text.link.claim)}"' if text.link.claim else ""
    return f'<a{claim} href="{escape(text.link.address)}">{inner}</a>'


def html(text: Text) -> Markup:
    return Markup(_html(text))


def placed(value: object) -> object:
    """What a template writes for `value`."""
    return Markup(_html(value)) if type(value) is Phrase else value


class Key(NamedTuple):
    sample: Markup
    meaning: str
    screen: str = "any"


def element(shapes: Sequence[Shape], size: Point, attributes: str, text_size: float) -> Markup:
    return Markup(_SVG.element(shapes, size, attributes, "", text_size))


def picture(figure: Figure, screen: str = "any") -> Markup:
    """`screen` is wide or narrow for a figure that has a version for each."""
    attributes = (
        f'class="figure {screen}" role="img" aria-label="{escape(figure.title)}"'
        f' style="--natural:{figure.width:.0f}"'
    )
    svg = _SVG.element(figure.shapes, (figure.width, figure.height), attributes)
    scrolls = screen != "wide" and figure.width > WIDEST_ON_A_PHONE
    return Markup(f'<div class="scroll {screen}" tabindex="0">{svg}</div>' if scrolls else svg)


def key(entries: Sequence[KeyEntry]) -> list[Key]:
    unique = {entry.meaning: entry for entry in entries}
    return [
        Key(Markup(_SVG.element(sample, KEY_SAMPLE, 'aria-hidden="true"')), meaning)
        for sample, meaning in unique.values()
    ]


def twins(wide: Figure, narrow: Figure) -> tuple[Markup, list[Key]]:
    """A figure for wide screens and one for narrow, with a key that lists only what is in view."""
    on_wide, on_narrow = ({each.meaning for each in figure.key} for figure in (wide, narrow))
    screens = dict.fromkeys(on_wide - on_narrow, "wide") | dict.fromkeys(
        on_narrow - on_wide, "narrow"
    )
    entries = [
        each._replace(screen=screens.get(each.meaning, "any"))
        for each in key([*wide.key, *narrow.key])
    ]
    return picture(wide, "wide") + picture(narrow, "narrow"), entries
