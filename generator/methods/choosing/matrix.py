"""The overlap of every two results, as a shaded matrix with each line's mean at its end."""

from collections.abc import Iterator

from ...analysis.run import Run
from ...figures.shapes import LINE_HEIGHT, Box, Figure, KeyEntry, Label, Shape
from ...figures.text import beginning_of, text_width, wrapped
from ...mistake import printable
from ...search.trace import Result
from ...words.numbers import percent, score
from ...words.voice import Voice
from ..reranked import result_names
from .agreement import agreements, best_first, compared, overlap, units

HEADING = 44
PITCH = 30
WIDEST_CELL = 46
NARROWEST_CELL = 26
NAME_ROOM = 28  # for a result's number or letter
LEAST_TEXT_ROOM = 200  # with less than this, each text stands above its cells
DARKEST = 0.5  # so that the same ink can be read on every cell


def _cell(x: float, y: float, width: float, height: float, share: float) -> Box:
    return Box(x, y, width, height, 3, "tone0", opacity=round(0.03 + DARKEST * share**2, 2))


class Matrix:
    """It takes the results of any run, in the order of the run's own method."""

    def __init__(self, voice: Voice, run: Run, width: int, most: int) -> None:
        self.voice = voice
        self.say = voice.say
        self.run = run
        self.names = result_names(run)
        results = compared(run.trace)
        self.units = {result: units(run.source, result.tokens) for result in results}
        means = agreements(list(self.units.values()), overlap)
        self.means = dict(zip(results, means, strict=True))
        self.chosen = results[best_first(means)[0]]
        self.shown = results[:most]
        if self.chosen not in self.shown:
            self.shown[-1] = self.chosen
        self.mean_room = 16 + max(text_width(self.say.text("choosing-mean"), True), 44)
        self._divide(width)

    def _divide(self, width: int) -> None:
        """Share the width between the texts and the cells."""
        count = len(self.shown)
        room = width - NAME_ROOM - self.mean_room
        headings = [self._order(), *map(self._text, self.shown)]
        longest = 14 + max(text_width(text, True) for text in headings)
        text_room = min(longest, room - count * NARROWEST_CELL)
        self.is_stacked = text_room < min(longest, max(LEAST_TEXT_ROOM, 0.7 * longest))
        if self.is_stacked:
            self.cell = min(WIDEST_CELL, (width - self.mean_room) / count)
            self.left = width - self.mean_room - count * self.cell
            self.text_room = width - NAME_ROOM - 4
        else:
            self.cell = min(WIDEST_CELL, (room - text_room) / count)
            self.left = NAME_ROOM + text_room
            self.text_room = text_room - 14
        self.width = self.left + count * self.cell + self.mean_room

    def _order(self) -> str:
        return self.say.text("choosing-results" if self.run.method.searches else "choosing-samples")

    def _text(self, result: Result) -> str:
        if self.run.source.recording and self.units[result]:
            return printable(" ".join(self.units[result]))
        return self.voice.spell.text(result.tokens)

    def _middle(self, column: int) -> float:
        return self.left + (column + 0.5) * self.cell

    def _headings(self) -> Iterator[Label]:
        y = HEADING - 12
        order = beginning_of(self._order(), self.text_room)
        yield Label(NAME_ROOM, 10 if self.is_stacked else y, order, "soft")
        for column, result in enumerate(self.shown):
            yield Label(self._middle(column), y, self.names[result], "soft", "middle")
        yield Label(self.width - 6, y, self.say.text("choosing-mean"), "soft", "end", True)

    def _texts(self, result: Result) -> list[str]:
        """Above its cells a text may have a second line, since results often differ at the end."""
        text = self._text(result)
        is_bold = result is self.chosen
        if not self.is_stacked:
            return [beginning_of(text, self.text_room, is_bold)]
        first, *rest = wrapped(text, self.text_room, is_bold)
        return [first, beginning_of(" ".join(rest), self.text_room, is_bold)] if rest else [first]

    def _height(self, result: Result) -> int:
        return PITCH + LINE_HEIGHT * len(self._texts(result)) + 3 if self.is_stacked else PITCH

    def _line(self, result: Result, top: float) -> Iterator[Shape]:
        is_chosen = result is self.chosen
        height = self._height(result)
        y = top + height - PITCH / 2
        text_y = top + 12 if self.is_stacked else y
        if is_chosen:
            yield Box(0, top, self.width, height, 4, "marker")
        yield Label(NAME_ROOM - 8, text_y, self.names[result], "soft", "end")
        for row, text in enumerate(self._texts(result)):
            directed = self.voice.spell.directed(text)
            yield Label(NAME_ROOM, text_y + row * LINE_HEIGHT, directed, bold=is_chosen)
        for column, other in enumerate(self.shown):
            if other is not result:
                share = float(overlap(self.units[result], self.units[other]))
                place = self.left + column * self.cell + 1, y - PITCH / 2 + 2
                size = self.cell - 2, PITCH - 4
                if is_chosen:
                    yield Box(*place, *size, 3, "paper")
                yield _cell(*place, *size, share)
                yield Label(self._middle(column), y, score(100 * share, 0), anchor="middle")
        yield Label(self.width - 6, y, percent(float(self.means[result])), anchor="end", bold=True)

    def figure(self) -> Figure:
        say = self.say
        shapes: list[Shape] = list(self._headings())
        top = HEADING
        for result in self.shown:
            shapes += self._line(result, top)
            top += self._height(result)
        if len(self.shown) < len(self.means):
            note = say.text("choosing-some", shown=len(self.shown), n=len(self.means))
            for line in wrapped(note, self.width):
                shapes.append(Label(0, top + 12, line, "soft"))
                top += LINE_HEIGHT + 3
        key = [
            KeyEntry([_cell(3, 1, 24, 16, 0.9)], say.text("choosing-key-cell")),
            KeyEntry([Box(0, 0, 30, 18, 4, "marker")], say.text("choosing-key-chosen")),
        ]
        return Figure(say.text("choosing-title"), self.width, top + 2, shapes, key)
