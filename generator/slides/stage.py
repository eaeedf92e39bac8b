"""Where a run's tree and its rows stand. It is settled once, so that nothing jumps."""

from collections.abc import Sequence

from ..analysis.moment import Moment
from ..figures.full_tree import Canvas, FullTree
from ..figures.living_tree import Frame, LivingTree, leaves
from ..figures.selection import lined_up
from ..figures.shapes import Figure, Move, Shape
from ..figures.text import text_width
from ..search.candidate import Candidate
from ..words.voice import Voice
from .lists import LETTER, STAR, SUM_ROOM, Area
from .slide import BODY_BOTTOM, BODY_TOP, LEFT, RIGHT, SCALE, SMALLEST

GUTTER = 16
SCALES = (1.6, 1.4, SCALE)  # a small tree is drawn larger
TREE_BESIDE, MOST_IN_FULL = 744, 16
FRAME = Frame(int((RIGHT - LEFT) / SCALE), 34, 26, 210)
MOST_ROWS, MISSES = 9, 2


def _least_rows(moment: Moment) -> int:
    return len(moment.step.beam) + len(moment.step.carried) + moment.block_matters


class Stage:
    def __init__(self, voice: Voice, moments: Sequence[Moment], steps: range) -> None:
        self.voice, self.moments = voice, moments
        self.living: dict[int, LivingTree] = {}
        for scale in SCALES:
            self.scale = scale
            self.full = self._full(TREE_BESIDE, BODY_BOTTOM - BODY_TOP)
            if self.full and self._names_fit(left := LEFT + self.full.width * self.scale + GUTTER):
                self.area = Area(left, BODY_TOP, RIGHT, BODY_BOTTOM)
                return
        wanted = (min(len(lined_up(m)), _least_rows(m) + MISSES) for m in moments[1:])
        self.area = Area.holding(min(MOST_ROWS, max(wanted)), LEFT, RIGHT, BODY_BOTTOM)
        room = self.area.top - BODY_TOP
        self.full = self._full(RIGHT - LEFT, room)
        height = self.full.height if self.full else max(self._grow(n, room / SCALE) for n in steps)
        self.area = self.area._replace(top=min(self.area.top, BODY_TOP + height * SCALE + GUTTER))

    def _full(self, width: float, height: float) -> FullTree | None:
        canvas = Canvas(int(width / self.scale), int(height / self.scale), MOST_IN_FULL)
        tree = FullTree.of(self.voice, self.moments, canvas)
        return tree if tree and tree.height <= canvas.tallest else None

    def _names_fit(self, left: float) -> bool:
        room = RIGHT - left - LETTER - STAR - SUM_ROOM
        every = (each.tokens for moment in self.moments for each in lined_up(moment))
        return all(text_width(self.voice.spell.text(t), True, SMALLEST) <= room for t in every)

    def _grow(self, number: int, tallest: float) -> float:
        """The living tree with as many leaves as there is room for. Gives its height."""
        moment = self.moments[number]
        for most in range(self.area.most_rows, 0, -1):
            self.living[number] = LivingTree(self.voice, moment, FRAME, most)
            height = self.living[number].figure("").height
            if height <= tallest:
                break
        return height

    def shown(self, number: int) -> list[Candidate]:
        """Those that get a row, best first."""
        moment, most = self.moments[number], self.area.most_rows
        carried = sorted(moment.step.carried, key=lambda each: each is not moment.any_loss)
        carried = carried[: max(most // 3, most - len(moment.step.beam) - 1)]
        chosen = {*carried, *leaves(moment, most - len(carried))}
        return [each for each in lined_up(moment) if each in chosen]

    def tree(self, number: int, decided: bool) -> list[Shape]:
        figure: Figure
        if self.full:
            figure = self.full.figure("", number, decided)
        else:
            figure = self.living[number].figure("", decided)
        return Move(LEFT, BODY_TOP, self.scale)(figure.shapes)
