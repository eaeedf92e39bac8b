"""The small tables on which a student's function is tried."""

from collections.abc import Iterator
from itertools import count
from random import Random

from ..exercises.bigrams import START, Bigrams
from ..exercises.random_tables import pick, random_probabilities, shuffled
from ..tables.markers import END

# For the random tables.
WORDS = ("red", "cats", "run", "far")
BRANCHES = 3
LEAST_PERCENT = 3
MARGIN = 1e-4  # numbers that are closer count as a tie

DESSERT: Bigrams = {
    START: {"ice": 0.4, "apple": 0.5, "fresh": 0.1},
    "apple": {"tart": 0.25, "pie": 0.4, "cake": 0.35},
    "ice": {"pops": 0.1, "cream": 0.9},
    "fresh": {"fruit": 0.7, "figs": 0.3},
}
THANKS: Bigrams = {
    START: {"thank": 0.35, "thanks": 0.65},
    "thanks": {END: 0.8, "again": 0.2},
    "thank": {"you": 0.9, "them": 0.1},
    "you": {END: 0.6, "all": 0.4},
    "them": {END: 0.6, "all": 0.4},
    "again": {END: 0.6, "all": 0.4},
    "all": {END: 1},
}
# A real model has a row after its end token too, and a decoder must leave that alone.
THANKS_AND_MORE: Bigrams = {**THANKS, END: {"and": 0.9, END: 0.1}}
# Two live sequences overtake one that has finished, which tells the conventions apart.
OVERTAKEN: Bigrams = {
    START: {"good": 0.7, "bye": 0.3},
    "bye": {END: 0.6, "now": 0.4},
    "good": {"old": 0.9, "day": 0.1},
    "old": {"days": 0.55, "times": 0.45},
    "now": {END: 1},
    "day": {END: 1},
    "days": {END: 1},
    "times": {END: 1},
}
ALL_TIED: Bigrams = {context: {"heads": 0.5, "tails": 0.5} for context in (START, "heads", "tails")}
# The whole beam finishes at once, before the last step.
ALL_END: Bigrams = {
    START: {"yes": 0.6, "no": 0.4},
    "yes": {END: 0.9, "please": 0.1},
    "no": {END: 0.8, "thanks": 0.2},
    "please": {END: 1},
    "thanks": {END: 1},
}


def random_tables(name: str, with_ends: bool) -> Iterator[Bigrams]:
    """Tables without end. A name gives the same ones every time."""
    for seed in count():
        yield _random_table(Random(f"{name} {seed}"), with_ends)


def _random_table(random: Random, with_ends: bool) -> Bigrams:
    bigrams = {}
    for context in (START, *WORDS):
        allowed = list(WORDS)
        if with_ends and context != START:
            allowed.append(END)
        tokens = pick(random, allowed, BRANCHES)
        probabilities = random_probabilities(random, BRANCHES, LEAST_PERCENT)
        bigrams[context] = dict(zip(tokens, shuffled(random, probabilities), strict=True))
    return bigrams
