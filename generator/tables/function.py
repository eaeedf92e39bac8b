"""A Python function as a model."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..mistake import Mistake, quoted
from ..search.model import Choice, Tokens
from ..source import Values
from .draft import context_name
from .numbers import MOST_SUM, number_problem
from .table import Row


@dataclass(frozen=True)
class Function:
    next_tokens: Callable[[Tokens], Any]
    end: frozenset[str]
    values: Values
    prompt: Tokens

    def choices(self, tokens: Tokens) -> list[Choice]:
        given = self.next_tokens(self.prompt + tokens)
        wrong = partial(_wrong, self.prompt + tokens)
        if not isinstance(given, Mapping | None):
            raise wrong(f"a {type(given).__name__}. It must give a dict from token to probability.")
        if odd := [token for token in given or () if not isinstance(token, str)]:
            raise wrong(f"the token {odd[0]!r}. Tokens must be strings.")
        entries = {t: str(n.item() if hasattr(n, "item") else n) for t, n in (given or {}).items()}
        for token, text in entries.items():
            if problem := number_problem(text, self.values):
                raise wrong(f"a number for {quoted(token)} that {problem}")
        row = Row(0, tokens, True, entries, self.values)
        if self.values == "probabilities" and (total := math.fsum(row.numbers)) > MOST_SUM:
            raise wrong(f'probabilities that sum to {total:g}. Mend them, or give values="counts".')
        return row.choices


def _wrong(tokens: Tokens, problem: str) -> Mistake:
    return Mistake(f"After {context_name(tokens)}, the function gives {problem}")
