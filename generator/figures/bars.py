"""One row under several filters, side by side."""

from collections.abc import Sequence

from ..analysis.sampled import Filtered
from ..words import sampling
from ..words.catalogue import Catalogue
from ..words.numbers import score
from ..words.voice import Voice
from .palette import tone
from .shapes import LINE_HEIGHT, Box, Figure, KeyEntry, Label, Shape
from .text import text_width, wrapped

WIDE, NARROW = 700, 420
MOST_COLUMNS, MOST_TOKENS = 3, 12
PITCH, BAR, NUMBER = 26, 17, 50


def _chance(chance: float) -> str:
    return score(chance, 2) if chance >= 0.005 else f"<{score(0.01, 2)}"


def bars(voice: Voice, rows: Sequence[Filtered], width: int) -> Figure:
    """All of `rows` are made from one row of the table."""
    say, listed = voice.say, rows[0].odds.entries
    shown = sorted(range(len(listed)), key=lambda n: -listed[n].listed)[:MOST_TOKENS]
    names = voice.spell.clipped([listed[n].choice.token for n in shown], 9)
    left = 12 + max(map(text_width, names.values()))
    column = (width - left) // len(rows)
    tallest = max(max(each.chance, each.listed) for row in rows for each in row.odds.entries)
    unit = (column - NUMBER - 6) / tallest
    headings = [
        wrapped(say.plain(sampling.filters(say, row.odds.filters, width < WIDE)), column - 8, True)
        for row in rows
    ]
    top = 8 + LINE_HEIGHT * max(map(len, headings))
    ys = [top + PITCH * (n + 0.5) for n in range(len(shown))]
    shapes: list[Shape] = [
        Label(left - 10, y, name, anchor="end") for y, name in zip(ys, names.values(), strict=True)
    ]
    for place, (row, heading) in enumerate(zip(rows, headings, strict=True)):
        x, colour = left + column * place, tone(place)
        shapes += [
            Label(x, LINE_HEIGHT * (n + 0.5), line, colour, bold=True)
            for n, line in enumerate(heading)
        ]
        for y, entry in zip(ys, (row.odds.entries[n] for n in shown), strict=True):
            drawn, own = unit * entry.chance, unit * entry.listed
            if not entry.dropped:
                shapes.append(Box(x, y - BAR / 2, max(1, drawn), BAR, 2, colour))
            shapes.append(Box(x, y + BAR / 2 + 1, max(1, own), 3, 0, "line"))
            text = say.text("odds-dropped") if entry.dropped else _chance(entry.chance)
            shapes.append(
                Label(x + drawn + 4 * bool(drawn), y - 1, text, "soft" if entry.dropped else "ink")
            )
    height = top + PITCH * len(shown) + 2
    if more := len(listed) - len(shown):
        shapes.append(Label(left, height + 10, say.text("entries-more", n=more), "soft"))
    return Figure(sampling.row_title(voice, rows[0]), width, height + 22 * bool(more), shapes)


def key(say: Catalogue) -> list[KeyEntry]:
    return [
        KeyEntry([Box(1, 1, 28, 16, 2, "tone0")], say.text("key-chance")),
        KeyEntry([Box(1, 8, 28, 3, 0, "line")], say.text("key-listed")),
    ]
