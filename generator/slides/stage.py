"""Where a run's tree and its rows stand. It is settled once, so that nothing jumps."""

from collections.abc import Sequence

from ..analysis.moment import Moment
from ..figures.full_tree import Canvas, FullTree
from ..figures.living_tree import Frame, LivingTree, leaves
from ..figures.shapes import Figure, Move, Shape
from ..figures.text import text_width
from ..search.trace import Candidate
from ..words.voice import Voice
from .lists import LETTER, STAR, SUM_ROOM, Area
from .slide import BODY_BOTTOM, BODY_TOP, LEFT, RIGHT, SCALE, SMALLEST

GUTTER = 16
TALLEST = int((BODY_BOTTOM - BODY_TOP) / SCALE)
BESIDE = Canvas(620, TALLEST, 16)
FRAME = Frame(int((RIGHT - LEFT) / SCALE), 34, 26, 210)
MOST_ROWS, MISSES = 9, 2


class Stage:
    def __init__(self, voice: Voice, moments: Sequence[Moment], steps: range) -> None:
        self.voice, self.moments = voice, moments
        self.living: dict[int, LivingTree] = {}
        self.full = FullTree.of(voice, moments, BESIDE)
        if self.full and self.full.height <= TALLEST and self._names_fit(self.full):
            self.area = Area(LEFT + self.full.width * SCALE + GUTTER, BODY_TOP, RIGHT, BODY_BOTTOM)
            return
        wanted = (min(len(m.step.candidates), len(m.step.beam) + MISSES) for m in moments[1:])
        self.area = Area.holding(min(MOST_ROWS, max(wanted)), LEFT, RIGHT, BODY_BOTTOM)
        tallest = (self.area.top - BODY_TOP) / SCALE
        self.full = FullTree.of(voice, moments, Canvas(FRAME.width, int(tallest), MOST_ROWS))
        if self.full and self.full.height <= tallest:
            height = self.full.height
        else:
            self.full = None
            height = max(self._grow(number, tallest) for number in steps)
        self.area = self.area._replace(top=min(self.area.top, BODY_TOP + height * SCALE + GUTTER))

    def _names_fit(self, tree: FullTree) -> bool:
        room = RIGHT - LEFT - tree.width * SCALE - GUTTER - LETTER - STAR - SUM_ROOM
        every = (each.tokens for moment in self.moments for each in moment.step.candidates)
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
        """The candidates that get a row, best first."""
        return leaves(self.moments[number], self.area.most_rows)

    def tree(self, number: int, decided: bool) -> list[Shape]:
        figure: Figure
        if self.full:
            figure = self.full.figure("", number, decided)
        else:
            figure = self.living[number].figure("", decided)
        return Move(LEFT, BODY_TOP, SCALE)(figure.shapes)
