"""The four pruning rules of Freitag and Al-Onaizan (2017)."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ...search.candidate import Candidate
from ...search.exact import DIGITS, as_typed, at_most, ln, precise_log
from ...search.trace import Step
from .settings import BeamSettings, Rule


class Thresholds(NamedTuple):
    """Where each rule draws its line: a score for `rp` and `ap`, a probability for `rpl`."""

    lines: Mapping[Rule, float]


def surplus(
    ranking: Sequence[Candidate], mc: int | None, carried: Sequence[Candidate] = ()
) -> dict[Candidate, Rule]:
    """Each parent's children after its best `mc`. The carried are children of an earlier step."""
    if mc is None:
        return {}
    dropped: dict[Candidate, Rule] = {}
    children: Counter[Candidate | None] = Counter()
    for candidate in ranking:
        if candidate not in carried:
            children[candidate.parent] += 1
            if children[candidate.parent] > mc:
                dropped[candidate] = "mc"
    return dropped


def thresholds(beam: Sequence[Candidate], settings: BeamSettings) -> Thresholds:
    lines: dict[Rule, float] = {}
    if settings.rp is not None:
        lines["rp"] = beam[0].score / settings.rp
    if settings.ap is not None:
        lines["ap"] = beam[0].score - settings.ap
    if settings.rpl is not None:
        lines["rpl"] = settings.rpl * max(candidate.choice.probability for candidate in beam)
    return Thresholds(lines)


def lines_at(step: Step) -> Mapping[Rule, float]:
    """The thresholds that the decoder drew at a step. It draws none at the start."""
    return step.groups[0].working(Thresholds).lines if step.number else {}


def hopeless(beam: Sequence[Candidate], settings: BeamSettings) -> dict[Candidate, Rule]:
    """The candidates at or below a threshold, each with the first rule that drops it."""
    dropped: dict[Candidate, Rule] = {}
    for candidate in beam[1:]:
        if settings.rp and _fails_rp(candidate, beam[0], settings.rp):
            dropped[candidate] = "rp"
        elif settings.ap and _fails_ap(candidate, beam[0], settings.ap):
            dropped[candidate] = "ap"
        elif settings.rpl and _fails_rpl(candidate, beam, settings.rpl):
            dropped[candidate] = "rpl"
    return dropped


def _fails_rp(candidate: Candidate, best: Candidate, rp: float) -> bool:
    def precisely() -> tuple[Decimal, Decimal]:
        return candidate.precise, DIGITS.divide(best.precise, as_typed(rp))

    return at_most(candidate.score, best.score / rp, precisely)


def _fails_ap(candidate: Candidate, best: Candidate, ap: float) -> bool:
    def precisely() -> tuple[Decimal, Decimal]:
        return candidate.precise, DIGITS.subtract(best.precise, as_typed(ap))

    return at_most(candidate.score, best.score - ap, precisely)


def _fails_rpl(candidate: Candidate, beam: Sequence[Candidate], rpl: float) -> bool:
    def precisely() -> tuple[Decimal, Decimal]:
        highest = max(precise_log(rival.choice) for rival in beam)
        return precise_log(candidate.choice), DIGITS.add(highest, ln(Fraction(as_typed(rpl))))

    highest = max(rival.choice.log for rival in beam)
    return at_most(candidate.choice.log, highest + math.log(rpl), precisely)
