"""The small tables on which a student's decoder is tried."""

from collections.abc import Iterator
from functools import cache
from itertools import count, product
from random import Random
from typing import Literal, NamedTuple, get_args

from ..exercises.bigrams import Bigrams
from ..exercises.random_tables import pick, shares
from ..exercises.ways import Finishing, Slip, Way, decode
from ..tables.markers import END

Stage = Literal["greedy", "beam", "end-tokens"]
STAGES: tuple[Stage, ...] = get_args(Stage)
SLIPS: tuple[Slip, ...] = get_args(Slip)
JOINS: tuple[Literal["always", "if-too-few", "if-none"], ...] = ("always", "if-too-few", "if-none")
FINISHINGS: tuple[Finishing, ...] = get_args(Finishing)
# Every way to treat finished sequences that is in use, the commonest first.
CONVENTIONS = [
    Way(None, f, stops, join) for join, f, stops in product(JOINS, FINISHINGS, (True, False))
]
WORDS = ("red", "cats", "run", "far")
MARGIN = 1e-4

DESSERT: Bigrams = {
    "": {"ice": 0.4, "apple": 0.5, "fresh": 0.1},
    "apple": {"tart": 0.25, "pie": 0.4, "cake": 0.35},
    "ice": {"pops": 0.1, "cream": 0.9},
    "fresh": {"fruit": 0.7, "figs": 0.3},
}
THANKS: Bigrams = {
    "": {"thank": 0.35, "thanks": 0.65},
    "thanks": {END: 0.8, "again": 0.2},
    "thank": {"you": 0.9, "them": 0.1},
    **{token: {END: 0.6, "all": 0.4} for token in ("you", "them", "again")},
    "all": {END: 1},
}
# Two live sequences overtake one that has finished, which tells the conventions apart.
OVERTAKEN: Bigrams = {
    "": {"good": 0.7, "bye": 0.3},
    "bye": {END: 0.6, "now": 0.4},
    "good": {"old": 0.9, "day": 0.1},
    "old": {"days": 0.55, "times": 0.45},
    **{token: {END: 1} for token in ("now", "day", "days", "times")},
}
LEVEL: Bigrams = {context: {"heads": 0.5, "tails": 0.5} for context in ("", "heads", "tails")}


class Case(NamedTuple):
    stage: Stage
    rows: Bigrams
    width: int
    steps: int


def _random_rows(random: Random, ends: bool) -> Bigrams:
    def row(context: str) -> dict[str, float]:
        tokens = pick(random, [*WORDS, *[END] * (ends and bool(context))], 3)
        return {
            t: (n + 2) / 100
            for t, n in zip(tokens, pick(random, shares(random, 3, 94), 3), strict=True)
        }

    return {context: row(context) for context in ("", *WORDS)}


def _tie_free(stage: Stage, width: int, steps: int) -> Iterator[Bigrams]:
    """Tables on which no tie decides anything, for a right decoder or a wrong one."""
    ends = stage == "end-tokens"
    ways = (
        [Way(finish=each, stops=False) for each in FINISHINGS]
        if ends
        else [Way(s) for s in (None, *SLIPS)]
    )
    for seed in count():
        rows = _random_rows(Random(f"{stage} {width} {seed}"), ends)
        tried = ((way, decode(rows, width, n, way)) for way in ways for n in range(1, steps + 1))
        if all(
            (run.notes.closest_decision if way.slip else run.notes.closest_comparison) > MARGIN
            for way, run in tried
        ):
            yield rows


@cache
def cases() -> list[Case]:
    """The smallest first. Each table is searched for one step, then for two, and so on."""
    whole = [Case("greedy", DESSERT, 1, 2), Case("greedy", next(_tie_free("greedy", 1, 3)), 1, 3)]
    whole += [Case("beam", DESSERT, width, 2) for width in (2, 4)]
    for width, tables in ((2, 6), (3, 3)):
        drawn = _tie_free("beam", width, 3)
        whole += [Case("beam", next(drawn), width, 3) for _ in range(tables)]
    whole.append(Case("beam", LEVEL, 2, 3))
    # A real model has a row after its end token too, and a decoder must leave that alone.
    whole += [
        Case("end-tokens", {**THANKS, END: {"and": 0.9, END: 0.1}}, 2, 3),
        Case("end-tokens", THANKS, 1, 4),
        Case("end-tokens", THANKS, 2, 5),
        Case("end-tokens", OVERTAKEN, 2, 4),
    ]
    for width in (2, 3):
        drawn = _tie_free("end-tokens", width, 4)
        whole += [Case("end-tokens", next(drawn), width, 4) for _ in range(6)]
    return [each._replace(steps=n) for each in whole for n in range(1, each.steps + 1)]
