"""The branches that are alive at one step, for runs and screens too small for every candidate.

Tokens with no fork between them share a node, so the tree reads as text.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..analysis.moment import Moment
from ..search.candidate import START, Candidate
from ..words.names import Names
from ..words.spelling import GAP, cells
from ..words.voice import Voice
from . import nodes
from .bounds import bounds
from .nodes import HUB, TAIL, Look, Pill
from .palette import tone
from .selection import listed, misses, sprouts
from .shapes import (
    LINE_HEIGHT,
    Colour,
    Dot,
    Figure,
    KeyEntry,
    Label,
    Mark,
    Point,
    Shape,
    facing,
)
from .text import wrapped

MARGIN = 5
ROW_GAP, WIDEST_ROW_GAP, FAMILY_GAP = 4, 10, 5
FEW_LEAVES, MOST_LEAVES, MOST_OF_BEAM = 6, 9, 8
PRODUCT_ROOM = 84
MOST_DONE = 2  # sequences that finished at earlier steps
FAN, WIDEST_FAN = 2 * HUB + 26, 110  # the room between a parent and its children
STRETCHES = (200, 48, 32, 22, 15, 9)  # cells that a node may hold, from the kindest limit down


@dataclass(frozen=True)
class Frame:
    width: int
    gap: int  # between two nodes of the past
    longest_token: int
    root_room: int  # 0 sets the prompt above the tree


WIDE = Frame(900, 34, 30, 190)
NARROW = Frame(410, 20, 11, 0)


@dataclass
class _Branch:
    first: Candidate
    last: Candidate
    children: list["_Branch"]
    pill: Pill = field(default=Pill(0, 0, ()))

    def all(self) -> Iterator["_Branch"]:
        yield self
        for child in self.children:
            yield from child.all()


def leaves(moment: Moment, most: int = MOST_LEAVES) -> list[Candidate]:
    """The beam first, then the nearest miss, a child of every other parent, and more misses."""
    step = moment.step
    eldest, new = {each.parent: each for each in reversed(listed(moment))}, sprouts(moment)
    blocked = [each for each in new if step.fate(each) == "blocked"]
    named = [moment.loss, moment.run.winner if moment.is_last else None]
    chosen = dict.fromkeys(each for each in named if each and each.step == moment.number)
    wishes = (
        # A wide beam's answer can come from far down, and is the one to watch.
        *moment.run.winner.lineage[moment.number :][: len(step.beam) > MOST_OF_BEAM],
        *step.beam[:MOST_OF_BEAM],
        *moment.pruned,
        *blocked[: 2 * moment.block_matters],
        *misses(moment, 1),
        *(eldest[parent] for parent in step.parents if parent in eldest),
        *new,
    )
    for each in wishes:
        if len(chosen) < most:
            chosen.setdefault(each)
    return [each for each in new if each in chosen]


def _grown(tips: list[Candidate], parents: Mapping[Candidate, int]) -> _Branch:
    children: dict[Candidate, list[Candidate]] = {}
    for each in tips:
        while each.parent:
            known = each.parent in children
            children.setdefault(each.parent, []).append(each)
            each = START if known else each.parent

    def branch(first: Candidate) -> _Branch:
        last = first
        while last is not START and last not in parents and len(children.get(last, ())) == 1:
            (last,) = children[last]
        below = children.get(last, [])
        # In the order of their making, so that a branch keeps its side from step to step.
        in_order = below if last in parents else sorted(below, key=lambda each: each.id)
        return _Branch(first, last, list(map(branch, in_order)))

    return branch(START)


class LivingTree:
    def __init__(self, voice: Voice, moment: Moment, frame: Frame, most: int = MOST_LEAVES) -> None:
        self.voice, self.moment, self.frame = voice, moment, frame
        self.places = {each: n for n, each in enumerate(moment.step.parents)}
        self.leaves = leaves(moment, most)
        winner = moment.run.winner
        done = moment.before.all_finished if moment.before else []
        spare = min(MOST_DONE, most - len(self.leaves))
        earlier = [
            each for n, each in enumerate(done) if n < spare or (moment.is_last and each is winner)
        ]
        self.root = _grown(self.leaves + earlier, self.places)
        self.tokens = voice.spell.clipped(
            sorted({token for each in self.root.all() for token in self._readable(each.last)}),
            frame.longest_token,
        )
        columns = enumerate(zip(*(each.tokens for each in self.leaves), strict=True))
        self.shared = {n for n, tokens in columns if len(set(tokens)) == 1}
        self.row_gap = ROW_GAP if len(self.leaves) > FEW_LEAVES else WIDEST_ROW_GAP
        self.heading = [] if frame.root_room or not voice.prompt() else self._heading()
        self._fit()

    def _heading(self) -> list[str]:
        return nodes.root_lines(self.voice, self.frame.width - 2 * MARGIN, bold=False)

    def _readable(self, each: Candidate) -> Sequence[str]:
        return self.voice.spell.readable(each.tokens)

    def _is_leaf(self, branch: _Branch) -> bool:
        return branch.last.step == self.moment.number

    def _text(self, branch: _Branch, longest: int) -> str:
        spell, tokens = (
            self.voice.spell,
            self._readable(branch.last)[len(branch.first.tokens) - 1 :],
        )
        texts = [
            spell.spaced(token, last=n == len(tokens) - 1)
            if self.tokens[token] == spell.token(token) and (n or token in ("", " "))
            else " " + self.tokens[token]
            for n, token in enumerate(tokens)
        ]
        size, offset = sum(map(cells, texts)), len(branch.first.tokens) - 1
        middle = range(1 + (texts[0] == " "), len(texts) - 1)
        # What all the branches share goes first. The first token, where they part, always stays.
        for n in sorted(middle, key=lambda n: n + offset not in self.shared):
            if size > longest:
                size -= cells(texts[n])
                texts[n] = ""
        gapped = (text or f" {GAP}" * bool(texts[n - 1]) for n, text in enumerate(texts))
        return spell.directed("".join(gapped).lstrip(" "))

    def _fit(self) -> None:
        """Abridge the past until the tree fits. If it never does, give each parent its own line."""
        frame, run = self.frame, self.moment.run
        branches = list(self.root.all())
        tips = list(filter(self._is_leaf, branches))
        for each in tips:
            each.pill = Pill(
                0, 0, [self.tokens[self._readable(each.last)[-1]]], each.last in run.starred
            )
        if frame.root_room or self.moment.number == 1:
            lines = nodes.root_lines(self.voice, frame.root_room) if frame.root_room else []
            self.root.pill = Pill(0, 0, lines or [self.voice.say.text("figure-start")])
        self.leaf_room = max(each.pill.width for each in tips)
        room = frame.width - FAN - self.leaf_room - TAIL
        for longest in STRETCHES:
            for each in branches[1:]:
                if not self._is_leaf(each):
                    each.pill = Pill(0, 0, [self._text(each, longest)])
            if self._place_across(self.root, MARGIN) <= room:
                return
        self._flatten([each for each in branches[1:] if self._ends_past(each)], room)

    def _ends_past(self, branch: _Branch) -> bool:
        return branch.last in self.places or not (branch.children or self._is_leaf(branch))

    def _flatten(self, ends: list[_Branch], room: float) -> None:
        spell, left = self.voice.spell, MARGIN + self._width(self.root) + self.frame.gap
        room = max(104, room - left - 2 * nodes.PADDING)
        names = Names(spell, [each.last for each in ends], int(room) // 7, (0, 1), self.tokens)
        for each in ends:
            each.first = each.last.lineage[1]
            lines = wrapped(names.text(each.last), room, True)
            each.pill = Pill(0, 0, list(map(spell.directed, lines)))
        self.root.children = ends or self.root.children

    @staticmethod
    def _width(branch: _Branch) -> float:
        return branch.pill.width if branch.pill.lines else 8

    def _place_across(self, branch: _Branch, x: float) -> float:
        """Gives how far right the past reaches."""
        branch.pill = branch.pill._replace(x=x)
        right = x + self._width(branch)
        past = [each for each in branch.children if not self._is_leaf(each)]
        return max([right, *(self._place_across(each, right + self.frame.gap) for each in past)])

    def _place_down(self, branch: _Branch, top: float) -> float:
        """Gives the bottom of the band that the branch takes."""
        own = (branch.pill.height if branch.pill.lines else 0) + self.row_gap
        bottom = top
        for each in branch.children:
            bottom = self._place_down(each, bottom)
        if branch.children and own > bottom - top:
            bottom = top + (own - (bottom - top)) // 2
            for each in branch.children:
                bottom = self._place_down(each, bottom)
        ends = [each.pill.y for each in branch.children[:1] + branch.children[-1:]]
        bottom = max(bottom, top + own)
        y = min(max(sum(ends) / 2, top + own / 2), bottom - own / 2) if ends else top + own / 2
        branch.pill = branch.pill._replace(y=round(y))
        return bottom + FAMILY_GAP * (branch.last in self.places)

    def figure(self, title: str, decided: bool = True) -> Figure:
        moment, say = self.moment, self.voice.say
        bend = self._place_across(self.root, MARGIN)
        spare = self.frame.width - bend - self.leaf_room - TAIL - PRODUCT_ROOM
        column = bend + max(FAN, min(WIDEST_FAN, spare))
        height = self._place_down(self.root, 3 + LINE_HEIGHT * len(self.heading))
        lines: list[Shape] = []
        front: list[Shape] = [
            Label(MARGIN, LINE_HEIGHT * (n + 0.5), line, "soft")
            for n, line in enumerate(self.heading)
        ]
        answer = set(moment.run.winner.lineage) if decided and moment.is_last else set()
        ribbon: list[Point] = []
        looks: set[Look] = set()
        starred = False
        for parent, branch in self._pairs(None, self.root):
            each, now = branch.last, self._is_leaf(branch)
            if now:
                branch.pill = branch.pill._replace(x=column)
            pill = branch.pill._replace(starred=branch.pill.starred and decided)
            look, colour = self._look(branch, decided)
            looks.update([look] if pill.lines else [])
            starred |= pill.starred
            drawn: list[Mark] = [Dot(9, pill.y, 5, "ink")]
            if pill.lines:
                drawn = nodes.draw(pill, look, colour)
            if parent:
                start = parent.pill.x + self._width(parent)
                route = [(start - 4, parent.pill.y), (bend + 12 if now else start, parent.pill.y)]
                route.append((pill.x + 2, pill.y))
                lines.append(
                    nodes.edge(route, nodes.share(moment, branch.first), look, colour, now)
                )
                if each in answer and (branch.children or each is moment.run.winner):
                    ribbon += [*route[1:], (pill.right + 4 * (not branch.children), pill.y)]
            if now:
                at = column + self.leaf_room + 6, pill.y
                drawn.append(nodes.factor(say, moment, each, look, at))
            if each in self.places:
                drawn += nodes.hub(pill, self.places[each])
            front.append(nodes.node(each, drawn))
        ends = [
            (b.last, (column + self.leaf_room + 6, b.pill.y))
            for b in self.root.all()
            if self._is_leaf(b)
        ]
        products = (
            nodes.products(moment, ends, self.frame.width, self.voice.spell.rtl) if decided else []
        )
        shapes = [*([nodes.ribbon(ribbon)] if ribbon else []), *lines, *front, *products]
        width = max([column + self.leaf_room + TAIL, *(bounds(each)[2] for each in products)])
        key = nodes.key(say, looks, starred, bool(answer), bool(products))
        built = sum(moment.step.fate(each) != "blocked" for each in self.leaves)
        if (count := len(moment.step.candidates)) > built:
            note = say.text("key-drawn", drawn=built, n=count)
            key.append(KeyEntry([Label(15, 9, GAP, "soft", "middle")], note))
        figure = Figure(
            title, max(width, self.frame.width * bool(self.heading)), height, shapes, key
        )
        return facing(figure, self.voice.spell.rtl)

    def _pairs(
        self, parent: _Branch | None, branch: _Branch
    ) -> Iterator[tuple[_Branch | None, _Branch]]:
        yield parent, branch
        for child in branch.children:
            yield from self._pairs(branch, child)

    def _look(self, branch: _Branch, decided: bool) -> tuple[Look, Colour]:
        each = branch.last
        if self._is_leaf(branch):
            look = nodes.look_now(self.moment, each, decided)
            return look, tone(self.places[each.parent or START])
        if each in self.places:
            return "parent", tone(self.places[each])
        if decided and each in self.moment.pushed_out:
            return "abandoned", "line"
        return "trunk" if branch.children else "done", "ink"
