"""How two arms' times compare, batch by batch."""

import math
from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

RESAMPLES = 2000
FEWEST_FOR_OUTLIERS = 4
# A batch is set aside if its ratio lies this many deviations from the median, and this far too.
DEVIATIONS = 3
LEAST_FACTOR = 1.5
DEVIATION_PER_MEDIAN_GAP = 1.4826  # in a normal distribution

Pair = tuple[float, float]  # the seconds that an arm and its baseline took for one batch


class TimeRatio(NamedTuple):
    """An arm's time divided by its baseline's."""

    value: float
    interval: tuple[float, float] | None  # 95%, from a bootstrap over the paired batches
    set_aside: list[int]  # the batches, from 1, at which the machine held up one arm


def _outliers(pairs: Sequence[Pair]) -> list[int]:
    """The numbers, from 1, of the batches whose ratio is far from the usual one."""
    if len(pairs) < FEWEST_FOR_OUTLIERS:
        return []
    logs = [math.log(ours / theirs) for ours, theirs in pairs]
    gaps = [abs(log - median(logs)) for log in logs]
    limit = max(DEVIATIONS * DEVIATION_PER_MEDIAN_GAP * median(gaps), math.log(LEAST_FACTOR))
    return [number for number, gap in enumerate(gaps, 1) if gap > limit]


def _ratio_of_sums(pairs: Sequence[Pair]) -> float:
    return sum(ours for ours, _ in pairs) / sum(theirs for _, theirs in pairs)


def _interval(pairs: Sequence[Pair]) -> tuple[float, float] | None:
    if len(pairs) < 2:
        return None
    random = Random(0)
    ratios = [_ratio_of_sums(random.choices(pairs, k=len(pairs))) for _ in range(RESAMPLES)]
    cuts = quantiles(ratios, n=40)  # in steps of 2.5%
    return cuts[0], cuts[-1]


def time_ratio(seconds: Sequence[float], baseline: Sequence[float]) -> TimeRatio:
    """Compare two arms' times for the same batches, leaving out the outliers."""
    pairs = list(zip(seconds, baseline, strict=True))
    set_aside = _outliers(pairs)
    kept = [pair for number, pair in enumerate(pairs, 1) if number not in set_aside]
    return TimeRatio(_ratio_of_sums(kept), _interval(kept), set_aside)
