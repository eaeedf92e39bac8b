"""The marking scheme: a student fills in boxes, and each right box earns one point."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...mistake import printable
from ...search.model import Tokens

# What is written in one box: a number, or some sequences in any order.
Written = float | tuple[Tokens, ...]
# Every exam has these two boxes. The others hold the working.
ANSWER = "answer"
SCORE = "score"


class Attempt(NamedTuple):
    """One student's work on one table, right or wrong."""

    boxes: Mapping[str, Written]  # by name, in the order of the sheet
    closest_decision: float = math.inf  # the smallest difference that decided what is in a box

    @property
    def answer(self) -> tuple[Tokens, ...]:
        """The best sequence alone, or all the samples."""
        answer = self.boxes[ANSWER]
        assert isinstance(answer, tuple)
        return answer


def is_same(first: Written, second: Written, tolerance: float) -> bool:
    if isinstance(first, tuple) and isinstance(second, tuple):
        return sorted(first) == sorted(second)
    assert not isinstance(first, tuple) and not isinstance(second, tuple)
    return abs(first - second) <= tolerance


def wrong_boxes(attempt: Attempt, right: Attempt, tolerance: float) -> list[str]:
    """The names of the boxes that earn no point, in the order of the sheet."""
    return [
        name
        for name, expected in right.boxes.items()
        if not is_same(attempt.boxes[name], expected, tolerance)
    ]


def typed(sequences: Iterable[Tokens], comma: str = ", ") -> str:
    """Sequences as a student types them into a box."""
    return printable(comma.join(" ".join(tokens) for tokens in sequences))
