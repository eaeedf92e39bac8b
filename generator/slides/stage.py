"""Where a search's tree and its list stand. They keep their places through a step's slides."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..analysis.moment import Moment
from ..figures.bounds import bounds_of_all
from ..figures.full_tree import Canvas, FullTree
from ..figures.living_tree import NARROW, LivingTree
from ..figures.nodes import Telling
from ..figures.shapes import TEXT_SIZE, Figure, Label, Move, Shape, marks
from ..search.candidate import Candidate
from ..words.spelling import GAP
from .choice import most_needed
from .lists import Listed
from .maker import ABOVE, Area, SlideMaker

GUTTER = 20
LARGE_SCALES = (1.8, 1.6, 1.4)  # a small tree is drawn larger than it has to be
FULL_WIDTHS = (744, 680)  # of a full tree that has the list at its side
LIST_WIDTHS = (500, 600, 690)  # beside a living tree
WIDEST_LIST = 780
MOST_IN_FULL = 16  # candidates of one step
MOST_LEAVES = 13


class Shown(NamedTuple):
    """What the slides of one step show."""

    moment: Moment
    named: Sequence[Candidate]  # by their sentences
    listed: Listed


class PlacedTree(NamedTuple):
    draw: Callable[[Telling], Figure]
    move: Move

    def shapes(self, telling: Telling) -> list[Shape]:
        return self.move(self.draw(telling).shapes)


class Places(NamedTuple):
    tree: PlacedTree | None  # None where the list needs the whole width
    list_area: Area


def scales(maker: SlideMaker, large: Sequence[float]) -> list[float]:
    """From the largest down to the one that gives the smallest type."""
    least = maker.smallest / TEXT_SIZE
    return [*(scale for scale in large if scale > least), least]


def full_tree(maker: SlideMaker, last: int, area: Area, scale: float) -> FullTree | None:
    """Every candidate up to the step `last`, if they fit."""
    canvas = Canvas(int(area.width / scale), int(area.height / scale), MOST_IN_FULL)
    tree = FullTree.of(maker.voice, maker.moments[: last + 1], canvas)
    return tree if tree and tree.height <= canvas.tallest else None


def living_trees(maker: SlideMaker, shown: Shown, width: float) -> Iterator[LivingTree]:
    """First with all that may be drawn, then with no finished sequences and ever fewer leaves."""
    moment = shown.moment
    frame = NARROW._replace(width=int(width))
    at_most = min(MOST_LEAVES, len(shown.listed.sequences))
    for most in range(at_most, 0, -1):
        lines = most_needed(moment, shown.named, most)
        leaves = [line for line in lines if line not in moment.step.carried]
        if not leaves:
            return
        if most == at_most and moment.before and moment.before.all_finished:
            yield LivingTree(maker.voice, moment, frame, leaves)
        yield LivingTree(maker.voice, moment, frame, leaves, most_done=0)


def _is_abridged(figure: Figure) -> bool:
    return any(GAP in mark.text for mark in marks(figure.shapes) if isinstance(mark, Label))


class Stage:
    """The full tree stands still from step to step. A living tree is placed for each step."""

    def __init__(self, maker: SlideMaker, area: Area, steps: Sequence[Shown]) -> None:
        self.maker = maker
        self.area = area
        self.full = self._full(steps)

    def _move(self, height: float, scale: float) -> Move:
        return Move(
            self.area.left, self.area.top + ABOVE * (self.area.height - height * scale), scale
        )

    def _on_the_right(self, width: float) -> Area:
        return self.area._replace(left=self.area.right - width)

    def _full(self, steps: Sequence[Shown]) -> tuple[FullTree, float] | None:
        maker, area = self.maker, self.area
        # Where the best sequence is lost, the later columns show what it would have become.
        last = maker.run.last if maker.run.lost_at in maker.steps else maker.steps[-1]
        for scale in scales(maker, LARGE_SCALES):
            for width in FULL_WIDTHS:
                room = area._replace(right=area.left + width)
                tree = full_tree(maker, last, room, scale)
                if tree is None:
                    break
                left_over = area.width - tree.width * scale - GUTTER
                if all(shown.listed.is_whole_in(left_over, maker.smallest) for shown in steps):
                    return tree, scale
        return None

    def _list_width(self, listed: Listed) -> float:
        """The least that holds the whole names, or else one that holds them abridged."""
        smallest = self.maker.smallest
        for width in LIST_WIDTHS:
            if listed.is_whole_in(width, smallest):
                return width
        for width in (LIST_WIDTHS[-1], WIDEST_LIST):
            if listed.names(width, smallest):
                return width
        return self.area.width

    def _living(self, shown: Shown, width: float) -> PlacedTree | None:
        """It is drawn larger only if it then loses no leaf and no word."""
        *larger, least = scales(self.maker, LARGE_SCALES[1:2])
        for scale in (*larger, least):
            for tree in living_trees(self.maker, shown, width / scale):
                figures = [tree.figure("", Telling(decided)) for decided in (False, True)]
                _, _, right, _ = bounds_of_all(figures[1].shapes)
                height = max(figure.height for figure in figures)
                if right * scale > width + GUTTER / 2:
                    break
                fits = height * scale <= self.area.height
                if fits and (scale == least or not _is_abridged(figures[1])):
                    return PlacedTree(partial(tree.figure, ""), self._move(height, scale))
                if scale != least:
                    break
        return None

    def places(self, shown: Shown) -> Places:
        if self.full:
            full, scale = self.full
            draw = partial(full.figure, "", shown.moment.number)
            tree = PlacedTree(draw, self._move(full.height, scale))
            return Places(tree, self._on_the_right(self.area.width - full.width * scale - GUTTER))
        list_width = self._list_width(shown.listed)
        tree_width = self.area.width - list_width - GUTTER
        if tree_width > 0 and (living := self._living(shown, tree_width)):
            return Places(living, self._on_the_right(list_width))
        return Places(None, self.area)
