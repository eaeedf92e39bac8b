"""Sequences as a list on a slide: with their sums, or ranked with scores and bars."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..figures.nodes import node
from ..figures.shapes import Box, Colour, Dot, Label, Line, Mark, Shape
from ..figures.text import text_width
from ..parts.grid import chance_heading
from ..search.candidate import Candidate
from ..words.names import Names
from ..words.numbers import addition, letter, probability, score
from ..words.spelling import GAP, ISOLATE, LONGEST_WORD
from ..words.voice import Voice
from .slide import SMALLEST, shortened

LARGE = 22  # the size of type, where there is room for it
PITCH = 25  # from one item to the next, at least
ROOMY_PITCH = 34
WIDEST_PITCH = 50
HEADING = 26  # the height of the headings
CUT = 24  # the height of a cut line
LETTER = 36  # the room for a parent's letter
STAR = 32
SPACE = 12
SHORTEST_BAR = 56
LONGEST_BAR = 300
SUM_ROOM = 240  # what the numbers beside a name need at least


class Abridgement(NamedTuple):
    cells: int  # for a whole name
    longest_token: int
    ends: tuple[int, int]  # how many first and last tokens always stay


ABRIDGEMENTS = (
    Abridgement(200, 60, (1, 2)),
    Abridgement(72, 30, (1, 2)),
    Abridgement(48, 20, (1, 2)),
    Abridgement(30, LONGEST_WORD, (0, 2)),
    Abridgement(16, LONGEST_WORD, (0, 1)),
    Abridgement(1, LONGEST_WORD, (0, 1)),
)


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    cuts: int = 1  # how many cut lines it has room for

    @property
    def room_for_items(self) -> float:
        return self.bottom - self.top - HEADING - CUT * self.cuts

    @property
    def most_items(self) -> int:
        return int(self.room_for_items // PITCH)

    def holding(self, items: int) -> "Area":
        """This area, with its top just so high that it holds that many."""
        return self._replace(top=self.bottom - HEADING - CUT * self.cuts - items * PITCH)


class Item(NamedTuple):
    candidate: Candidate
    score: float  # the one that it is ranked by
    parent_place: int | None = None  # in the beam
    colour: Colour = "tone0"
    faded: bool = False
    struck: bool = False
    starred: bool = False
    marked: bool = False
    note: str = ""  # said of its fate
    failed_test: Sequence[str] = ()  # wordings of why a rule pruned it; the first that fits is used
    instead: str = ""  # of a sum to work out


class CutLine(NamedTuple):
    above: int  # how many items stand above it
    wordings: Sequence[str]  # the first that fits is used


def fitted(
    voice: Voice, sequences: Sequence[Candidate], room: float
) -> dict[Candidate, tuple[str, str]]:
    """Each sequence in two parts, the second its newest token, abridged until they all fit."""
    spell = voice.spell
    tokens = sorted({token for sequence in sequences for token in sequence.tokens})
    for cells, longest_token, ends in ABRIDGEMENTS:
        names = Names(spell, sequences, cells, ends, spell.clipped(tokens, longest_token))
        halves = {sequence: names.split(sequence.tokens) for sequence in sequences}
        if all(text_width("".join(name), True, SMALLEST) <= room for name in halves.values()):
            return halves
    newest = spell.clipped(tokens, 8)  # and the parent's letter has to tell the rest
    return {sequence: (f"{GAP} ", newest[sequence.token]) for sequence in sequences}


class ItemList:
    """The same sequences take the same room on every slide of a step."""

    def __init__(
        self,
        voice: Voice,
        area: Area,
        sequences: Sequence[Candidate],
        unshown: int,
        heading: str,  # over the scores
        longest_notes: Sequence[str],  # that may follow a bar
    ) -> None:
        self.voice = voice
        self.area = area
        self.sequences = sequences
        self.heading = heading
        self.longest_notes = longest_notes
        self.first_heading = voice.say.text("column-candidate")
        if unshown:
            shown = len(sequences)
            self.first_heading = voice.say.text("slide-some", shown=shown, n=shown + unshown)
        self.pitch = min(WIDEST_PITCH, area.room_for_items // len(sequences))
        self.names = fitted(voice, sequences, self._name_room(SMALLEST))
        fits_large = self._widest_name(LARGE) <= self._name_room(LARGE)
        self.size = LARGE if self.pitch >= ROOMY_PITCH and fits_large else SMALLEST
        names_room = self._widest_name(self.size) + STAR
        heading_room = text_width(self.first_heading, size=self.size) + SPACE
        self.numbers_left = area.left + LETTER + max(names_room, heading_room)

    def _widest_name(self, size: int) -> int:
        return max(text_width("".join(name), True, size) for name in self.names.values())

    def _score_room(self, size: int) -> int:
        texts = [self.heading, *(score(sequence.score) for sequence in self.sequences)]
        return max(text_width(text, size=size) for text in texts)

    def _tail_room(self, size: int) -> int:
        """For what follows the bars."""
        texts = [*self.longest_notes, *(probability(sequence.score) for sequence in self.sequences)]
        return max(text_width(text, True, size) for text in texts)

    def _name_room(self, size: int) -> float:
        sums = [f"{addition(sequence)} = ?" for sequence in self.sequences]
        for_sums = max(text_width(text, size=size) for text in sums)
        for_bars = self._score_room(size) + self._tail_room(size) + SHORTEST_BAR + 2 * SPACE
        return self.area.right - self.area.left - LETTER - STAR - max(for_sums, for_bars)

    def _label(self, x: float, y: float, text: str, fill: Colour = "soft") -> Label:
        return Label(x, y, text, fill, size=self.size)

    def _y(self, place: float) -> float:
        return self.area.top + HEADING + self.pitch * (place + 0.5)

    def _name(self, item: Item, y: float) -> list[Mark]:
        before, newest = self.names[item.candidate]
        spell = self.voice.spell
        x = self.area.left + LETTER
        name = self._label(x, y, before, "soft" if item.faded else "ink")._replace(strong=newest)
        if spell.rtl or ISOLATE in before + newest:
            name = name._replace(text=spell.directed(before + newest), strong="")
        marks: list[Mark] = [name]
        if item.struck:
            width = text_width(before + newest, size=self.size)
            marks.append(Line([(x, y + 1), (x + width, y + 1)], "soft", 1.5))
        if item.starred:
            marks.append(self._label(self.numbers_left - STAR + 2, y, "★", "star"))
        if item.parent_place is not None:
            marks += self._letter(item.parent_place, item.colour, y)
        return marks

    def _letter(self, place: int, colour: Colour, y: float) -> list[Mark]:
        middle = self.area.left + 15
        label = Label(middle, y, letter(place), colour, "middle", True, SMALLEST)
        if len(label.text) > 1:  # too wide for a ring
            return [label]
        return [Dot(middle, y, 11.5, "paper", colour), label]

    def _headings(self, *columns: tuple[float, str]) -> list[Shape]:
        y = self.area.top + HEADING / 2 - 2
        first = self._label(self.area.left + LETTER, y, self.first_heading)
        return [first, *(self._label(x, y, text) for x, text in columns)]

    def sums(self, items: Sequence[Item]) -> list[Shape]:
        shapes = self._headings((self.numbers_left, self.voice.say.text("column-sum")))
        for place, item in enumerate(items):
            y = self._y(place)
            text = item.instead or f"{addition(item.candidate)} = ?"
            marks = [*self._name(item, y), self._label(self.numbers_left, y, text, "ink")]
            shapes.append(node(item.candidate, marks))
        return shapes

    def ranked(self, items: Sequence[Item], cuts: Sequence[CutLine] = ()) -> list[Shape]:
        area = self.area
        bar_left = self.numbers_left + self._score_room(self.size) + SPACE
        bar_room = area.right - bar_left - self._tail_room(self.size) - SPACE
        longest_bar = max(8, min(LONGEST_BAR, bar_room))
        over_the_bars = self.voice.say.text(chance_heading(self.voice))
        shapes = self._headings((self.numbers_left, self.heading), (bar_left, over_the_bars))
        highest = max(item.candidate.score for item in items)
        for place, item in enumerate(items):
            cuts_above = [cut for cut in cuts if cut.above <= place]
            y = self._y(place) + CUT * len(cuts_above)
            length = max(2, longest_bar * math.exp(item.candidate.score - highest))
            if item.marked:
                height = min(34, self.pitch)
                width = area.right - area.left
                shapes.append(Box(area.left, y - height / 2, width, height, 4, "marker"))
            marks = [
                *self._name(item, y),
                self._label(
                    self.numbers_left, y, score(item.score), "soft" if item.faded else "ink"
                ),
                self._bar(item, bar_left, y, length),
                self._tail(item, bar_left + length + 7, y),
            ]
            shapes.append(node(item.candidate, marks))
        for earlier_cuts, cut in enumerate(cuts):
            y = self._y(cut.above - 0.5) + CUT * earlier_cuts + CUT / 2
            shapes += self._cut_line(cut.wordings, y)
        return shapes

    def _bar(self, item: Item, x: float, y: float, length: float) -> Box:
        thickness = min(24, self.pitch - 7)
        opacity = 0.3 if item.faded else 1
        return Box(x, y - thickness / 2, length, thickness, 2, item.colour, opacity=opacity)

    def _tail(self, item: Item, x: float, y: float) -> Label:
        """The probability and the note. Where there is no room for both, one of them.

        A failed test takes the place of the probability, where it fits.
        """
        chance = probability(item.candidate.score)
        if not item.note:
            return self._label(x, y, chance)
        for wording in item.failed_test:
            tested = f"{item.note} ({wording})"
            if x + text_width(tested, True, self.size) <= self.area.right:
                return self._label(x, y, "", "ink")._replace(strong=tested)
        if x + text_width(f"{chance}  {item.note}", True, self.size) <= self.area.right:
            return self._label(x, y, f"{chance} ", "ink")._replace(strong=item.note)
        # The highlight already marks the answer, and its probability is the point of the slide.
        return self._label(x, y, "", "ink")._replace(strong=chance if item.marked else item.note)

    def _cut_line(self, wordings: Sequence[str], y: float) -> list[Shape]:
        area = self.area
        room = area.right - area.left - 40
        fitting = [words for words in wordings if text_width(words, True, SMALLEST) <= room]
        words = fitting[0] if fitting else shortened(wordings[-1], room, True, SMALLEST)
        end = area.right - text_width(words, True, SMALLEST) - 8
        return [
            Line([(area.left, y), (end, y)], "ink", 2, dashed=True),
            Label(area.right, y, words, "ink", "end", True, SMALLEST),
        ]
