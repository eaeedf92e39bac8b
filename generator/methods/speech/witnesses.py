"""What the search is judged by: the likeliest path, the forward algorithm, and every path."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, product
from typing import NamedTuple

from ...analysis.sequence import Seq
from ...analysis.truth import Truth
from ...arithmetic import add_up
from ...search.candidate import FinalScore
from ...search.model import Tokens
from ...source import Source
from .decoder import best_first
from .texts import NEVER, Prefix, frames_of, ln_add, ln_sum, ties

MOST_PATHS = 20_000


class Path(NamedTuple):
    """One token for each frame."""

    tokens: Tokens
    score: float


def spelled_by(path: Tokens, blank: str | None) -> Tokens:
    """Merge the repeats, and then drop the blanks."""
    return tuple(token for token, _ in groupby(path) if token != blank)


@lru_cache(maxsize=4)
def likeliest_path(source: Source) -> Path:
    frames = frames_of(source)
    tokens = tuple(max(frame, key=frame.__getitem__) for frame in frames)
    return Path(tokens, add_up(max(frame.values()) for frame in frames))


@lru_cache(maxsize=256)
def forward(source: Source, text: Tokens) -> float:
    """ln of the sum over all the paths that spell `text`.

    For each beginning of the text it keeps the same two sums as the beam does.
    """
    assert source.blank is not None
    frames = frames_of(source)
    in_blank = [0.0] + [NEVER] * len(text)
    in_token = [NEVER] * (len(text) + 1)
    for number, frame in enumerate(frames, 1):
        blank = frame.get(source.blank, NEVER)
        shortest = max(0, len(text) - (len(frames) - number))  # that can still get to the end
        longest = min(len(text), number)
        # From the longest down, so that each reads the sums of the frame before.
        both = ln_add(in_blank[longest], in_token[longest])
        for length in range(longest, shortest - 1, -1):
            in_blank[length] = both + blank
            if length:
                token = text[length - 1]
                both = ln_add(in_blank[length - 1], in_token[length - 1])
                is_a_repeat = length > 1 and token == text[length - 2]
                arriving = in_blank[length - 1] if is_a_repeat else both
                in_token[length] = ln_add(in_token[length], arriving) + frame.get(token, NEVER)
    return ln_add(in_blank[-1], in_token[-1])


@lru_cache(maxsize=4)
def every_path(source: Source) -> dict[Tokens, list[Path]] | None:
    """The paths of each text, with the likeliest text and path first. None if they are too many."""
    frames = frames_of(source)
    if math.prod(map(len, frames)) > MOST_PATHS:
        return None
    paths = []
    for choices in product(*(frame.items() for frame in frames)):
        tokens, logs = zip(*choices, strict=True)
        paths.append(Path(tokens, add_up(logs)))
    by_text: dict[Tokens, list[Path]] = {}
    for place in best_first([path.score for path in paths]):
        by_text.setdefault(spelled_by(paths[place].tokens, source.blank), []).append(paths[place])
    texts = list(by_text.items())
    return dict(texts[place] for place in best_first([total(paths) for _, paths in texts]))


def total(paths: Sequence[Path]) -> float:
    return ln_sum([path.score for path in paths])


def whole_text(source: Source, tokens: Tokens) -> Seq:
    """With its whole probability."""
    return Seq.of(Prefix.whole(tokens, forward(source, tokens)), source)


@dataclass(frozen=True)
class Texts(Truth):
    """Only a small table has a known best text. No sequence of tokens stands for it."""

    @cached_property
    def optimum(self) -> None:
        return None

    @cached_property
    def everything(self) -> list[Seq] | None:
        by_text = every_path(self.source)
        if by_text is None:
            return None
        return [
            Seq.of(Prefix.whole(text, total(paths)), self.source)
            for text, paths in by_text.items()
            if not self.constraints.broken_by(text)
        ]

    @cached_property
    def best(self) -> Seq | None:
        return self.everything[0] if self.everything else None

    def rank(self, final: FinalScore) -> int | None:
        """By its whole probability, of which the beam may have seen only a part."""
        scores = {text.tokens: text.score for text in self.everything or ()}
        own = scores.get(final.candidate.tokens)
        if own is None:
            return None
        return 1 + sum(score > own and not ties(score, own) for score in scores.values())
