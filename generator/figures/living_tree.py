"""The branches that are alive at one step, for runs and screens too small for every candidate.

Tokens with no fork between them share a node, so the tree reads as text.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import START, Candidate
from ..words.names import Names
from ..words.spelling import GAP, LONGEST_WORD, cells
from ..words.voice import Voice
from . import nodes
from .bounds import right_edge
from .families import parent_tones
from .nodes import HUB, PRODUCT_ROOM, TAIL, Look, Pill, Telling
from .selection import listed, misses, sprouts
from .shapes import (
    LINE_HEIGHT,
    Colour,
    Dot,
    Figure,
    KeyEntry,
    Label,
    Mark,
    Node,
    Point,
    Shape,
    facing,
)
from .text import wrapped

MARGIN = 5
ROW_GAP = 4
WIDEST_ROW_GAP = 10
FAMILY_GAP = 5
FEW_LEAVES = 6
MOST_LEAVES = 9
MOST_OF_BEAM = 8
MOST_ROWS = 13  # the leaves, and the sequences that finished at earlier steps
MOST_DONE = 5
NARROWEST_FAN = 2 * HUB + 26  # the room between a parent and its children
WIDEST_FAN = 110
TEXT_LIMITS = (200, 48, 32, 22, 15, 9)  # cells that a node may hold, tried in this order


class Frame(NamedTuple):
    """The measures of a living tree on one kind of screen."""

    width: int
    gap: int  # between two nodes of the past
    longest_token: int
    root_room: int  # 0 sets the prompt above the tree


WIDE = Frame(width=900, gap=34, longest_token=30, root_room=190)
NARROW = Frame(width=410, gap=20, longest_token=LONGEST_WORD, root_room=0)


@dataclass
class _Branch:
    """The candidates from `first` to `last`, with no fork between them. They share one pill."""

    first: Candidate
    last: Candidate
    children: list["_Branch"]
    pill: Pill = field(default=Pill(0, 0, ()))  # a root with no text is drawn as a dot

    @property
    def width(self) -> int:
        return self.pill.width if self.pill.lines else 8

    @property
    def height(self) -> int:
        return self.pill.height if self.pill.lines else 0

    def walk(self) -> Iterator["_Branch"]:
        """This branch and all that grow from it, each before its children."""
        yield self
        for child in self.children:
            yield from child.walk()

    def forks(self) -> Iterator[tuple["_Branch", "_Branch"]]:
        """Each branch that grows from this one, as a pair of its parent and itself."""
        for child in self.children:
            yield self, child
            yield from child.forks()


def _most_telling_first(moment: Moment, new: Sequence[Candidate]) -> Iterator[Candidate]:
    """The beam first, then the nearest miss, a child of every other parent, and more misses."""
    step = moment.step
    if len(step.beam) > MOST_OF_BEAM:
        # A wide beam's answer can come from far down, and is the one to watch.
        yield from moment.run.winner.lineage[moment.number : moment.number + 1]
    yield from step.beam[:MOST_OF_BEAM]
    yield from moment.pruned
    if moment.block_matters:
        blocked = [candidate for candidate in new if step.fate(candidate) == "blocked"]
        yield from blocked[:2]
    yield from misses(moment, 1)
    best_child = {child.parent: child for child in reversed(listed(moment))}
    yield from (best_child[parent] for parent in step.parents if parent in best_child)
    yield from new


def _leaves(moment: Moment) -> list[Candidate]:
    """The new candidates to draw, best first. The lost one and the answer are never left out."""
    new = sprouts(moment)
    chosen: set[Candidate] = set()
    if moment.loss and moment.loss.step == moment.number:
        chosen.add(moment.loss)
    if moment.is_last and moment.run.winner.step == moment.number:
        chosen.add(moment.run.winner)
    for candidate in _most_telling_first(moment, new):
        if len(chosen) >= MOST_LEAVES:
            break
        chosen.add(candidate)
    return [candidate for candidate in new if candidate in chosen]


def _finished_earlier(moment: Moment, most: int) -> list[Candidate]:
    """The first `most` sequences that finished before this step, and the answer if it is one."""
    finished = moment.before.all_finished if moment.before else []
    answer = moment.run.winner if moment.is_last else None
    return [
        sequence for place, sequence in enumerate(finished) if place < most or sequence is answer
    ]


def _children_towards(tips: Sequence[Candidate]) -> dict[Candidate, list[Candidate]]:
    """For each ancestor of the tips, those of its children that lead to a tip."""
    children: dict[Candidate, list[Candidate]] = {}
    for tip in tips:
        child = tip
        while child.parent and child.parent not in children:
            children[child.parent] = [child]
            child = child.parent
        if child.parent:
            children[child.parent].append(child)
    return children


def _grown(tips: Sequence[Candidate], parents: Mapping[Candidate, int]) -> _Branch:
    """The root of the tree that leads to the tips. A branch ends at a fork or at a parent."""
    children = _children_towards(tips)

    def branch_from(first: Candidate) -> _Branch:
        last = first
        while last is not START and last not in parents and len(children.get(last, ())) == 1:
            (last,) = children[last]
        following = children.get(last, [])
        if last not in parents:
            # In the order of their making, so that a branch keeps its side from step to step.
            following = sorted(following, key=lambda child: child.id)
        return _Branch(first, last, [branch_from(child) for child in following])

    return branch_from(START)


def _shared_positions(sequences: Sequence[Candidate]) -> set[int]:
    """The positions at which all the sequences have the same token."""
    columns = zip(*(sequence.tokens for sequence in sequences), strict=True)
    return {position for position, tokens in enumerate(columns) if len(set(tokens)) == 1}


def _with_gaps(texts: Sequence[str]) -> str:
    """The texts joined, with one "…" wherever some of them are empty."""
    parts = []
    for position, text in enumerate(texts):
        if text:
            parts.append(text)
        elif texts[position - 1]:
            parts.append(f" {GAP}")
    return "".join(parts).lstrip(" ")


class LivingTree:
    """Its leaves are the step's new candidates. All its other branches are called the past."""

    def __init__(
        self,
        voice: Voice,
        moment: Moment,
        frame: Frame,
        leaves: Sequence[Candidate] = (),
        most_done: int = MOST_DONE,
    ) -> None:
        """With no `leaves`, it chooses them. `most_done` limits those that finished earlier."""
        self.voice = voice
        self.moment = moment
        self.frame = frame
        self.places = {parent: place for place, parent in enumerate(moment.step.parents)}
        self.tones = parent_tones(moment.step)
        self.leaves = leaves or _leaves(moment)
        finished = _finished_earlier(moment, min(most_done, MOST_ROWS - len(self.leaves)))
        self.root = _grown([*self.leaves, *finished], self.places)
        tokens = {token for branch in self.root.walk() for token in self._readable(branch.last)}
        self.clipped = voice.spell.clipped(sorted(tokens), frame.longest_token)
        self.shared = _shared_positions(self.leaves)
        self.row_gap = ROW_GAP if len(self.leaves) > FEW_LEAVES else WIDEST_ROW_GAP
        self.heading: list[str] = []
        if not frame.root_room and voice.prompt():
            self.heading = nodes.root_lines(voice, frame.width - 2 * MARGIN, bold=False)
        self.root.pill = Pill(0, 0, self._root_lines())
        leaf_branches = self._leaf_branches()
        for branch in leaf_branches:
            branch.pill = self._leaf_pill(branch.last)
        self.leaf_room = max(branch.pill.width for branch in leaf_branches)
        self._fit_past(frame.width - NARROWEST_FAN - self.leaf_room - TAIL)

    def _readable(self, candidate: Candidate) -> Sequence[str]:
        return self.voice.spell.readable(candidate.tokens)

    def _is_leaf(self, branch: _Branch) -> bool:
        return branch.last.step == self.moment.number

    def _leaf_branches(self) -> list[_Branch]:
        return [branch for branch in self.root.walk() if self._is_leaf(branch)]

    def _root_lines(self) -> Sequence[str]:
        if self.frame.root_room:
            return nodes.root_lines(self.voice, self.frame.root_room)
        if self.moment.number == 1:
            return [self.voice.say.text("figure-start")]
        return ()

    def _leaf_pill(self, leaf: Candidate) -> Pill:
        token = self._readable(leaf)[-1]
        return Pill(0, 0, [self.clipped[token]], leaf in self.moment.run.starred)

    def _spaced(self, tokens: Sequence[str]) -> list[str]:
        """Each token of one branch, with the space that goes before it."""
        spell = self.voice.spell
        texts = []
        for position, token in enumerate(tokens):
            is_clipped = self.clipped[token] != spell.token(token)
            opens_the_text = position == 0 and token not in ("", " ")
            if is_clipped or opens_the_text:
                texts.append(" " + self.clipped[token])
            else:
                texts.append(spell.spaced(token, last=position == len(tokens) - 1))
        return texts

    def _text(self, branch: _Branch, longest: int) -> str:
        """The branch's words, with some in the middle left out if they exceed `longest` cells."""
        spell = self.voice.spell
        offset = branch.first.step - 1
        tokens = self._readable(branch.last)[offset:]
        token_texts = self._spaced(tokens)
        words = spell.words(tokens)
        texts = ["".join(token_texts[position] for position in word) for word in words]
        size = sum(map(cells, texts))

        def tells_leaves_apart(number: int) -> bool:
            return any(position + offset not in self.shared for position in words[number])

        # The first word always stays, since the branches part there.
        for number in sorted(range(1, len(words) - 1), key=tells_leaves_apart):
            if size <= longest:
                break
            size -= cells(texts[number])
            texts[number] = ""
        return spell.directed(_with_gaps(texts))

    def _fit_past(self, room: float) -> None:
        """Abridge the past until it fits. If it never does, give each parent its own line."""
        past = [branch for _, branch in self.root.forks() if not self._is_leaf(branch)]
        for longest in TEXT_LIMITS:
            for branch in past:
                branch.pill = Pill(0, 0, [self._text(branch, longest)])
            if self._place_across(self.root, MARGIN) <= room:
                return
        ends = [branch for branch in past if branch.last in self.places or not branch.children]
        self._flatten(ends, room)

    def _flatten(self, ends: list[_Branch], room: float) -> None:
        """Join these branches straight to the root, each with its whole sequence as its text."""
        spell = self.voice.spell
        left = MARGIN + self.root.width + self.frame.gap
        text_room = max(104, room - left - 2 * nodes.PADDING)
        sequences = [branch.last for branch in ends]
        names = Names(spell, sequences, int(text_room) // 7, ends=(0, 1), clipped=self.clipped)
        for branch in ends:
            branch.first = branch.last.lineage[1]
            lines = wrapped(names.text(branch.last), text_room, True)
            branch.pill = Pill(0, 0, [spell.directed(line) for line in lines])
        if ends:
            self.root.children = ends

    def _place_across(self, branch: _Branch, x: float) -> float:
        """Set the x of the branch and of the past after it. Gives how far right they reach."""
        branch.pill = branch.pill._replace(x=x)
        right = x + branch.width
        reach = right
        for child in branch.children:
            if not self._is_leaf(child):
                reach = max(reach, self._place_across(child, right + self.frame.gap))
        return reach

    def _place_children_down(self, branch: _Branch, top: float) -> float:
        bottom = top
        for child in branch.children:
            bottom = self._place_down(child, bottom)
        return bottom

    def _place_down(self, branch: _Branch, top: float) -> float:
        """Set the y of the branch and of all that grow from it. Gives the bottom of them all."""
        height = branch.height + self.row_gap
        bottom = self._place_children_down(branch, top)
        spare = height - (bottom - top)
        if branch.children and spare > 0:  # it is taller than its children, so centre them on it
            bottom = self._place_children_down(branch, top + spare // 2)
        bottom = max(bottom, top + height)
        y = top + height / 2
        if branch.children:
            middle = (branch.children[0].pill.y + branch.children[-1].pill.y) / 2
            y = min(max(middle, y), bottom - height / 2)
        branch.pill = branch.pill._replace(y=round(y))
        return bottom + FAMILY_GAP if branch.last in self.places else bottom

    def _place_leaves(self, past_right: float) -> float:
        """Line the leaves up after the past. Gives the right edge of their column."""
        spare = self.frame.width - past_right - self.leaf_room - TAIL - PRODUCT_ROOM
        x = past_right + max(NARROWEST_FAN, min(WIDEST_FAN, spare))
        for branch in self._leaf_branches():
            branch.pill = branch.pill._replace(x=x)
        return x + self.leaf_room

    def _look_and_colour(self, branch: _Branch, decided: bool) -> tuple[Look, Colour]:
        candidate = branch.last
        if self._is_leaf(branch):
            look = nodes.look_now(self.moment, candidate, decided)
            return look, self.tones[candidate.parent or START]
        if candidate in self.places:
            return "parent", self.tones[candidate]
        if decided and candidate in self.moment.pushed_out:
            return "abandoned", "line"
        if branch.children:
            return "trunk", "ink"
        return "done", "ink"

    def _route(self, parent: _Branch, child: _Branch, past_right: float) -> list[Point]:
        start = parent.pill.x + parent.width
        bend = past_right + 12 if self._is_leaf(child) else start
        return [(start - 4, parent.pill.y), (bend, parent.pill.y), (child.pill.x + 2, child.pill.y)]

    def _edges(self, past_right: float, decided: bool) -> Iterator[Shape]:
        for parent, child in self.root.forks():
            look, colour = self._look_and_colour(child, decided)
            route = self._route(parent, child, past_right)
            share = nodes.share(self.moment, child.first)
            yield nodes.edge(route, share, look, colour, self._is_leaf(child))

    def _ribbon(self, past_right: float) -> list[Shape]:
        answer = self.moment.run.winner
        lineage = set(answer.lineage)
        points: list[Point] = []
        for parent, child in self.root.forks():
            if child.last is answer or (child.children and child.last in lineage):
                _, bend, arrival = self._route(parent, child, past_right)
                right = child.pill.right if child.children else child.pill.right + 4
                points += [bend, arrival, (right, child.pill.y)]
        return [nodes.ribbon(points)] if points else []

    def _nodes(self, factors_x: float, telling: Telling) -> tuple[list[Node], set[Look]]:
        """A node for each branch, and the looks that the key has to explain."""
        drawn: list[Node] = []
        looks: set[Look] = set()
        for branch in self.root.walk():
            candidate = branch.last
            pill = branch.pill if telling.shows_stars else branch.pill._replace(starred=False)
            look, colour = self._look_and_colour(branch, telling.decided)
            marks: list[Mark]
            if pill.lines:
                marks = nodes.draw(pill, look, colour)
                looks.add(look)
            else:
                marks = [Dot(9, pill.y, 5, "ink")]
            if self._is_leaf(branch):
                marks.append(telling.tail(candidate, (factors_x, pill.y)))
            if candidate in self.places:
                marks += nodes.hub(pill, self.places[candidate], colour)
            drawn.append(nodes.node(candidate, marks))
        return drawn, looks

    def _heading_labels(self) -> Iterator[Label]:
        for row, line in enumerate(self.heading):
            yield Label(MARGIN, LINE_HEIGHT * (row + 0.5), line, "soft")

    def _outcomes(self, factors_x: float) -> nodes.Outcomes:
        ys = {branch.last: branch.pill.y for branch in self._leaf_branches()}
        return nodes.outcomes(self.voice, self.moment, ys, factors_x, self.frame.width)

    def _key(self, looks: set[Look], decided: bool, has_products: bool) -> list[KeyEntry]:
        say = self.voice.say
        step = self.moment.step
        has_star = decided and not self.moment.run.starred.isdisjoint(self.leaves)
        has_answer = decided and self.moment.answer is not None
        key = nodes.key(say, looks, has_star, has_answer, has_products)
        built = [leaf for leaf in self.leaves if step.fate(leaf) != "blocked"]
        if len(built) < len(step.candidates):
            note = say.text("key-drawn", drawn=len(built), n=len(step.candidates))
            key.append(KeyEntry([Label(15, 9, GAP, "soft", "middle")], note))
        return key

    def _omissions(self, decided: bool) -> str:
        """How many kept and finished sequences the tree has no room for, if there are any."""
        say, moment = self.voice.say, self.moment
        known = moment if decided or not moment.before else moment.before
        drawn = {branch.last for branch in self.root.walk()}
        parts = []
        if kept := len(set(known.kept) - drawn):
            parts.append(say("tree-omits-kept", n=kept))
        if finished := len(set(known.all_finished) - drawn):
            parts.append(say("tree-omits-finished", n=finished))
        return say.text("tree-omits", what=say.series(parts)) if parts else ""

    def figure(self, title: str, telling: Telling) -> Figure:
        decided = telling.decided
        past_right = self._place_across(self.root, MARGIN)
        leaves_right = self._place_leaves(past_right)
        height = self._place_down(self.root, 3 + LINE_HEIGHT * len(self.heading))
        factors_x = leaves_right + 6

        has_answer = decided and self.moment.answer is not None
        ribbon = self._ribbon(past_right) if has_answer else []
        edges = self._edges(past_right, decided)
        front, looks = self._nodes(factors_x, telling)
        outcomes = self._outcomes(factors_x) if telling.shows_outcomes else nodes.Outcomes()
        shapes = [*ribbon, *edges, *self._heading_labels(), *front, *outcomes.labels]

        omissions = self._omissions(decided)
        for line in wrapped(omissions, self.frame.width - 2 * MARGIN) if omissions else ():
            shapes.append(Label(MARGIN, height + LINE_HEIGHT / 2, line, "soft"))
            height += LINE_HEIGHT

        labels = [shape for shape in shapes if isinstance(shape, Label)]
        width = max([leaves_right + TAIL, *map(right_edge, labels)])
        if self.heading:
            width = max(width, self.frame.width)
        key = self._key(looks, decided, bool(outcomes.products))
        return facing(Figure(title, width, height, shapes, key), self.voice.spell.rtl)
