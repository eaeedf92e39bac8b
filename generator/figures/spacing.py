"""Blocks in a column or a row, each as near to where it belongs as the others allow."""

from collections.abc import Sequence
from typing import NamedTuple


class _Stack(NamedTuple):
    """Blocks that touch, one under another, and so move as one."""

    sum_of_wishes: float  # each block has a wish for the top of the whole stack
    blocks: int
    height: float

    @property
    def wished_top(self) -> float:
        return self.sum_of_wishes / self.blocks

    def under(self, upper: "_Stack") -> "_Stack":
        """The two stacks as one."""
        wishes = self.sum_of_wishes + (upper.sum_of_wishes - self.blocks * upper.height)
        return _Stack(wishes, self.blocks + upper.blocks, self.height + upper.height)

    def runs_into(self, upper: "_Stack", room: float) -> bool:
        upper_bottom = max(0, upper.wished_top) + upper.height
        return upper_bottom > min(self.wished_top, room - self.height)


def spaced_out(middles: Sequence[float], heights: Sequence[float], room: float) -> list[float]:
    """The tops of blocks that keep their order, do not overlap, and lie nearest to `middles`."""
    stacks: list[_Stack] = []
    for middle, height in zip(middles, heights, strict=True):
        stack = _Stack(middle - height / 2, 1, height)
        while stacks and stack.runs_into(stacks[-1], room):
            stack = stack.under(stacks.pop())
        stacks.append(stack)
    tops: list[float] = []
    for stack in stacks:
        top = max(0, min(stack.wished_top, room - stack.height))
        placed = len(tops)
        for height in heights[placed : placed + stack.blocks]:
            tops.append(top)
            top += height
    return tops
