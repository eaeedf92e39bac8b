"""A table: the model whose every number the reader can look up."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..search.model import Choice, Tokens
from ..source import Leaves, Match, Values
from .numbers import approximate_all, exactly
from .recording import Recording


@dataclass(frozen=True, eq=False)
class Row:
    number: int  # from 1, in the order of the file
    context: Tokens
    anchored: bool  # the context reaches back to the start
    entries: Mapping[str, str]  # each token's number, as written
    values: Values

    @cached_property
    def numbers(self) -> Sequence[float]:
        return approximate_all(self.entries.values())

    @cached_property
    def choices(self) -> list[Choice]:
        if self.values == "ln":
            return [Choice(token, log) for token, log in self.logs.items()]
        return [Choice(token, log, _Exact(self, token)) for token, log in self.logs.items()]

    @property
    def logs(self) -> dict[str, float]:
        """ln p of each token that can come next."""
        listed = dict(zip(self.entries, self.numbers, strict=True))
        numbers = {token: listed[token] for token in self.tokens}
        if self.values == "ln" or not numbers:
            return numbers
        scale = math.log(math.fsum(numbers.values())) if self.values == "counts" else 0
        return {token: math.log(number) - scale for token, number in numbers.items()}

    def exact(self, token: str) -> Fraction:
        number = exactly(self.entries[token])
        return number / self._total if self.values == "counts" else number

    @cached_property
    def _total(self) -> Fraction:
        return sum(map(exactly, self.entries.values()), Fraction(0))

    @cached_property
    def tokens(self) -> list[str]:
        """The tokens that can come next."""
        never = -math.inf if self.values == "ln" else 0
        return [token for token, n in zip(self.entries, self.numbers, strict=True) if n != never]

    @cached_property
    def rest(self) -> float:
        """The probability of all the tokens that the row does not list."""
        if self.values in ("counts", "weights"):
            return 0
        listed = math.fsum(map(math.exp, self.numbers) if self.values == "ln" else self.numbers)
        return max(0, round(1 - listed, 9))


@dataclass(slots=True)
class _Exact:
    """A third of the size of a closure, and a large table has a million."""

    row: Row
    token: str

    def __call__(self) -> Fraction:
        return self.row.exact(self.token)


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # of its file
    rows: Sequence[Row]
    title: str | None = None
    steps: int | None = None
    match: Match = "suffix"
    values: Values = "probabilities"
    prompt: Tokens = ()
    end: frozenset[str] = frozenset()
    start_marker: str = "<s>"  # how an anchored context is spelled
    recording: Recording | None = None
    leaves: Leaves = "drop"

    def choices(self, tokens: Tokens) -> Sequence[Choice]:
        row = self.row(tokens)
        if row is None and self.recording:
            raise self.recording.refusal(self.name, "reaches a sequence that was not recorded")
        if row and self.leaves == "finish":
            if (state := self.state(tokens)) not in self._marked:
                after = ((each, self.row((*tokens, each.token))) for each in row.choices)
                self._marked[state] = [c._replace(last=not (r and r.tokens)) for c, r in after]
            return self._marked[state]
        return row.choices if row else ()

    @cached_property
    def _marked(self) -> dict[Hashable, list[Choice]]:
        """For each state, its row's choices, with those marked that nothing follows."""
        return {}

    @property
    def finite(self) -> "Table | None":
        return None if self.recording else self

    def row(self, tokens: Tokens) -> Row | None:
        """The row that says what may follow `tokens`."""
        if self.match == "position":
            return self._floating.get((str(len(tokens) + 1),))
        history = self.prompt + tokens
        if history in self._anchored:
            return self._anchored[history]
        endings = (history[-length:] for length in self._lengths)
        return next((self._floating[each] for each in endings if each in self._floating), None)

    def state(self, tokens: Tokens) -> Hashable:
        """As much of the sequence as a later row could still depend on."""
        if self.match == "position":
            return len(tokens)
        history = self.prompt + tokens
        if self._begins(history, anchored=True):
            return history, "whole"
        for length in range(min(len(history), *self._lengths[:1] or [0]), 0, -1):
            if self._begins(history[-length:], anchored=False):
                return history[-length:]
        return None

    def _begins(self, tokens: Tokens, anchored: bool) -> bool:
        """Whether some context begins with `tokens`."""
        node = self._tries[anchored]
        for token in tokens:
            if token not in node:
                return False
            node = node[token]
        return True

    @cached_property
    def _tries(self) -> dict[bool, "_Trie"]:
        tries: dict[bool, _Trie] = {True: {}, False: {}}
        for row in self.rows:
            node = tries[row.anchored]
            for token in row.context:
                node = node.setdefault(token, {})
        return tries

    @cached_property
    def _anchored(self) -> dict[Tokens, Row]:
        return {row.context: row for row in self.rows if row.anchored}

    @cached_property
    def _floating(self) -> dict[Tokens, Row]:
        return {row.context: row for row in self.rows if not row.anchored}

    @cached_property
    def _lengths(self) -> list[int]:
        return sorted({len(context) for context in self._floating}, reverse=True)

    @cached_property
    def vocabulary(self) -> list[str]:
        return list({token: None for row in self.rows for token in row.entries})

    @cached_property
    def branching(self) -> int:
        """The most tokens that can follow any sequence."""
        return max(len(row.tokens) for row in self.rows)


_Trie = dict[str, "_Trie"]
