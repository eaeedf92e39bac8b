"""The text that tokens of letters write."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from unicodedata import normalize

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

    def of_token(self, token: str) -> str:
        return self.written[token]

    def text(self, tokens: Tokens) -> str:
        """A space at its start is kept only if that space is a token of its own."""
        parts = [self.written[token] for token in tokens]
        if parts and parts[0] != " ":
            parts[0] = parts[0].removeprefix(" ")
        return "".join(parts)


def _is_long(token: str) -> bool:
    return len(normalize("NFC", token)) > 1 and not SPECIAL.fullmatch(token)
