"""An axis with round numbers on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..words.numbers import number


@dataclass(frozen=True)
class Scale:
    ticks: list[float]
    start: int
    stop: int

    @classmethod
    def over(cls, values: Sequence[float], start: int, stop: int, most: int = 5) -> "Scale":
        low, high = min(values), max(values)
        spread = max(high - low, 1e-4 * abs(high)) if high - low > 1e-9 else abs(high) or 1
        unit = 10 ** math.floor(math.log10(spread / most))
        step = next(unit * size for size in (1, 2, 5, 10, 20) if spread / (unit * size) <= most)
        first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
        return cls([n * step for n in range(first, max(last, first + 1) + 1)], start, stop)

    def at(self, value: float) -> int:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + round(share * (self.stop - self.start), 6))

    @property
    def marks(self) -> list[tuple[int, str]]:
        return [(self.at(tick), number(tick)) for tick in self.ticks]
