"""The four pruning rules of Freitag and Al-Onaizan (2017)."""

import math
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from ...search.candidate import Candidate
from ...search.exact import DIGITS, as_typed, at_most, ln, precise_log
from .settings import BeamSettings, Rule


def surplus(
    ranking: Sequence[Candidate], mc: int | None, carried: Sequence[Candidate] = ()
) -> dict[Candidate, Rule]:
    """Each parent's children after its best `mc`. The carried are children of an earlier step."""
    dropped: dict[Candidate, Rule] = {}
    if mc is not None:
        children: Counter[Candidate | None] = Counter()
        for candidate in (each for each in ranking if each not in carried):
            children[candidate.parent] += 1
            if children[candidate.parent] > mc:
                dropped[candidate] = "mc"
    return dropped


def thresholds(beam: Sequence[Candidate], settings: BeamSettings) -> dict[Rule, float]:
    """Where each rule draws its line: a score for `rp` and `ap`, a probability for `rpl`."""
    lines: dict[Rule, float] = {}
    if settings.rp is not None:
        lines["rp"] = beam[0].score / settings.rp
    if settings.ap is not None:
        lines["ap"] = beam[0].score - settings.ap
    if settings.rpl is not None:
        lines["rpl"] = settings.rpl * max(each.choice.probability for each in beam)
    return lines


def hopeless(beam: Sequence[Candidate], settings: BeamSettings) -> dict[Candidate, Rule]:
    """The candidates at or below a threshold, each with the first rule that drops it."""
    best, rp, ap, rpl = beam[0], settings.rp, settings.ap, settings.rpl
    likeliest = max(each.choice.log for each in beam)

    def local_line(share: float) -> Decimal:
        top = max(precise_log(each.choice) for each in beam)
        return DIGITS.add(top, ln(Fraction(as_typed(share))))

    def rule(each: Candidate) -> Rule | None:
        if rp and at_most(
            each.score,
            best.score / rp,
            lambda: (each.precise, DIGITS.divide(best.precise, as_typed(rp))),
        ):
            return "rp"
        if ap and at_most(
            each.score,
            best.score - ap,
            lambda: (each.precise, DIGITS.subtract(best.precise, as_typed(ap))),
        ):
            return "ap"
        if rpl and at_most(
            each.choice.log,
            likeliest + math.log(rpl),
            lambda: (precise_log(each.choice), local_line(rpl)),
        ):
            return "rpl"
        return None

    return {each: found for each in beam[1:] if (found := rule(each))}
