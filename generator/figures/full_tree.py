"""Every candidate of a small run. One layout serves all its steps, so no node ever moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import START, Candidate
from ..words.voice import Voice
from . import nodes
from .bounds import bounds
from .nodes import HEIGHT, STAR, TAIL, Look, Pill
from .palette import tone
from .selection import sprouts
from .shapes import Box, Colour, Figure, Label, Line, Mark, Shape, facing
from .text import text_width

PITCH, WIDEST_PITCH = 26, 44
GAP, WIDEST_GAP = 38, 130
FAMILY_GAP = 9
MARGIN = 5
ROOT_ROOM = 104


class Canvas(NamedTuple):
    width: int
    tallest: int  # as far as rows may be spread out
    most_rows: int


BESIDE = Canvas(640, 430, 20)  # the ranking stands at its side
ABOVE = Canvas(900, 270, 9)


def _spread(wishes: Sequence[float], sizes: Sequence[float], height: float) -> list[float]:
    """The tops of blocks that keep their order, do not overlap, and lie nearest their wishes."""
    groups: list[tuple[float, int, float]] = []  # the sum of wished tops, the count, the size
    for wish, size in zip(wishes, sizes, strict=True):
        total, count, extent = wish - size / 2, 1, size
        while groups:
            above = max(0, groups[-1][0] / groups[-1][1]) + groups[-1][2]
            if above <= min(total / count, height - extent):
                break
            total_above, count_above, extent_above = groups.pop()
            total += total_above - count * extent_above
            count, extent = count + count_above, extent + extent_above
        groups.append((total, count, extent))
    tops: list[float] = []
    for total, count, extent in groups:
        top = max(0, min(total / count, height - extent))
        for size in sizes[len(tops) : len(tops) + count]:
            tops.append(top)
            top += size
    return tops


def _done(moment: Moment, decided: bool) -> list[Candidate]:
    return moment.before.all_finished if moment.before and not decided else moment.all_finished


@dataclass(frozen=True)
class FullTree:
    voice: Voice
    moments: Sequence[Moment]
    columns: Sequence[Sequence[Candidate]]  # from step 1
    pills: dict[Candidate, Pill]
    rights: list[float]  # of each column
    width: float
    height: float

    @classmethod
    def of(cls, voice: Voice, moments: Sequence[Moment], canvas: Canvas) -> "FullTree | None":
        """None if the run is too wide or too long for it."""
        run, steps = moments[0].run, [moment.step for moment in moments[1:]]
        if run.source.recording or len(steps) > canvas.width // (2 * GAP):
            return None
        if max(len(step.candidates) + len(step.blocked) for step in steps) > canvas.most_rows:
            return None
        columns = [sprouts(moment) for moment in moments[1:]]
        pills = {START: Pill(MARGIN, 0, nodes.root_lines(voice, ROOT_ROOM))}
        for each in (each for column in columns for each in column):
            pills[each] = Pill(0, 0, [voice.spell.token(each.token)], each in run.starred)
        widths = [max(pills[each].text_room for each in column) for column in [[START], *columns]]
        gap = min(WIDEST_GAP, (canvas.width - MARGIN - sum(widths) - STAR - TAIL) // len(steps))
        if gap < GAP:
            return None
        rights = [float(MARGIN + sum(widths[: n + 1]) + gap * n) for n in range(len(widths))]
        counts = [(len(c), FAMILY_GAP * s.fan_out) for c, s in zip(columns, steps, strict=True)]
        pitch = max(PITCH, min(WIDEST_PITCH, *((canvas.tallest - gaps) // n for n, gaps in counts)))
        height = max(pitch * n + gaps for n, gaps in counts)
        height = max(height, pills[START].height + 2 * MARGIN)
        pills[START] = pills[START]._replace(y=height // 2)
        for column, right in zip(columns, rights, strict=False):
            in_order = sorted(column, key=lambda each: pills[each.parent or START].y)
            families = [(p or START, [*c]) for p, c in groupby(in_order, lambda each: each.parent)]
            sizes = [pitch * len(children) + FAMILY_GAP for _, children in families]
            tops = _spread([pills[parent].y for parent, _ in families], sizes, height)
            for top, (_, children) in zip(tops, families, strict=True):
                for n, each in enumerate(children):
                    y = round(top + (FAMILY_GAP + pitch) / 2 + n * pitch)
                    pills[each] = pills[each]._replace(x=right + gap, y=y)
        return cls(voice, moments, columns, pills, rights, rights[-1] + STAR + TAIL, height)

    def drawn(self, number: int) -> list[Candidate]:
        return [each for column in self.columns[:number] for each in column]

    def figure(self, title: str, number: int, decided: bool = True) -> Figure:
        """The tree at a step from 1 on. Until it is `decided`, nothing shows who survives."""
        moment, say = self.moments[number], self.voice.say
        run, places = moment.run, {each: n for n, each in enumerate(moment.step.parents)}
        trunk = {each for parent in (*places, *_done(moment, decided)) for each in parent.lineage}
        lost_at = run.lost_at or 0
        faded: list[Shape] = []
        strong: list[Shape] = []
        front: list[Shape] = []
        looks: set[Look] = set()
        shown: dict[Candidate, Pill] = {}
        for each in (START, *self.drawn(number)):
            now = each.step == number
            look = self._look(moment, each, trunk, decided)
            colour = self._colour(look, places.get(each.parent or START if now else each))
            pill = self.pills[each]
            if pill.starred and not (decided if now else each is run.loss and number >= lost_at):
                pill = pill._replace(starred=False)
            shown[each] = pill
            looks.add(look)
            drawn = nodes.draw(pill, look, colour)
            if each.parent:
                bend = self.rights[each.step - 1] + 8 * now
                route = nodes.route(shown[each.parent], bend, pill)
                line = nodes.edge(route, nodes.share(moment, each), look, colour, now)
                (faded if look in nodes.FADED else strong).append(line)
            if now:
                drawn.append(
                    nodes.factor(say, moment, each, look, (self.rights[number] + STAR + 6, pill.y))
                )
            if each in places:
                drawn += nodes.hub(pill, places[each])
            front.append(nodes.node(each, drawn))
        answered = decided and moment.is_last
        behind = [self._ribbon(run.winner, shown)] if answered else []
        x = self.rights[number] + STAR + 6
        ends = [(each, (x, self.pills[each].y)) for each in moment.step.candidates]
        products = nodes.products(moment, ends, self.width, self.voice.spell.rtl) if decided else []
        right = max((bounds(each)[2] + 4 for each in products), default=x + TAIL - 10)
        ahead = [*products, *self._future(moment, right)] if decided else []
        starred = any(pill.starred for pill in shown.values())
        figure = Figure(
            title,
            self.width,
            self.height,
            [*behind, *faded, *strong, *front, *ahead],
            nodes.key(say, looks, starred, answered, bool(products)),
        )
        return facing(figure, self.voice.spell.rtl)

    def _look(self, moment: Moment, each: Candidate, trunk: set[Candidate], decided: bool) -> Look:
        born = each.step
        if born == moment.number:
            return nodes.look_now(moment, each, decided)
        if each in moment.step.parents:
            return "parent"
        then = nodes.look_now(self.moments[born], each, True)
        if then == "kept":
            return "trunk" if each in trunk else "abandoned"
        if then == "finished":
            return "done" if each in _done(moment, decided) else "abandoned"
        return then

    @staticmethod
    def _colour(look: Look, place: int | None) -> Colour:
        if place is not None:
            return tone(place)
        return "ink" if look in ("trunk", "done") else "line"

    def _ribbon(self, answer: Candidate, shown: dict[Candidate, Pill]) -> Line:
        points = []
        for each, right in zip(answer.lineage, self.rights, strict=False):
            pill = shown[each]
            points += [(pill.x, pill.y), (pill.right + 4 if each is answer else right, pill.y)]
        return nodes.ribbon(points[1:])

    def _future(self, moment: Moment, start: float) -> list[Mark]:
        """What the lost sequence would have become, in the columns that are still empty."""
        goal = moment.run.goal
        if not moment.loss or not goal or goal.step == moment.number:
            return []
        text = self.voice.spell.directed(self.voice.spell.text(goal.tokens[moment.number :]))
        y = self.pills[moment.loss].y
        width = text_width(text, True) + 2 * nodes.PADDING
        x = min(start + 34, self.width - width - 2)
        if x < start + 10:
            return []
        drawn: list[Mark] = [
            Line([(start, y), (x, y)], "star", 2, dashed=True),
            Box(x, y - HEIGHT / 2, width, HEIGHT, HEIGHT / 2, None, "star", dashed=True),
            Label(x + width / 2, y, text, "star", "middle", True),
        ]
        note = self.voice.say.text("figure-never")
        if (left := min(x, self.width - text_width(note))) >= start:
            drawn.append(
                Label(left, y + (HEIGHT if y < self.height - 40 else -HEIGHT), note, "star")
            )
        return drawn
