"""Tokens as a reader sees them: blank ones made visible, pieces joined, scripts in their order."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from wcwidth import wcswidth

from ..mistake import printable
from ..search.letters import Letters
from ..search.model import Tokens
from ..source import Source, letters_of

JOINT = "·"  # between two pieces of one word
SPACE = "␣"
GAP = "…"  # where something is left out
# Unicode's invisible brackets. The direction of the text inside does not affect the text outside.
ISOLATE = "\u2068"
RIGHT_TO_LEFT = "\u2067"
END_ISOLATE = "\u2069"
MOST_LETTERS = 160  # of a token, wherever it is shown
LONGEST_WORD = 16  # cells; a figure shortens only tokens that are longer than this
MOST_PIECES = 8  # of one word. A script with no spaces would otherwise be one long word
SAMPLED = 200  # tokens looked at to tell which way a source's script runs


# How a recording names a byte: as SentencePiece does, or as an escape within a piece.
BYTE = re.compile(r"^<0x([0-9A-F]{2})>$|\\x([89a-f][0-9a-f])")
STRAY_BYTES = re.compile("[\udc80-\udcff]+")  # as Python's "surrogateescape" keeps them in a text
ISOLATES = re.compile(f"([{ISOLATE}{RIGHT_TO_LEFT}{END_ISOLATE}])")


def is_bytes(piece: str) -> bool:
    return BYTE.search(piece) is not None


def _named_byte(found: re.Match[str]) -> str:
    digits = found[1] or found[2]
    return bytes.fromhex(digits).decode(errors="surrogateescape")


def _in_hexadecimal(stray: re.Match[str]) -> str:
    digits = stray.group().encode(errors="surrogateescape").hex()
    return f"⟨{digits}⟩"


def _as_characters(pieces: Tokens) -> list[str]:
    """Each character goes to the piece that completes it. Bytes left over are shown as such."""
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    texts = []
    for number, piece in enumerate(pieces, 1):
        raw = BYTE.sub(_named_byte, piece).encode(errors="surrogateescape")
        text = decoder.decode(raw, final=number == len(pieces))
        texts.append(STRAY_BYTES.sub(_in_hexadecimal, text))
    return texts


def cells(text: str) -> int:
    """How many monospace cells `text` fills."""
    return len(text) if text.isascii() else max(0, wcswidth(text))


def presentable(text: str) -> str:
    """`printable`, for text that may already hold the isolates that keep its tokens in order."""
    parts = ISOLATES.split(text)
    return "".join(part if ISOLATES.match(part) else printable(part) for part in parts)


def _directions(text: str) -> set[str]:
    return {unicodedata.bidirectional(letter) for letter in text}


def runs_leftwards(text: str) -> bool:
    return not text.isascii() and not _directions(text).isdisjoint(("R", "AL", "AN"))


@lru_cache(maxsize=1 << 16)
def _visible(token: str) -> str:
    """The token with signs in place of spaces and of other characters that cannot be seen."""
    if len(token) > MOST_LETTERS:  # or a few sequences could fill more than a page can hold
        token = token[: MOST_LETTERS // 2] + GAP + token[-MOST_LETTERS // 2 :]
    text = re.sub(r"\s", SPACE, printable(token))
    if cells(text):
        return text
    return text.encode("unicode_escape").decode() or "∅"


def _clipped(text: str, longest: int, shared: int = 0) -> str:
    """Both ends of `text`, or its start and what follows the first `shared` letters."""
    if cells(text) <= longest:
        return text
    room = max(4, (longest - 1) * len(text) // cells(text))
    tail = text[-(room // 2) :]
    if shared <= room - len(tail) or shared >= len(text) - len(tail):
        return text[: room - len(tail)] + GAP + tail
    return text[:3] + GAP + text[shared - 1 : shared + room - 4] + GAP


def _first_difference(texts: Sequence[str]) -> int:
    """The first position at which the texts have different letters, or 0 if there is none."""
    for position, letters in enumerate(zip(*texts, strict=False)):
        if len(set(letters)) > 1:
            return position
    return 0


def _clipped_apart(texts: Mapping[str, str], longest: int) -> dict[str, str]:
    """Each token's text, clipped. Those that would look alike show where they differ."""
    alike: dict[str, list[str]] = {}
    for token, text in texts.items():
        alike.setdefault(_clipped(text, longest), []).append(token)
    clipped = {}
    for tokens in alike.values():
        shared = _first_difference([texts[token] for token in tokens])
        for token in tokens:
            clipped[token] = _clipped(texts[token], longest, shared)
    return clipped


@dataclass(frozen=True)
class Spelling:
    """How the tokens of one source are written."""

    pieces: bool  # a recording's tokens are parts of words, and carry their own spaces
    end: frozenset[str]
    rtl: bool
    letters: Letters | None = None  # for a table of frames
    _spaced: dict[tuple[str, bool, bool], str] = field(default_factory=dict, compare=False)

    def joins(self, token: str) -> bool:
        """Whether the token goes on from the one before it, with no space."""
        return self.pieces and not token.startswith(" ") and token not in self.end

    def words(self, tokens: Sequence[str]) -> list[list[int]]:
        """For each word, the positions of its tokens."""
        words: list[list[int]] = []
        for position, token in enumerate(tokens):
            if words and self.joins(token) and len(words[-1]) < MOST_PIECES:
                words[-1].append(position)
            else:
                words.append([position])
        return words

    def readable(self, tokens: Tokens) -> Sequence[str]:
        """The tokens, with bytes made into characters. One that completes none becomes empty."""
        return _as_characters(tokens) if self.pieces and any(map(is_bytes, tokens)) else tokens

    def _letters(self, token: str) -> str:
        if self.pieces and token != " ":
            return _visible(token.removeprefix(" "))
        return _visible(token)

    def _isolated(self, text: str, alone: bool = False) -> str:
        """The text in isolates, if its direction could make it swap places with a neighbour."""
        if self.rtl:
            needs_isolates = "L" in _directions(text) or (alone and runs_leftwards(text))
        else:
            needs_isolates = runs_leftwards(text)
        return ISOLATE + text + END_ISOLATE if needs_isolates else text

    def _alone(self, token: str) -> str:
        """A word's piece is marked where it joins the last, and punctuation where it does not."""
        (token,) = self.readable((token,))
        letters = self._letters(token)
        if not self.pieces or token in self.end or token == " ":
            return letters
        if letters[0].isalnum():
            return JOINT + letters if self.joins(token) else letters
        return letters if self.joins(token) else SPACE + letters

    def token(self, token: str) -> str:
        """One token on its own."""
        return self._isolated(self._alone(token), alone=True)

    def clipped(self, tokens: Iterable[str], longest: int) -> dict[str, str]:
        """Each token in about `longest` cells. Different tokens stay different."""
        whole = {token: self._alone(token) for token in tokens}
        different = len(set(whole.values()))
        clipped = _clipped_apart(whole, longest)
        while len(set(clipped.values())) != different:
            longest += 4
            clipped = _clipped_apart(whole, longest)
        return {token: self._isolated(text, alone=True) for token, text in clipped.items()}

    def spaced(self, token: str, joints: bool = False, last: bool = False) -> str:
        """A token within a text, with the space that goes before it."""
        key = token, joints, last
        if key not in self._spaced:  # a run's pages spell the same few tokens many times
            self._spaced[key] = self._with_its_space(token, joints, last)
        return self._spaced[key]

    def _with_its_space(self, token: str, joints: bool, last: bool) -> str:
        if self.pieces:
            if token in ("", " ") and not joints and not last:
                return token
            if not token:
                return JOINT
        letters = self._isolated(self._letters(token))
        if not self.joins(token):
            return " " + letters
        return JOINT + letters if joints else letters

    def text(self, tokens: Tokens, joints: bool = False) -> str:
        """The tokens as one text. With `joints`, a dot shows where two pieces of a word meet."""
        if self.letters:
            return self.of_letters(self.letters.text(tokens))
        last = len(tokens) - 1
        texts = [
            self.spaced(token, joints, position == last)
            for position, token in enumerate(self.readable(tokens))
        ]
        return "".join(texts).lstrip(" ")

    def of_letters(self, text: str) -> str:
        """A text that a table of frames writes. A space is marked if it stands between no words."""
        marked = re.sub(r"(?<!\S) | (?!\S)", SPACE, printable(text))
        apart = re.sub("_(?=_)", "_\N{THIN SPACE}", marked)  # or two blanks would look like one
        return self._isolated(apart, alone=True) or "∅"

    def directed(self, text: str) -> str:
        """`text` with its direction marked in it, for a place that has no attribute for that."""
        return RIGHT_TO_LEFT + text + END_ISOLATE if self.rtl else text


@lru_cache(maxsize=16)
def spelling(source: Source) -> Spelling:
    """The source's spelling. It runs from the right if most of a sample of its tokens do."""
    sample = [choice.token for choice in source.choices(())[:SAMPLED]]
    if source.finite:
        all_tokens = (token for row in source.rows for token in row.entries)
        sample += islice(all_tokens, SAMPLED)
    words = [token for token in sample if token not in source.end]
    leftwards = [word for word in words if runs_leftwards(word)]
    rightwards = [word for word in words if "L" in _directions(word)]
    rtl = len(leftwards) > len(rightwards)
    return Spelling(source.recording is not None, source.end, rtl, letters_of(source))
