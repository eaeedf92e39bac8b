"""Sampling: draw each token at random, in proportion to its probability."""

from bisect import bisect
from itertools import accumulate
from random import Random

from .model import Model
from .trace import START, Candidate


def sample(model: Model, steps: int, random: Random) -> Candidate:
    sequence = START
    while len(sequence.tokens) < steps and (row := model.choices(sequence.tokens)):
        totals = list(accumulate(choice.probability for choice in row))
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        choice = row[bisect(totals, random.random() * totals[-1], hi=len(row) - 1)]
        sequence = sequence.then(choice)
        if choice.token in model.end:
            break
    return sequence
