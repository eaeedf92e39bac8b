"""What a sampler makes of one row: temperature, then top-k, top-p and min-p.

A token that a rule on the text blocks is left out before any of these.

It is all in decimals, which every machine rounds alike, so a seed gives the same tokens on each.
"""

import math
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from itertools import accumulate
from typing import NamedTuple, get_args

from ...mistake import Mistake
from ...search.exact import as_typed
from ...search.model import Choice, Tokens
from ...search.trace import Constraint
from ...source import Part, Source
from .settings import Filter, Filters

DIGITS = Context(prec=40)
SLACK = Decimal("1e-30")  # two sums that are equal on paper differ by less


class Stretch(NamedTuple):
    """One token's part of the line from 0 to 1."""

    choice: Choice
    listed: float  # its share of the row, before the filters
    chance: float  # of being drawn, which is the length of its stretch
    dropped: Filter | Constraint | None
    low: float  # where its stretch begins
    lumped: int = 0  # if it stands for tokens that a recording does not name: how many


class Odds(NamedTuple):
    filters: Filters
    stretches: Sequence[Stretch]  # in row order
    total: float  # of the row, as the model gave it
    highs: Sequence[Decimal]  # where each stretch ends

    def pick(self, number: float) -> Stretch:
        return self.stretches[bisect(self.highs, Decimal(number))]

    @property
    def kept(self) -> list[Stretch]:
        return [stretch for stretch in self.stretches if not stretch.dropped]

    @property
    def blocked(self) -> list[Stretch]:
        return [stretch for stretch in self.stretches if stretch.dropped in get_args(Constraint)]

    @property
    def likeliest_first(self) -> list[Stretch]:
        return sorted(self.stretches, key=lambda stretch: -stretch.listed)

    @property
    def is_abridged(self) -> bool:
        """Whether it lacks numbers that a reader would need to work out the filters."""
        return any(stretch.lumped for stretch in self.stretches)

    def count(self, dropped: Filter | Constraint | None) -> int:
        """How many tokens that filter drops. With None, how many are kept."""
        alike = (stretch for stretch in self.stretches if stretch.dropped == dropped)
        return sum(stretch.lumped or 1 for stretch in alike)

    @property
    def is_rescaled(self) -> bool:
        """Whether the row's own numbers miss 1 by enough to show."""
        return abs(self.total - 1) > 5e-5 and not self.is_abridged


@dataclass(frozen=True)
class FilteredRow:
    """The odds of the row after `tokens`, as a lesson's prose sees them."""

    source: Source
    tokens: Tokens
    odds: Odds

    @property
    def kept(self) -> list[str]:
        """Likeliest first."""
        return [
            stretch.choice.token for stretch in self.odds.likeliest_first if not stretch.dropped
        ]

    def p(self, token: str) -> float:
        chances = {stretch.choice.token: stretch.chance for stretch in self.odds.stretches}
        if token not in chances:
            raise ValueError(f'"{token}" is not in that row')
        return chances[token]


def _probability(choice: Choice, shift: Decimal) -> Decimal:
    if choice.exact is None:
        return (as_typed(choice.log) - shift).exp()
    exact = choice.exact()
    return Decimal(exact.numerator) / exact.denominator


def _dropped(
    weights: Sequence[Decimal], filters: Filters, blocked: Mapping[int, Constraint]
) -> dict[int, Filter | Constraint]:
    """By place in the row. Of two that tie, the earlier counts as the likelier."""
    allowed = (place for place in range(len(weights)) if place not in blocked)
    left = sorted(allowed, key=lambda place: -weights[place])
    dropped: dict[int, Filter | Constraint] = dict(blocked)

    def keep(count: int, rule: Filter) -> None:
        dropped.update(dict.fromkeys(left[count:], rule))
        del left[count:]

    if filters.top_k is not None:
        keep(filters.top_k, "top-k")
    if filters.top_p is not None and filters.top_p < 1:
        running_sums = list(accumulate(weights[place] for place in left))
        wanted = as_typed(filters.top_p) * running_sums[-1] - SLACK
        keep(1 + bisect(running_sums, wanted), "top-p")
    if filters.min_p is not None:
        least = as_typed(filters.min_p) * (1 - SLACK)
        keep(len([place for place in left if weights[place] >= least]), "min-p")
    return dropped


def _weights(probabilities: Sequence[Decimal], temperature: float) -> list[Decimal]:
    """The highest is 1."""
    highest = max(probabilities)
    weights = [probability / highest for probability in probabilities]
    if temperature == 1:
        return weights
    power = 1 / as_typed(temperature)
    return [weight**power for weight in weights]


def odds(
    row: Sequence[Choice], filters: Filters, blocks: Sequence[tuple[Choice, Constraint]] = ()
) -> Odds:
    """At least one token of the row must not be blocked."""
    rule_of = {choice.token: rule for choice, rule in blocks}
    blocked = {
        place: rule_of[choice.token] for place, choice in enumerate(row) if choice.token in rule_of
    }
    with localcontext(DIGITS):
        # A row of logarithms may lie too far below 0 for even a decimal to hold their powers.
        shift = Decimal(0)
        if not any(choice.exact for choice in row):
            shift = as_typed(max(choice.log for choice in row))
        probabilities = [_probability(choice, shift) for choice in row]
        total = sum(probabilities)
        allowed = [Decimal(0) if place in blocked else p for place, p in enumerate(probabilities)]
        weights = _weights(allowed, filters.temperature)
        dropped = _dropped(weights, filters, blocked)
        for place in dropped:
            weights[place] = Decimal(0)
        running_sums = list(accumulate(weights))
        weight_left = running_sums[-1]
        highs = [running_sum / weight_left for running_sum in running_sums]
        stretches = [
            Stretch(
                choice=choice,
                listed=float(probabilities[place] / total),
                chance=float(weights[place] / weight_left),
                dropped=dropped.get(place),
                low=float(highs[place - 1]) if place else 0.0,
            )
            for place, choice in enumerate(row)
        ]
    return Odds(filters, stretches, float(total * shift.exp()), highs)


def recorded_odds(parts: Sequence[Part], filters: Filters) -> Odds:
    """The filters have been applied already, to the model's whole row."""
    with localcontext(DIGITS):
        running_sums = list(accumulate(as_typed(part.chance) for part in parts))
        if not running_sums[-1]:
            raise Mistake("In this recording, a sample has nothing to draw from. Record it again.")
        highs = [running_sum / running_sums[-1] for running_sum in running_sums]
    total = math.fsum(math.exp(part.log) for part in parts)
    stretches = [
        Stretch(
            choice=Choice(part.token or "", part.log),
            listed=math.exp(part.log) / total,
            chance=part.chance,
            dropped=part.dropped,
            low=float(low),
            lumped=part.count if part.token is None else 0,
        )
        for part, low in zip(parts, [Decimal(0), *highs], strict=False)
    ]
    return Odds(filters, stretches, total, highs)
