"""A bar for each of the likeliest texts, made of a block for each of its paths."""

import math
from collections.abc import Mapping, Sequence

from ...figures.shapes import Box, Colour, Figure, KeyEntry, Label, Shape
from ...figures.text import text_width
from ...search.model import Tokens
from ...words.voice import Voice
from .naming import Namer, chance
from .witnesses import Path, likeliest_path, total

WIDE = 720
MOST_TEXTS = 4
PITCH = 44
HEIGHT = 30
SEAM = 1.5  # between two blocks
PALE = 0.45
THINNEST = 3  # paths with a thinner block share one


def _blocks(
    voice: Voice, paths: Sequence[Path], left: float, y: float, unit: float, colour: Colour
) -> list[Shape]:
    """`unit` is the length of probability 1."""
    likeliest = likeliest_path(voice.source)
    end = left + unit * math.exp(total(paths))
    shapes: list[Shape] = []
    for path in paths:
        length = unit * math.exp(path.score)
        if length < THINNEST:
            shapes.append(
                Box(left, y - HEIGHT / 2, max(1, end - left), HEIGHT, 0, colour, None, PALE)
            )
            break
        fill: Colour = "tone1" if path.tokens == likeliest.tokens else colour
        shapes.append(Box(left, y - HEIGHT / 2, length - SEAM, HEIGHT, 2, fill))
        # Spaces keep two blanks apart.
        name = " ".join(voice.spell.text((token,)) for token in path.tokens)
        if text_width(name, True) + 2 * SEAM <= length:
            shapes.append(Label(left + (length - SEAM) / 2, y, name, "paper", "middle", True))
        left += length
    return shapes


def path_bars(voice: Voice, by_text: Mapping[Tokens, Sequence[Path]], width: int) -> Figure:
    """The text of the likeliest path is always among them."""
    say = voice.say
    namer = Namer(voice)
    likeliest = likeliest_path(voice.source).tokens
    shown = {
        text: paths
        for place, (text, paths) in enumerate(by_text.items())
        if place < MOST_TEXTS or any(path.tokens == likeliest for path in paths)
    }
    names = [namer.label(text, 12) for text in shown]
    totals = [total(paths) for paths in shown.values()]
    left = 10 + max(text_width(name, True) for name in names)
    longest = width - left - 10 - max(text_width(chance(log, 3), True) for log in totals)
    unit = longest / math.exp(max(totals[0], -600))
    shapes: list[Shape] = []
    for place, (name, log, paths) in enumerate(zip(names, totals, shown.values(), strict=True)):
        y = HEIGHT / 2 + 2 + PITCH * place
        shapes += [
            Label(left - 8, y, name, "ink", "end", True),
            *_blocks(voice, paths, left, y, unit, "soft" if place else "tone0"),
            Label(left + unit * math.exp(log) + 7, y, chance(log, 3), bold=not place),
        ]
    key = [
        KeyEntry(
            [Box(2, 2, 12, 14, 2, "tone0"), Box(16, 2, 12, 14, 2, "soft")],
            say.text("speech-key-path"),
        ),
        KeyEntry([Box(3, 2, 24, 14, 2, "tone1")], say.text("speech-key-likeliest")),
    ]
    if any(isinstance(shape, Box) and shape.opacity == PALE for shape in shapes):
        key.append(
            KeyEntry([Box(3, 2, 24, 14, 0, "tone0", None, PALE)], say.text("speech-key-many"))
        )
    height = PITCH * (len(shown) - 1) + HEIGHT + 4
    return Figure(say.text("speech-bars-title"), width, height, shapes, key)
