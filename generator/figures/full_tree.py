"""Every candidate of a small run. One layout serves all its steps, so no node ever moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import START, Candidate
from ..search.trace import Step
from ..words.voice import Voice
from . import nodes
from .bounds import right_edge
from .families import parent_tones
from .nodes import HEIGHT, PRODUCT_ROOM, STAR, TAIL, Look, Pill, Telling
from .selection import sprouts
from .shapes import Box, Colour, Figure, Label, Line, Mark, Node, Point, Shape, facing
from .spacing import spaced_out
from .text import text_width

NARROWEST_PITCH = 26  # from one candidate down to the next
WIDEST_PITCH = 44
NARROWEST_GAP = 38  # between two columns
ROOMY_GAP = 56  # with this much, the last step also gets room for its products
WIDEST_GAP = 130
FAMILY_GAP = 9  # between the children of different parents
MARGIN = 5
ROOT_ROOM = 104

Column = Sequence[Candidate]  # those that one step made


class Canvas(NamedTuple):
    """The room that a full tree may take."""

    width: int
    tallest: int  # as far as rows may be spread out
    most_rows: int


BESIDE = Canvas(640, 430, 20)  # the ranking stands at its side
ABOVE = Canvas(900, 270, 9)


def _unplaced_pills(voice: Voice, run: Run, columns: Sequence[Column]) -> dict[Candidate, Pill]:
    pills = {START: Pill(MARGIN, 0, nodes.root_lines(voice, ROOT_ROOM))}
    for column in columns:
        for candidate in column:
            text = voice.spell.token(candidate.token)
            pills[candidate] = Pill(0, 0, [text], candidate in run.starred)
    return pills


def _pitch_and_height(
    columns: Sequence[Column], steps: Sequence[Step], tallest: int
) -> tuple[int, int]:
    """The distance between rows that fills the canvas best, and the tallest column's height."""
    rows_and_gaps = [
        (len(column), FAMILY_GAP * step.fan_out)
        for column, step in zip(columns, steps, strict=True)
    ]
    widest_that_fits = min((tallest - gaps) // rows for rows, gaps in rows_and_gaps)
    pitch = max(NARROWEST_PITCH, min(WIDEST_PITCH, widest_that_fits))
    return pitch, max(pitch * rows + gaps for rows, gaps in rows_and_gaps)


def _place_column(
    pills: dict[Candidate, Pill], column: Column, x: float, pitch: int, height: int
) -> None:
    """Move the column's pills, so that each family stands as near to its parent as it can."""
    families: dict[Candidate, list[Candidate]] = {}
    for candidate in sorted(column, key=lambda child: pills[child.parent or START].y):
        families.setdefault(candidate.parent or START, []).append(candidate)
    middles = [pills[parent].y for parent in families]
    heights = [pitch * len(children) + FAMILY_GAP for children in families.values()]
    for top, children in zip(spaced_out(middles, heights, height), families.values(), strict=True):
        for row, child in enumerate(children):
            y = round(top + (FAMILY_GAP + pitch) / 2 + row * pitch)
            pills[child] = pills[child]._replace(x=x, y=y)


@dataclass(frozen=True)
class FullTree:
    """Where each candidate of a run stands."""

    voice: Voice
    moments: Sequence[Moment]
    columns: Sequence[Column]  # from step 1
    pills: dict[Candidate, Pill]
    rights: list[float]  # the right edge of each column, from the start's
    width: float
    height: float

    @classmethod
    def of(cls, voice: Voice, moments: Sequence[Moment], canvas: Canvas) -> "FullTree | None":
        """The layout on this canvas, or None if the run is too wide or too long for it."""
        run = moments[0].run
        steps = [moment.step for moment in moments[1:]]
        if run.source.recording or len(steps) > canvas.width // (2 * NARROWEST_GAP):
            return None
        if max(len(step.candidates) + len(step.blocked) for step in steps) > canvas.most_rows:
            return None
        columns = [sprouts(moment) for moment in moments[1:]]
        pills = _unplaced_pills(voice, run, columns)

        widths = [pills[START].text_room]
        for column in columns:
            widths.append(max(pills[candidate].text_room for candidate in column))
        spare = canvas.width - MARGIN - sum(widths) - STAR - TAIL
        if spare < NARROWEST_GAP * len(steps):
            return None
        product_room = PRODUCT_ROOM if spare - PRODUCT_ROOM >= ROOMY_GAP * len(steps) else 0
        gap = min(WIDEST_GAP, (spare - product_room) // len(steps))
        rights = [float(MARGIN + widths[0])]
        for width in widths[1:]:
            rights.append(rights[-1] + gap + width)

        pitch, height = _pitch_and_height(columns, steps, canvas.tallest)
        height = max(height, pills[START].height + 2 * MARGIN)
        pills[START] = pills[START]._replace(y=height // 2)
        for column, parents_right in zip(columns, rights, strict=False):
            _place_column(pills, column, parents_right + gap, pitch, height)
        right = rights[-1] + STAR + TAIL + product_room
        return cls(voice, moments, columns, pills, rights, right, height)

    def drawn(self, number: int) -> list[Candidate]:
        """The candidates that the tree shows at this step."""
        return [candidate for column in self.columns[:number] for candidate in column]

    def figure(self, title: str, number: int, telling: Telling) -> Figure:
        """The tree at a step from 1 on."""
        return facing(_TreeAtStep(self, number, telling).figure(title), self.voice.spell.rtl)


class _TreeAtStep:
    """Draws a full tree as it is at one step."""

    def __init__(self, tree: FullTree, number: int, telling: Telling) -> None:
        moment = tree.moments[number]
        self.tree = tree
        self.voice = tree.voice
        self.moment = moment
        self.number = number
        self.telling = telling
        self.decided = telling.decided
        self.places = {parent: place for place, parent in enumerate(moment.step.parents)}
        self.finished = moment.all_finished
        if moment.before and not self.decided:
            self.finished = moment.before.all_finished
        self.trunk: set[Candidate] = set()
        for sequence in (*moment.step.parents, *self.finished):
            self.trunk.update(sequence.lineage)
        self.pills = {
            candidate: self._pill(candidate) for candidate in (START, *tree.drawn(number))
        }
        self.factors_x = tree.rights[number] + STAR + 6

    def _shows_star(self, candidate: Candidate) -> bool:
        """A star of an earlier step stays only where the best sequence was lost."""
        if candidate.step == self.number:
            return self.telling.shows_stars
        run = self.moment.run
        return candidate is run.loss and self.number >= (run.lost_at or 0)

    def _pill(self, candidate: Candidate) -> Pill:
        pill = self.tree.pills[candidate]
        if pill.starred and not self._shows_star(candidate):
            return pill._replace(starred=False)
        return pill

    def _look(self, candidate: Candidate) -> Look:
        if candidate.step == self.number:
            return nodes.look_now(self.moment, candidate, self.decided)
        if candidate in self.places:
            return "parent"
        first_look = nodes.look_now(self.tree.moments[candidate.step], candidate, decided=True)
        if first_look == "kept":
            return "trunk" if candidate in self.trunk else "abandoned"
        if first_look == "finished":
            return "done" if candidate in self.finished else "abandoned"
        return first_look

    def _colour(self, candidate: Candidate, look: Look) -> Colour:
        """A parent and its new children share a tone."""
        parent = candidate.parent if candidate.step == self.number else candidate
        tones = parent_tones(self.moment.step)
        if parent in tones:
            return tones[parent]
        return "ink" if look in ("trunk", "done") else "line"

    def _edge(self, parent: Candidate, child: Candidate, look: Look, colour: Colour) -> Line:
        is_new = child.step == self.number
        bend = self.tree.rights[parent.step]
        if is_new:
            bend += 8  # for the parent's letter
        route = nodes.route(self.pills[parent], bend, self.pills[child])
        return nodes.edge(route, nodes.share(self.moment, child), look, colour, is_new)

    def _node(self, candidate: Candidate, look: Look, colour: Colour) -> Node:
        pill = self.pills[candidate]
        marks = nodes.draw(pill, look, colour)
        if candidate.step == self.number:
            marks.append(self.telling.tail(candidate, (self.factors_x, pill.y)))
        if candidate in self.places:
            marks += nodes.hub(pill, self.places[candidate], colour)
        return nodes.node(candidate, marks)

    def _edges_and_nodes(self, looks: Mapping[Candidate, Look]) -> list[Shape]:
        faded_edges: list[Shape] = []
        strong_edges: list[Shape] = []
        front: list[Shape] = []
        for candidate, look in looks.items():
            colour = self._colour(candidate, look)
            if candidate.parent:
                edges = faded_edges if look in nodes.FADED else strong_edges
                edges.append(self._edge(candidate.parent, candidate, look, colour))
            front.append(self._node(candidate, look, colour))
        return [*faded_edges, *strong_edges, *front]

    def _ribbon(self) -> Line:
        answer = self.moment.run.winner
        points: list[Point] = []
        for candidate in answer.lineage:
            pill = self.pills[candidate]
            right = pill.right + 4 if candidate is answer else self.tree.rights[candidate.step]
            points += [(pill.x, pill.y), (right, pill.y)]
        return nodes.ribbon(points[1:])

    def _outcomes(self) -> nodes.Outcomes:
        tree = self.tree
        ys = {candidate: tree.pills[candidate].y for candidate in tree.columns[self.number - 1]}
        return nodes.outcomes(self.voice, self.moment, ys, self.factors_x, tree.width)

    def _future(self, outcomes: Sequence[Label]) -> list[Mark]:
        """What the lost sequence would have become, in the columns that are still empty."""
        loss = self.moment.loss
        goal = self.moment.run.goal
        if not loss or not goal or goal.step == self.number:
            return []
        tree = self.tree
        spell = self.voice.spell
        start = self.factors_x + TAIL - 10
        if outcomes:
            start = max(map(right_edge, outcomes)) + 4
        text = spell.directed(spell.text(goal.tokens[self.number :]))
        width = text_width(text, True) + 2 * nodes.PADDING
        x = min(start + 34, tree.width - width - 2)
        y = tree.pills[loss].y
        if x < start + 10:
            return []
        marks: list[Mark] = [
            Line([(start, y), (x, y)], "star", 2, dashed=True),
            Box(x, y - HEIGHT / 2, width, HEIGHT, HEIGHT / 2, stroke="star", dashed=True),
            Label(x + width / 2, y, text, "star", "middle", True),
        ]
        note = self.voice.say.text("figure-never")
        note_x = min(x, tree.width - text_width(note))
        note_y = y + HEIGHT if y < tree.height - 40 else y - HEIGHT
        if note_x >= start:
            marks.append(Label(note_x, note_y, note, "star"))
        return marks

    def figure(self, title: str) -> Figure:
        looks = {candidate: self._look(candidate) for candidate in self.pills}
        shows_answer = self.decided and self.moment.answer is not None
        shapes: list[Shape] = [self._ribbon()] if shows_answer else []
        shapes += self._edges_and_nodes(looks)
        outcomes = nodes.Outcomes()
        if self.telling.shows_outcomes:
            outcomes = self._outcomes()
            shapes += [*outcomes.labels, *self._future(outcomes.labels)]
        has_products = bool(outcomes.products)
        has_star = any(pill.starred for pill in self.pills.values())
        key = nodes.key(self.voice.say, set(looks.values()), has_star, shows_answer, has_products)
        return Figure(title, self.tree.width, self.tree.height, shapes, key)
