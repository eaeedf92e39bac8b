"""What a search needs from a model."""

import math
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

Tokens = tuple[str, ...]


class Choice(NamedTuple):
    """A token that may come next, and the natural logarithm of its probability."""

    token: str
    log: float
    # Called only to settle a near tie. None where the model gave the logarithm itself.
    exact: Callable[[], Fraction] | None = None
    last: bool = False  # it finishes this sequence, whether or not it is an end token

    def ends(self, end: frozenset[str]) -> bool:
        return self.last or self.token in end

    @property
    def probability(self) -> float:
        return math.exp(self.log)


class Model(Protocol):
    @property
    def end(self) -> frozenset[str]:
        """The tokens that finish a sequence."""

    def choices(self, tokens: Tokens) -> Sequence[Choice]:
        """What may follow `tokens`, in row order. Nothing, at a dead end."""


class FiniteModel(Model, Protocol):
    """A model that can tell when two sequences have the same future."""

    def state(self, tokens: Tokens) -> Hashable:
        """Equal for sequences that every continuation treats alike."""


class Conventions(NamedTuple):
    """What a search has to know of a model, apart from its rows."""

    end: frozenset[str]
    prompt: Tokens = ()  # it stands before every sequence, and counts towards a repeat
    pieces: bool = False  # whether its tokens are parts of words, and carry their own spaces
    finite: Model | None = None  # the model itself, if all its rows are known
    tokens_of: Callable[[str], Sequence[str]] = str.split  # of a phrase
