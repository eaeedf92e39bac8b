"""Tokens that may not come next: an end that is too early, and a repeat."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .candidate import Candidate
from .model import Choice, FiniteModel, Tokens
from .trace import Constraint, Entry

Choices = Sequence[Choice]


class Sifted(NamedTuple):
    """A row, parted into the tokens that may come next and those that may not."""

    allowed: Choices
    blocked: Sequence[tuple[Choice, Constraint]] = ()


@dataclass(frozen=True)
class Constraints:
    end: frozenset[str] = frozenset()
    prompt: Tokens = ()
    min_length: int = 0
    ngram: int = 0  # no run of this many tokens may come twice; 0 allows all
    rescales: bool = False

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
        repeats = [ngram[-1] for ngram in self.ngrams(tokens) if ngram[:-1] == stem]
        found: dict[str, Constraint] = dict.fromkeys(repeats, "no-repeat-ngram")
        if len(tokens) < self.min_length:
            found |= dict.fromkeys(self.end, "min-length")
        return found

    def most_barred(self, steps: int) -> int:
        """An upper bound for one row, within `steps` steps."""
        repeats = max(0, len(self.prompt) + steps - self.ngram) if self.ngram else 0
        return repeats + (len(self.end) if self.min_length else 0)

    def sift(self, tokens: Tokens, row: Choices) -> Sifted:
        if not self:
            return Sifted(row)
        barred = self.barred(tokens)
        if len(tokens) < self.min_length:
            barred |= {choice.token: "min-length" for choice in row if choice.last}
        allowed = [choice for choice in row if choice.token not in barred]
        blocked = [(choice, barred[choice.token]) for choice in row if choice.token in barred]
        if self.rescales and allowed and blocked:
            allowed = _rescaled(allowed, [choice for choice, _ in blocked])
        return Sifted(allowed, blocked)

    def apply(
        self, live: Sequence[Candidate], rows: Sequence[Choices]
    ) -> tuple[Sequence[Choices], list[Entry]]:
        """What is left of each live sequence's row, and what was blocked, best first."""
        if not self:
            return rows, []
        rows_left: list[Choices] = []
        blocked: list[Entry] = []
        for parent, row in zip(live, rows, strict=True):
            sifted = self.sift(parent.tokens, row)
            rows_left.append(sifted.allowed)
            for choice, constraint in sifted.blocked:
                blocked.append(Entry(parent.then(choice), "blocked", constraint))
        # Rounded, so that two equal scores keep their order on every machine.
        blocked.sort(key=lambda entry: -round(entry.candidate.score, 9))
        return rows_left, blocked


def _rescaled(allowed: Choices, blocked: Choices) -> list[Choice]:
    """Each p divided by what the blocked ones leave of 1, unlisted tokens included."""
    if all(choice.exact for choice in blocked):
        # A row whose numbers were rounded can sum to a little more than 1.
        left = max(1 - _exact_total(blocked), _exact_total(allowed))
        return [_divided(choice, left) for choice in allowed]
    top = max(choice.log for choice in allowed)
    log_left = top + math.log(math.fsum(math.exp(choice.log - top) for choice in allowed))
    unblocked = 1 - math.fsum(choice.probability for choice in blocked)
    if unblocked > 0:
        log_left = max(log_left, math.log(unblocked))
    return [Choice(choice.token, choice.log - log_left, None, choice.last) for choice in allowed]


def _exact_total(choices: Choices) -> Fraction:
    return sum((choice.exact() for choice in choices if choice.exact), Fraction(0))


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

    def choices(self, tokens: Tokens) -> Choices:
        return self.constraints.sift(tokens, self.model.choices(tokens)).allowed

    def state(self, tokens: Tokens) -> Hashable:
        constraints = self.constraints
        tokens_owed = max(0, constraints.min_length - len(tokens))
        history = constraints.stem(tokens), constraints.ngrams(tokens)
        return self.model.state(tokens), tokens_owed, history
