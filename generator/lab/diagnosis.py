"""From what a student's decoder returned to what is wrong with it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ..exercises.ways import Slip, Way, decode
from ..search.model import Tokens
from ..tables.markers import END
from .cases import ALL_TIED, CONVENTIONS, SLIPS, Case, cases
from .running import Reply, Results, Trial

# A slip in the search itself, or one that only a program can have.
LabSlip = Literal[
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
TOLERANCE = 0.002  # a student may round each score
FEWEST_FOR_A_HABIT = 4  # cases, since fewer could fit a slip by chance

ResultsByCase = dict[int, Results]  # by the index of the case in `cases()`


class Passed(NamedTuple):
    """The verdict on a decoder that passes every case."""

    convention: Way  # the right way that it follows


class Failed(NamedTuple):
    """The verdict on a decoder that fails a case."""

    slip: LabSlip
    case: Case  # the first that it fails
    reply: Reply  # to that case
    expected: Results  # for that case, by the convention that it follows for longest


Verdict = Passed | Failed


def diagnose(trial: Trial) -> Verdict:
    """Find the first case that the decoder fails, and name the slip that explains it."""
    replies = trial.replies
    convention = max(CONVENTIONS, key=lambda way: _cases_passed(replies, way))
    index = _cases_passed(replies, convention)
    if index == len(cases()):
        return Passed(convention)
    slip: LabSlip
    if index < len(replies):
        reply = replies[index]
        slip = _name_slip(replies, index)
    else:  # the process ended before it replied
        reply = Reply()
        slip = "never-returns" if trial.timed_out else "crashes"
    return Failed(slip, cases()[index], reply, _expected(index, convention))


@cache
def _expected(index: int, way: Way) -> Results:
    """What a decoder that follows `way` returns for the case with this index."""
    case = cases()[index]
    results = decode(case.bigrams, case.width, case.steps, way).results
    return [(result.tokens, result.score) for result in results]


def _cases_passed(replies: Sequence[Reply], way: Way) -> int:
    """How many replies in a row agree with `way`, from the first one on."""
    for index, (case, reply) in enumerate(zip(cases(), replies, strict=False)):
        if reply.results is None or not _agrees(case, reply.results, _expected(index, way)):
            return index
    return len(replies)


def _agrees(case: Case, returned: Results, expected: Results) -> bool:
    """Whether the results are right. There may be too many, and the end token may be left off."""
    returned = returned[: case.width]
    if len(returned) != len(expected) or not _same_scores(returned, expected):
        return False
    if case.bigrams is ALL_TIED:  # any different sequences of the full length will do
        different = {tokens for tokens in _sequences(returned) if len(tokens) == case.steps}
        return len(different) == len(expected)
    pairs = zip(_sequences(returned), _sequences(expected), strict=True)
    return all(theirs == ours or (*theirs, END) == ours for theirs, ours in pairs)


def _name_slip(replies: Sequence[Reply], index: int) -> LabSlip:
    """The slip of a decoder whose first wrong reply has this index."""
    reply = replies[index]
    without_ends: ResultsByCase = {}
    with_ends: ResultsByCase = {}
    for other_index, (case, other) in enumerate(zip(cases(), replies, strict=False)):
        if other.results is None or case.bigrams is ALL_TIED:
            continue
        if case.stage == "end-tokens":
            with_ends[other_index] = other.results
        else:
            without_ends[other_index] = other.results

    habit = _habit(without_ends)
    if reply.results is None:
        # A habit may well cause the error. But the first case asks for a single step, and the only
        # habit that explains an error there is taking none.
        if habit == "one-step-short" or (habit is not None and index > 0):
            return habit
        return _why_no_results(reply)
    if habit is not None:
        return habit
    if cases()[index].stage == "end-tokens":
        return _slip_with_ends(with_ends)
    return "unknown"


def _why_no_results(reply: Reply) -> LabSlip:
    if reply.missing:
        return "no-function"
    if reply.shape:
        return "wrong-shape"
    return "crashes"


def _habit(returned: ResultsByCase) -> LabSlip | None:
    """The one slip that explains all these results, on tables with no end token, if any does."""
    if len(returned) < FEWEST_FOR_A_HABIT:
        return None
    right = Way()
    if _always(_same_start, returned, right):
        return None if _always(_same_scores, returned, right) else "wrong-scores"
    if _always(_same_in_any_order, returned, right):
        return "wrong-order"
    if _always(_only_the_first, returned, right):
        return "only-the-best"
    for slip in SLIPS:
        wrong = Way(slip)
        if _always(_same_in_any_order, returned, wrong) or _always(_same_start, returned, wrong):
            return slip
    return None


def _slip_with_ends(returned: ResultsByCase) -> LabSlip:
    """The slip of a decoder that is right until it meets an end token."""
    ends_early = False
    for index, results in returned.items():
        for tokens in _sequences(results):
            if END in tokens[:-1]:
                return "extends-finished"
            if END in tokens and len(tokens) < cases()[index].steps:
                ends_early = True
    if ends_early:  # so it does keep a sequence that finished at an earlier step
        return "unknown"
    for convention in CONVENTIONS:
        if _always(_same_live_ones, returned, convention._replace(slip="drops-finished")):
            return "drops-finished"
    return "unknown"


def _always(alike: Callable[[Results, Results], bool], returned: ResultsByCase, way: Way) -> bool:
    """Whether the returned results and those of `way` are alike in every one of these cases."""
    return all(alike(results, _expected(index, way)) for index, results in returned.items())


def _same_scores(returned: Results, expected: Results) -> bool:
    pairs = zip(returned, expected, strict=False)
    return all(abs(theirs - ours) <= TOLERANCE for (_, theirs), (_, ours) in pairs)


def _same_start(returned: Results, expected: Results) -> bool:
    """Whether the expected sequences come first, and in order. More may follow."""
    return _sequences(returned)[: len(expected)] == _sequences(expected)


def _same_in_any_order(returned: Results, expected: Results) -> bool:
    return set(_sequences(returned)) == set(_sequences(expected))


def _only_the_first(returned: Results, expected: Results) -> bool:
    return _sequences(returned) == _sequences(expected)[:1]


def _same_live_ones(returned: Results, expected: Results) -> bool:
    """Whether the returned sequences that have no end token are the first of the expected ones."""
    live = [tokens for tokens in _sequences(returned) if END not in tokens]
    return live == _sequences(expected)[: len(live)]


def _sequences(results: Results) -> list[Tokens]:
    return [tokens for tokens, _ in results]
