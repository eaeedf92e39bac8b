"""The sequences that one page sets side by side, as text that tells each from all the others."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, count, pairwise
from operator import ne

from ..search.candidate import Candidate
from ..search.model import Tokens
from .phrase import Phrase, Text
from .spelling import GAP, Spelling, cells

ROOM = 96  # cells
LONGEST_TOKEN = 80
LONGEST_WORD = 6  # pieces


def _shared_start(one: Tokens, two: Tokens) -> int:
    return next(compress(count(), map(ne, one, two)), min(len(one), len(two)))


def _omitted(sequences: Sequence[Tokens], room: int, ends: tuple[int, int]) -> set[int]:
    """The positions to leave out: first what all share, and never where they part.

    The sequences are sorted.
    """
    longest = max(sequences, key=lambda tokens: len("".join(tokens)) + len(tokens))
    sizes = [min(cells(token), LONGEST_TOKEN) + 1 for token in longest]
    size, omitted = sum(sizes), set[int]()
    if size <= room:
        return omitted
    middle = range(ends[0], len(longest) - ends[1])
    columns = enumerate(zip(*sequences, strict=False))
    shared = [n for n, each in columns if each.count(each[0]) == len(each) and n in middle]
    forks = {_shared_start(*pair) for pair in pairwise(sequences)}
    # What is neither shared nor a fork differs as well, so it goes only under more pressure.
    for positions, limit in ((shared, room), (middle, room * 3 // 2)):
        for n in positions:
            if size > limit and n not in omitted and n not in forks:
                omitted.add(n)
                size -= sizes[n]
    return omitted


class Names:
    def __init__(
        self,
        spell: Spelling,
        group: Iterable[Candidate],
        room: int = ROOM,
        ends: tuple[int, int] = (1, 3),  # how many first and last tokens always stay
        clipped: Mapping[str, str] | None = None,  # shorter forms of tokens
    ) -> None:
        self.spell = spell
        self._group = {each.tokens for each in group}
        sequences = list(self._group)
        self._omitted = _omitted(sorted(sequences), room, ends) if sequences else set()
        long = {t for t in set[str]().union(*sequences) if len(t) > LONGEST_TOKEN}
        short = clipped or spell.clipped(sorted(long), LONGEST_TOKEN)
        self._clipped = {t: text for t, text in short.items() if text != spell.token(t)}
        self._shown: dict[int, list[int]] = {}  # by length, for whole words
        self._jointed: set[Tokens] = set()
        if spell.pieces:  # different pieces can spell one text
            texts = {tokens: "".join(self.split(tokens)) for tokens in sequences}
            seen = Counter(texts.values())
            self._jointed = {tokens for tokens, text in texts.items() if seen[text] > 1}

    def _places(self, tokens: Tokens) -> Sequence[int]:
        """The positions shown of `tokens`. A word in pieces goes or stays as a whole."""
        omitted, length = self._omitted, len(tokens)
        if not omitted or tokens not in self._group:
            return range(length)
        if not self.spell.pieces:
            if length not in self._shown:
                self._shown[length] = [
                    n for n in range(length) if n not in omitted or n == length - 1
                ]
            return self._shown[length]
        words: list[list[int]] = []
        for n, token in enumerate(tokens):
            if not (words and self.spell.joins(token)) or len(words[-1]) == LONGEST_WORD:
                words.append([])
            words[-1].append(n)
        return [
            n for word in words for n in word if not omitted.issuperset(word) or n == length - 1
        ]

    def split(self, tokens: Tokens) -> tuple[str, str]:
        """All before the newest token, and that token."""
        joints = bool(self._jointed) and tokens in self._jointed
        readable, last, expected = self.spell.readable(tokens), len(tokens) - 1, 0
        texts: list[str] = []
        for n in self._places(tokens):
            if n != expected:
                texts.append(f" {GAP}")
            token, expected = readable[n], n + 1
            if token in self._clipped:
                texts.append(" " + self._clipped[token])
            else:
                texts.append(self.spell.spaced(token, joints, n == last))
        *before, newest = texts or [""]
        return ("".join(before) + " " * newest.startswith(" ")).lstrip(" "), newest.lstrip(" ")

    def _sequence(self, *parts: Text) -> Phrase:
        return Phrase(parts, "sequence-rtl" if self.spell.rtl else "sequence")

    def text(self, candidate: Candidate) -> str:
        return "".join(self.split(candidate.tokens))

    def __call__(self, candidate: Candidate) -> Phrase:
        return self._sequence(self.text(candidate))

    def with_newest(self, candidate: Candidate) -> Phrase:
        before, newest = self.split(candidate.tokens)
        return self._sequence(before, Phrase((newest,), "newest"))

    def whole(self, tokens: Tokens) -> Phrase:
        """Nothing is left out: for a verdict, or a key."""
        return self._sequence(self.spell.text(tokens, tokens in self._jointed))

    def token(self, token: str) -> Phrase:
        return self._sequence(self.spell.token(token))

    def jointed(self, tokens: Tokens) -> Phrase:
        """With every piece marked off."""
        return self._sequence(self.spell.text(tokens, joints=True))
