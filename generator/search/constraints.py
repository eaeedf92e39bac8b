"""Tokens that may not come next: an end that is too early, a repeat, or a forbidden text."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from .candidate import Candidate
from .model import Choice, Conventions, FiniteModel, Model, Tokens
from .pattern import Pattern
from .text_rule import TextRule, Written, as_a_piece, as_a_word
from .trace import Constraint, Entry
from .word_list import WordList

Choices = Sequence[Choice]


class Sifted(NamedTuple):
    """A row, parted into the tokens that may come next and those that may not."""

    allowed: Choices
    blocked: Sequence[tuple[Choice, Constraint]] = ()


TextRules = tuple[TextRule[Any], ...]


@lru_cache(maxsize=8)  # a long list of words takes time to prepare
def text_rules(words: tuple[str, ...] | None, pattern: str | None, written: Written) -> TextRules:
    rules: list[TextRule[Any]] = []
    if words:
        rules.append(WordList(words, written))
    if pattern:
        rules.append(Pattern(pattern, written))
    return tuple(rules)


@dataclass(frozen=True)
class Constraints:
    end: frozenset[str] = frozenset()
    prompt: Tokens = ()
    min_length: int = 0
    ngram: int = 0  # no run of this many tokens may come twice; 0 allows all
    rescales: bool = False
    rules: TextRules = ()
    # A text has to obey its rules when the sequence cannot go on. These two tell when that is.
    steps: int = 0
    finite: Model | None = None

    @classmethod
    def on_the_text(
        cls, model: Conventions, steps: int, words: tuple[str, ...] | None, pattern: str | None
    ) -> "Constraints":
        rules = text_rules(words, pattern, as_a_piece if model.pieces else as_a_word)
        return cls(model.end, model.prompt, rules=rules, steps=steps, finite=model.finite)

    def __bool__(self) -> bool:
        return bool(self.min_length or self.ngram or self.rules)

    @property
    def awaited(self) -> frozenset[str]:
        return frozenset(token for rule in self.rules for token in rule.awaited)

    def is_whole(self, tokens: Tokens, choice: Choice) -> bool:
        """Whether nothing can follow `tokens` and this one more."""
        if choice.ends(self.end) or len(tokens) + 1 == self.steps:
            return True
        return self.finite is not None and not self.finite.choices((*tokens, choice.token))

    def of_the_text(self, tokens: Tokens) -> Tokens:
        """An end token writes nothing."""
        return tuple(token for token in tokens if token not in self.end)

    def broken_by(self, tokens: Tokens) -> TextRule[Any] | None:
        """The first rule that these tokens do not obey, as a whole text."""
        text = self.of_the_text(tokens)
        return next((rule for rule in self.rules if not rule.allows(text)), None)

    def _forbidden(self, rule: TextRule[Any], tokens: Tokens, row: Choices) -> Iterator[str]:
        before = rule.state(tokens)
        for choice in row:
            state = before if choice.token in self.end else rule.after(before, choice.token)
            is_allowed = rule.may_go_on(state)
            if is_allowed and self.is_whole(tokens, choice):
                is_allowed = rule.may_end(state)
            if not is_allowed:
                yield choice.token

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
        """An upper bound for one row, within `steps` steps. It leaves out the text's rules."""
        repeats = max(0, len(self.prompt) + steps - self.ngram) if self.ngram else 0
        return repeats + (len(self.end) if self.min_length else 0)

    def sift(self, tokens: Tokens, row: Choices) -> Sifted:
        if not self:
            return Sifted(row)
        barred = self.barred(tokens)
        if len(tokens) < self.min_length:
            barred |= {choice.token: "min-length" for choice in row if choice.last}
        for rule in self.rules:
            barred = dict.fromkeys(self._forbidden(rule, tokens, row), rule.name) | barred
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
        blocked.sort(key=by_score)
        return rows_left, blocked


def by_score(entry: Entry) -> float:
    """A key for best first. It is rounded, so that equal scores keep their order everywhere."""
    return -round(entry.candidate.score, 9)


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
        rule_states = tuple(rule.state(tokens) for rule in constraints.rules)
        # The last step has to end the text, so up to there the length matters too.
        length = min(len(tokens), constraints.steps) if constraints.rules else None
        return self.model.state(tokens), tokens_owed, history, rule_states, length
