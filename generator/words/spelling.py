"""Tokens as a reader sees them: blank ones made visible, pieces joined, scripts in their order."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from wcwidth import wcswidth

from ..mistake import printable
from ..search.model import Tokens
from ..source import Source

JOINT, SPACE, GAP = "·", "␣", "…"
ISOLATE, RIGHT_TO_LEFT, END_ISOLATE = "\u2068", "\u2067", "\u2069"
MOST_LETTERS = 160  # of a token, wherever it is shown
SAMPLED = 200  # tokens looked at to tell which way a source's script runs


# How a recording names a byte: as SentencePiece does, or as an escape within a piece.
BYTE = re.compile(r"^<0x([0-9A-F]{2})>$|\\x([89a-f][0-9a-f])")


def is_bytes(piece: str) -> bool:
    return BYTE.search(piece) is not None


def _as_characters(pieces: Tokens) -> list[str]:
    """Each character goes to the piece that completes it. Bytes left over are shown as such."""
    decoder, texts = codecs.getincrementaldecoder("utf-8")("surrogateescape"), []
    for n, piece in enumerate(pieces, 1):
        raw = BYTE.sub(
            lambda m: bytes.fromhex(m[1] or m[2]).decode(errors="surrogateescape"), piece
        )
        texts.append(decoder.decode(raw.encode(errors="surrogateescape"), n == len(pieces)))
    return [
        re.sub(
            "[\udc80-\udcff]+", lambda m: f"⟨{m[0].encode(errors='surrogateescape').hex()}⟩", text
        )
        for text in texts
    ]


def cells(text: str) -> int:
    """How many monospace cells `text` fills."""
    return len(text) if text.isascii() else max(0, wcswidth(text))


def presentable(text: str) -> str:
    """`printable`, for text that may already hold the isolates that keep its tokens in order."""
    parts = re.split(f"([{ISOLATE}{RIGHT_TO_LEFT}{END_ISOLATE}])", text)
    return "".join(part if n % 2 else printable(part) for n, part in enumerate(parts))


def _directions(text: str) -> set[str]:
    return {unicodedata.bidirectional(letter) for letter in text}


def runs_leftwards(text: str) -> bool:
    return not text.isascii() and not _directions(text).isdisjoint(("R", "AL", "AN"))


@lru_cache(maxsize=1 << 16)
def _visible(token: str) -> str:
    if len(token) > MOST_LETTERS:  # or a few sequences could fill more than a page can hold
        token = token[: MOST_LETTERS // 2] + GAP + token[-MOST_LETTERS // 2 :]
    text = re.sub(r"\s", SPACE, printable(token))
    return text if cells(text) else text.encode("unicode_escape").decode() or "∅"


def _clipped(text: str, longest: int, shared: int = 0) -> str:
    """Both ends of `text`, or its start and what follows the first `shared` letters."""
    if cells(text) <= longest:
        return text
    room = max(4, (longest - 1) * len(text) // cells(text))
    tail = text[-(room // 2) :]
    if shared <= room - len(tail) or shared >= len(text) - len(tail):
        return text[: room - len(tail)] + GAP + tail
    return text[:3] + GAP + text[shared - 1 : shared + room - 4] + GAP


@dataclass(frozen=True)
class Spelling:
    pieces: bool  # a recording's tokens are parts of words, and carry their own spaces
    end: frozenset[str]
    rtl: bool

    def joins(self, token: str) -> bool:
        return self.pieces and not token.startswith(" ") and token not in self.end

    def readable(self, tokens: Tokens) -> Sequence[str]:
        """The tokens, with bytes made into characters. One that completes none becomes empty."""
        return _as_characters(tokens) if self.pieces and any(map(is_bytes, tokens)) else tokens

    def _letters(self, token: str) -> str:
        return _visible(token.removeprefix(" ") or token if self.pieces else token)

    def _isolated(self, text: str, alone: bool = False) -> str:
        """Or else a token of the other direction would change places with its neighbours."""
        foreign = self.rtl and "L" in _directions(text)
        foreign |= (alone or not self.rtl) and runs_leftwards(text)
        return ISOLATE + text + END_ISOLATE if foreign else text

    def _alone(self, token: str) -> str:
        """A word's piece is marked where it joins the last, and punctuation where it does not."""
        (token,) = self.readable((token,))
        letters = self._letters(token)
        if not self.pieces or token in self.end or token == " ":
            return letters
        if letters[0].isalnum():
            return JOINT * self.joins(token) + letters
        return letters if self.joins(token) else SPACE + letters

    def token(self, token: str) -> str:
        """One token on its own."""
        return self._isolated(self._alone(token), alone=True)

    def clipped(self, tokens: Iterable[str], longest: int) -> dict[str, str]:
        """Each token in about `longest` cells. Different tokens stay different."""
        whole = {token: self._alone(token) for token in tokens}
        while True:
            alike: dict[str, list[str]] = {}
            for token, text in whole.items():
                alike.setdefault(_clipped(text, longest), []).append(token)
            found: dict[str, str] = {}
            for group in alike.values():
                letters = enumerate(zip(*(whole[each] for each in group), strict=False))
                shared = next((n for n, column in letters if len(set(column)) > 1), 0)
                found |= {token: _clipped(whole[token], longest, shared) for token in group}
            if len(set(found.values())) == len(set(whole.values())):
                return {token: self._isolated(text, True) for token, text in found.items()}
            longest += 4

    def spaced(self, token: str, joints: bool = False, last: bool = False) -> str:
        """A token within a text, with the space that goes before it."""
        if (
            not self.pieces
            and not self.rtl
            and len(token) < 20
            and token.isascii()
            and token.isalnum()
        ):
            return " " + token
        if self.pieces and token in ("", " ") and not (joints or last):
            return token
        if self.pieces and not token:
            return JOINT
        before = JOINT * joints if self.joins(token) else " "
        return before + self._isolated(self._letters(token))

    def text(self, tokens: Tokens, joints: bool = False) -> str:
        last = len(tokens) - 1
        spaced = (
            self.spaced(token, joints, n == last) for n, token in enumerate(self.readable(tokens))
        )
        return "".join(spaced).lstrip(" ")

    def directed(self, text: str) -> str:
        """`text` for a place that has no other way to be told its direction."""
        return RIGHT_TO_LEFT + text + END_ISOLATE if self.rtl else text


@lru_cache(maxsize=16)
def spelling(source: Source) -> Spelling:
    first = [each.token for each in source.choices(())]
    later = (token for row in source.rows for token in row.entries) if source.finite else ()
    sample = [*first[:SAMPLED], *islice(later, SAMPLED)]
    words = [token for token in sample if token not in source.end]
    leftwards = sum(map(runs_leftwards, words))
    rtl = leftwards > sum("L" in _directions(token) for token in words)
    return Spelling(source.recording is not None, source.end, rtl)
