"""A run's tree at each step: in full where it fits, and otherwise its living branches."""

from collections.abc import Sequence
from typing import NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import Candidate
from ..words.voice import Voice
from .full_tree import ABOVE, BESIDE, FullTree
from .living_tree import NARROW, WIDE, LivingTree
from .shapes import Figure


class Tree(NamedTuple):
    figure: Figure
    candidates: Sequence[Candidate]  # those that are drawn with their fate


class Trees:
    def __init__(self, voice: Voice, moments: Sequence[Moment]) -> None:
        self.voice, self.moments = voice, moments
        narrower = FullTree.of(voice, moments, BESIDE)
        self.beside = narrower is not None  # whether the ranking has room at its side
        self.full = narrower or FullTree.of(voice, moments, ABOVE)

    def wide(self, title: str, number: int) -> Tree:
        """At step 0 it shows what the start may become, and nothing of who survives."""
        step, decided = max(number, 1), number > 0
        if self.full:
            return Tree(self.full.figure(title, step, decided), self.full.drawn(step))
        living = LivingTree(self.voice, self.moments[step], WIDE)
        return Tree(living.figure(title, decided), living.leaves)

    def narrow(self, title: str, number: int) -> Figure:
        living = LivingTree(self.voice, self.moments[max(number, 1)], NARROW)
        return living.figure(title, decided=number > 0)
