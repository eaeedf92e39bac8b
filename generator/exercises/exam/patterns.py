"""Patterns of ranks. If one pattern answered most variants, a student would not need to search."""

import math
from collections.abc import Iterable
from itertools import pairwise, product
from random import Random

from ...search.candidate import normalised
from ...search.model import Tokens
from ..bigrams import START, Bigrams
from ..random_tables import shuffled
from ..ways import Decoded
from .request import Request
from .task import LARGE

# Each token's rank in its row. (1, 2, 1) is the likeliest, the second likeliest, the likeliest.
Pattern = tuple[int, ...]
STEP_SHORT = 100 * LARGE  # so that the pattern is reached before any other flaw is mended


def patterns_of(bigrams: Bigrams, answer: Iterable[Tokens]) -> tuple[Pattern, ...]:
    """Of an answer's sequence, or of its samples, which may come in any order."""
    return tuple(sorted(_pattern(bigrams, tokens) for tokens in answer))


def _pattern(bigrams: Bigrams, tokens: Tokens) -> Pattern:
    ranks = []
    for context, token in pairwise([START, *tokens]):
        row = bigrams[context]
        ranks.append(1 + sum(1 for p in row.values() if p > row[token]))
    return tuple(ranks)


def possible_patterns(random: Random, request: Request) -> list[Pattern]:
    """Those that a search's answer may have, the nearest to greedy search first.

    The last token is always its row's likeliest, or a sibling would beat the answer.
    """
    ranks = range(1, min(request.width, request.branches) + 1)
    patterns = [(*start, 1) for start in product(ranks, repeat=request.steps - 1)]
    _greedy, *others = patterns
    return sorted(shuffled(random, others), key=sum)


def distance(bigrams: Bigrams, search: Decoded, pattern: Pattern, alpha: float) -> float:
    """How far the pattern's sequence is from being the answer. It is 0 if it is the answer.

    A sequence is nearer if it stays in the beam for longer, or misses it by less.
    """
    beams = search.notes.beams
    tokens: Tokens = ()
    score = 0.0
    for step, rank in enumerate(pattern):
        steps_short = STEP_SHORT * (len(pattern) - step + 1)
        row = bigrams.get(tokens[-1] if tokens else START)
        if row is None or step == len(beams):  # the sequence, or the search, has ended early
            return steps_short + STEP_SHORT
        token = sorted(row, key=lambda token: -row[token])[rank - 1]
        tokens = (*tokens, token)
        score += math.log(row[token])
        if all(kept.tokens != tokens for kept in beams[step]):
            return steps_short + _gap(beams[step][-1].score, score)
    if search.answer.tokens != tokens:
        return STEP_SHORT + _gap(search.answer.merit, normalised(score, len(tokens), alpha))
    return 0


def _gap(higher: float, lower: float) -> float:
    """It is rounded, so that no machine's last digit can change the course of a climb."""
    return round(higher - lower, 6)
