"""A search's tree at each step: in full where it fits, and otherwise its living branches."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import Candidate
from ..words.voice import Voice
from .full_tree import ABOVE, BESIDE, FullTree
from .living_tree import NARROW, WIDE, LivingTree
from .nodes import Telling
from .shapes import Figure


class Tree(NamedTuple):
    wide: Figure
    narrow: Figure | None = None  # for a phone, where the other would be too wide
    candidates: Sequence[Candidate] = ()  # those that the wide one draws with their fate
    leaves_room: bool = False  # for a ranking at its side


# Given a title and the number of a step.
DrawTree = Callable[[str, int], Tree]


class Trees:
    def __init__(self, voice: Voice, moments: Sequence[Moment]) -> None:
        self.voice = voice
        self.moments = moments
        beside = FullTree.of(voice, moments, BESIDE)
        self.leaves_room = beside is not None
        self.full = beside or FullTree.of(voice, moments, ABOVE)

    def draw(self, title: str, number: int) -> Tree:
        """At step 0 it shows what the start may become, and nothing of who survives."""
        step = max(number, 1)
        telling = Telling(decided=number > 0)
        narrow = LivingTree(self.voice, self.moments[step], NARROW).figure(title, telling)
        if self.full:
            wide = self.full.figure(title, step, telling)
            return Tree(wide, narrow, self.full.drawn(step), self.leaves_room)
        living = LivingTree(self.voice, self.moments[step], WIDE)
        return Tree(living.figure(title, telling), narrow, living.leaves)
