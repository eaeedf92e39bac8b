"""A table: the model whose every number the reader can look up."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import chain

from ..search.model import Choice, Tokens
from ..source import Leaves, Match, Values
from .numbers import approximate_all, exact_sum, exactly
from .recording import Recording

FEW = 8  # numbers, which are not worth the memory to keep


@dataclass(eq=False, slots=True)
class Row:
    """A table can have a million, so one keeps only what a search has asked of it."""

    number: int  # from 1, in the order of the file
    context: Tokens
    anchored: bool  # the context reaches back to the start
    entries: Mapping[str, str]  # each token's number, as written
    values: Values
    _numbers: Sequence[float] = field(default=(), init=False, repr=False)
    _choices: list[Choice] | None = field(default=None, init=False, repr=False)
    _total: Fraction | None = field(default=None, init=False, repr=False)

    @property
    def numbers(self) -> Sequence[float]:
        numbers = self._numbers or approximate_all(self.entries.values())
        if len(numbers) > FEW:
            self._numbers = numbers
        return numbers

    @property
    def choices(self) -> list[Choice]:
        if self._choices is None:
            self._choices = [
                Choice(token, log, None if self.values == "ln" else _Exact(self, token))
                for token, log in self.logs.items()
            ]
        return self._choices

    @property
    def logs(self) -> dict[str, float]:
        """ln p of each token that can come next."""
        numbers = dict(zip(self.entries, self.numbers, strict=True))
        if (never := self._never) in numbers.values():
            numbers = {token: number for token, number in numbers.items() if number != never}
        if self.values == "ln" or not numbers:
            return numbers
        scale = math.log(math.fsum(numbers.values())) if self.values == "counts" else 0
        return {token: math.log(number) - scale for token, number in numbers.items()}

    def exact(self, token: str) -> Fraction:
        number = exactly(self.entries[token])
        if self.values != "counts":
            return number
        if self._total is None:
            self._total = exact_sum(self.entries.values())
        return number / self._total

    @property
    def _never(self) -> float:
        return -math.inf if self.values == "ln" else 0

    @property
    def tokens(self) -> list[str]:
        """The tokens that can come next."""
        never, numbers = self._never, self.numbers
        if never not in numbers:
            return list(self.entries)
        return [token for token, n in zip(self.entries, numbers, strict=True) if n != never]

    @property
    def rest(self) -> float:
        """The probability of all the tokens that the row does not list."""
        if self.values in ("counts", "weights"):
            return 0
        listed = math.fsum(map(math.exp, self.numbers) if self.values == "ln" else self.numbers)
        return max(0, round(1 - listed, 9))


@dataclass(slots=True, eq=False)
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
                self._marked[state] = [c._replace(last=not (r and r.choices)) for c, r in after]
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

    def least_edges(self, steps: int) -> tuple[int, int]:
        """At least how many entries an unlimited search reads, and how many different ones."""
        if self.match != "suffix" or self._lengths != [1] or any(self._anchored):
            return 0, 0
        level, read, sizes = set(filter(None, [self.row(())])), 0, dict[Row, int]()
        for step in range(steps):
            following: set[str] = set()
            for row in level:
                following.update(tokens := row.tokens)
                sizes[row] = len(tokens)
            after = set(filter(None, (self._floating.get((t,)) for t in following - self.end)))
            if after == level:
                return read + (steps - step) * sum(map(sizes.__getitem__, level)), sum(
                    sizes.values()
                )
            read, level = read + sum(map(sizes.__getitem__, level)), after
        return read, sum(sizes.values())

    def _begins(self, tokens: Tokens, anchored: bool) -> bool:
        """Whether some context begins with `tokens`."""
        if tokens in (self._anchored if anchored else self._floating):
            return True
        node = self._tries[anchored]
        for token in tokens:
            if token not in node:
                return False
            node = node[token]
        return True

    @cached_property
    def _tries(self) -> dict[bool, "_Trie"]:
        """Of each context less its last token."""
        tries: dict[bool, _Trie] = {True: {}, False: {}}
        for row in self.rows:
            node = tries[row.anchored]
            for token in row.context[:-1]:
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
        return list(dict.fromkeys(chain.from_iterable(row.entries for row in self.rows)))

    @cached_property
    def branching(self) -> int:
        """The most tokens that can follow any sequence."""
        return max(len(row.tokens) for row in self.rows)


_Trie = dict[str, "_Trie"]
