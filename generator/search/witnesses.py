"""Greedy and exhaustive search, written apart from the decoder so that they can check it.

They share no code with it but the model and the type of a sequence.
"""

import math
from fractions import Fraction

from .candidate import START, Candidate
from .model import Choice, Model


def greedy(model: Model, steps: int) -> Candidate:
    """Take the likeliest token each time; of equals, the first in the row."""
    sequence = START
    while len(sequence.tokens) < steps and (row := model.choices(sequence.tokens)):
        sequence = sequence.then(max(row, key=_likelihood))
        if sequence.choice.ends(model.end):
            break
    return sequence


def _likelihood(choice: Choice) -> Fraction | float:
    return choice.exact() if choice.exact else choice.log


def exhaustive(model: Model, steps: int, alpha: float = 0) -> list[Candidate]:
    """Every complete sequence, best first.

    A sequence is complete when it has finished or has `steps` tokens. Where none does either,
    the longest sequences count as complete.
    """
    finished: list[Candidate] = []
    level = [START]
    for _ in range(steps):
        longer = [each.then(choice) for each in level for choice in model.choices(each.tokens)]
        if not longer:
            level = [] if finished else level
            break
        finished += [each for each in longer if each.choice.ends(model.end)]
        level = [each for each in longer if not each.choice.ends(model.end)]
    return sorted(finished + level, key=lambda p: -p.score / math.pow(len(p.tokens), alpha))
