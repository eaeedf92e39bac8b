"""An axis with round numbers on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..words.numbers import number


def _round_interval(low: float, high: float, most: int) -> float:
    """The smallest round number that divides the range into at most `most` parts."""
    extent = max(high - low, 1e-4 * abs(high))  # closer ticks would be printed alike
    if high - low <= 1e-9:  # a single value has no range, so its size is used
        extent = abs(high) or 1
    unit = 10 ** math.floor(math.log10(extent / most))
    intervals: list[float] = [unit * multiple for multiple in (1, 2, 5, 10, 20)]
    return next(interval for interval in intervals if extent / interval <= most)


@dataclass(frozen=True)
class Scale:
    ticks: list[float]
    start: int  # the pixel of the first tick
    stop: int  # the pixel of the last tick

    @classmethod
    def over(cls, values: Sequence[float], start: int, stop: int, most: int = 5) -> "Scale":
        """A scale that holds all the values, in about `most` intervals."""
        low = min(values)
        high = max(values)
        interval = _round_interval(low, high, most)
        first = math.floor(round(low / interval, 6))
        last = max(first + 1, math.ceil(round(high / interval, 6)))
        return cls([multiple * interval for multiple in range(first, last + 1)], start, stop)

    def at(self, value: float) -> int:
        """The pixel at which `value` lies."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + round(share * (self.stop - self.start), 6))

    @property
    def tick_labels(self) -> list[tuple[int, str]]:
        """The pixel and the text of each tick."""
        return [(self.at(tick), number(tick)) for tick in self.ticks]
