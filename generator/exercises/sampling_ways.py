"""The ways in which students apply a temperature and top-p, and draw a token, right and wrong."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from ..arithmetic import add_up

# The catalogue explains each as mistake-NAME.
SamplingSlip = Literal["never-draws", "no-temperature", "no-top-p", "top-p-first", "top-p-short"]
Chances = Mapping[str, float]


class Filtered(NamedTuple):
    """The tokens of a row that can be drawn."""

    chances: Chances  # in the order of the row
    closest_decision: float  # the smallest difference that decided which tokens are kept


class Drawn(NamedTuple):
    token: str
    closest_decision: float  # how near the number fell to another token's part of the line


def filtered(
    row: Chances, temperature: float, top_p: float, slip: SamplingSlip | None = None
) -> Filtered:
    """The row after the temperature and top-p, as a student does it who makes this slip."""
    power = 1 if slip == "no-temperature" else 1 / temperature
    chances = _rescaled({token: p**power for token, p in row.items()})
    if slip == "no-top-p":
        return Filtered(chances, closest_decision=1)

    tested = row if slip == "top-p-first" else chances
    likeliest_first = sorted(tested, key=lambda token: -tested[token])
    probabilities = [tested[token] for token in likeliest_first]
    sums = list(accumulate(probabilities))
    short_of_top_p = sum(1 for total in sums[:-1] if total < top_p)
    count = max(1, short_of_top_p) if slip == "top-p-short" else short_of_top_p + 1

    kept = {token: p for token, p in chances.items() if token in likeliest_first[:count]}
    gaps = [abs(total - top_p) for total in sums[:-1]]
    gaps += [higher - lower for higher, lower in pairwise(probabilities[: count + 1])]
    return Filtered(_rescaled(kept), min(gaps, default=1))


def drawn(chances: Chances, number: float, slip: SamplingSlip | None = None) -> Drawn:
    """The token on whose part of the line the number falls."""
    if slip == "never-draws":
        return Drawn(max(chances, key=lambda token: chances[token]), closest_decision=1)
    borders = list(accumulate(chances.values()))[:-1]
    place = sum(1 for border in borders if border <= number)
    gaps = [abs(border - number) for border in borders]
    return Drawn(list(chances)[place], min(gaps, default=1))


def _rescaled(weights: Chances) -> Chances:
    total = add_up(weights.values())
    return {token: weight / total for token, weight in weights.items()}
