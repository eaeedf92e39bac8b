"""The parts of a random table: tokens in a random order, and probabilities that add up to 1.

Only `Random.random` is used. Python promises the same numbers in every version for that method
alone, and a seed must always give the same table.
"""

from collections.abc import Iterable
from itertools import pairwise
from random import Random
from typing import TypeVar

SYLLABLES = (
    *("ba", "do", "fi", "gu", "ke", "lo", "mi", "nu"),
    *("po", "ra", "su", "te", "vo", "wa", "ye", "zi"),
)
Item = TypeVar("Item")


def random_below(random: Random, limit: int) -> int:
    """A whole number from 0 to `limit` - 1."""
    return int(random.random() * limit)


def shuffled(random: Random, items: Iterable[Item]) -> list[Item]:
    """The items in a random order."""
    return sorted(items, key=lambda _: random.random())


def pick(random: Random, items: Iterable[Item], count: int) -> list[Item]:
    """`count` of the items, in a random order."""
    return shuffled(random, items)[:count]


def random_shares(random: Random, count: int, total: int) -> list[int]:
    """`count` whole numbers from 1 up that add up to `total`, the largest first."""
    cuts = sorted(pick(random, range(1, total), count - 1))
    shares = [high - low for low, high in pairwise([0, *cuts, total])]
    return sorted(shares, reverse=True)


def random_probabilities(random: Random, count: int, least_percent: int) -> list[float]:
    """`count` multiples of 0.01 that add up to 1, the largest first."""
    reserved = least_percent - 1  # since a share is at least 1
    shares = random_shares(random, count, 100 - reserved * count)
    return [(share + reserved) / 100 for share in shares]
