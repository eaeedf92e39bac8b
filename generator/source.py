"""A source: a model, and all that pages may know of it beyond its choices."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from typing import Literal, Protocol

from .search.letters import Letters
from .search.model import Choice, Conventions, FiniteModel, Model, Tokens
from .search.settings import Settings
from .search.trace import Constraint

Match = Literal["suffix", "prefix", "position"]
Leaves = Literal["drop", "finish"]  # what becomes of a sequence that has no row
Values = Literal["probabilities", "counts", "ln", "weights"]


class Row(Protocol):
    """What may follow some sequences, as the data page lists it."""

    @property
    def number(self) -> int: ...
    @property
    def context(self) -> Tokens: ...
    @property
    def anchored(self) -> bool: ...
    @property
    def entries(self) -> Mapping[str, str]: ...
    @property
    def choices(self) -> Sequence[Choice]: ...
    @property
    def tokens(self) -> Sequence[str]: ...
    @property
    def logs(self) -> Mapping[str, float]: ...
    @property
    def rest(self) -> float: ...

    def __hash__(self) -> int: ...


class Part(Protocol):
    """A stretch of the line that a real model's token was drawn on: one token, or many together."""

    @property
    def token(self) -> str | None: ...
    @property
    def count(self) -> int: ...
    @property
    def log(self) -> float: ...
    @property
    def chance(self) -> float: ...
    @property
    def dropped(self) -> Literal["top-k", "top-p", "min-p"] | Constraint | None: ...


class Recorded(Protocol):
    """The neural model that the rows came from. Its tokens are pieces of words."""

    @property
    def model(self) -> str: ...
    @property
    def revision(self) -> str | None: ...
    @property
    def input(self) -> str: ...
    @property
    def entries(self) -> int: ...
    @property
    def prompt(self) -> Tokens | None: ...
    @property
    def applied(self) -> Mapping[str, object] | None: ...
    @property
    def chat(self) -> bool | None: ...

    def tokens_of(self, phrase: str) -> Tokens: ...

    def line(self, settings: Settings, tokens: Tokens) -> Sequence[Part]:
        """What a recorded sample with those settings drew from, after `tokens`."""

    def text(self, tokens: Tokens, end: frozenset[str]) -> str: ...


class Heard(Protocol):
    """The speech model that a table of frames came from, and the sound that it was given."""

    @property
    def model(self) -> str: ...
    @property
    def revision(self) -> str | None: ...
    @property
    def file(self) -> str: ...
    @property
    def seconds(self) -> float: ...


class Source(Model, Protocol):
    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str | None: ...
    @property
    def prompt(self) -> Tokens: ...
    @property
    def match(self) -> Match: ...
    @property
    def values(self) -> Values: ...
    @property
    def leaves(self) -> Leaves: ...
    @property
    def recording(self) -> Recorded | None: ...
    @property
    def sound(self) -> Heard | None: ...
    @property
    def blank(self) -> str | None:
        """If there is one, the rows are frames of speech, and they stand in their order."""

    @property
    def rows(self) -> Sequence[Row]: ...
    @property
    def vocabulary(self) -> Sequence[str]: ...

    @property
    def finite(self) -> "FiniteSource | None":
        """This source, if all its rows are known, and not only those that its runs visit."""

    def row(self, tokens: Tokens) -> Row | None: ...

    def __hash__(self) -> int: ...


class FiniteSource(Source, FiniteModel, Protocol):
    def least_edges(self, steps: int) -> tuple[int, int]: ...


@lru_cache(maxsize=16)
def letters_of(source: Source) -> Letters | None:
    """How the tokens of a table of frames make a text."""
    return None if source.blank is None else Letters.of(source.vocabulary, source.blank)


def has_ends(source: Source) -> bool:
    """Whether a sequence can finish."""
    return bool(source.end) or source.leaves == "finish"


def _longest_tokens(phrase: str, vocabulary: Collection[str]) -> list[str]:
    """From the left, the most words that make one token. An unknown word stands alone."""
    words = phrase.split()
    tokens = []
    while words:
        lengths = range(len(words), 1, -1)
        length = next((n for n in lengths if " ".join(words[:n]) in vocabulary), 1)
        tokens.append(" ".join(words[:length]))
        words = words[length:]
    return tokens


def conventions(source: Source) -> Conventions:
    if recording := source.recording:
        prompt = recording.prompt or source.prompt
        return Conventions(source.end, prompt, pieces=True, tokens_of=recording.tokens_of)

    def tokens_of(phrase: str) -> Sequence[str]:
        """A token can have spaces in it, if it is a whole step of a solution."""
        return _longest_tokens(phrase, source.vocabulary) if source.finite else phrase.split()

    return Conventions(source.end, source.prompt, finite=source.finite, tokens_of=tokens_of)


@lru_cache(maxsize=4096)
def top_entries(row: Row, count: int) -> list[Choice]:
    """The likeliest entries of a row, in row order."""
    choices = row.choices
    best = set(nlargest(count, range(len(choices)), key=lambda place: choices[place].log))
    return [choice for place, choice in enumerate(choices) if place in best]


def reachable(source: FiniteSource, steps: int) -> set[Row]:
    """The rows that a search of unlimited width would use within `steps` steps."""
    reached: set[Row] = set()
    seen: set[Hashable] = set()
    level: list[Tokens] = [()]
    for _ in range(steps):
        rows = [(tokens, row) for tokens in level if (row := source.row(tokens))]
        reached.update(row for _, row in rows)
        if len(reached) == len(source.rows):
            break
        level = []
        for tokens, row in rows:
            for token in row.tokens:
                if token in source.end or (state := source.state((*tokens, token))) in seen:
                    continue
                seen.add(state)
                level.append((*tokens, token))
    return reached
