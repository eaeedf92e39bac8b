"""The text that tokens of letters write, and whether a list of words allows it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from .model import Tokens

SPECIAL = re.compile(r"<.+>|\[.+\]")  # such as <unk>
WORD_START = "\N{LOWER ONE EIGHTH BLOCK}"  # SentencePiece's sign for a space


@dataclass(frozen=True, eq=False)
class Letters:
    written: Mapping[str, str]  # what each token adds to a text

    @classmethod
    def of(cls, tokens: Collection[str], blank: str) -> "Letters":
        """Tokens are joined, unless some are long and none has a sign for a space."""
        written = {token: token.replace(WORD_START, " ") for token in tokens if token != blank}
        has_spaces = any(" " in text for text in written.values())
        if "|" in written and not has_spaces:
            written["|"] = " "
        elif not has_spaces and any(map(_is_long, written)):
            written = {token: f" {token}" for token in written}
        return cls(written | {blank: blank if len(blank) == 1 else "_"})

    def text(self, tokens: Tokens) -> str:
        """A space at its start is kept only if that space is a token of its own."""
        parts = [self.written[token] for token in tokens]
        if parts and parts[0] != " ":
            parts[0] = parts[0].removeprefix(" ")
        return "".join(parts)


def _is_long(token: str) -> bool:
    return len(normalize("NFC", token)) > 1 and not SPECIAL.fullmatch(token)


def _comparable(text: str) -> str:
    """With no capitals, and with each accent apart from its letter, as a token may have it."""
    return normalize("NFD", text.casefold())


@dataclass(frozen=True, eq=False)
class WordList:
    """It follows a text token by token, and has to remember only the word that is being written."""

    words: Collection[str]
    letters: Letters

    @cached_property
    def _whole(self) -> frozenset[str]:
        """Between two words, the word that is being written is empty."""
        return frozenset(["", *map(_comparable, self.words)])

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        return frozenset(word[:length] for word in self._whole for length in range(len(word) + 1))

    def after(self, word: str, token: str) -> str | None:
        """The word that is being written after `token`. None if the list forbids the token."""
        *finished, begun = (word + _comparable(self.letters.written[token])).split(" ")
        return begun if self._whole.issuperset(finished) and begun in self._beginnings else None

    def may_end(self, word: str) -> bool:
        return word in self._whole

    def allows(self, tokens: Tokens) -> bool:
        """Whether this is a whole text of listed words."""
        return self._whole.issuperset(_comparable(self.letters.text(tokens)).split(" "))

    def unwritable(self) -> list[str]:
        """The words with a letter that no token has."""
        known = set(_comparable("".join(self.letters.written.values())))
        return [word for word in self.words if not known.issuperset(_comparable(word))]
