"""One frame: the ways from the texts in the beam to the candidates, and what they add up to."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from ...analysis.moment import Moment
from ...figures import nodes
from ...figures.cut import cut_line
from ...figures.nodes import Look, Pill
from ...figures.palette import TONES
from ...figures.shapes import Box, Colour, Figure, KeyEntry, Label, Line, Point, Shape
from ...figures.text import text_width
from ...words.spelling import cells
from ...words.voice import Voice
from .lines import lined_up, namer_at, telling_ways
from .naming import chance
from .texts import Prefix, Way, prefixes

WIDE = 860
BESIDE = 640  # a table
MOST_CANDIDATES = 6
LONGEST_NAME = 22  # cells
NAME_SHARE = 0.26  # of the figure's width
TOP = 26  # under the headings
WAY_PITCH = 21
PARENT_PITCH = 84
SWATCH = 22
AIR = 18  # between two candidates
CUT_ROOM = 20
BAR_HEIGHT = 16
SHORTEST_BAR = 110  # with less room beside it, a candidate's name stands above its bar
SHORTEST_CURVE = 46
THICKEST = 11
UNDER_THE_NAME = (24, 43)  # how far the two sums stand under a parent's name
Worth = Callable[[Way, bool], str]  # a way's number, before and after the frame is decided
LOOKS: dict[str, Look] = {"kept": "kept", "cut": "abandoned", "blocked": "blocked"}


def _segment(x: float, y: float, length: float, colour: Colour, is_blank: bool) -> Box:
    """Hollow for paths that end in a blank, as the blank itself writes nothing."""
    if is_blank:
        return Box(x + 1, y + 1, max(0.5, length - 2), BAR_HEIGHT - 2, 2, "paper", colour)
    return Box(x, y, length, BAR_HEIGHT, 2, colour)


def _worked_out(way: Way, decided: bool) -> str:
    product = f"{chance(way.held, 3)} × {chance(way.log, 3)}"
    return f"{product} = {chance(way.score, 3)}" if decided else product


def _result(way: Way, decided: bool) -> str:
    return chance(way.score, 3) if decided else f"× {chance(way.log, 3)}"


class Flow:
    def __init__(self, voice: Voice, moment: Moment, width: int, most: int = MOST_CANDIDATES):
        self.say = voice.say
        self.blank = voice.source.blank
        self.namer = namer_at(voice, moment)
        self.step = moment.step
        self.width = width
        self.shown = lined_up(self.step)[:most]
        self.ways = [way for prefix in self.shown for way in telling_ways(prefix)]
        used = {way.parent for way in self.ways}
        self.parents = [parent for parent in prefixes(self.step.parents) if parent in used]

    @cached_property
    def _names(self) -> dict[Prefix, str]:
        return {prefix: self._fitting_name(prefix) for prefix in (*self.parents, *self.shown)}

    def _fitting_name(self, prefix: Prefix) -> str:
        names = (self.namer.label(prefix.tokens, room) for room in range(LONGEST_NAME, 1, -1))
        return next(name for name in names if text_width(name, True) <= self.width * NAME_SHARE)

    def _colour(self, parent: Prefix) -> Colour:
        place = self.parents.index(parent)
        return TONES[place] if place < len(TONES) else "soft"

    def _sums(self, parent: Prefix) -> list[str]:
        return [chance(parent.in_blank, 3), chance(parent.in_token, 3)]

    # From left to right: the parents, the curves, each way's token and number, and the candidates.

    @cached_property
    def _pills_right(self) -> float:
        pills = (Pill(0, 0, [self._names[parent]]).width for parent in self.parents)
        sums = (text_width(text) for parent in self.parents for text in self._sums(parent))
        totals = (text_width(chance(parent.score, 3), True) for parent in self.parents)
        return 4 + max(*pills, *totals, SWATCH + 6 + max(sums))

    @cached_property
    def _token_room(self) -> float:
        return 6 + max(text_width(self.namer.token(way.token), True) for way in self.ways)

    @cached_property
    def _name_room(self) -> float:
        return max(Pill(0, 0, [self._names[prefix]]).width for prefix in self.shown)

    @cached_property
    def _total_room(self) -> float:
        return 8 + max(text_width(chance(prefix.score, 3), True) for prefix in self.shown)

    @cached_property
    def _worth(self) -> Worth:
        """The fullest form that leaves enough for the curves and the candidates."""
        least = max(self._name_room, self._total_room + 40) + SHORTEST_CURVE + 14
        room = self.width - self._pills_right - self._token_room - least
        if self._room_for(_worked_out) <= room - SHORTEST_BAR:
            return _worked_out
        return _result if self._room_for(_result) <= room else lambda *_: ""

    def _room_for(self, worth: Worth) -> float:
        texts = (worth(way, decided) for way in self.ways for decided in (True, False))
        return 6 + max(map(text_width, texts))

    @cached_property
    def _number_room(self) -> float:
        return self._room_for(self._worth)

    @cached_property
    def _spare(self) -> float:
        """For the curves and the candidates."""
        return self.width - self._pills_right - self._token_room - self._number_room - 14

    @cached_property
    def _is_stacked(self) -> bool:
        return self._spare < 2 * SHORTEST_CURVE + self._name_room + SHORTEST_BAR + self._total_room

    @cached_property
    def _curves_right(self) -> float:
        least = max(self._name_room, self._total_room + 40)
        length = min(0.3 * self._spare, self._spare - least)
        return self._pills_right + max(SHORTEST_CURVE / 2, length)

    @cached_property
    def _candidates_left(self) -> float:
        return self._curves_right + self._token_room + self._number_room + 12

    # From top to bottom

    @cached_property
    def _last_kept(self) -> Prefix | None:
        """After which the cut falls, if the figure shows a candidate under it."""
        last = prefixes(self.step.beam)[-1]
        return last if last in self.shown[:-1] else None

    def _height(self, prefix: Prefix) -> int:
        return AIR + max(46 if self._is_stacked else 26, WAY_PITCH * len(telling_ways(prefix)))

    @cached_property
    def _tops(self) -> list[int]:
        """Of each candidate, and then the bottom of the last."""
        tops = [TOP]
        for prefix in self.shown:
            room_for_the_cut = CUT_ROOM if prefix is self._last_kept else 0
            tops.append(tops[-1] + self._height(prefix) + room_for_the_cut)
        return tops

    @cached_property
    def height(self) -> int:
        return max(self._tops[-1], TOP + PARENT_PITCH * len(self.parents))

    def _parent_y(self, parent: Prefix) -> float:
        pitch = (self.height - TOP) / len(self.parents)
        return TOP + pitch * (self.parents.index(parent) + 0.5) - 10

    # The shapes

    def _parent(self, parent: Prefix) -> Iterator[Shape]:
        y = self._parent_y(parent)
        pill = Pill(0, y, [self._names[parent]])
        yield from nodes.draw(
            pill._replace(x=self._pills_right - pill.width), "kept", self._colour(parent)
        )
        right = self._pills_right - 2
        yield Label(right, y - 22, chance(parent.score, 3), "ink", "end", True)
        sums = self._sums(parent)
        left = right - max(map(text_width, sums))
        for drop, text, is_blank in zip(UNDER_THE_NAME, sums, (True, False), strict=True):
            sum_y = y + drop
            top = sum_y - BAR_HEIGHT / 2
            yield _segment(left - SWATCH - 5, top, SWATCH, self._colour(parent), is_blank)
            yield Label(left, sum_y, text, "soft")

    def _start(self, way: Way, prefix: Prefix) -> Point:
        """At the parent's name, or at the one sum that a repeated token is multiplied by."""
        y = self._parent_y(way.parent)
        if way.token == way.parent.text.last:
            from_blank, from_token = UNDER_THE_NAME
            y += from_token if way.parent.text is prefix.text else from_blank
        return self._pills_right, y

    def _way(
        self, way: Way, start: Point, y: float, decided: bool, is_faint: bool
    ) -> Iterator[Shape]:
        colour = self._colour(way.parent)
        share = math.exp(way.score - max(other.score for other in self.ways))
        ends = [start, (self._curves_right, y)]
        yield Line(ends, colour, 1.2 + THICKEST * share, 0.3 if is_faint else 0.62, smooth=True)
        yield Label(self._curves_right + 5, y, self.namer.token(way.token), colour, bold=True)
        if worth := self._worth(way, decided):
            yield Label(self._curves_right + self._token_room + 6, y, worth, colour)

    def _bar(self, prefix: Prefix, left: float, y: float, is_faint: bool) -> Iterator[Shape]:
        longest = self.width - left - self._total_room
        for way in telling_ways(prefix):
            length = max(1, longest * math.exp(way.score - self.shown[0].score))
            colour = self._colour(way.parent)
            box = _segment(
                left, y - BAR_HEIGHT / 2, max(1, length - 1), colour, way.token == self.blank
            )
            yield box._replace(opacity=0.45) if is_faint else box
            left += length
        x = min(left + 5, self.width - self._total_room + 6)
        yield Label(x, y, chance(prefix.score, 3), "soft" if is_faint else "ink", bold=not is_faint)

    def _candidate(self, prefix: Prefix, top: float, decided: bool) -> Iterator[Shape]:
        y = top + self._height(prefix) / 2
        look = LOOKS[self.step.fate(prefix)] if decided else "open"
        is_faint = decided and look != "kept"
        first_y = y - WAY_PITCH * (len(telling_ways(prefix)) - 1) / 2
        for place, way in enumerate(telling_ways(prefix)):
            way_y = first_y + WAY_PITCH * place
            yield from self._way(way, self._start(way, prefix), way_y, decided, is_faint)
        left = self._candidates_left
        name_y = y - 11 if self._is_stacked else y
        pill = Pill(left, name_y, [self._names[prefix]])
        yield from nodes.draw(pill, look, "soft" if is_faint else "ink")
        if decided and self._is_stacked:
            yield from self._bar(prefix, left, y + 13, is_faint)
        elif decided:
            yield from self._bar(prefix, left + self._name_room + 8, y, is_faint)

    def _cut(self, last_kept: Prefix) -> Iterator[Shape]:
        y = self._tops[self.shown.index(last_kept) + 1] - CUT_ROOM / 2
        words = self.say.text("line", n=self.step.room)
        yield from cut_line(self._curves_right + 5, self.width - 1, y, words)

    def shapes(self, decided: bool) -> list[Shape]:
        """Until it is decided, it shows only where each token leads."""
        after = self.say.text("speech-after-frame", frame=self.step.number)
        if len(self.shown) < self.step.nodes:
            some = self.say("slide-some", shown=len(self.shown), n=self.step.nodes)
            after = self.say.text("slide-alt-row", who=after, detail=some)
        after_x = min(self._candidates_left, self.width - text_width(after))
        shapes: list[Shape] = [
            Label(1, 10, self.say.text("speech-in-the-beam"), "soft"),
            Label(after_x, 10, after, "soft"),
        ]
        for prefix, top in zip(self.shown, self._tops, strict=False):
            shapes += self._candidate(prefix, top, decided)
        for parent in self.parents:
            shapes += self._parent(parent)
        if decided and self._last_kept:
            shapes += self._cut(self._last_kept)
        return shapes

    @property
    def key(self) -> Sequence[KeyEntry]:
        return [
            KeyEntry([_segment(3, 1, 24, "ink", True)], self.say.text("speech-key-blank")),
            KeyEntry([_segment(3, 1, 24, "ink", False)], self.say.text("speech-key-token")),
        ]

    @property
    def is_brief(self) -> bool:
        """Whether its names and numbers are so short that its table fits beside it."""
        lines = lined_up(self.step)
        numbers = (
            chance(log) for line in lines for way in line.ways for log in (way.held, way.log)
        )
        names = (self.namer.label(line.tokens) for line in lines)
        return max(map(len, numbers)) <= len("0.01234") and max(map(cells, names)) <= 8

    def figure(self, title: str, decided: bool = True) -> Figure:
        return Figure(title, self.width, self.height, self.shapes(decided), self.key)
