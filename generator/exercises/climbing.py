"""Hill climbing: change a random table bit by bit, until it has no flaw."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from .bigrams import Bigrams
from .random_tables import pick, random_below

LEAST_PERCENT = 4  # a nudge never takes a probability below this
MOST_NUDGE = 8  # in percent

# From a context to new random probabilities for the tokens that follow it.
MakeRow = Callable[[str], Mapping[str, float]]
# From a table to a weight above 0 for each condition that it fails.
FindFlaws = Callable[[Bigrams], Iterable[float]]


def climb(
    random: Random, contexts: Sequence[str], make_row: MakeRow, find_flaws: FindFlaws, tries: int
) -> Bigrams | None:
    """A table with no flaw, or None if so many tries give none.

    The first try is a random table. Each later one changes one row, and the change is kept unless
    it makes the table worse.
    """
    bigrams: Bigrams = {context: make_row(context) for context in contexts}
    weight = _total(find_flaws(bigrams), limit=math.inf)
    for _ in range(tries - 1):
        if weight == 0:
            break
        changed = _with_one_row_changed(random, bigrams, make_row)
        changed_weight = _total(find_flaws(changed), limit=weight)
        if changed_weight <= weight:
            bigrams = changed
            weight = changed_weight
    return bigrams if weight == 0 else None


def drift(
    random: Random, bigrams: Bigrams, make_row: MakeRow, find_flaws: FindFlaws, tries: int
) -> Bigrams:
    """Another table with no flaw, from one that has none. Each harmless change is kept."""
    for _ in range(tries):
        changed = _with_one_row_changed(random, bigrams, make_row)
        if not any(find_flaws(changed)):
            bigrams = changed
    return bigrams


def _total(weights: Iterable[float], limit: float) -> float:
    """The sum of the weights. It stops once past `limit`, which saves looking for more flaws."""
    total = 0.0
    for weight in weights:
        total += weight
        if total > limit:
            break
    return total


def _with_one_row_changed(random: Random, bigrams: Bigrams, make_row: MakeRow) -> Bigrams:
    context = list(bigrams)[random_below(random, len(bigrams))]
    row = None
    if random.random() < 0.5:
        row = _nudged(random, bigrams[context])
    if row is None:
        row = make_row(context)
    return {**bigrams, context: row}


def _nudged(random: Random, row: Mapping[str, float]) -> Mapping[str, float] | None:
    """The row with a few percent moved from one token to another, or None if too few are left."""
    giver, taker = pick(random, row, 2)
    amount = (1 + random_below(random, MOST_NUDGE)) / 100
    nudged = dict(row)
    nudged[giver] = round(row[giver] - amount, 2)
    nudged[taker] = round(row[taker] + amount, 2)
    if nudged[giver] < LEAST_PERCENT / 100:
        return None
    return nudged
