"""The sequences that one page sets side by side, as text that tells each from all the others."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, compress, count, pairwise
from operator import ne

from ..search.candidate import Candidate
from ..search.model import Tokens
from .phrase import Phrase, Text
from .spelling import GAP, Spelling, cells

ROOM = 96  # cells
LONGEST_TOKEN = 80


def _shared_start(first: Tokens, second: Tokens) -> int:
    """How many tokens the two have in common before they differ."""
    # With itertools, since a loop in Python is too slow for long sequences.
    differs = map(ne, first, second)
    differing_positions = compress(count(), differs)
    return next(differing_positions, min(len(first), len(second)))


def _shared_positions(sequences: Sequence[Tokens]) -> list[int]:
    """The positions at which all the sequences have the same token."""
    return [
        position
        for position, tokens in enumerate(zip(*sequences, strict=False))
        if tokens.count(tokens[0]) == len(tokens)
    ]


def _omitted(sequences: Sequence[Tokens], room: int, ends: tuple[int, int]) -> set[int]:
    """The positions to leave out: first what all share, and never where they part.

    The sequences are sorted.
    """
    longest = max(sequences, key=lambda tokens: len("".join(tokens)) + len(tokens))
    sizes = [min(cells(token), LONGEST_TOKEN) + 1 for token in longest]
    size = sum(sizes)
    omitted: set[int] = set()
    if size <= room:
        return omitted
    kept_first, kept_last = ends
    middle = range(kept_first, len(longest) - kept_last)
    shared = [position for position in _shared_positions(sequences) if position in middle]
    forks = {_shared_start(first, second) for first, second in pairwise(sequences)}
    # What is neither shared nor a fork differs as well, so it goes only under more pressure.
    for positions, limit in ((shared, room), (middle, room * 3 // 2)):
        for position in positions:
            if size > limit and position not in omitted and position not in forks:
                omitted.add(position)
                size -= sizes[position]
    return omitted


class Names:
    """Names for a group of sequences. Long ones are abridged, all at the same positions."""

    def __init__(
        self,
        spell: Spelling,
        group: Iterable[Candidate],
        room: int = ROOM,
        ends: tuple[int, int] = (1, 3),  # how many first and last tokens always stay
        clipped: Mapping[str, str] | None = None,  # shorter forms of tokens
    ) -> None:
        self.spell = spell
        self._group = {candidate.tokens for candidate in group}
        sequences = list(self._group)
        self._omitted = _omitted(sorted(sequences), room, ends) if sequences else set()
        if not clipped:
            vocabulary = set(chain.from_iterable(sequences))
            too_long = [token for token in vocabulary if len(token) > LONGEST_TOKEN]
            clipped = spell.clipped(sorted(too_long), LONGEST_TOKEN)
        self._clipped = {
            token: text for token, text in clipped.items() if text != spell.token(token)
        }
        self._shown_by_length: dict[int, list[int]] = {}
        self._jointed: set[Tokens] = set()
        if spell.pieces:  # different pieces can spell one text
            texts = {tokens: "".join(self.split(tokens)) for tokens in sequences}
            uses = Counter(texts.values())
            self._jointed = {tokens for tokens, text in texts.items() if uses[text] > 1}

    def _shown_of_pieces(self, pieces: Tokens) -> list[int]:
        """A word in pieces goes or stays as a whole, and the newest word always stays."""
        *earlier, newest = self.spell.words(pieces)
        shown = [word for word in earlier if not self._omitted.issuperset(word)]
        return [position for word in (*shown, newest) for position in word]

    def _shown(self, tokens: Tokens) -> Sequence[int]:
        """The positions of the tokens that are not left out."""
        length = len(tokens)
        if not self._omitted or tokens not in self._group:
            return range(length)
        if self.spell.pieces:
            return self._shown_of_pieces(tokens)
        if length not in self._shown_by_length:
            self._shown_by_length[length] = [
                position
                for position in range(length)
                if position not in self._omitted or position == length - 1
            ]
        return self._shown_by_length[length]

    def split(self, tokens: Tokens) -> tuple[str, str]:
        """The name in two parts: all before the newest token, and that token."""
        if not tokens:
            return "", ""
        # The first test spares most calls the hashing of a long sequence.
        joints = bool(self._jointed) and tokens in self._jointed
        readable = self.spell.readable(tokens)
        last = len(tokens) - 1
        previous = -1
        texts: list[str] = []
        for position in self._shown(tokens):
            if position != previous + 1:
                texts.append(f" {GAP}")
            previous = position
            token = readable[position]
            if token in self._clipped:
                texts.append(" " + self._clipped[token])
            else:
                texts.append(self.spell.spaced(token, joints, position == last))
        newest = texts.pop()
        if newest.startswith(" "):
            texts.append(" ")
        return "".join(texts).lstrip(" "), newest.lstrip(" ")

    def _sequence(self, *parts: Text) -> Phrase:
        return Phrase(parts, "sequence-rtl" if self.spell.rtl else "sequence")

    def text(self, candidate: Candidate) -> str:
        return "".join(self.split(candidate.tokens))

    def __call__(self, candidate: Candidate) -> Phrase:
        return self._sequence(self.text(candidate))

    def with_newest(self, candidate: Candidate) -> Phrase:
        """The name, with its newest token marked."""
        before, newest = self.split(candidate.tokens)
        return self._sequence(before, Phrase((newest,), "newest"))

    def whole(self, tokens: Tokens) -> Phrase:
        """The sequence with nothing left out, as a verdict or an answer key needs it."""
        return self._sequence(self.spell.text(tokens, tokens in self._jointed))

    def token(self, token: str) -> Phrase:
        return self._sequence(self.spell.token(token))

    def jointed(self, tokens: Tokens) -> Phrase:
        """The whole sequence, with a dot wherever two pieces of a word meet."""
        return self._sequence(self.spell.text(tokens, joints=True))
