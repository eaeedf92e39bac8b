"""One step as its parents on the left, with a curve to each of their children in a ranking."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ..search.candidate import START, Candidate
from ..words.voice import Voice
from . import nodes
from .cut import cut_line
from .shapes import Box, Colour, Figure, KeyEntry, Label, Line, Move, Shape, facing
from .text import beginning_of, ending_of, text_width

PITCH = 29
STACKED_PITCH = 44  # where a name stands above its bar
HEADING = 30
CUT_ROOM = 20
BETWEEN_BRACKETS = 10
PADDING = 12
GAP = 10  # between two columns
BAR_HEIGHT = 15
LONGEST_BAR = 220
SHORTEST_BAR = 80
CURVES = 90
LEAST_WIDTH_FOR_PARENTS = 600
PARENT_SHARE = 0.2  # of the width, at most
LEAST_NAME_ROOM = 200  # unless the names are shorter


class Placing(NamedTuple):
    """One line of a ranking."""

    candidate: Candidate
    share: float  # of the longest bar, from 0 to 1
    number: str  # what its bar stands for
    aside: str = ""
    is_starred: bool = False


class Bracket(NamedTuple):
    """Candidates that compete with each other."""

    title: str
    above: Sequence[Placing]
    under: Sequence[Placing] = ()
    cut: str = ""  # the words on the line between those two. With none, there is no line
    is_marked: bool = False


class Lineup:
    def __init__(
        self,
        voice: Voice,
        brackets: Sequence[Bracket],
        tones: Mapping[Candidate, Colour],
        width: int,
    ) -> None:
        """`tones` has the colour of each parent. With none, no parent is drawn."""
        self.voice = voice
        self.brackets = brackets
        self.tones = tones
        lines = [line for bracket in brackets for line in (*bracket.above, *bracket.under)]
        self.pills: dict[Candidate, nodes.Pill] = {}
        if tones and width >= LEAST_WIDTH_FOR_PARENTS:
            for line in lines:
                parent = line.candidate.parent or START
                self.pills[parent] = self._pill(parent, PARENT_SHARE * width)
        self.parents_right = max((pill.width for pill in self.pills.values()), default=0)
        self.left = self.parents_right + CURVES if self.pills else 0
        self._divide(lines, width)

    def _pill(self, parent: Candidate, room: float) -> nodes.Pill:
        text = self.voice.names.text(parent) or self.voice.say.text("figure-start")
        return nodes.Pill(0, 0, [self.voice.spell.directed(ending_of(text, room, bold=True))])

    def _divide(self, lines: Sequence[Placing], width: int) -> None:
        """Share the width among the names, the bars, their numbers and the asides."""
        room = width - self.left - 2 * PADDING
        longest = max(text_width(self._whole_name(line), True) for line in lines) + GAP
        numbers = max(text_width(line.number, True) for line in lines) + GAP
        asides = max(text_width(line.aside) for line in lines) + GAP
        self.name_room = min(longest, room - SHORTEST_BAR - numbers - asides)
        self.is_stacked = self.name_room < min(longest, max(LEAST_NAME_ROOM, 0.6 * longest))
        if self.is_stacked:
            self.name_room = room
            self.bar_left = self.left + PADDING
            self.bar_room = max(10, room - numbers - asides)
            self.width = float(width)
            return
        self.bar_left = self.left + PADDING + self.name_room
        self.bar_room = min(LONGEST_BAR, room - self.name_room - numbers - asides)
        lines_need = self.name_room + self.bar_room + numbers + asides
        titles_need = max(text_width(bracket.title, True) for bracket in self.brackets)
        self.width = self.left + 2 * PADDING + min(room, max(lines_need, titles_need))

    def _whole_name(self, line: Placing) -> str:
        return self.voice.names.text(line.candidate) + (" ★" if line.is_starred else "")

    def _tone(self, line: Placing) -> Colour:
        return self.tones.get(line.candidate.parent or START, "tone0")

    def _name(self, line: Placing, y: float, is_cut: bool) -> Iterator[Label]:
        room = self.name_room - GAP - (text_width(" ★", True) if line.is_starred else 0)
        name = ending_of(self.voice.names.text(line.candidate), room, bold=True)
        x = self.left + PADDING
        directed = self.voice.spell.directed(name)
        yield Label(x, y, directed, "soft" if is_cut else "ink", bold=not is_cut)
        if line.is_starred:
            yield Label(x + text_width(name, not is_cut) + 4, y, "★", "star")

    def _line(self, line: Placing, name_y: float, is_cut: bool) -> Iterator[Shape]:
        y = name_y + 19 if self.is_stacked else name_y
        length = max(2, self.bar_room * line.share)
        opacity = 0.4 if is_cut else 1
        yield from self._name(line, name_y, is_cut)
        top = y - BAR_HEIGHT / 2
        yield Box(self.bar_left, top, length, BAR_HEIGHT, 2, self._tone(line), opacity=opacity)
        yield Label(self.bar_left + length + 6, y, line.number, "soft" if is_cut else "ink")
        if line.aside:
            yield Label(self.width - PADDING, y, line.aside, "soft", "end")

    def _bracket(self, bracket: Bracket, top: float, ys: dict[Placing, float]) -> list[Shape]:
        """The first of its shapes is the box behind it. It notes the y of each line in `ys`."""
        room = self.width - self.left - 2 * PADDING
        title = beginning_of(bracket.title, room, bold=True)
        shapes: list[Shape] = [Label(self.left + PADDING, top + 17, title, bold=True)]
        pitch = STACKED_PITCH if self.is_stacked else PITCH
        y = top + HEADING
        for line in (*bracket.above, *bracket.under):
            ys[line] = y + (12 if self.is_stacked else PITCH / 2)
            shapes += self._line(line, ys[line], is_cut=line in bracket.under)
            y += pitch
            if bracket.cut and line is bracket.above[-1]:
                left, right = self.left + PADDING, self.width - PADDING
                shapes += cut_line(left, right, y + CUT_ROOM / 2, bracket.cut)
                y += CUT_ROOM
        edge: Colour | None = "ink" if bracket.is_marked else None
        return [Box(self.left, top, self.width - self.left, y + 5 - top, 8, "shade", edge), *shapes]

    def _families(self, ys: Mapping[Placing, float], height: float) -> Iterator[Shape]:
        """The parents stand evenly, in the order of their children."""
        children: dict[Candidate, list[Placing]] = {parent: [] for parent in self.pills}
        for line in ys:
            children[line.candidate.parent or START].append(line)
        parents = sorted(children, key=lambda parent: fmean(ys[line] for line in children[parent]))
        is_cut = {line for bracket in self.brackets for line in bracket.under}
        for place, parent in enumerate(parents):
            y = height * (place + 0.5) / len(parents)
            pill = self.pills[parent]
            pill = pill._replace(x=self.parents_right - pill.width, y=y)
            for line in children[parent]:
                points = [(pill.right - 4, y), (self.left + 5, ys[line])]
                look: nodes.Look = "cut" if line in is_cut else "kept"
                share = math.exp(min(0, line.candidate.choice.log))
                yield nodes.edge(points, share, look, self.tones[parent], is_new=True)
            yield from nodes.draw(pill, "parent", self.tones[parent])

    def figure(self, title: str, bar_meaning: str, note: str = "") -> Figure:
        shapes: list[Shape] = []
        ys: dict[Placing, float] = {}
        top = 1.0
        for bracket in self.brackets:
            box, *others = self._bracket(bracket, top, ys)
            assert isinstance(box, Box)
            shapes += [box, *others]
            top += box.height + BETWEEN_BRACKETS
        height = top - BETWEEN_BRACKETS + 1
        say = self.voice.say
        key = [KeyEntry([Box(3, 2, 24, BAR_HEIGHT, 2, "tone0")], bar_meaning)]
        if self.pills:
            shapes += self._families(ys, height)
            key.append(KeyEntry([Line([(0, 9), (30, 9)], "line", 8)], say.text("key-thickness")))
        if len({self._tone(line) for line in ys}) > 1:
            two_tones = [Box(3, 2, 11, 14, 2, "tone0"), Box(16, 2, 11, 14, 2, "tone1")]
            key.append(KeyEntry(two_tones, say.text("key-same-parent")))
        if any(line.is_starred for line in ys):
            key.append(KeyEntry([Label(15, 9, "★", "star", "middle")], say.text("key-star")))
        if note:
            room = self.width - self.left
            shapes.append(Label(self.left, height + 13, beginning_of(note, room), "soft"))
            height += 24
        figure = Figure(title, self.width + 2, height, Move(1)(shapes), key)
        return facing(figure, self.voice.spell.rtl)
