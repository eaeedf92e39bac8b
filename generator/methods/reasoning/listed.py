"""A judge's values, held against a table and against each other."""

from collections.abc import Collection, Iterator

from ...mistake import Mistake
from ...search.judge import Judge, no_value
from ...search.model import Tokens
from ...source import Source

MOST_WORDS = 800  # of one sequence, so that `_can_write` cannot go too deep


def _can_write(source: Source, tokens: Tokens, words: list[str]) -> bool:
    """Whether the words can follow `tokens`. A token can be several words."""
    if not words:
        return True
    row = source.row(tokens)
    if row is None or (tokens and tokens[-1] in source.end):
        return False
    if words[0] in row.entries and _can_write(source, (*tokens, words[0]), words[1:]):
        return True
    for token in row.entries:
        its_words = token.split()
        is_next = its_words and its_words != [token] and words[: len(its_words)] == its_words
        if is_next and _can_write(source, (*tokens, token), words[len(its_words) :]):
            return True
    return False


def strays(judge: Judge, source: Source) -> Iterator[str]:
    """The listed sequences that the table does not have. Each is probably a typing mistake."""
    for text in judge.listed if source.finite else ():
        words = text.split()
        if len(words) > MOST_WORDS or not _can_write(source, (), words):
            yield text


def check_header(judge: Judge, source: Source) -> None:
    """A first line with no number is a header, unless it begins with a sequence of the table."""
    if judge.header and source.finite and _can_write(source, (), judge.header[0].split()):
        problem = no_value(*judge.header)
        raise Mistake(f"In the first line of the judge's file, {problem}")


def bar_share(value: float, values: Collection[float]) -> float:
    """A bar begins at 0, or at the lowest value if that is below 0. A whole bar is 1 or more."""
    low = min(0, *values)
    high = max(values) if low < 0 else max(1, *values)
    return (value - low) / (high - low) if high > low else 1
