"""One row under several filters, side by side."""

from collections.abc import Iterator, Sequence

from ...figures.palette import tone
from ...figures.shapes import LINE_HEIGHT, Box, Colour, Figure, KeyEntry, Label, Shape
from ...figures.text import text_width, wrapped
from ...words.catalogue import Catalogue
from ...words.numbers import score
from ...words.voice import Voice
from . import words
from .odds import FilteredRow, Stretch

WIDE = 700
MOST_COLUMNS = 3
MOST_TOKENS = 12
PITCH = 26
BAR = 17
NUMBER = 50  # the room after a bar


def _bar(
    say: Catalogue, stretch: Stretch, x: float, y: float, unit: float, colour: Colour
) -> Iterator[Shape]:
    """The token's chance, over a thin bar for its share of the row. `unit` is the length of 1."""
    length = unit * stretch.chance
    if not stretch.dropped:
        yield Box(x, y - BAR / 2, max(1, length), BAR, 2, colour)
    yield Box(x, y + BAR / 2 + 1, max(1, unit * stretch.listed), 3, 0, "line")
    after_the_bar = x + length + 4 if length else x
    if stretch.dropped:
        yield Label(after_the_bar, y - 1, say.text("odds-dropped"), "soft")
    elif stretch.chance < 0.005:
        yield Label(after_the_bar, y - 1, f"<{score(0.01, 2)}")
    else:
        yield Label(after_the_bar, y - 1, score(stretch.chance, 2))


def bars(voice: Voice, columns: Sequence[FilteredRow], width: int) -> Figure:
    """All of `columns` are made from one row of the table."""
    say = voice.say
    tokens = [stretch.choice.token for stretch in columns[0].odds.likeliest_first]
    names = voice.spell.clipped(tokens[:MOST_TOKENS], 9)
    left = 12 + max(text_width(name) for name in names.values())
    column_width = (width - left) // len(columns)
    stretches = [stretch for column in columns for stretch in column.odds.stretches]
    longest = max(max(stretch.chance, stretch.listed) for stretch in stretches)
    unit = (column_width - NUMBER - 6) / longest
    headings = []
    for column in columns:
        heading = words.filters(say, column.odds.filters, brief=width < WIDE)
        headings.append(wrapped(say.plain(heading), column_width - 8, True))
    top = 8 + LINE_HEIGHT * max(len(lines) for lines in headings)
    y_of = {token: top + PITCH * (place + 0.5) for place, token in enumerate(names)}
    shapes: list[Shape] = [
        Label(left - 10, y_of[token], name, anchor="end") for token, name in names.items()
    ]
    for place, (column, lines) in enumerate(zip(columns, headings, strict=True)):
        x = left + column_width * place
        for number, line in enumerate(lines):
            shapes.append(Label(x, LINE_HEIGHT * (number + 0.5), line, tone(place), bold=True))
        for stretch in column.odds.likeliest_first[:MOST_TOKENS]:
            shapes += _bar(say, stretch, x, y_of[stretch.choice.token], unit, tone(place))
    height = top + PITCH * len(names) + 2
    if more := len(tokens) - len(names):
        shapes.append(Label(left, height + 10, say.text("entries-more", n=more), "soft"))
        height += 22
    title = say.plain(words.row_title(voice, columns[0].tokens))
    return Figure(title, width, height, shapes)


def key(say: Catalogue) -> list[KeyEntry]:
    return [
        KeyEntry([Box(1, 1, 28, 16, 2, "tone0")], say.text("key-chance")),
        KeyEntry([Box(1, 8, 28, 3, 0, "line")], say.text("key-listed")),
    ]
