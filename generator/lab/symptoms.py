"""What can be seen to be wrong with a search's results, without knowing how they were made."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from ..arithmetic import add_up
from ..exercises.bigrams import START
from ..search.candidate import normalised
from ..search.model import Tokens
from ..tables.markers import END
from .slips import LabSlip
from .task import TOLERANCE, Case, Observed, Results, in_stage_of, sequences


def _logs(case: Case, tokens: Tokens) -> list[float] | None:
    """Each token's ln p, or None if the table cannot make this sequence."""
    logs = []
    for context, token in pairwise([START, *tokens]):
        row = case.bigrams.get(context, {})
        if token not in row:
            return None
        logs.append(math.log(row[token]))
    return logs


def raw_score(case: Case, tokens: Tokens) -> float:
    """The sum of ln p. It is minus infinity if the table cannot make the sequence."""
    logs = _logs(case, tokens)
    return -math.inf if logs is None else add_up(logs)


def true_score(case: Case, tokens: Tokens) -> float:
    """The number that should be returned with these tokens."""
    return normalised(raw_score(case, tokens), max(1, len(tokens)), case.arguments.get("alpha", 0))


def _with_earlier_siblings(case: Case, tokens: Tokens) -> float:
    """The score of a student whose variable goes on from one child of a parent to the next."""
    score = 0.0
    for context, token in pairwise([START, *tokens]):
        row = case.bigrams[context]
        siblings = list(row)[: list(row).index(token) + 1]
        score += add_up(math.log(row[sibling]) for sibling in siblings)
    return score


def _divided_at_each_step(case: Case, tokens: Tokens) -> float:
    score = 0.0
    for length, log in enumerate(_logs(case, tokens) or [], 1):
        score = normalised(score + log, length, case.arguments.get("alpha") or 1)
    return score


def _per_token(case: Case, tokens: Tokens) -> float:
    return raw_score(case, tokens) / max(1, len(tokens))


def _divided_without_the_end(case: Case, tokens: Tokens) -> float:
    length = sum(1 for token in tokens if token != END)
    return normalised(raw_score(case, tokens), max(1, length), case.arguments.get("alpha", 0))


Formula = Callable[[Case, Tokens], float]
WRONG_FORMULAS: list[tuple[LabSlip, Formula]] = [
    ("scores-pile-up", _with_earlier_siblings),
    ("no-division", raw_score),
    ("normalises-too-early", _divided_at_each_step),
    ("length-without-end", _divided_without_the_end),
]


def with_ends_restored(observed: Observed) -> Observed:
    """A student may leave the end tokens off. The scores tell where they were."""
    case = observed.case
    results = []
    for tokens, score in observed.results:
        ended = (*tokens, END)
        was_left_off = (
            len(tokens) < case.steps and abs(true_score(case, ended) - score) <= TOLERANCE
        )
        results.append((ended if was_left_off else tokens, score))
    return Observed(case, results)


def first_wrong_score(observed: Observed) -> tuple[Tokens, float] | None:
    """The first possible sequence whose score does not follow from its tokens."""
    for tokens, score in with_ends_restored(observed).results:
        truth = true_score(observed.case, tokens)
        if math.isfinite(truth) and not abs(truth - score) <= TOLERANCE:  # so NaN is wrong too
            return tokens, score
    return None


def has_repeats(results: Results) -> bool:
    return len(set(sequences(results))) < len(results)


def common_symptom(first_wrong: Observed, everything: Sequence[Observed]) -> LabSlip | None:
    """The first rule that the results break, of those that every search keeps."""
    case, results = with_ends_restored(first_wrong)
    everything = [with_ends_restored(observed) for observed in everything]
    stage = in_stage_of(case, everything)
    if any(END in tokens[:-1] for observed in stage for tokens in sequences(observed.results)):
        return "extends-finished"
    if not results:
        return "too-few-results" if case.steps == 1 else None
    for tokens in sequences(results):
        if _logs(case, tokens) is None:
            return "shared-list" if len(tokens) > case.steps else "wrong-context"
    if first_wrong_score(first_wrong):
        return score_slip(case, everything)
    if any(_is_cut_short(case, tokens) for tokens in sequences(results)):
        return _stopping_slip(case, everything)
    if has_repeats(results):
        return "repeats"
    if all(_is_in_order(observed.results) for observed in stage):
        return None
    if _ranks_per_token(everything):
        return "normalises-too-early"
    return None if _is_in_order(results) else "wrong-order"


def score_slip(case: Case, everything: Sequence[Observed]) -> LabSlip:
    """A slip is named only if its formula gives every score of the stage."""
    formulas = WRONG_FORMULAS
    if not case.arguments.get("alpha"):  # then any division comes too early
        formulas = [*formulas, ("normalises-too-early", _per_token)]
    scored = [
        (observed.case, tokens, score)
        for observed in in_stage_of(case, everything)
        for tokens, score in observed.results
        if _logs(observed.case, tokens) is not None
    ]
    for slip, formula in formulas:
        if all(abs(formula(other, tokens) - score) <= TOLERANCE for other, tokens, score in scored):
            return slip
    return "not-the-sum"


def _is_cut_short(case: Case, tokens: Tokens) -> bool:
    return END not in tokens and len(tokens) < case.steps


def _stopping_slip(case: Case, everything: Sequence[Observed]) -> LabSlip:
    """Why an unfinished sequence is too short."""
    for observed in everything:
        lengths = {len(tokens) for tokens in sequences(observed.results) if END not in tokens}
        if len(lengths) > 1:
            return "candidates-not-cleared"
    return stop_at_an_end(case, everything) or "stops-early"


def stop_at_an_end(case: Case, everything: Sequence[Observed]) -> LabSlip | None:
    """Whether more steps change nothing, once some sequence, or the best one, has finished."""
    stage = in_stage_of(case, everything)
    steps = [(before, after) for before, after in pairwise(stage) if after.case.steps > 1]
    places: list[tuple[LabSlip, slice]] = [
        ("stops-at-first-end", slice(None)),
        ("stops-when-best-ends", slice(1)),
    ]
    for slip, watched in places:
        after_an_end = [
            before.results == after.results
            for before, after in steps
            if any(END in tokens for tokens in sequences(before.results[watched]))
        ]
        if after_an_end and all(after_an_end):
            return slip
    return None


def _is_in_order(results: Results) -> bool:
    return all(higher >= lower - TOLERANCE for (_, higher), (_, lower) in pairwise(results))


def _ranks_per_token(everything: Sequence[Observed]) -> bool:
    """Whether the results always come in the order of their scores divided by their lengths."""
    return all(
        _is_in_order([(tokens, _per_token(case, tokens)) for tokens in sequences(results)])
        for case, results in everything
    )
