"""The small tables on which a student's decoder is tried."""

from functools import cache
from itertools import product
from random import Random
from typing import Literal, NamedTuple, get_args

from ..exercises.bigrams import START, Bigrams
from ..exercises.random_tables import pick, random_probabilities, shuffled
from ..exercises.ways import Finishing, Joining, Slip, Way, decode
from ..tables.markers import END

Stage = Literal["greedy", "beam", "end-tokens"]
STAGES: tuple[Stage, ...] = get_args(Stage)
SLIPS: tuple[Slip, ...] = get_args(Slip)
FINISHINGS: tuple[Finishing, ...] = get_args(Finishing)
# Every right way to treat finished sequences that is in use, the commonest first.
CONVENTIONS = [
    Way(finish=finish, stops=stops, joining=joining)
    for joining, finish, stops in product(get_args(Joining), FINISHINGS, (True, False))
]

# For the random tables.
WORDS = ("red", "cats", "run", "far")
BRANCHES = 3
LEAST_PERCENT = 3
MARGIN = 1e-4  # scores that are closer count as a tie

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


class Case(NamedTuple):
    """One call of the student's function, and the stage of the lab that it tests."""

    stage: Stage
    bigrams: Bigrams
    width: int
    steps: int


@cache
def cases() -> list[Case]:
    """All the cases, the simplest first.

    Each table is searched for one step, then for two, and so on. So the first case that a decoder
    fails tells the step at which it goes astray.
    """
    whole_searches = [
        Case("greedy", DESSERT, width=1, steps=2),
        *_random_cases("greedy", width=1, steps=3, count=1),
        Case("beam", DESSERT, width=2, steps=2),
        Case("beam", DESSERT, width=4, steps=2),
        *_random_cases("beam", width=2, steps=3, count=6),
        *_random_cases("beam", width=3, steps=3, count=3),
        Case("beam", ALL_TIED, width=2, steps=3),
        Case("end-tokens", THANKS_AND_MORE, width=2, steps=3),
        Case("end-tokens", THANKS, width=1, steps=4),
        Case("end-tokens", THANKS, width=2, steps=5),
        Case("end-tokens", OVERTAKEN, width=2, steps=4),
        *_random_cases("end-tokens", width=2, steps=4, count=6),
        *_random_cases("end-tokens", width=3, steps=4, count=6),
    ]
    return [case for search in whole_searches for case in _step_by_step(search)]


def _step_by_step(case: Case) -> list[Case]:
    """The case cut short after one step, after two, and so on up to the whole case."""
    return [case._replace(steps=steps) for steps in range(1, case.steps + 1)]


def _random_cases(stage: Stage, width: int, steps: int, count: int) -> list[Case]:
    """Cases on random tables without ties. They are the same every time."""
    found: list[Case] = []
    seed = 0
    while len(found) < count:
        bigrams = _random_table(Random(f"{stage} {width} {seed}"), stage)
        case = Case(stage, bigrams, width, steps)
        if not any(_has_tie(shorter) for shorter in _step_by_step(case)):
            found.append(case)
        seed += 1
    return found


def _random_table(random: Random, stage: Stage) -> Bigrams:
    bigrams = {}
    for context in (START, *WORDS):
        allowed = list(WORDS)
        if stage == "end-tokens" and context != START:
            allowed.append(END)
        tokens = pick(random, allowed, BRANCHES)
        probabilities = random_probabilities(random, BRANCHES, LEAST_PERCENT)
        bigrams[context] = dict(zip(tokens, shuffled(random, probabilities), strict=True))
    return bigrams


def _has_tie(case: Case) -> bool:
    """Whether a right decoder meets any tie, or a wrong one meets a tie that decides a fate."""
    if case.stage == "end-tokens":
        ways = [Way(finish=finish, stops=False) for finish in FINISHINGS]
    else:
        ways = [Way(slip) for slip in (None, *SLIPS)]
    for way in ways:
        notes = decode(case.bigrams, case.width, case.steps, way).notes
        closest = notes.closest_decision if way.slip else notes.closest_comparison
        if closest <= MARGIN:
            return True
    return False
