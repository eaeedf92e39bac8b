"""Tokens that may not come next: an end that is too early, and a repeat."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..methods.beam.settings import BeamSettings
from .candidate import Candidate
from .model import Choice, FiniteModel, Tokens
from .settings import Constraint
from .trace import Block

Rows = Sequence[Sequence[Choice]]


class Sifted(NamedTuple):
    allowed: Sequence[Choice]
    blocked: Sequence[tuple[Choice, Constraint]] = ()


@dataclass(frozen=True)
class Constraints:
    end: frozenset[str] = frozenset()
    prompt: Tokens = ()
    min_length: int = 0
    ngram: int = 0
    rescales: bool = False

    @classmethod
    def of(cls, settings: BeamSettings, end: frozenset[str], prompt: Tokens = ()) -> "Constraints":
        return cls(
            end,
            prompt,
            settings.min_length,
            settings.no_repeat_ngram,
            settings.blocked == "rescale",
        )

    def __bool__(self) -> bool:
        return bool(self.min_length or self.ngram)

    def ngrams(self, tokens: Tokens) -> frozenset[Tokens]:
        history = self.prompt + tokens
        starts = range(len(history) - self.ngram + 1) if self.ngram else ()
        return frozenset(history[start : start + self.ngram] for start in starts)

    def stem(self, tokens: Tokens) -> Tokens:
        """The tokens with which the next one makes an n-gram."""
        return (self.prompt + tokens)[1 - self.ngram :] if self.ngram > 1 else ()

    def barred(self, tokens: Tokens) -> dict[str, Constraint]:
        """The tokens that may not follow `tokens`."""
        stem = self.stem(tokens)
        repeats = [each[-1] for each in self.ngrams(tokens) if each[:-1] == stem]
        found: dict[str, Constraint] = dict.fromkeys(repeats, "no-repeat-ngram")
        if len(tokens) < self.min_length:
            found |= dict.fromkeys(self.end, "min-length")
        return found

    def most_barred(self, steps: int) -> int:
        """An upper bound for one row, within `steps` steps."""
        repeats = max(0, len(self.prompt) + steps - self.ngram) if self.ngram else 0
        return repeats + (len(self.end) if self.min_length else 0)

    def sift(self, tokens: Tokens, row: Sequence[Choice]) -> Sifted:
        if not self:
            return Sifted(row)
        barred = self.barred(tokens)
        if len(tokens) < self.min_length:
            barred |= {each.token: "min-length" for each in row if each.last}
        allowed = [each for each in row if each.token not in barred]
        blocked = [(each, barred[each.token]) for each in row if each.token in barred]
        if self.rescales and allowed and blocked:
            allowed = _rescaled(allowed, [each for each, _ in blocked])
        return Sifted(allowed, blocked)

    def apply(self, live: Sequence[Candidate], rows: Rows) -> tuple[Rows, list[Block]]:
        """What is left of each live sequence's row, and what was blocked, best first."""
        if not self:
            return rows, []
        sifted = [self.sift(each.tokens, row) for each, row in zip(live, rows, strict=True)]
        blocks = [
            Block(parent.then(choice), constraint)
            for parent, each in zip(live, sifted, strict=True)
            for choice, constraint in each.blocked
        ]
        blocks.sort(key=lambda block: -round(block.candidate.score, 9))
        return [each.allowed for each in sifted], blocks


def _rescaled(allowed: Sequence[Choice], blocked: Sequence[Choice]) -> list[Choice]:
    """Each p divided by what the blocked ones leave of 1, unlisted tokens included."""
    taken = [each.exact() for each in blocked if each.exact]
    if len(taken) == len(blocked):
        # A row whose numbers were rounded can sum to a little more than 1.
        left = max(1 - sum(taken), sum(each.exact() for each in allowed if each.exact))
        return [_divided(each, Fraction(left)) for each in allowed]
    top = max(each.log for each in allowed)
    shift = top + math.log(math.fsum(math.exp(each.log - top) for each in allowed))
    if (rest := 1 - math.fsum(each.probability for each in blocked)) > 0:
        shift = max(shift, math.log(rest))
    return [Choice(each.token, each.log - shift, None, each.last) for each in allowed]


def _divided(choice: Choice, left: Fraction) -> Choice:
    exact = choice.exact
    log = choice.log - (math.log(left.numerator) - math.log(left.denominator))
    return Choice(choice.token, log, (lambda: exact() / left) if exact else None, choice.last)


@dataclass(frozen=True)
class Constrained:
    """A model without its blocked tokens, so that the true best sequence obeys them too."""

    model: FiniteModel
    constraints: Constraints

    @property
    def end(self) -> frozenset[str]:
        return self.model.end

    def choices(self, tokens: Tokens) -> Sequence[Choice]:
        return self.constraints.sift(tokens, self.model.choices(tokens)).allowed

    def state(self, tokens: Tokens) -> Hashable:
        given = self.constraints
        owed = max(0, given.min_length - len(tokens))
        return self.model.state(tokens), owed, given.stem(tokens), given.ngrams(tokens)
