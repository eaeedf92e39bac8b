"""Sequences as a list on a slide: with their sums, or ranked with scores and bars."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..figures.nodes import node
from ..figures.shapes import Box, Colour, Dot, Label, Line, Mark, Shape
from ..figures.text import beginning_of, text_width
from ..parts.grid import chance_heading
from ..search.candidate import Candidate
from ..words.names import Names
from ..words.numbers import addition, letter, probability, score
from ..words.spelling import GAP, ISOLATE, LONGEST_WORD
from ..words.voice import Voice
from .maker import ABOVE, Area
from .slide import WIDTH

SIZES = (28, 26, 24, 22, 20, 18)  # of type. A list takes the largest that it has room for.
# These are in ems.
TIGHTEST = 1.36  # from one item to the next
ROOMY = 1.5
LOOSEST = 2.3
HEADING = 1.45  # the height of the headings
CUT = 1.35  # the height of a cut line
LETTER = 1.9  # the room for a parent's letter
STAR = 1.4
SPACE = 0.6
SHORTEST_BAR = 2.6
GOOD_BAR = 4.5  # type is made larger only if the bars can stay this long
LONGEST_BAR = 14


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
    Abridgement(1, 8, (0, 1)),
)


def most_items(area: Area, size: int, cuts: int = 1) -> int:
    """How many items the area holds, with that many cut lines."""
    return int((area.height - size * (HEADING + CUT * cuts)) // (TIGHTEST * size))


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


Halves = dict[Candidate, tuple[str, str]]  # each name in two parts, the second its newest token


def abridged(voice: Voice, sequences: Sequence[Candidate]) -> Iterator[Halves]:
    """Names for the sequences, ever shorter. No two of the same set are alike."""
    spell = voice.spell
    tokens = sorted({token for sequence in sequences for token in sequence.tokens})
    for cells, longest_token, ends in ABRIDGEMENTS:
        names = Names(spell, sequences, cells, ends, spell.clipped(tokens, longest_token))
        halves = {sequence: names.split(sequence.tokens) for sequence in sequences}
        if len(set(halves.values())) == len({sequence.tokens for sequence in sequences}):
            yield halves


def _numbered(voice: Voice, sequences: Sequence[Candidate]) -> Halves:
    """The last resort: only the newest token, and a number where that does not tell them apart."""
    newest = voice.spell.clipped(sorted({sequence.token for sequence in sequences}), 8)
    uses = Counter(sequence.token for sequence in sequences)
    halves = {}
    for sequence in sequences:
        number = f"#{sequence.id} " if uses[sequence.token] > 1 and sequence.id else ""
        halves[sequence] = f"{number}{GAP} ", newest[sequence.token]
    return halves


def _widest(names: Halves, size: int) -> int:
    return max(text_width("".join(name), True, size) for name in names.values())


@dataclass(frozen=True)
class Listed:
    """What a list has to hold, wherever it is going to stand."""

    voice: Voice
    sequences: Sequence[Candidate]
    unshown: int
    heading: str  # over the scores
    longest_notes: Sequence[str]  # that may follow a bar
    cuts: int = 1  # how many cut lines it needs room for

    def score_room(self, size: int) -> int:
        texts = [self.heading, *(score(sequence.score) for sequence in self.sequences)]
        return max(text_width(text, size=size) for text in texts)

    def tail_room(self, size: int) -> int:
        """For what follows the bars."""
        texts = [*self.longest_notes, *(probability(sequence.score) for sequence in self.sequences)]
        return max(text_width(text, True, size) for text in texts)

    def name_room(self, width: float, size: int) -> float:
        """What the numbers leave of a list of this width."""
        sums = [f"{addition(sequence)} = ?" for sequence in self.sequences]
        sums.append(self.voice.say.text("column-sum"))
        for_sums = max(text_width(text, size=size) for text in sums)
        for_bars = self.score_room(size) + self.tail_room(size) + (SHORTEST_BAR + 2 * SPACE) * size
        return width - (LETTER + STAR) * size - max(for_sums, for_bars)

    @cached_property
    def _name_sets(self) -> list[Halves]:
        return list(abridged(self.voice, self.sequences))

    def names(self, width: float, size: int) -> Halves | None:
        """The longest that fit."""
        room = self.name_room(width, size)
        if room + STAR * size < text_width(self.first_heading, size=size) + SPACE * size:
            return None
        return next((names for names in self._name_sets if _widest(names, size) <= room), None)

    def is_whole_in(self, width: float, size: int) -> bool:
        """Whether no name has to be abridged."""
        names = self.names(width, size)
        return names is not None and not any(GAP in "".join(name) for name in names.values())

    @property
    def first_heading(self) -> str:
        shown = len(self.sequences)
        if self.unshown:
            return self.voice.say.text("slide-some", shown=shown, n=shown + self.unshown)
        return self.voice.say.text("column-candidate")


class ItemList:
    """The same sequences take the same room on every slide of a step."""

    def __init__(self, listed: Listed, area: Area, smallest: int) -> None:
        self.listed = listed
        self.voice = listed.voice
        self.area = area
        self.smallest = smallest
        names = listed.names(area.width, smallest)
        self.names = names or _numbered(listed.voice, listed.sequences)
        larger = (size for size in SIZES if size > smallest and self._has_room_for(size))
        self.size = size = next(larger, smallest)
        self.pitch = min(LOOSEST * size, self._pitch(size))
        spare = (self._pitch(size) - self.pitch) * len(listed.sequences)
        self.area = area._replace(top=area.top + ABOVE * spare)
        names_room = _widest(self.names, size) + STAR * size
        heading_room = text_width(listed.first_heading, size=size) + SPACE * size
        self.names_left = area.left + LETTER * size
        self.numbers_left = self.names_left + max(names_room, heading_room)

    def _pitch(self, size: int) -> float:
        for_items = self.area.height - size * (HEADING + CUT * self.listed.cuts)
        return for_items // len(self.listed.sequences)

    def _has_room_for(self, size: int) -> bool:
        is_high_enough = self._pitch(size) >= ROOMY * size
        for_longer_bars = (GOOD_BAR - SHORTEST_BAR) * size
        names = self.listed.names(self.area.width - for_longer_bars, size)
        return is_high_enough and names == self.names

    def _label(self, x: float, y: float, text: str, fill: Colour = "soft") -> Label:
        return Label(x, y, text, fill, size=self.size)

    def _y(self, place: float, cuts_above: float = 0) -> float:
        return self.area.top + (HEADING + CUT * cuts_above) * self.size + self.pitch * (place + 0.5)

    def _name(self, item: Item, y: float) -> list[Mark]:
        before, newest = self.names[item.candidate]
        spell = self.voice.spell
        x = self.names_left
        name = self._label(x, y, before, "soft" if item.faded else "ink")._replace(strong=newest)
        if spell.rtl or ISOLATE in before + newest:
            name = name._replace(text=spell.directed(before + newest), strong="")
        marks: list[Mark] = [name]
        if item.struck:
            width = text_width(before + newest, size=self.size)
            marks.append(Line([(x, y + 1), (x + width, y + 1)], "soft", 1.5))
        if item.starred:
            marks.append(self._label(self.numbers_left - (STAR - 0.2) * self.size, y, "★", "star"))
        if item.parent_place is not None:
            marks += self._letter(item.parent_place, item.colour, y)
        return marks

    def _letter(self, place: int, colour: Colour, y: float) -> list[Mark]:
        size = max(self.smallest, self.size - 4)
        middle = self.area.left + 0.82 * self.size
        label = Label(middle, y, letter(place), colour, "middle", True, size)
        if len(label.text) > 1:  # too wide for a ring
            return [label]
        return [Dot(middle, y, 0.63 * size, "paper", colour), label]

    def _headings(self, *columns: tuple[float, str]) -> list[Shape]:
        y = self.area.top + 0.62 * self.size
        first = self._label(self.names_left, y, self.listed.first_heading)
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
        area, listed, size = self.area, self.listed, self.size
        bar_left = self.numbers_left + listed.score_room(size) + SPACE * size
        bar_room = area.right - bar_left - listed.tail_room(size) - SPACE * size
        longest_bar = max(8, min(LONGEST_BAR * size, bar_room))
        over_the_bars = self.voice.say.text(chance_heading(self.voice))
        over_the_bars = beginning_of(over_the_bars, WIDTH - bar_left, False, size)
        shapes = self._headings((self.numbers_left, listed.heading), (bar_left, over_the_bars))
        highest = max(item.candidate.score for item in items)
        for place, item in enumerate(items):
            y = self._y(place, len([cut for cut in cuts if cut.above <= place]))
            length = max(2, longest_bar * math.exp(item.candidate.score - highest))
            if item.marked:
                height = min(1.6 * size, self.pitch)
                shapes.append(Box(area.left, y - height / 2, area.width, height, 4, "marker"))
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
            shapes += self._cut_line(cut.wordings, self._y(cut.above - 0.5, earlier_cuts + 0.5))
        return shapes

    def _bar(self, item: Item, x: float, y: float, length: float) -> Box:
        thickness = min(1.1 * self.size, self.pitch - 7)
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
        size = max(self.smallest, self.size - 4)
        room = area.width - 40
        fitting = [words for words in wordings if text_width(words, True, size) <= room]
        words = fitting[0] if fitting else beginning_of(wordings[-1], room, True, size)
        end = area.right - text_width(words, True, size) - 8
        return [
            Line([(area.left, y), (end, y)], "ink", 2, dashed=True),
            Label(area.right, y, words, "ink", "end", True, size),
        ]
