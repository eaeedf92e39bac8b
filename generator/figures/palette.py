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


def light(accent: str, highlight: str) -> Palette:
    tones: dict[Colour, str] = dict(zip(TONES, (accent, *_LIGHT), strict=True))
    return {
        **{"paper": "#ffffff", "ink": "#1b2230", "soft": "#566070", "line": "#8a93a2"},
        **{"grid": "#d9dde4", "shade": "#f1f3f6", "marker": "#ffe9a3", "star": highlight},
        **tones,
    }


def dark(accent: str, highlight: str) -> Palette:
    tones: dict[Colour, str] = dict(zip(TONES, (accent, *_DARK), strict=True))
    return {
        **{"paper": "#14181f", "ink": "#e6e9ef", "soft": "#a6afbd", "line": "#76808f"},
        **{"grid": "#353d4a", "shade": "#212731", "marker": "#54460f", "star": highlight},
        **tones,
    }


def tone(place: int) -> Tone:
    """Of the parent at `place` in the beam, from 0."""
    return TONES[place % len(TONES)]


def contrast(first: str, second: str) -> float:
    """As WCAG defines it: from 1 to 21."""

    def luminance(colour: str) -> float:
        parts = (int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5))
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    low, high = sorted(map(luminance, (first, second)))
    return high / low
