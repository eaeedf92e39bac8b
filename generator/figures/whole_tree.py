"""Every sequence of a tiny table, multiplied out, with the answers of some runs marked."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..search.candidate import START, Candidate
from ..search.model import Tokens
from ..words.numbers import probability
from ..words.spelling import LONGEST_WORD
from ..words.voice import Voice
from . import nodes
from .nodes import Pill
from .palette import tone
from .shapes import LINE_HEIGHT, Box, Colour, Dot, Figure, Label, Line, Node, Shape, facing
from .text import text_width

MOST_SEQUENCES = 16
MOST_DEPTH = 3
BAR_HEIGHT = 18
TOP = 26
FAMILY_GAP = 12  # between sequences with different first tokens
ROOT_X = 8  # of the dot that is the root on a narrow screen
MOST_ON_A_PHONE = 423  # a wider figure has to be scrolled on a screen of 375 pixels


class _Room(NamedTuple):
    between_columns: int
    longest_bar: int


WIDE = _Room(112, 130)
NARROW = _Room(74, 76)
TIGHT = _Room(46, 20)


class _Note(NamedTuple):
    """What stands beside a run's answer."""

    text: str
    colour: Colour


NO_NOTE = _Note("", "soft")


def fits(everything: Sequence[Seq] | None) -> bool:
    if everything is None or len(everything) > MOST_SEQUENCES:
        return False
    return all(sequence.length <= MOST_DEPTH for sequence in everything)


def _likeliest_branch_first(leaf: Candidate) -> list[tuple[float, str]]:
    return [(-beginning.choice.log, beginning.token) for beginning in leaf.lineage]


def _leaf_ys(leaves: Sequence[Candidate], top: int, pitch: int) -> dict[Candidate, list[float]]:
    """For each node, the y of every leaf that it leads to."""
    ys: dict[Candidate, list[float]] = {}
    first_tokens: set[str] = set()
    for row, leaf in enumerate(leaves):
        first_tokens.add(leaf.tokens[0])
        y = top + row * pitch + FAMILY_GAP * (len(first_tokens) - 1)
        for beginning in leaf.lineage:
            ys.setdefault(beginning, []).append(y)
    return ys


def _multiplication(leaf: Candidate) -> str:
    factors = [probability(beginning.choice.log, 2) for beginning in leaf.lineage[1:]]
    return " × ".join(factors) + " ="


class _Layout:
    def __init__(self, voice: Voice, everything: Sequence[Seq], room: _Room) -> None:
        self.voice = voice
        self.room = room
        self.wide = wide = room is WIDE
        self.leaves = [sequence.candidate for sequence in everything]
        self.leaves.sort(key=_likeliest_branch_first)
        self.heading: list[str] = []
        if voice.prompt() and not wide:
            self.heading = nodes.root_lines(voice, 400, bold=False)
        pitch = 46 if wide else 44
        leaf_ys = _leaf_ys(self.leaves, TOP + LINE_HEIGHT * len(self.heading), pitch)
        self.height = leaf_ys[START][-1] + pitch // 2
        if not wide:
            self.height += 10  # for a note under the last bar
        self.pills = self._pills(leaf_ys)
        self.rights = [self.pills[START].right if wide else 12]  # of each column
        for step in range(1, max(leaf.step for leaf in self.leaves) + 1):
            self._place_column(step)

    def _pills(self, leaf_ys: Mapping[Candidate, Sequence[float]]) -> dict[Candidate, Pill]:
        tokens = {candidate.token for candidate in leaf_ys}
        names = self.voice.spell.clipped(sorted(tokens), LONGEST_WORD)
        pills = {
            candidate: Pill(0, (ys[0] + ys[-1]) / 2, [names[candidate.token]])
            for candidate, ys in leaf_ys.items()
        }
        pills[START] = pills[START]._replace(x=2, lines=nodes.root_lines(self.voice, 92))
        return pills

    def _place_column(self, step: int) -> None:
        x = self.rights[-1] + self.room.between_columns
        column = [candidate for candidate in self.pills if candidate.step == step]
        for candidate in column:
            self.pills[candidate] = self.pills[candidate]._replace(x=x)
        self.rights.append(max(self.pills[candidate].right for candidate in column))

    def _root(self) -> Node:
        pill = self.pills[START]
        if self.wide:
            return Node(START.id, nodes.draw(pill, "trunk", "ink"))
        return Node(START.id, [Dot(ROOT_X, pill.y, 6, "ink")])

    def _edge(self, parent: Candidate, child: Candidate, colour: Colour | None) -> Line:
        source = self.pills[parent]
        target = self.pills[child]
        start = ROOT_X if parent is START and not self.wide else source.right - 4
        points = [
            (start, source.y),
            (self.rights[parent.step], source.y),
            (target.x - 38, target.y),  # level from here, under the token's probability
            (target.x + 2, target.y),
        ]
        share = min(1, child.choice.probability)
        if colour:
            return nodes.edge(points, share, "kept", colour, is_new=True)
        return nodes.edge(points, share, "cut", "line", is_new=False)

    def _node(self, candidate: Candidate, colour: Colour | None) -> Node:
        pill = self.pills[candidate]
        above_the_edge = pill.y - 11 - 5 * min(1, candidate.choice.probability)
        chance = probability(candidate.choice.log, 2)
        factor = Label(pill.x - 4, above_the_edge, chance, colour or "soft", "end", bool(colour))
        if colour:
            return Node(candidate.id, [*nodes.draw(pill, "kept", colour), factor])
        return Node(candidate.id, [*nodes.draw(pill, "open", "line"), factor])

    def branches(self, colours: Mapping[Tokens, Colour]) -> list[Shape]:
        """The tree itself. `colours` has the sequences that lead to an answer."""
        edges: list[Shape] = []
        front: list[Shape] = [self._root()]
        for candidate in self.pills:
            if candidate.parent is None:
                continue
            colour = colours.get(candidate.tokens)
            edge = self._edge(candidate.parent, candidate, colour)
            if colour:
                edges.append(edge)
            else:  # behind the answers
                edges.insert(0, edge)
            front.append(self._node(candidate, colour))
        for row, line in enumerate(self.heading):
            front.append(Label(2, LINE_HEIGHT * (row + 0.5), line))
        return [*edges, *front]

    def products(self, notes: Mapping[Tokens, _Note]) -> tuple[list[Shape], float]:
        """Each sequence's probability as a product and as a bar. Also gives the right edge."""
        leaves = self.leaves
        if self.wide:
            x = self.rights[-1] + 26 + max(text_width(_multiplication(leaf)) for leaf in leaves)
        else:
            x = self.rights[-1] + 2
        longest_bar = self.room.longest_bar
        bar_left = x + 14 + max(text_width(probability(leaf.score), True) for leaf in leaves)
        highest = max(leaf.score for leaf in leaves)
        shapes: list[Shape] = []
        right = bar_left + longest_bar
        for leaf in leaves:
            note, colour = notes.get(leaf.tokens, NO_NOTE)
            y = self.pills[leaf].y
            length = max(1, longest_bar * math.exp(leaf.score - highest))
            bar_colour: Colour = colour if note else "grid"
            shapes.append(Label(x + 6, y, probability(leaf.score), colour, bold=bool(note)))
            shapes.append(Box(bar_left, y - BAR_HEIGHT / 2, length, BAR_HEIGHT, 2, bar_colour))
            if self.wide:
                shapes.append(Label(x, y, _multiplication(leaf), colour, "end"))
            if note and self.wide:
                shapes.append(Label(bar_left + length + 8, y, note, colour, bold=True))
                right = max(right, bar_left + length + 10 + text_width(note, True))
            elif note:
                below = y + LINE_HEIGHT + 2
                shapes.append(Label(bar_left + longest_bar, below, note, colour, "end", True))
        return shapes, right + 2


def whole_tree(voice: Voice, everything: Sequence[Seq], runs: Sequence[Run], wide: bool) -> Figure:
    colours: dict[Tokens, Colour] = {}
    notes: dict[Tokens, _Note] = {}
    # From the top down, as the parents of a step are coloured. So a branch keeps its colour there.
    from_the_top = sorted(runs, key=lambda run: _likeliest_branch_first(run.winner))
    for place, run in enumerate(from_the_top):
        colour = tone(place)
        for beginning in run.winner.lineage:
            colours[beginning.tokens] = colour
        text = f"{run.label} ★" if run.finds_best else run.label
        notes[run.answer.tokens] = _Note(text, colour)
    for room in [WIDE] if wide else [NARROW, TIGHT]:
        layout = _Layout(voice, everything, room)
        products, width = layout.products(notes)
        if width <= MOST_ON_A_PHONE:
            break
    title = voice.say.text("whole-title", n=len(everything))
    figure = Figure(title, width, layout.height, [*layout.branches(colours), *products])
    return facing(figure, voice.spell.rtl)
