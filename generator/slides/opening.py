"""The body of the first slide: the whole table if it fits, or else the input and the first row."""

import math
from collections.abc import Sequence

from ..figures.shapes import Box, Label, Line, Shape
from ..figures.text import text_width, wrapped
from ..search.model import Choice
from ..source import top_entries
from ..words import about
from ..words.numbers import probability
from ..words.voice import Voice
from .slide import BODY_BOTTOM, BODY_TOP, LEFT, RIGHT, SMALLEST

MOST_ROWS, MOST_ENTRIES = 16, 8
WIDEST_PITCH, WIDEST_CELL = 64, 230
INPUT_SIZE, MOST_INPUT_LINES = 34, 4


def _bar(voice: Voice, choice: Choice, row: Sequence[Choice]) -> float:
    top = max(each.log for each in row) if voice.weights else 0
    return math.exp(min(0, choice.log - top))


def _table(voice: Voice) -> list[Shape] | None:
    finite = voice.source.finite
    if not finite or len(finite.rows) > MOST_ROWS:
        return None
    rows = [row for row in finite.rows if row.choices]
    columns = max(len(row.choices) for row in rows)
    if columns > MOST_ENTRIES:
        return None
    pitch = min(WIDEST_PITCH, (BODY_BOTTOM - BODY_TOP - 26) // len(rows))
    size = SMALLEST if pitch < 36 else 22
    heading = voice.say.text("column-at" if finite.match == "position" else "column-after")
    contexts = [str(about.context(voice, row)) for row in rows]
    left = LEFT + 40 + max(text_width(each, True, size) for each in (heading, *contexts))
    cell = min(WIDEST_CELL, (RIGHT - left) // columns)
    shapes: list[Shape] = [
        Label(LEFT, BODY_TOP + 11, heading, "soft", size=SMALLEST),
        Label(left, BODY_TOP + 11, voice.say.text("slide-entries"), "soft", size=SMALLEST),
    ]
    for n, (row, context) in enumerate(zip(rows, contexts, strict=True)):
        top, y = BODY_TOP + 26 + n * pitch, BODY_TOP + 26 + (n + 0.5) * pitch
        shapes += [Line([(LEFT, top), (left + cell * columns, top)], "grid")]
        shapes.append(Label(LEFT, y, context, bold=True, size=size))
        for place, choice in enumerate(row.choices):
            x, token = left + place * cell, voice.spell.token(choice.token)
            chance = probability(choice.log)
            if text_width(f"{token}  {chance}", size=size) > cell - 28:
                return None
            length, high = (cell - 16) * _bar(voice, choice, row.choices), min(36, pitch - 6)
            shapes += [
                Box(x, y - high / 2, cell - 16, high, 3, "shade"),
                Box(x, y - high / 2, max(2, length), high, 3, "tone0", None, 0.3),
                Label(x + 7, y, token, size=size),
                Label(x + cell - 23, y, chance, anchor="end", size=size),
            ]
    return shapes


def _first_row(voice: Voice) -> list[Shape]:
    prompt, row = voice.prompt(), voice.source.row(())
    lines = wrapped(voice.say.plain(prompt), RIGHT - LEFT, size=INPUT_SIZE) if prompt else []
    if len(lines) > MOST_INPUT_LINES:
        lines = ["…", *lines[1 - MOST_INPUT_LINES :]]
    shapes: list[Shape] = [
        Label(LEFT, BODY_TOP + 40 + 44 * n, line, "tone0", size=INPUT_SIZE)
        for n, line in enumerate(lines)
    ]
    y = BODY_TOP + 20 + (44 * len(lines) + 50) * bool(lines)
    shapes.append(Label(LEFT, y, voice.say.text("slide-first-row"), "soft", size=22))
    best = top_entries(row, min(MOST_ENTRIES, (BODY_BOTTOM - y - 20) // 44)) if row else []
    tokens = voice.spell.clipped([each.token for each in best], 24)
    left = LEFT + 24 + max((text_width(each, size=22) for each in tokens.values()), default=0)
    for each in sorted(best, key=lambda each: -each.log):
        y, length = y + 44, max(2, 560 * _bar(voice, each, best))
        shapes += [
            Label(LEFT, y, tokens[each.token], size=22),
            Box(left, y - 14, length, 28, 3, "tone0"),
            Label(left + length + 10, y, probability(each.log), "soft", size=22),
        ]
    return shapes


def opening(voice: Voice) -> list[Shape]:
    return _table(voice) or _first_row(voice)
