"""The text that tokens of letters write, and whether a list of words allows it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from unicodedata import east_asian_width, normalize

from .model import Tokens

SPECIAL = re.compile(r"<.+>|\[.+\]")  # such as <unk>
SPACES = ("<space>", "|")  # as ESPnet and wav2vec 2.0 name a space
WORD_START = "\N{LOWER ONE EIGHTH BLOCK}"  # SentencePiece's sign for a space


@dataclass(frozen=True, eq=False)
class Letters:
    written: Mapping[str, str]  # what each token adds to a text

    @classmethod
    def of(cls, tokens: Collection[str], blank: str) -> "Letters":
        """Tokens are joined, unless some are long and none has a sign for a space."""
        written = {token: token.replace(WORD_START, " ") for token in tokens if token != blank}
        has_spaces = any(" " in text for text in written.values())
        stand_in = next((token for token in SPACES if token in written), None)
        if stand_in and not has_spaces:
            written[stand_in] = " "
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


def _needs_no_space(word: str) -> bool:
    """Chinese and Japanese put none between words."""
    return bool(word) and east_asian_width(word[-1]) == "W"


# The ways to read the word that a text is writing. With none, the list of words forbids the text.
Begun = frozenset[str]
BETWEEN_WORDS: Begun = frozenset([""])


@dataclass(frozen=True, eq=False)
class WordList:
    """It follows a text token by token, and has to remember only the word that is being written."""

    words: Collection[str]
    letters: Letters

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

    def after(self, begun: Begun, token: str) -> Begun:
        return reduce(self._after_a_letter, _comparable(self.letters.written[token]), begun)

    def may_end(self, begun: Begun) -> bool:
        return any(word in self._whole for word in begun)

    def allows(self, tokens: Tokens) -> bool:
        """Whether this is a whole text of listed words."""
        return self.may_end(reduce(self.after, tokens, BETWEEN_WORDS))

    def unwritable(self) -> list[str]:
        """The words with a letter that no token has."""
        known = set(_comparable("".join(self.letters.written.values())))
        return [word for word in self.words if not known.issuperset(_comparable(word))]
