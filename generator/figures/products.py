"""A few sequences, each with its tokens' probabilities multiplied out, and a bar for the result."""

import math
from collections.abc import Sequence

from ..analysis.sequence import Seq
from ..words.numbers import probability
from ..words.spelling import LONGEST_WORD
from ..words.voice import Voice
from . import nodes
from .bounds import bounds_of_all
from .nodes import Pill
from .shapes import Box, Colour, Figure, Label, Shape, facing
from .text import text_width

MOST_SEQUENCES = 8
MOST_TOKENS = 8
GAP = 18  # between two tokens
PITCH = 62
BAR_HEIGHT = 18
WIDE_BAR = 220
NARROW_BAR = 300


def _multiplication(voice: Voice, sequence: Seq, y: float, colour: Colour) -> list[Shape]:
    """The tokens in a line, each with its probability under it."""
    names = voice.spell.clipped(sequence.tokens, LONGEST_WORD)
    shapes: list[Shape] = []
    x = 2.0
    for beginning in sequence.candidate.lineage[1:]:
        pill = Pill(x, y, [names[beginning.token]])
        factor = probability(beginning.choice.log, 2)
        room = max(pill.width, text_width(factor) + 4)
        pill = pill._replace(x=x + (room - pill.width) / 2)
        is_end = beginning.choice.ends(sequence.source.end)
        shapes += nodes.draw(pill, "finished" if is_end else "kept", colour)
        shapes.append(Label(x + room / 2, y + 23, factor, anchor="middle"))
        if beginning.step > 1:
            shapes.append(Label(x - GAP / 2, y + 23, "×", "soft", "middle"))
        x += room + GAP
    return shapes


def products(voice: Voice, sequences: Sequence[Seq], wide: bool) -> Figure:
    """The likeliest is coloured. On a narrow screen, each bar stands under its sequence."""
    highest = max(sequence.score for sequence in sequences)
    pitch = PITCH if wide else PITCH + 22
    ys = [14 + pitch * row for row in range(len(sequences))]
    colours: list[Colour] = ["tone0" if one.score == highest else "soft" for one in sequences]
    shapes: list[Shape] = []
    for sequence, y, colour in zip(sequences, ys, colours, strict=True):
        shapes += _multiplication(voice, sequence, y, colour)

    _, _, tokens_right, _ = bounds_of_all(shapes)
    left = tokens_right + GAP if wide else 2
    results = [f"= {probability(sequence.score)}" for sequence in sequences]
    bars_left = left + 8 + max(text_width(result, True) for result in results)
    longest = WIDE_BAR if wide else NARROW_BAR
    for sequence, y, colour, result in zip(sequences, ys, colours, results, strict=True):
        middle = y + 23 if wide else y + 45
        length = max(1, longest * math.exp(sequence.score - highest))
        shapes.append(Label(left, middle, result, colour, bold=True))
        shapes.append(Box(bars_left, middle - BAR_HEIGHT / 2, length, BAR_HEIGHT, 2, colour))
    _, _, right, bottom = bounds_of_all(shapes)
    figure = Figure(voice.say.text("products-title"), right + 2, bottom + 2, shapes)
    return facing(figure, voice.spell.rtl)
