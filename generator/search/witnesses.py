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
    for _ in range(steps):
        row = model.choices(sequence.tokens)
        if not row:
            break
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
    live = [START]
    for _ in range(steps):
        longer = [parent.then(choice) for parent in live for choice in model.choices(parent.tokens)]
        if not longer:
            if finished:
                live = []  # they are dead ends
            break
        finished += [sequence for sequence in longer if sequence.choice.ends(model.end)]
        live = [sequence for sequence in longer if not sequence.choice.ends(model.end)]

    def final_score(sequence: Candidate) -> float:
        return sequence.score / math.pow(len(sequence.tokens), alpha)

    return sorted(finished + live, key=final_score, reverse=True)
