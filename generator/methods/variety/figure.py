"""One step as a panel for each group: its best candidates, their penalties, and its cut."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from ...figures.cut import cut_line
from ...figures.selection import Most
from ...figures.shapes import Box, Colour, Figure, KeyEntry, Label, Move, Shape
from ...figures.text import ending_of, text_width
from ...search.candidate import Candidate
from ...search.trace import Entry, Step
from ...words.numbers import number, score
from ...words.voice import Voice
from .penalties import Penalties, penalty

WIDE = 1000
NARROW = 426  # two panels
LEAST_PANEL = 164
ROOMY_PANEL = 300
GUTTER = 26
HEADING = 46
PITCH = 44
CUT_ROOM = 20
BAR_HEIGHT = 14
BETWEEN_ROWS = 18


def _lost_part(x: float, y: float, length: float) -> Box:
    return Box(x, y, length, BAR_HEIGHT, 2, "paper", "star", dashed=True)


class GroupPanels:
    """Until the step is decided, each group is ranked as if it went first."""

    def __init__(self, voice: Voice, step: Step, diversity: float, width: int, most: Most) -> None:
        self.voice = voice
        self.say = voice.say
        self.most = most
        self.groups = [Penalties(group, diversity) for group in step.groups[: most.groups]]
        self.left_out = len(step.groups) - len(self.groups)
        self.across = max(1, min(len(self.groups), (width + GUTTER) // (LEAST_PANEL + GUTTER)))
        self.width = width
        self.panel_width = (width + GUTTER) / self.across - GUTTER

    def _lines(self, group: Penalties) -> tuple[list[Entry], list[Entry]]:
        """Above and under the cut. Those that a penalty has pushed under it are shown first."""
        entries = group.group.entries
        room = group.group.room
        wanted = [*group.displaced, *entries[room : room + self.most.cut]]
        under = list(dict.fromkeys(wanted))[: self.most.cut]
        return list(entries[:room][: self.most.kept]), sorted(under, key=entries.index)

    @cached_property
    def _longest(self) -> float:
        """The score that fills a bar."""
        entries = (entry for group in self.groups for entry in group.group.entries)
        return max(entry.candidate.score for entry in entries)

    def _name(self, candidate: Candidate, y: float, colour: Colour) -> Label:
        before, newest = self.voice.names.split(candidate.tokens)
        newest = ending_of(newest, 0.8 * self.panel_width, bold=True)
        before = ending_of(before, self.panel_width - text_width(newest, True) - 2)
        return Label(0, y, before, colour, strong=newest)

    def _line(self, entry: Entry, lost: float, top: float, is_cut: bool) -> Iterator[Shape]:
        """The bar is as long as the probability. The penalty, `lost`, takes a part of it."""
        candidate = entry.candidate
        ranked_by = score(candidate.score - lost)
        longest = self.panel_width - text_width(score(-100), True) - 8
        whole = max(1, longest * math.exp(candidate.score - self._longest))
        y = top + 21
        yield self._name(candidate, top + 9, "soft" if is_cut else "ink")
        if lost:
            yield _lost_part(1, y, whole)
        solid = max(1, whole * math.exp(-lost))
        yield Box(1, y, solid, BAR_HEIGHT, 2, "tone0", opacity=0.4 if is_cut else 1)
        x = min(whole + 7, self.panel_width - text_width(ranked_by, True))
        yield Label(x, y + BAR_HEIGHT / 2, ranked_by, "soft" if is_cut else "ink", bold=not is_cut)

    def _rule(self, group: Penalties, decided: bool) -> str:
        """What this group loses in this step."""
        taken = group.turn.taken
        if group.group is self.groups[0].group:
            return self.say.text("variety-first")
        if not decided:
            return self.say.text("variety-waits")
        tokens = self.say.plain(self.say.commas(map(self.voice.names.token, taken)))
        named = self.say.text("variety-loses", value=number(0 - group.diversity), tokens=tokens)
        if text_width(named) <= self.panel_width and max(taken.values()) == 1:
            return named
        return self.say.text("variety-loses-each", value=number(0 - group.diversity))

    def _panel(self, group: Penalties, decided: bool) -> list[Shape]:
        title = self.say.text("variety-group", number=group.turn.number)
        shapes: list[Shape] = [
            Label(0, 10, title, "tone0", bold=True),
            Label(0, 30, ending_of(self._rule(group, decided), self.panel_width), "soft"),
        ]
        above, under = self._lines(group)
        lines = [*above, *under]
        if not decided:
            lines = group.without_the_new[: len(lines)]
        top = HEADING
        for place, entry in enumerate(lines):
            if decided and place == len(above):
                words = self.say.text("line", n=group.group.room)
                shapes += cut_line(0, self.panel_width, top + CUT_ROOM / 2 - 2, words)
                top += CUT_ROOM
            lost = -penalty(entry) - (0 if decided else group.new(entry.candidate))
            is_cut = decided and entry.fate == "cut"
            shapes += self._line(entry, round(lost, 9), top, is_cut)
            top += PITCH
        return shapes

    def _height(self, groups: Sequence[Penalties]) -> int:
        lines = max(sum(map(len, self._lines(group))) for group in groups)
        return HEADING + PITCH * lines + CUT_ROOM

    def figure(self, title: str, decided: bool) -> Figure:
        shapes: list[Shape] = []
        top = 0
        for first in range(0, len(self.groups), self.across):
            row = self.groups[first : first + self.across]
            for place, group in enumerate(row):
                move = Move(1 + place * (self.panel_width + GUTTER), top)
                shapes += move(self._panel(group, decided))
            top += self._height(row) + BETWEEN_ROWS
        if self.left_out:
            more = self.say.text("variety-more-groups", n=self.left_out)
            shapes.append(Label(1, top, more, "soft"))
            top += 10 + BETWEEN_ROWS
        key = [
            KeyEntry([Box(3, 2, 24, BAR_HEIGHT, 2, "tone0")], self.say.text("variety-key-bar")),
            KeyEntry([_lost_part(3, 2, 24)], self.say.text("variety-key-lost")),
        ]
        return Figure(title, self.width + 2, top - BETWEEN_ROWS, shapes, key)
