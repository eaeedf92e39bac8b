"""What each colour's name stands for. A tone is never alone: a letter or a shape goes with it."""

from collections.abc import Mapping
from typing import get_args

from .shapes import Colour, Tone

Palette = Mapping[Colour, str]
TONES: tuple[Tone, ...] = get_args(Tone)

# Each tone takes text in the paper's colour. Neighbours differ on the blue-yellow axis, which
# the common kinds of colour blindness leave intact.
_LIGHT = ("#b44d00", "#00786b", "#8047b5", "#756400", "#a8327d", "#44586e", "#4d7315")
_DARK = ("#ffab5e", "#5fd4c0", "#c9a5f5", "#dcc84f", "#f59acb", "#a9bbd0", "#a5d46a")


def _tones(*colours: str) -> dict[Colour, str]:
    return dict(zip(TONES, colours, strict=True))


def light(accent: str, highlight: str) -> Palette:
    return {
        "paper": "#ffffff",
        "ink": "#1b2230",
        "soft": "#566070",
        "line": "#8a93a2",
        "grid": "#d9dde4",
        "shade": "#f1f3f6",
        "marker": "#ffe9a3",
        "star": highlight,
        **_tones(accent, *_LIGHT),
    }


def dark(accent: str, highlight: str) -> Palette:
    return {
        "paper": "#14181f",
        "ink": "#e6e9ef",
        "soft": "#a6afbd",
        "line": "#76808f",
        "grid": "#353d4a",
        "shade": "#212731",
        "marker": "#54460f",
        "star": highlight,
        **_tones(accent, *_DARK),
    }


def tone(place: int) -> Tone:
    """The colour of the parent at `place` in the beam, counted from 0."""
    return TONES[place % len(TONES)]


def _intensity(hex_digits: str) -> float:
    """The amount of light, from 0 to 1, in one channel of an sRGB colour."""
    level = int(hex_digits, 16) / 255
    if level <= 0.04045:
        return level / 12.92
    return float(((level + 0.055) / 1.055) ** 2.4)


def _luminance(colour: str) -> float:
    red = _intensity(colour[1:3])
    green = _intensity(colour[3:5])
    blue = _intensity(colour[5:7])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str, second: str) -> float:
    """The contrast of two colours written as #rrggbb, as WCAG defines it: from 1 to 21."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)
