"""A Python function as a model."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..mistake import Mistake, quoted
from ..search.model import Choice, Tokens
from ..source import Values
from .draft import context_name
from .numbers import MOST_SUM, number_problem
from .table import Row


@dataclass(frozen=True)
class Function:
    """A model that asks a user's function for each row, and checks what it gives."""

    next_tokens: Callable[[Tokens], Any]
    end: frozenset[str]
    values: Values
    prompt: Tokens

    def choices(self, tokens: Tokens) -> list[Choice]:
        history = self.prompt + tokens
        entries = self._checked_entries(history)
        row = Row(number=0, context=tokens, anchored=True, entries=entries, values=self.values)
        if self.values == "probabilities":
            total = math.fsum(row.numbers)
            if total > MOST_SUM:
                fix = 'Correct them. If they are counts, pass values="counts".'
                raise _wrong(history, f"probabilities that sum to {total:g}. {fix}")
        return row.choices

    def _checked_entries(self, history: Tokens) -> dict[str, str]:
        """The function's tokens after `history`, each with the text of its number."""
        given = self.next_tokens(history)
        if given is None:
            return {}
        if not isinstance(given, Mapping):
            fix = "It must return a dict that maps each token to its probability."
            raise _wrong(history, f"a {type(given).__name__}. {fix}")
        for token in given:
            if not isinstance(token, str):
                raise _wrong(history, f"the token {token!r}. Tokens must be strings.")

        entries = {token: _number_text(number) for token, number in given.items()}
        for token, text in entries.items():
            problem = number_problem(text, self.values)
            if problem:
                raise _wrong(history, f"a number for {quoted(token)} that {problem}")
        return entries


def _number_text(number: Any) -> str:
    # NumPy and torch wrap their numbers, and `item` unwraps them.
    return str(number.item() if hasattr(number, "item") else number)


def _wrong(history: Tokens, problem: str) -> Mistake:
    return Mistake(f"After {context_name(history)}, the function returns {problem}")
