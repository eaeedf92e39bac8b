"""The rule that a text holds certain phrases, and how far a sequence has got with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...search.model import Tokens
from ...search.text_rule import TextRule


class Progress(NamedTuple):
    held: frozenset[Tokens]  # the phrases that the sequence holds whole
    begun: Tokens  # the longest beginning of another phrase that it ends with

    @property
    def bank(self) -> int:
        """How many required tokens it has met."""
        return sum(map(len, self.held)) + len(self.begun)


def _longest_beginning(phrases: Sequence[Tokens], tokens: Tokens) -> Tokens:
    for start in range(len(tokens)):
        ending = tokens[start:]
        if any(phrase[: len(ending)] == ending for phrase in phrases):
            return ending
    return ()


@dataclass(frozen=True)
class RequiredPhrases(TextRule[Progress]):
    texts: tuple[str, ...]  # as the user wrote them
    phrases: tuple[Tokens, ...]

    name = "require"
    start = Progress(frozenset(), ())

    @property
    def given(self) -> Sequence[str]:
        return self.texts

    @property
    def top_bank(self) -> int:
        return sum(map(len, self.phrases))

    @property
    def awaited(self) -> frozenset[str]:
        return frozenset(token for phrase in self.phrases for token in phrase)

    def after(self, state: Progress, token: str) -> Progress:
        ending = (*state.begun, token)
        completed = [phrase for phrase in self.phrases if ending[-len(phrase) :] == phrase]
        held = state.held.union(completed)
        missing = [phrase for phrase in self.phrases if phrase not in held]
        return Progress(held, _longest_beginning(missing, ending))

    def may_go_on(self, state: Progress) -> bool:
        return True

    def may_end(self, state: Progress) -> bool:
        return len(state.held) == len(self.phrases)
