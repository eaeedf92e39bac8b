"""How two arms' times compare, batch by batch."""

import math
from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

DRAWS = 2000
FEWEST_FOR_OUTLIERS = 4
# A batch is set aside if its ratio lies this many deviations from the median, and this far too.
DEVIATIONS, LEAST_FACTOR = 3, 1.5


class Ratio(NamedTuple):
    value: float
    interval: tuple[float, float] | None  # 95%, from a bootstrap over the paired batches
    set_aside: list[int]  # the batches, from 1, at which the machine held up one arm


def _outliers(pairs: Sequence[tuple[float, float]]) -> list[int]:
    if len(pairs) < FEWEST_FOR_OUTLIERS:
        return []
    logs = [math.log(ours / theirs) for ours, theirs in pairs]
    gaps = [abs(each - median(logs)) for each in logs]
    limit = max(DEVIATIONS * 1.4826 * median(gaps), math.log(LEAST_FACTOR))
    return [n for n, gap in enumerate(gaps, 1) if gap > limit]


def _of_sums(pairs: Sequence[tuple[float, float]]) -> float:
    return sum(ours for ours, _ in pairs) / sum(theirs for _, theirs in pairs)


def time_ratio(seconds: Sequence[float], baseline: Sequence[float]) -> Ratio:
    every = list(zip(seconds, baseline, strict=True))
    aside, random = _outliers(every), Random(0)
    pairs = [pair for n, pair in enumerate(every, 1) if n not in aside]
    cuts = quantiles((_of_sums(random.choices(pairs, k=len(pairs))) for _ in range(DRAWS)), n=40)
    return Ratio(_of_sums(pairs), (cuts[0], cuts[-1]) if len(pairs) > 1 else None, aside)
