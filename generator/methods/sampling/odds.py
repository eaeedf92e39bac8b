"""What a sampler makes of one row: temperature, then top-k, top-p and min-p.

It is all in decimals, which every machine rounds alike, so a seed gives the same tokens on each.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from ...search.exact import as_typed
from ...search.model import Choice
from ...search.settings import COUNT, SHARE, Range, Setting, check_all

Filter = Literal["top-k", "top-p", "min-p"]
DIGITS = Context(prec=40)
SLACK = Decimal("1e-30")  # two sums that are equal on paper differ by less
HEAT = Range(
    float, "from 0.001 to 1000. For greedy search, set top_k to 1", lambda x: 0.001 <= x <= 1000
)
FLOOR = Range(float, "from 0 to 1", lambda x: 0 <= x <= 1)


@dataclass(frozen=True)
class Filters:
    temperature: Annotated[float, Setting(HEAT, "Raise each p to the power 1 / this.")] = 1.0
    top_k: Annotated[int | None, Setting(COUNT, "Keep this many of the likeliest tokens.")] = None
    top_p: Annotated[
        float | None, Setting(SHARE, "Keep the fewest tokens whose sum reaches this.")
    ] = None
    min_p: Annotated[
        float | None, Setting(FLOOR, "Keep the tokens with p >= this x the highest.")
    ] = None

    def __post_init__(self) -> None:
        check_all(self)


class Entry(NamedTuple):
    choice: Choice
    listed: float  # its share of the row
    chance: float  # of being drawn
    dropped: Filter | None
    low: float  # it is drawn from here, up to the next entry's low


class Odds(NamedTuple):
    filters: Filters
    entries: Sequence[Entry]  # in row order
    total: float  # of the row, as the model gave it
    highs: Sequence[Decimal]

    def pick(self, draw: float) -> Entry:
        return self.entries[bisect(self.highs, Decimal(draw))]

    @property
    def kept(self) -> list[Entry]:
        return [each for each in self.entries if not each.dropped]


def _probability(choice: Choice, shift: Decimal) -> Decimal:
    if choice.exact is None:
        return (as_typed(choice.log) - shift).exp()
    exact = choice.exact()
    return Decimal(exact.numerator) / exact.denominator


def _dropped(weights: Sequence[Decimal], filters: Filters) -> dict[int, Filter]:
    """By place in the row. Of two that tie, the earlier counts as the likelier."""
    left = sorted(range(len(weights)), key=lambda n: -weights[n])
    dropped: dict[int, Filter] = {}

    def keep(count: int, rule: Filter) -> None:
        dropped.update(dict.fromkeys(left[count:], rule))
        del left[count:]

    if filters.top_k is not None:
        keep(filters.top_k, "top-k")
    if filters.top_p is not None and filters.top_p < 1:
        sums = list(accumulate(weights[n] for n in left))
        keep(1 + bisect(sums, as_typed(filters.top_p) * sums[-1] - SLACK), "top-p")
    if filters.min_p is not None:
        least = as_typed(filters.min_p) * (1 - SLACK)
        keep(sum(weights[n] >= least for n in left), "min-p")
    return dropped


def odds(row: Sequence[Choice], filters: Filters) -> Odds:
    with localcontext(DIGITS):
        # A row of logarithms may lie too far below 0 for even a decimal to hold their powers.
        shift = as_typed(0 if any(each.exact for each in row) else max(each.log for each in row))
        given = [_probability(each, shift) for each in row]
        top, total, power = max(given), sum(given), 1 / as_typed(filters.temperature)
        weights = [(each / top) ** power if power != 1 else each / top for each in given]
        dropped = _dropped(weights, filters)
        weights = [Decimal(0) if n in dropped else each for n, each in enumerate(weights)]
        sums = list(accumulate(weights))
        highs = [each / sums[-1] for each in sums]
        entries = [
            Entry(choice, float(p / total), float(weight / sums[-1]), dropped.get(n), float(low))
            for n, (choice, p, weight, low) in enumerate(
                zip(row, given, weights, [Decimal(0), *highs], strict=False)
            )
        ]
    return Odds(filters, entries, float(total * shift.exp()), highs)
