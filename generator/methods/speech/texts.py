"""A text in the beam, its two sums, and the ways that lead to it. Every number is a logarithm."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache, reduce
from typing import NamedTuple, NoReturn

from ...search.candidate import START, Candidate
from ...search.model import Tokens
from ...source import Source

NEVER = -math.inf
# Sums that are equal on paper differ by less than this, as floats.
TIE = 1e-12

Frames = Sequence[Mapping[str, float]]  # ln p of each token, in each frame


@lru_cache(maxsize=2)
def frames_of(source: Source) -> Frames:
    return [row.logs for row in source.rows]


def ln_add(first: float, second: float) -> float:
    """ln of the sum of two probabilities, given their logarithms. It cannot underflow."""
    if first < second:
        first, second = second, first
    return first if second == NEVER else first + math.log1p(math.exp(second - first))


def ln_sum(logs: Iterable[float]) -> float:
    return reduce(ln_add, logs, NEVER)


def ties(first: float, second: float) -> bool:
    return abs(first - second) <= TIE * (1 + abs(first))


@dataclass(frozen=True, eq=False, slots=True)
class Spelled:
    """A text, as a shorter text and one more token. So its length costs nothing."""

    before: "Spelled | None" = field(repr=False)
    last: str | None
    states: tuple[Hashable, ...] = ()  # one for each rule on the text

    @property
    def key(self) -> "Key":
        return self.before, self.last

    @classmethod
    def of(cls, tokens: Tokens) -> "Spelled":
        text = NOTHING
        for token in tokens:
            text = cls(text, token)
        return text


Key = tuple[Spelled | None, str | None]  # it names a text that need not exist yet
NOTHING = Spelled(None, None)


@lru_cache(maxsize=1024)
def _tokens(text: Spelled) -> Tokens:
    tokens = []
    while text.before is not None and text.last is not None:
        tokens.append(text.last)
        text = text.before
    return tuple(reversed(tokens))


class Way(NamedTuple):
    """Some paths of a text in the beam, and the token that they take in this frame."""

    parent: "Prefix"
    token: str
    held: float  # the sum of those paths: one of the parent's two sums, or both
    log: float  # of the token in this frame

    @property
    def score(self) -> float:
        return self.held + self.log


@dataclass(frozen=True, eq=False, slots=True)
class Prefix(Candidate):
    """A text after some frames. Its `parent` is only the one of its first way."""

    text: Spelled
    in_blank: float  # the sum of its paths that end in a blank
    in_token: float  # and of the others
    ways: tuple[Way, ...] = field(default=(), repr=False)

    @classmethod
    def whole(cls, tokens: Tokens, score: float) -> "Prefix":
        """One that no search made."""
        return cls(0, None, START.choice, score, 0, Spelled.of(tokens), score, NEVER)

    @property
    def tokens(self) -> Tokens:
        return _tokens(self.text)

    @property
    def precise(self) -> Decimal:
        return Decimal(f"{self.score:.11e}")

    @property
    def lineage(self) -> NoReturn:
        raise ValueError("a text of speech is a sum over many paths, and has no single one")


EMPTY = Prefix(0, None, START.choice, 0.0, 0, NOTHING, in_blank=0.0, in_token=NEVER)


def prefixes(candidates: Sequence[Candidate]) -> list[Prefix]:
    """Those of a step of speech. Step 0 is the same in every trace, and holds a plain start."""
    return [candidate if isinstance(candidate, Prefix) else EMPTY for candidate in candidates]
