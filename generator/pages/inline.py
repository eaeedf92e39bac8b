"""Phrases and figures as they stand within a page."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from ..export.svg import PageSvg
from ..figures.shapes import KEY_SAMPLE, Figure, KeyEntry, Mark
from ..parts.blocks import Picture, Twins
from ..words.phrase import Phrase, Style, Text

WIDEST_ON_A_PHONE = 428  # past this, text would shrink below 12 pixels
TAGS: dict[Style, tuple[str, str]] = {
    "plain": ("", ""),
    "strong": ("<b>", "</b>"),
    "newest": ("<b>", "</b>"),
    "code": ("<code>", "</code>"),
    "power": ("<sup>", "</sup>"),
    "stressed": ("<i>", "</i>"),
    "index": ("<sub>", "</sub>"),
    "aside": ("<small>", "</small>"),
    "line": ("<div>", "</div>"),
    "tools": ('<span class="tools">', "</span>"),
    "quote": ("<q><bdi>", "</bdi></q>"),
    "sequence": ('<span class="seq">', "</span>"),
    "sequence-rtl": ('<span class="seq" dir="rtl">', "</span>"),
}
_SVG = PageSvg()
_escaped = lru_cache(maxsize=16_384)(escape)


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


def picture(shown: Picture) -> Markup:
    if isinstance(shown, Twins):
        return _svg(shown.wide, "wide") + _svg(shown.narrow, "narrow")
    return _svg(shown, "any")


def _svg(figure: Figure, screen: str) -> Markup:
    attributes = (
        f'class="figure {screen}" role="img" aria-label="{escape(figure.title)}"'
        f' style="--natural:{figure.width:.0f}"'
    )
    svg = _SVG.element(figure.shapes, (figure.width, figure.height), attributes)
    scrolls = screen != "wide" and figure.width > WIDEST_ON_A_PHONE
    return Markup(f'<div class="scroll {screen}" tabindex="0">{svg}</div>' if scrolls else svg)


def sample(marks: Sequence[Mark]) -> Markup:
    """The small picture in a line of a key."""
    return Markup(_SVG.element(marks, KEY_SAMPLE, 'aria-hidden="true"'))


class Drawer(NamedTuple):
    """What a template writes for a figure, and for a sample in its key."""

    picture: Callable[[Picture], Markup]
    sample: Callable[[Sequence[Mark]], Markup]


INLINE = Drawer(picture, sample)


def placed(value: object, drawer: Drawer) -> object:
    """What a template writes for `value`."""
    if isinstance(value, Phrase):
        return html(value)
    if isinstance(value, Figure | Twins):
        return drawer.picture(value)
    return value


class KeyLine(NamedTuple):
    sample: Markup
    meaning: str
    screen: str = "any"  # wide or narrow, if only one of two twins needs it


def key_lines(entries: Sequence[KeyEntry], drawer: Drawer = INLINE) -> list[KeyLine]:
    """One for each meaning."""
    samples = {entry.meaning: entry.sample for entry in entries}
    return [KeyLine(drawer.sample(marks), meaning) for meaning, marks in samples.items()]


def key_to(shown: Picture, drawer: Drawer = INLINE) -> list[KeyLine]:
    """Under twins, the key lists only what is in view."""
    if isinstance(shown, Figure):
        return key_lines(shown.key, drawer)
    on_wide = {entry.meaning for entry in shown.wide.key}
    on_narrow = {entry.meaning for entry in shown.narrow.key}
    screens = dict.fromkeys(on_wide - on_narrow, "wide")
    screens |= dict.fromkeys(on_narrow - on_wide, "narrow")
    lines = key_lines([*shown.wide.key, *shown.narrow.key], drawer)
    return [line._replace(screen=screens.get(line.meaning, "any")) for line in lines]
