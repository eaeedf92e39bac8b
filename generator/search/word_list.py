"""The rule that a text has only words from a list."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from pathlib import Path
from unicodedata import east_asian_width, normalize

from ..mistake import Mistake, at
from ..text import read_text
from .settings import Range, Setting
from .text_rule import TextRule, Written

MAX_BYTES = 5 * 2**20

# The ways to read the word that a text is writing. With none, the list of words forbids the text.
Begun = frozenset[str]
BETWEEN_WORDS: Begun = frozenset([""])


def read_words(path: Path) -> tuple[str, ...]:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        problem = f"a list of words can be at most {MAX_BYTES >> 20} MB. Shorten it."
        raise Mistake(at(path, None, problem))
    words = read_text(path).split()
    if not words:
        raise Mistake(at(path, None, "this file has no words. Write one on each line."))
    return tuple(words)


def one_by_one(words: Collection[str]) -> tuple[str, ...]:
    """Each word once. An item with spaces in it is several words."""
    return tuple(dict.fromkeys(" ".join(words).split()))


WORDS = Setting(
    Range(str, "one word or more", bool),
    "Allow only the words in this file.",
    read=read_words,
    tidy=one_by_one,
)


def _comparable(text: str) -> str:
    """With no capitals, and with each accent apart from its letter, as a token may have it."""
    return normalize("NFD", text.casefold())


def _needs_no_space(word: str) -> bool:
    """Chinese and Japanese put none between words."""
    return bool(word) and east_asian_width(word[-1]) == "W"


@dataclass(frozen=True)
class WordList(TextRule[Begun]):
    words: tuple[str, ...]
    written: Written

    name = "words"
    start = BETWEEN_WORDS

    @property
    def given(self) -> Sequence[str]:
        return self.words

    @cached_property
    def _whole(self) -> frozenset[str]:
        return BETWEEN_WORDS.union(map(_comparable, self.words))

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        return frozenset(word[:length] for word in self._whole for length in range(len(word) + 1))

    def _after_a_letter(self, begun: Begun, letter: str) -> Begun:
        if letter == " ":
            return BETWEEN_WORDS if self.may_end(begun) else frozenset()
        if any(map(_needs_no_space, begun & self._whole)):
            begun |= BETWEEN_WORDS
        return frozenset(word + letter for word in begun if word + letter in self._beginnings)

    def after(self, state: Begun, token: str) -> Begun:
        return reduce(self._after_a_letter, _comparable(self.written(token)), state)

    def may_go_on(self, state: Begun) -> bool:
        return bool(state)

    def may_end(self, state: Begun) -> bool:
        return any(word in self._whole for word in state)

    def unwritable(self, tokens: Collection[str]) -> list[str]:
        """The words with a letter that none of the tokens has."""
        known = set(_comparable("".join(map(self.written, tokens))))
        return [word for word in self.words if not known.issuperset(_comparable(word))]
