"""The body of the first slide: the whole table if it fits, or else the input and the first row."""

import math
from collections.abc import Sequence

from ..figures.shapes import Box, Label, Shape
from ..figures.text import text_width, wrapped
from ..search.model import Choice
from ..source import Row, top_entries
from ..words import about
from ..words.numbers import probability
from ..words.voice import Voice
from .maker import Area
from .pieces import CELL_PADDING, Drawing, Piece, Table, TableRow
from .slide import SMALLEST
from .text import plain

MOST_ROWS = 16
MOST_ENTRIES = 8
TABLE_SIZES = (32, 28, 24, 22, 20, SMALLEST)
TIGHTEST = 1.5  # the height of a row, in ems
LOOSEST = 2.8
WIDEST_ENTRY = 11  # in ems
BETWEEN_BARS = 8
LARGE = 24
INPUT_SIZE = 34
MOST_INPUT_LINES = 4
PITCH = 44  # of the input's lines, and of the bars under them
LONGEST_BAR = 700


def _share(voice: Voice, choice: Choice, row: Sequence[Choice]) -> float:
    """How much of its bar a choice fills. A weight is measured against its row's highest."""
    highest = max(other.log for other in row) if voice.weights else 0
    return math.exp(min(0, choice.log - highest))


def _bars(voice: Voice, rows: Sequence[Row], table: Table) -> Drawing:
    """One behind each token and its probability."""
    first_width, token_width, number_width, *_ = table.widths
    width = token_width + number_width
    shapes: list[Shape] = []
    top = table.y + table.rows[0].height
    for row, line in zip(rows, table.rows[1:], strict=True):
        margin = line.height / 7
        for column, choice in enumerate(row.choices):
            x = table.x + first_width + column * width + BETWEEN_BARS / 2
            box = Box(x, top + margin, width - BETWEEN_BARS, line.height - 2 * margin, 3, "shade")
            length = max(2, box.width * _share(voice, choice, row.choices))
            shapes += [box, box._replace(width=length, fill="tone0", opacity=0.3)]
        top += line.height
    return Drawing(shapes)


def _table(voice: Voice, rows: Sequence[Row], area: Area, size: int) -> Table | None:
    """Each entry takes two columns: its token, and its probability. None if it does not fit."""
    say = voice.say
    heading_height = TIGHTEST * size
    height = min(LOOSEST * size, (area.height - heading_height) // len(rows))
    after = say.text("column-at" if voice.source.match == "position" else "column-after")
    headings = [plain(text, size, "soft") for text in (after, say.text("slide-entries"))]
    entries = max(len(row.choices) for row in rows)
    lines = []
    for row in rows:
        cells = [plain(str(about.context(voice, row)), size, bold=True)]
        for choice in row.choices:
            cells.append(plain(voice.spell.token(choice.token), size))
            cells.append(plain(probability(choice.log), size)._replace(anchor="end"))
        cells += [plain("", size)] * (2 * (entries - len(row.choices)))
        lines.append(TableRow(cells, height))

    def widest(columns: slice) -> float:
        cells = [cell for line in lines for cell in line.cells[columns]]
        return 2 * CELL_PADDING + max(cell.natural_width for cell in cells)

    first_width = max(widest(slice(1)), headings[0].natural_width + 2 * CELL_PADDING) + size / 2
    token_width = widest(slice(1, None, 2))
    number_width = widest(slice(2, None, 2))
    entry_room = (area.width - first_width) // entries
    if height < TIGHTEST * size or token_width + number_width > entry_room:
        return None
    least_for_heading = (headings[1].natural_width + 2 * CELL_PADDING) / entries
    wanted = max(WIDEST_ENTRY * size, token_width + number_width, least_for_heading)
    widths = [first_width, *[min(entry_room, wanted) - number_width, number_width] * entries]
    return Table(area.left, area.top, widths, [TableRow(headings, heading_height), *lines])


def whole_table(voice: Voice, area: Area, smallest: int = SMALLEST) -> list[Piece] | None:
    """The table over its bars, as large as fits. None if it does not fit."""
    finite = voice.source.finite
    if not finite or len(finite.rows) > MOST_ROWS:
        return None
    rows = [row for row in finite.rows if row.choices]
    if max(len(row.choices) for row in rows) > MOST_ENTRIES:
        return None
    for size in TABLE_SIZES:
        if size >= smallest and (table := _table(voice, rows, area, size)):
            return [_bars(voice, rows, table), table]
    return None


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
    if table := whole_table(voice, area):
        return table
    input_lines = _input(voice, area)
    if input_lines:
        area = area._replace(top=area.top + PITCH * len(input_lines) + 36)
    return [Drawing([*input_lines, *_first_row(voice, area)], voice.say.text("slide-start-alt"))]
