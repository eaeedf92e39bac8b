"""Random tables, and a search among them for one that meets some conditions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import TypeVar

from .bigrams import Bigrams

SYLLABLES = (
    *("ba", "do", "fi", "gu", "ke", "lo", "mi", "nu"),
    *("po", "ra", "su", "te", "vo", "wa", "ye", "zi"),
)
LEAST_PERCENT = 4
PATIENCE = 500  # changes to one table, before a fresh one is drawn
T = TypeVar("T")


def pick(random: Random, items: Iterable[T], count: int) -> list[T]:
    # Of Random's methods, only random() is promised to give the same numbers in every Python.
    return sorted(items, key=lambda _: random.random())[:count]


def shares(random: Random, count: int, total: int) -> list[int]:
    """Whole numbers from 1 up that sum to `total`, the largest first."""
    edges = [0, *sorted(pick(random, range(1, total), count - 1)), total]
    return sorted((high - low for low, high in pairwise(edges)), reverse=True)


def _nudged(random: Random, row: Mapping[str, float]) -> Mapping[str, float] | None:
    """With a few hundredths moved from one token to another."""
    (giver, taker), share = pick(random, row, 2), (1 + int(8 * random.random())) / 100
    moved = {giver: round(row[giver] - share, 2), taker: round(row[taker] + share, 2)}
    return {**row, **moved} if moved[giver] >= LEAST_PERCENT / 100 else None


def climb(
    random: Random,
    contexts: Sequence[str],
    row: Callable[[str], dict[str, float]],
    faults: Callable[[Bigrams], float],
    tries: int,
    patience: int = PATIENCE,
) -> Bigrams | None:
    """Change one row at a time, and keep each change that adds no fault, until none is left."""
    rows: Bigrams = {}
    least = 0.0
    for attempt in range(tries):
        if fresh := attempt % patience == 0:
            changed: Bigrams = {context: row(context) for context in contexts}
        else:
            context = contexts[int(random.random() * len(contexts))]
            nudged = random.random() < 0.5 and _nudged(random, rows[context])
            changed = {**rows, context: nudged or row(context)}
        if (found := faults(changed)) <= least or fresh:
            rows, least = changed, found
        if not least:
            return rows
    return None
