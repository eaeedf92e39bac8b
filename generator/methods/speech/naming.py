"""Texts as a reader sees them. A long one shows its end, and where it differs from the best."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import takewhile

from ...search.model import Tokens
from ...source import letters_of
from ...words.numbers import probability
from ...words.phrase import Text, styled
from ...words.spelling import GAP, cells
from ...words.voice import Voice
from .texts import NEVER

ROOM = 24  # letters, in a sentence or a table
LAST_WORDS = 2  # these always stay
# A word with the spaces after it. A script with no spaces is cut into pieces.
WORD = re.compile(r"[^ ]{1,10} *| +")


def chance(log: float, digits: int = 4) -> str:
    return "0" if log == NEVER else probability(log, digits)


def abridged(text: str, best: str, room: int) -> str:
    if len(text) <= room:
        return text
    words = WORD.findall(text)
    best_words = WORD.findall(best)
    pairs = zip(words, best_words, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))  # this saves much time
    matcher = SequenceMatcher(None, words[shared:], best_words[shared:], autojunk=False)
    shown: set[int] = set()
    for kind, start, end, _, _ in matcher.get_opcodes():
        if kind != "equal":  # where a word is missing, the next one stands for it
            shown.update(range(shared + start, shared + max(end, start + 1)))
    shown.update(range(len(words) - LAST_WORDS, len(words)))
    parts = [word if place in shown else GAP for place, word in enumerate(words)]
    return re.sub(f" ?{GAP}+", GAP, "".join(parts))


def _clipped(text: str, room: int) -> str:
    """Its end matters most, since that is where a frame changes it."""
    if cells(text) <= room:
        return text
    while cells(text) >= room:
        text = text[1:]
    return GAP + text.lstrip(GAP)


@dataclass(frozen=True)
class Namer:
    voice: Voice
    best: Tokens | None = None  # with none, no text is abridged

    def _letters(self, tokens: Tokens) -> str:
        letters = letters_of(self.voice.source)
        assert letters
        return letters.text(tokens)

    def label(self, tokens: Tokens, room: int | None = None) -> str:
        """For a figure, in at most `room` cells."""
        if not tokens:
            return self.voice.say.text("speech-empty")
        text = self._letters(tokens)
        if self.best is not None:
            text = abridged(text, self._letters(self.best), room or ROOM)
        return self.voice.spell.of_letters(_clipped(text, room) if room else text)

    def __call__(self, tokens: Tokens) -> Text:
        """For a cell of a table."""
        if not tokens:
            return self.label(tokens)
        return styled("sequence-rtl" if self.voice.spell.rtl else "sequence", self.label(tokens))

    def said(self, tokens: Tokens) -> Text:
        """For a sentence."""
        return self(tokens) if tokens else self.voice.say("speech-the-empty-text")

    def series(self, texts: Iterable[Tokens]) -> Text:
        return self.voice.say.series([self.said(tokens) for tokens in texts])

    def token(self, token: str) -> str:
        if token == self.voice.source.blank:
            return self.voice.say.text("speech-blank")
        return self.voice.spell.clipped([token], 10)[token]
