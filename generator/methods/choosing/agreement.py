"""Minimum Bayes risk, with all weighing the same (Kumar and Byrne, 2004; Eikema and Aziz, 2020)."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from ...search.model import Tokens
from ...search.trace import Result, Trace
from ...source import Source

Output = TypeVar("Output")


def compared(trace: Trace) -> list[Result]:
    """The results, in the order of the run's own method."""
    return trace.contenders[: trace.settings.width]


def units(source: Source, tokens: Tokens) -> Tokens:
    """What two results are compared by. A real model's tokens are only pieces of words."""
    if source.recording:
        return tuple(source.recording.text(tokens, source.end).split())
    return tuple(token for token in tokens if token not in source.end)


def shared(first: Tokens, second: Tokens) -> int:
    """A token counts as often as both have it."""
    return (Counter(first) & Counter(second)).total()


def overlap(first: Tokens, second: Tokens) -> Fraction:
    """From 0 to 1. Two empty texts are the same."""
    together = len(first) + len(second)
    return Fraction(2 * shared(first, second), together) if together else Fraction(1)


def agreements(
    outputs: Sequence[Output], likeness: Callable[[Output, Output], Fraction]
) -> list[Fraction]:
    """For each output, its mean likeness to the others. One that is alone has 0."""
    times = Counter(outputs)
    means = {}
    for output in times:
        with_all = sum(count * likeness(output, other) for other, count in times.items())
        with_the_others = with_all - likeness(output, output)
        means[output] = with_the_others / max(1, len(outputs) - 1)
    return [means[output] for output in outputs]


def best_first(means: Sequence[Fraction]) -> list[int]:
    """The places of the means. Those that tie keep their order."""
    return sorted(range(len(means)), key=lambda place: -means[place])
