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
from .recording import Recording, Sound

FEW_NUMBERS = 8  # a row with no more than these reads them again each time, to save memory


@dataclass(eq=False, slots=True)
class Row:
    """The tokens that may follow one context, and their numbers.

    A table can have a million rows, so a row works out only what a search asks of it.
    """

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
        """The numbers of `entries`, as floats."""
        numbers = self._numbers or approximate_all(self.entries.values())
        if len(numbers) > FEW_NUMBERS:
            self._numbers = numbers
        return numbers

    @property
    def choices(self) -> list[Choice]:
        """The tokens that can come next, as a search takes them."""
        if self._choices is None:
            # A probability that is given as its logarithm is no exact fraction.
            self._choices = [
                Choice(token, log, None if self.values == "ln" else _Exact(self, token))
                for token, log in self.logs.items()
            ]
        return self._choices

    @property
    def logs(self) -> dict[str, float]:
        """ln p of each token that can come next."""
        numbers = dict(zip(self.entries, self.numbers, strict=True))
        never = self._never
        if never in numbers.values():
            numbers = {token: number for token, number in numbers.items() if number != never}
        if self.values == "ln" or not numbers:
            return numbers
        scale = math.log(math.fsum(numbers.values())) if self.values == "counts" else 0
        return {token: math.log(number) - scale for token, number in numbers.items()}

    def exact(self, token: str) -> Fraction:
        """The token's probability, with no rounding."""
        number = exactly(self.entries[token])
        if self.values != "counts":
            return number
        if self._total is None:
            self._total = exact_sum(self.entries.values())
        return number / self._total

    @property
    def _never(self) -> float:
        """The number of a token that cannot come next."""
        return -math.inf if self.values == "ln" else 0

    @property
    def tokens(self) -> list[str]:
        """The tokens that can come next."""
        never = self._never
        numbers = self.numbers
        if never not in numbers:
            return list(self.entries)
        pairs = zip(self.entries, numbers, strict=True)
        return [token for token, number in pairs if number != never]

    @property
    def rest(self) -> float:
        """The probability of all the tokens that the row does not list."""
        if self.values in ("counts", "weights"):
            return 0
        probabilities = map(math.exp, self.numbers) if self.values == "ln" else self.numbers
        return max(0, round(1 - math.fsum(probabilities), 9))


@dataclass(slots=True, eq=False)
class _Exact:
    """A function that gives one token's exact probability.

    A closure would take three times the memory, and a large table has a million of these.
    """

    row: Row
    token: str

    def __call__(self) -> Fraction:
        return self.row.exact(self.token)


@dataclass(frozen=True, eq=False)
class Table:
    """A model whose rows are all written down.

    An anchored row's context is a whole sequence. A floating row's is the end of one, or a step.
    """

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
    blank: str | None = None
    sound: Sound | None = None

    def choices(self, tokens: Tokens) -> Sequence[Choice]:
        """What may follow `tokens`."""
        row = self.row(tokens)
        if row is None:
            if self.recording:
                raise self.recording.refusal(self.name, "reaches a sequence that was not recorded")
            return ()
        if self.leaves != "finish":
            return row.choices
        state = self.state(tokens)
        if state not in self._marked_choices:
            self._marked_choices[state] = [self._marked(tokens, choice) for choice in row.choices]
        return self._marked_choices[state]

    def _marked(self, tokens: Tokens, choice: Choice) -> Choice:
        """The choice, marked as the last of its sequence if nothing can follow it."""
        next_row = self.row((*tokens, choice.token))
        return choice._replace(last=next_row is None or not next_row.choices)

    @cached_property
    def _marked_choices(self) -> dict[Hashable, list[Choice]]:
        """The marked choices of each state that a search has reached."""
        return {}

    @property
    def finite(self) -> "Table | None":
        """This table, unless it is a recording, which has only the rows that its runs visit."""
        return None if self.recording else self

    def row(self, tokens: Tokens) -> Row | None:
        """The row that says what may follow `tokens`."""
        if self.match == "position":
            return self._floating.get((str(len(tokens) + 1),))
        history = self.prompt + tokens
        if history in self._anchored:
            return self._anchored[history]
        for length in self._lengths:
            row = self._floating.get(history[-length:])
            if row is not None:
                return row
        return None

    def state(self, tokens: Tokens) -> Hashable:
        """As much of the sequence as a later row could still depend on."""
        if self.match == "position":
            return len(tokens)
        history = self.prompt + tokens
        if self._begins(history, anchored=True):
            return history, "whole"
        longest = self._lengths[0] if self._lengths else 0
        for length in range(min(len(history), longest), 0, -1):
            if self._begins(history[-length:], anchored=False):
                return history[-length:]
        return None

    def least_edges(self, steps: int) -> tuple[int, int]:
        """At least how many entries an unlimited search reads, and how many different ones.

        Only a table of pairs is counted. For any other the answer is 0 and 0.
        """
        has_anchored_tokens = any(len(context) > 0 for context in self._anchored)
        if self.match != "suffix" or self._lengths != [1] or has_anchored_tokens:
            return 0, 0
        start = self.row(())
        level = {start} if start else set()
        sizes: dict[Row, int] = {}
        read = 0
        for step in range(steps):
            next_tokens: set[str] = set()
            for row in level:
                tokens = row.tokens
                next_tokens.update(tokens)
                sizes[row] = len(tokens)
            level_size = sum(sizes[row] for row in level)
            contexts = [(token,) for token in next_tokens - self.end]
            next_level = {self._floating[context] for context in self._floating.keys() & contexts}
            if next_level == level:
                # Every step that is left reads the same rows.
                read += (steps - step) * level_size
                break
            read += level_size
            level = next_level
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
        """The contexts without their last tokens, as trees: anchored under True, others False."""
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
        """The lengths of the floating contexts, the longest first."""
        return sorted({len(context) for context in self._floating}, reverse=True)

    @cached_property
    def vocabulary(self) -> list[str]:
        """Every token that a row lists, in the order of the file."""
        return list(dict.fromkeys(chain.from_iterable(row.entries for row in self.rows)))

    @cached_property
    def branching(self) -> int:
        """The most tokens that can follow any sequence."""
        return max(len(row.tokens) for row in self.rows)


_Trie = dict[str, "_Trie"]
