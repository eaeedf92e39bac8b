"""The body of the first slide: the whole table if it fits, or else the input and the first row."""

import math
from collections.abc import Sequence

from ..figures.shapes import Box, Label, Shape
from ..figures.text import text_width, wrapped
from ..parts.listing import ListedRow, ListedToken, Listing, context_heading
from ..search.model import Choice
from ..source import Row, top_entries
from ..words import about
from ..words.numbers import probability
from ..words.voice import Voice
from .blocks import Laid, Room
from .maker import Area
from .pieces import Drawing, Piece
from .slide import SMALLEST
from .tables import RowsBlock

MOST_ROWS = 16
MOST_ENTRIES = 8
LARGE = 24
INPUT_SIZE = 34
MOST_INPUT_LINES = 4
PITCH = 44  # of the input's lines, and of the bars under them
LONGEST_BAR = 700


def _share(voice: Voice, choice: Choice, row: Sequence[Choice]) -> float:
    """How much of its bar a choice fills. A weight is measured against its row's highest."""
    highest = max(other.log for other in row) if voice.weights else 0
    return math.exp(min(0, choice.log - highest))


def _row(voice: Voice, row: Row) -> ListedRow:
    entries = [
        ListedToken(
            token=voice.spell.token(choice.token),
            value=probability(choice.log),
            aside="",
            bar=round(100 * _share(voice, choice, row.choices)),
        )
        for choice in row.choices
    ]
    return ListedRow(row.number, about.context(voice, row), entries)


def _table(voice: Voice, area: Area) -> Laid | None:
    """The whole table, or None if it does not fit."""
    finite = voice.source.finite
    if not finite or len(finite.rows) > MOST_ROWS:
        return None
    if max(len(row.choices) for row in finite.rows) > MOST_ENTRIES:
        return None
    rows = [_row(voice, row) for row in finite.rows if row.choices]
    listing = Listing(context_heading(voice), voice.say("slide-entries"), rows)
    return RowsBlock(0, voice.say, listing).laid(Room(area.width, area.height, LARGE, SMALLEST))


def _input(voice: Voice, area: Area) -> list[Shape]:
    """The prompt, as a label for each line. Of a long one, only the end is kept."""
    prompt = voice.prompt()
    if not prompt:
        return []
    lines = wrapped(voice.say.plain(prompt), area.width, size=INPUT_SIZE)
    if len(lines) > MOST_INPUT_LINES:
        lines = ["…", *lines[1 - MOST_INPUT_LINES :]]
    return [
        Label(area.left, area.top + 30 + PITCH * place, line, "tone0", size=INPUT_SIZE)
        for place, line in enumerate(lines)
    ]


def _first_row(voice: Voice, area: Area) -> list[Shape]:
    """A heading, and under it a bar for each of the likeliest first tokens."""
    y = area.top + 16
    heading = voice.say.text("slide-first-row")
    shapes: list[Shape] = [Label(area.left, y, heading, "soft", size=LARGE)]
    row = voice.source.row(())
    most = min(MOST_ENTRIES, int((area.bottom - y - 16) // PITCH))
    best = top_entries(row, most) if row else []
    names = voice.spell.clipped([choice.token for choice in best], 20)
    widest = max((text_width(name, size=LARGE) for name in names.values()), default=0)
    left = area.left + 24 + widest
    for choice in sorted(best, key=lambda choice: -choice.log):
        y += PITCH
        length = max(2, min(LONGEST_BAR, area.right - left - 150) * _share(voice, choice, best))
        shapes += [
            Label(area.left, y, names[choice.token], size=LARGE),
            Box(left, y - 14, length, 28, 3, "tone0"),
            Label(left + length + 10, y, probability(choice.log), "soft", size=LARGE),
        ]
    return shapes


def opening(voice: Voice, area: Area) -> list[Piece]:
    if table := _table(voice, area):
        return list(table.at(area.left, area.top).pieces)
    input_lines = _input(voice, area)
    if input_lines:
        area = area._replace(top=area.top + PITCH * len(input_lines) + 36)
    return [Drawing([*input_lines, *_first_row(voice, area)], voice.say.text("slide-start-alt"))]
