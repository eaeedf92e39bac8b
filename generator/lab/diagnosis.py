"""From what a student's decoder returned to what is wrong with it."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ..exercises.ways import Slip, Way, decode
from ..search.model import Tokens
from ..tables.markers import END
from .cases import ALL_TIED, CONVENTIONS, SLIPS, Case, cases
from .running import Reply, Scored

Fault = Literal[
    Slip,
    "wrong-scores",
    "wrong-order",
    "only-the-best",
    "wrong-shape",
    "no-function",
    "crashes",
    "never-returns",
    "unknown",
]
CLOSE = 2e-3  # a student may round each score


class Diagnosis(NamedTuple):
    fault: Fault | None
    convention: Way  # the one that it follows, or comes nearest to
    case: Case | None = None  # the first on which it goes astray
    reply: Reply = Reply()
    expected: Scored | None = None


@cache
def _expected(way: Way) -> list[Scored]:
    return [[each[:2] for each in decode(*case[1:], way).results] for case in cases()]


def _bare(tokens: Tokens) -> Tokens:
    return tokens[:-1] if tokens[-1:] == (END,) else tokens


def _agrees(case: Case, theirs: Scored | None, expected: Scored) -> bool:
    """More results than the width do no harm, and the end token may be left off."""
    if theirs is None or len(theirs := theirs[: case.width]) != len(expected):
        return False
    if case.bigrams is ALL_TIED:  # all tie, so any different sequences will do
        same = len({t for t, _ in theirs if len(t) == case.steps}) == len(expected)
    else:
        same = all(a in (b, _bare(b)) for (a, _), (b, _) in zip(theirs, expected, strict=True))
    return same and all(
        abs(a - b) <= CLOSE for (_, a), (_, b) in zip(theirs, expected, strict=True)
    )


def _astray(replies: Sequence[Reply], way: Way) -> int:
    """The place of the first case that it gets wrong, or did not come to."""
    trios = enumerate(zip(cases(), replies, _expected(way), strict=False))
    return next((n for n, (c, r, e) in trios if not _agrees(c, r.results, e)), len(replies))


def _sequences(results: Scored) -> list[Tokens]:
    return [tokens for tokens, _ in results]


def _habit(replies: Sequence[Reply]) -> Fault | None:
    """The mistake that accounts for all that it returned, on the tables with no end token."""
    usable = [
        (n, reply.results)
        for n, (case, reply) in enumerate(zip(cases(), replies, strict=False))
        if reply.results is not None and case.stage != "end-tokens" and case.bigrams is not ALL_TIED
    ]

    def always(way: Way, holds: Callable[[Scored, Scored], bool], widest: int = 9) -> bool:
        asked = [(theirs, _expected(way)[n]) for n, theirs in usable if cases()[n].width <= widest]
        return len(asked) > 3 and all(holds(*each) for each in asked)

    def same_set(theirs: Scored, ours: Scored) -> bool:
        return set(_sequences(theirs)) == set(_sequences(ours))

    def same_start(theirs: Scored, ours: Scored) -> bool:
        return _sequences(theirs)[: len(ours)] == _sequences(ours)

    if always(Way(), same_start):
        scores = always(
            Way(),
            lambda a, b: all(
                math.isclose(x[1], y[1], abs_tol=CLOSE) for x, y in zip(a, b, strict=False)
            ),
        )
        return None if scores else "wrong-scores"
    if always(Way(), same_set):
        return "wrong-order"
    if always(Way(), lambda theirs, ours: _sequences(theirs) == _sequences(ours)[:1]):
        return "only-the-best"
    return next((s for s in SLIPS if always(Way(s), same_set) or always(Way(s), same_start)), None)


def _with_end_tokens(replies: Sequence[Reply]) -> Fault:
    ending = [
        (n, r.results)
        for n, r in enumerate(replies)
        if r.results is not None and cases()[n].stage == "end-tokens"
    ]
    if any(END in tokens[:-1] for _, results in ending for tokens, _ in results):
        return "extends-finished"
    for way in (each._replace(slip="drops-finished") for each in CONVENTIONS):
        live = ([each for each in results if END not in each[0]] for _, results in ending)
        if ending and all(
            _sequences(a) == _sequences(_expected(way)[n])[: len(a)]
            for a, (n, _) in zip(live, ending, strict=True)
        ):
            early = any(
                END in t and len(t) < cases()[n].steps for n, results in ending for t, _ in results
            )
            return "unknown" if early else "drops-finished"
    return "unknown"


def diagnose(replies: Sequence[Reply], timed_out: bool) -> Diagnosis:
    way = max(CONVENTIONS, key=lambda each: _astray(replies, each))
    if (place := _astray(replies, way)) == len(cases()):
        return Diagnosis(None, way)
    case, reply, fault = (
        cases()[place],
        replies[place] if place < len(replies) else Reply(),
        _habit(replies),
    )
    if place == len(replies):
        fault = "never-returns" if timed_out else "crashes"
    elif reply.results is None and (not fault or (place == 0 and fault != "one-step-short")):
        fault = "no-function" if reply.missing else "wrong-shape" if reply.shape else "crashes"
    elif not fault:
        fault = _with_end_tokens(replies) if case.stage == "end-tokens" else "unknown"
    return Diagnosis(fault, way, case, reply, _expected(way)[place])
