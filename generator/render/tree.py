"""Where each node of a run's tree stands. It is settled once, so no node moves between steps."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ..analysis.moment import Moment
from ..search.trace import Candidate
from .figure import MONO, mono_width
from .formats import score
from .spelling import spelling

NODE = 22
PITCH = 26
FAMILY_GAP = 8
TOP = 24
LANE = 6
STAR = 14
LONGEST_LABEL = 16
MOST_WIDTH = 720
MOST_COLUMNS = 6
FEWEST_COLUMNS = 3


@dataclass(frozen=True)
class Node:
    candidate: Candidate
    fate: str
    label: str
    score: str
    starred: bool
    y: int
    edge: str = ""  # the path from its parent, with x = 0 at the column's left side


@dataclass(frozen=True)
class Column:
    moment: Moment
    nodes: list[Node]
    width: int
    gap: int  # before it, for the edges

    @property
    def bottom(self) -> int:
        return self.nodes[-1].y + NODE + (18 if self.moment.hidden else 0)


@dataclass(frozen=True)
class View:
    """The columns that one step's figure shows."""

    columns: list[tuple[int, Column]]  # each with its x
    alive: frozenset[Candidate]  # in the beam, or on the way to it

    @property
    def width(self) -> int:
        x, column = self.columns[-1]
        return x + column.width + 2

    @property
    def height(self) -> int:
        return max(column.bottom for _, column in self.columns) + 2

    def state(self, node: Node) -> str:
        if node.fate == "kept":
            return "on" if node.candidate in self.alive else "old"
        return node.fate if node.fate in ("cut", "finished") else "pruned"

    @cached_property
    def drawn(self) -> list[tuple[int, Column, list[tuple[str, Node]]]]:
        return [(x, c, [(self.state(node), node) for node in c.nodes]) for x, c in self.columns]

    @property
    def styles(self) -> set[str]:
        nodes = [pair for _, _, pairs in self.drawn for pair in pairs]
        return {state for state, _ in nodes} | {"star" for _, node in nodes if node.starred}


def _lanes(spans: list[tuple[int, int, int]]) -> list[int]:
    """How far left each family's trunk runs, so that no two edges cross.

    A span is the y of a parent, of its first child and of its last.
    """
    lanes = [0] * len(spans)
    for n in range(1, len(spans)):  # a parent above its family passes left of the family before
        if spans[n][0] <= spans[n - 1][2] + FAMILY_GAP:
            lanes[n] = lanes[n - 1] + 1
    for n in range(len(spans) - 2, -1, -1):  # and one below it, left of the family after
        if spans[n][0] >= spans[n + 1][1] - FAMILY_GAP:
            lanes[n] = lanes[n + 1] + 1
    return lanes


def _column(moment: Moment, before: Column | None) -> Column:
    spell, starred = spelling(moment.run.table), moment.run.starred
    if before is None:
        start = Node(moment.shown[0], "kept", "start", "", False, TOP)
        return Column(moment, [start], mono_width(start.label) + 12, 0)
    children: dict[Candidate | None, list[Candidate]] = {}
    for each in moment.shown:
        children.setdefault(each.parent, []).append(each)
    families = [(n.y, children[n.candidate]) for n in before.nodes if n.candidate in children]
    tops = list(accumulate((len(f) * PITCH + FAMILY_GAP for _, f in families), initial=TOP))
    lanes = _lanes(
        [(y, top, top + (len(f) - 1) * PITCH) for (y, f), top in zip(families, tops, strict=False)]
    )
    gap, middle = 22 + LANE * max(lanes), NODE // 2
    nodes = [
        Node(
            each,
            moment.step.fate(each),
            spell.token(each.token, LONGEST_LABEL),
            score(each.score, 2),
            each in starred,
            y := top + place * PITCH,
            f"M{-gap} {parent_y + middle}H{-11 - LANE * lane}V{y + middle}H0",
        )
        for (parent_y, family), top, lane in zip(families, tops, lanes, strict=False)
        for place, each in enumerate(family)
    ]
    width = max(mono_width(n.label) + STAR * n.starred + (MONO - 1) * len(n.score) for n in nodes)
    return Column(moment, nodes, max(width + 22, 100 if moment.hidden else 0), gap)


class Tree:
    def __init__(self, moments: list[Moment]) -> None:
        self.columns: list[Column] = []
        for moment in moments:
            self.columns.append(_column(moment, self.columns[-1] if self.columns else None))
        counts = range(MOST_COLUMNS, FEWEST_COLUMNS, -1)
        self.count = next((n for n in counts if self._widest(n) <= MOST_WIDTH), FEWEST_COLUMNS)
        self.span = self._widest(self.count)
        self.views = [self._view(step) for step in range(len(moments))]

    def _window(self, step: int, count: int) -> list[tuple[int, Column]]:
        window = self.columns[max(0, step + 1 - count) : step + 1]
        placed, x = [], 2 - window[0].gap
        for column in window:
            placed.append((x + column.gap, column))
            x += column.gap + column.width
        return placed

    def _widest(self, count: int) -> int:
        windows = (self._window(step, count) for step in range(len(self.columns)))
        return max(View(window, frozenset()).width for window in windows)

    def _view(self, step: int) -> View:
        window, moment = self._window(step, self.count), self.columns[step].moment
        alive: set[Candidate] = set()
        for each in (*moment.kept, *moment.all_finished):
            ancestor: Candidate | None = each
            while ancestor and ancestor not in alive and len(ancestor.tokens) > step - self.count:
                alive.add(ancestor)
                ancestor = ancestor.parent
        return View(window, frozenset(alive))
