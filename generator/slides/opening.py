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

MOST_ROWS = 16
MOST_ENTRIES = 8
HEADING = 26  # the height of the table's headings
WIDEST_PITCH = 64
WIDEST_CELL = 230
LARGE = 22  # the size of type, where there is room for it
INPUT_SIZE = 34
MOST_INPUT_LINES = 4
PITCH = 44  # of the input's lines, and of the bars under them
LONGEST_BAR = 560


def _share(voice: Voice, choice: Choice, row: Sequence[Choice]) -> float:
    """How much of its bar a choice fills. A weight is measured against its row's highest."""
    highest = max(other.log for other in row) if voice.weights else 0
    return math.exp(min(0, choice.log - highest))


def _cell(voice: Voice, choice: Choice, share: float, box: Box, size: int) -> list[Shape] | None:
    """A token and its probability, on a bar that fills `share` of the box. None if too wide."""
    token = voice.spell.token(choice.token)
    chance = probability(choice.log)
    if text_width(f"{token}  {chance}", size=size) > box.width - 12:
        return None
    y = box.y + box.height / 2
    return [
        box,
        box._replace(width=max(2, box.width * share), fill="tone0", opacity=0.3),
        Label(box.x + 7, y, token, size=size),
        Label(box.x + box.width - 7, y, chance, anchor="end", size=size),
    ]


def _table(voice: Voice) -> list[Shape] | None:
    """The whole table, or None if it does not fit."""
    finite = voice.source.finite
    if not finite or len(finite.rows) > MOST_ROWS:
        return None
    rows = [row for row in finite.rows if row.choices]
    columns = max(len(row.choices) for row in rows)
    if columns > MOST_ENTRIES:
        return None
    pitch = min(WIDEST_PITCH, (BODY_BOTTOM - BODY_TOP - HEADING) // len(rows))
    size = SMALLEST if pitch < 36 else LARGE
    heading = voice.say.text("column-at" if finite.match == "position" else "column-after")
    contexts = [str(about.context(voice, row)) for row in rows]
    left = LEFT + 40 + max(text_width(text, True, size) for text in (heading, *contexts))
    cell_width = min(WIDEST_CELL, (RIGHT - left) // columns)
    bar_height = min(36, pitch - 6)
    shapes: list[Shape] = [
        Label(LEFT, BODY_TOP + 11, heading, "soft", size=SMALLEST),
        Label(left, BODY_TOP + 11, voice.say.text("slide-entries"), "soft", size=SMALLEST),
    ]
    for place, (row, context) in enumerate(zip(rows, contexts, strict=True)):
        top = BODY_TOP + HEADING + place * pitch
        y = top + pitch / 2
        shapes.append(Line([(LEFT, top), (left + cell_width * columns, top)], "grid"))
        shapes.append(Label(LEFT, y, context, bold=True, size=size))
        for column, choice in enumerate(row.choices):
            x = left + column * cell_width
            box = Box(x, y - bar_height / 2, cell_width - 16, bar_height, 3, "shade")
            cell = _cell(voice, choice, _share(voice, choice, row.choices), box, size)
            if cell is None:
                return None
            shapes += cell
    return shapes


def _input(voice: Voice) -> list[Shape]:
    """The prompt, as a label for each line. Of a long one, only the end is kept."""
    prompt = voice.prompt()
    if not prompt:
        return []
    lines = wrapped(voice.say.plain(prompt), RIGHT - LEFT, size=INPUT_SIZE)
    if len(lines) > MOST_INPUT_LINES:
        lines = ["…", *lines[1 - MOST_INPUT_LINES :]]
    return [
        Label(LEFT, BODY_TOP + 40 + PITCH * place, line, "tone0", size=INPUT_SIZE)
        for place, line in enumerate(lines)
    ]


def _first_row(voice: Voice, y: int) -> list[Shape]:
    """A heading at `y`, and under it a bar for each of the likeliest first tokens."""
    shapes: list[Shape] = [Label(LEFT, y, voice.say.text("slide-first-row"), "soft", size=LARGE)]
    row = voice.source.row(())
    most = min(MOST_ENTRIES, (BODY_BOTTOM - y - 20) // PITCH)
    best = top_entries(row, most) if row else []
    names = voice.spell.clipped([choice.token for choice in best], 24)
    left = LEFT + 24 + max((text_width(name, size=LARGE) for name in names.values()), default=0)
    for choice in sorted(best, key=lambda choice: -choice.log):
        y += PITCH
        length = max(2, LONGEST_BAR * _share(voice, choice, best))
        shapes += [
            Label(LEFT, y, names[choice.token], size=LARGE),
            Box(left, y - 14, length, 28, 3, "tone0"),
            Label(left + length + 10, y, probability(choice.log), "soft", size=LARGE),
        ]
    return shapes


def opening(voice: Voice) -> list[Shape]:
    if table := _table(voice):
        return table
    input_lines = _input(voice)
    y = BODY_TOP + 20
    if input_lines:
        y += PITCH * len(input_lines) + 50
    return [*input_lines, *_first_row(voice, y)]
