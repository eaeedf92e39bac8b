"""Where a search's tree and its list stand. It is settled once, so that nothing jumps."""

from collections.abc import Sequence

from ..analysis.moment import Moment
from ..figures.full_tree import Canvas, FullTree
from ..figures.living_tree import Frame, LivingTree, leaves
from ..figures.selection import lined_up
from ..figures.shapes import Move, Shape
from ..figures.text import text_width
from ..search.candidate import Candidate
from ..words.voice import Voice
from .lists import LETTER, STAR, SUM_ROOM, Area
from .slide import BODY_BOTTOM, BODY_TOP, LEFT, RIGHT, SCALE, SMALLEST

GUTTER = 16
SCALES = (1.6, 1.4, SCALE)  # a small tree is drawn larger
TREE_BESIDE = 744  # the width of a tree that has the list at its side
MOST_IN_FULL = 16  # candidates of one step
FRAME = Frame(width=int((RIGHT - LEFT) / SCALE), gap=34, longest_token=26, root_room=210)
MOST_ITEMS = 9  # under a tree
MISSES = 2


def _items_wanted(moment: Moment) -> int:
    needed = len(moment.step.beam) + len(moment.step.carried)
    if moment.block_matters:
        needed += 1
    return min(len(lined_up(moment)), needed + MISSES)


class Stage:
    """The list stands beside the full tree if both fit, and otherwise under a tree."""

    def __init__(self, voice: Voice, moments: Sequence[Moment], steps: range) -> None:
        self.voice = voice
        self.moments = moments
        self.living: dict[int, LivingTree] = {}
        cuts = max(len(moment.step.groups) for moment in moments)
        body = Area(LEFT, BODY_TOP, RIGHT, BODY_BOTTOM, cuts)
        for scale in SCALES:
            self.scale = scale
            self.full = self._full(TREE_BESIDE, BODY_BOTTOM - BODY_TOP)
            if self.full:
                self.area = body._replace(left=LEFT + self.full.width * scale + GUTTER)
                if self._names_fit():
                    return
        wanted = max(_items_wanted(moment) for moment in moments[1:])
        self.area = body.holding(min(MOST_ITEMS, wanted))
        room = self.area.top - BODY_TOP
        self.full = self._full(RIGHT - LEFT, room)
        if self.full:
            height = self.full.height
        else:
            height = max(self._grow(number, room / SCALE) for number in steps)
        tree_bottom = BODY_TOP + height * SCALE
        list_top = min(self.area.top, tree_bottom + GUTTER)
        # Even the smallest tree can be too tall. Then the list gives up a line.
        self.area = self.area._replace(top=max(list_top, tree_bottom))

    def _full(self, width: float, height: float) -> FullTree | None:
        canvas = Canvas(int(width / self.scale), int(height / self.scale), MOST_IN_FULL)
        tree = FullTree.of(self.voice, self.moments, canvas)
        return tree if tree and tree.height <= canvas.tallest else None

    def _names_fit(self) -> bool:
        room = RIGHT - self.area.left - LETTER - STAR - SUM_ROOM
        sequences = (line.tokens for moment in self.moments for line in lined_up(moment))
        names = (self.voice.spell.text(tokens) for tokens in sequences)
        return all(text_width(name, True, SMALLEST) <= room for name in names)

    def _grow(self, number: int, tallest: float) -> float:
        """The living tree with as many leaves as there is room for. Gives its height."""
        moment = self.moments[number]
        for most in range(self.area.most_items, 0, -1):
            tree = LivingTree(self.voice, moment, FRAME, most)
            self.living[number] = tree
            height = max(tree.figure("", decided).height for decided in (False, True))
            if height <= tallest:
                break
        return height

    def shown(self, number: int) -> list[Candidate]:
        """Those that the list has room for, in the order of the ranking."""
        moment, most = self.moments[number], self.area.most_items
        loss_first = sorted(moment.step.carried, key=lambda other: other is not moment.any_loss)
        carried = loss_first[: max(most // 3, most - len(moment.step.beam) - 1)]
        chosen = {*carried, *leaves(moment, most - len(carried))}
        return [line for line in lined_up(moment) if line in chosen]

    def tree(self, number: int, decided: bool) -> list[Shape]:
        if self.full:
            figure = self.full.figure("", number, decided)
        else:
            figure = self.living[number].figure("", decided)
        return Move(LEFT, BODY_TOP, self.scale)(figure.shapes)
