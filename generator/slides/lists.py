"""Sequences as the rows of a slide: with their sums, or ranked with scores and bars."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..figures.nodes import node
from ..figures.palette import tone
from ..figures.shapes import Box, Colour, Dot, Label, Line, Mark, Shape
from ..figures.text import text_width
from ..search.candidate import Candidate
from ..words.names import Names
from ..words.numbers import addition, letter, probability, score
from ..words.spelling import GAP, ISOLATE
from ..words.voice import Voice
from .slide import SMALLEST, shortened

LARGE = 22
PITCH, ROOMY_PITCH, WIDEST_PITCH = 25, 34, 50
HEADING, CUT = 26, 24  # the heights of the row of headings, and of the cut line
LETTER, STAR, SPACE = 36, 32, 12
SHORTEST_BAR, LONGEST_BAR = 56, 300
SUM_ROOM = 240  # what the numbers beside a name need at least


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def holding(cls, rows: int, left: float, right: float, bottom: float) -> "Area":
        return cls(left, bottom - HEADING - CUT - rows * PITCH, right, bottom)

    @property
    def most_rows(self) -> int:
        return int((self.bottom - self.top - HEADING - CUT) // PITCH)


class Row(NamedTuple):
    candidate: Candidate
    place: int | None = None  # of its parent in the beam
    score: float = 0
    faded: bool = False
    struck: bool = False
    starred: bool = False
    marked: bool = False
    note: str = ""  # said of its fate
    instead: str = ""  # of a sum to work out


def fitted(
    voice: Voice, group: Sequence[Candidate], room: float
) -> dict[Candidate, tuple[str, str]]:
    """Each sequence in two parts, the second its newest token, abridged until they all fit."""
    spell, tokens = voice.spell, sorted({token for each in group for token in each.tokens})
    for cells, longest in ((200, 60), (72, 30), (48, 20), (30, 14), (16, 11), (1, 8)):
        names = Names(
            spell, group, cells, (cells > 30, 1 + (cells > 16)), spell.clipped(tokens, longest)
        )
        parts = {each: names.split(each.tokens) for each in group}
        if all(text_width("".join(each), True, SMALLEST) <= room for each in parts.values()):
            return parts
    newest = spell.clipped(tokens, 8)  # and the parent's letter has to tell the rest
    return {each: (f"{GAP} ", newest[each.token]) for each in group}


class Rows:
    """The same sequences take the same room on every slide of a step."""

    def __init__(
        self,
        voice: Voice,
        area: Area,
        group: Sequence[Candidate],
        unshown: int,
        heading: str = "column-score",
        fates: Sequence[str] = ("fate-finished",),  # the longest that may follow a bar
    ) -> None:
        self.voice, self.area, self.fates = voice, area, fates
        self.heading, self.size = heading, SMALLEST
        some = voice.say.text("slide-some", shown=len(group), n=len(group) + unshown)
        self.first_heading = some if unshown else voice.say.text("column-candidate")
        self.pitch = min(WIDEST_PITCH, (area.bottom - area.top - HEADING - CUT) // len(group))
        self.names = fitted(voice, group, self._name_room(group))
        if self.pitch >= ROOMY_PITCH:
            self.size = LARGE
            self.size = LARGE if self._widest() <= self._name_room(group) else SMALLEST
        self.score_room, self.tail_room = self._rooms(group)
        least = text_width(self.first_heading, size=self.size) + SPACE
        self.numbers_left = area.left + LETTER + max(self._widest() + STAR, least)

    def _widest(self) -> int:
        return max(text_width("".join(each), True, self.size) for each in self.names.values())

    def _rooms(self, group: Sequence[Candidate]) -> tuple[int, int]:
        """For the scores, and for what follows the bars."""
        say = self.voice.say
        scores = [say.text(self.heading), *(score(each.score) for each in group)]
        tails = [*map(say.text, self.fates), *(probability(each.score) for each in group)]
        return (
            max(text_width(each, size=self.size) for each in scores),
            max(text_width(each, True, self.size) for each in tails),
        )

    def _name_room(self, group: Sequence[Candidate]) -> float:
        sums = max(text_width(f"{addition(each)} = ?", size=self.size) for each in group)
        numbers = max(sums, sum(self._rooms(group)) + SHORTEST_BAR + 2 * SPACE)
        return self.area.right - self.area.left - LETTER - STAR - numbers

    def _label(self, x: float, y: float, text: str, fill: Colour = "soft") -> Label:
        return Label(x, y, text, fill, size=self.size)

    def _y(self, place: float) -> float:
        return self.area.top + HEADING + self.pitch * (place + 0.5)

    def _name(self, row: Row, y: float) -> list[Mark]:
        before, newest = self.names[row.candidate]
        spell, x = self.voice.spell, self.area.left + LETTER
        name = self._label(x, y, before, "soft" if row.faded else "ink")._replace(strong=newest)
        if spell.rtl or ISOLATE in before + newest:
            name = name._replace(text=spell.directed(before + newest), strong="")
        marks: list[Mark] = [name]
        width = text_width(before + newest, size=self.size)
        if row.struck:
            marks.append(Line([(x, y + 1), (x + width, y + 1)], "soft", 1.5))
        if row.starred:
            marks.append(self._label(self.numbers_left - STAR + 2, y, "★", "star"))
        if row.place is not None:
            middle, colour, text = self.area.left + 15, tone(row.place), letter(row.place)
            marks += [Dot(middle, y, 11.5, "paper", colour)] * (len(text) == 1)
            marks.append(Label(middle, y, text, colour, "middle", True, SMALLEST))
        return marks

    def _headings(self, *columns: tuple[float, str]) -> list[Shape]:
        say, y = self.voice.say, self.area.top + HEADING / 2 - 2
        first = self._label(self.area.left + LETTER, y, self.first_heading)
        return [first, *(self._label(x, y, say.text(id)) for x, id in columns)]

    def sums(self, rows: Sequence[Row]) -> list[Shape]:
        shapes = self._headings((self.numbers_left, "column-sum"))
        for place, row in enumerate(rows):
            y, text = self._y(place), row.instead or f"{addition(row.candidate)} = ?"
            sum_ = self._label(self.numbers_left, y, text, "ink")
            shapes.append(node(row.candidate, [*self._name(row, y), sum_]))
        return shapes

    def ranked(
        self,
        rows: Sequence[Row],
        cut: tuple[int, Sequence[str]] | None = None,  # the rows above the line, and its wordings
    ) -> list[Shape]:
        area = self.area
        bar_left = self.numbers_left + self.score_room + SPACE
        longest = max(8, min(LONGEST_BAR, area.right - bar_left - self.tail_room - SPACE))
        chance = "column-product" if self.voice.weights else "column-probability"
        shapes = self._headings((self.numbers_left, self.heading), (bar_left, chance))
        top = max(row.candidate.score for row in rows)
        for place, row in enumerate(rows):
            y = self._y(place) + CUT * (cut is not None and place >= cut[0])
            length, thick = (
                max(2, longest * math.exp(row.candidate.score - top)),
                min(24, self.pitch - 7),
            )
            ink: Colour = "soft" if row.faded else "ink"
            marks = [
                *self._name(row, y),
                self._label(self.numbers_left, y, score(row.score), ink),
                Box(
                    bar_left,
                    y - thick / 2,
                    length,
                    thick,
                    2,
                    "ink" if row.instead and row.place is None else tone(row.place or 0),
                    None,
                    0.3 if row.faded else 1,
                ),
            ]
            tail, chance = bar_left + length + 7, probability(row.candidate.score)
            both = tail + text_width(f"{chance}  {row.note}", True, self.size) <= area.right
            if not row.note:
                marks.append(self._label(tail, y, chance))
            else:
                marks.append(
                    self._label(tail, y, f"{chance} " * both, "ink")._replace(strong=row.note)
                )
            if row.marked:
                high = min(34, self.pitch)
                shapes.append(
                    Box(area.left, y - high / 2, area.right - area.left, high, 4, "marker")
                )
            shapes.append(node(row.candidate, marks))
        return shapes + self._cut(*cut) if cut else shapes

    def _cut(self, above: int, wordings: Sequence[str]) -> list[Shape]:
        area, y = self.area, self._y(above - 0.5) + CUT / 2
        room = area.right - area.left - 40
        fitting = (each for each in wordings if text_width(each, True, SMALLEST) <= room)
        words = next(fitting, None) or shortened(wordings[-1], room, True, SMALLEST)
        end = area.right - text_width(words, True, SMALLEST) - 8
        return [
            Line([(area.left, y), (end, y)], "ink", 2, dashed=True),
            Label(area.right, y, words, "ink", "end", True, SMALLEST),
        ]
