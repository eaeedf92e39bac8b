"""Picking thresholds as the paper does: the tightest that leave quality unharmed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..methods.beam.settings import BeamSettings, Rule
from .arms import UNPRUNED, Arm
from .quality import QualityMeter

# The thresholds to try for each rule, tightest first. A rung is an index into one of these.
LADDERS: dict[Rule, Sequence[float]] = {
    "rp": (0.9, 0.8, 0.7, 0.6, 0.4),
    "ap": (1.0, 1.25, 1.5, 2.0, 2.5, 4.0),
    "rpl": (0.2, 0.1, 0.05, 0.02, 0.005),
    "mc": (2, 3, 5),
}
MOST_BLEU_LOST = 0.3
# On a hundred sentences BLEU is noisy, and a harsh setting can pass by luck. This bars those.
MOST_CHANGED = 0.3


# What other implementations give as the paper's settings for beam 5.
UNTUNED: dict[Rule, float] = {"rp": 0.6, "ap": 2.5, "rpl": 0.02, "mc": 3}


class Picked(NamedTuple):
    """The thresholds to measure at one width."""

    rule_sets: Mapping[str, Mapping[Rule, float]]  # each rule alone, and "all" together
    headline: str  # the one to report, or "none". It is settled before the test is seen.


def as_given(rules: Mapping[Rule, float], tried: Sequence[Rule]) -> Picked:
    """Pick without tuning: the user's thresholds, or else the usual ones."""
    if not rules:
        rules = {rule: UNTUNED[rule] for rule in tried}
    rule_sets: dict[str, Mapping[Rule, float]] = {
        rule: {rule: threshold} for rule, threshold in rules.items()
    }
    if len(rules) == 1:
        (only_rule,) = rules
        return Picked(rule_sets, headline=only_rule)
    rule_sets["all"] = rules
    return Picked(rule_sets, headline="all")


def with_rules(settings: BeamSettings, rules: Mapping[Rule, Any]) -> BeamSettings:
    return replace(settings, **{str(rule): value for rule, value in rules.items()})


class Tuner:
    """Tries thresholds at one width. `try_out` translates the tuning sentences with a setting."""

    def __init__(
        self, unpruned: BeamSettings, try_out: Callable[[BeamSettings], Arm], meter: QualityMeter
    ) -> None:
        self.unpruned = unpruned
        self.try_out = try_out
        self.meter = meter
        self.baseline = try_out(unpruned)
        self.trials = {unpruned: self.baseline}

    def _arm(self, rungs: Mapping[Rule, int]) -> Arm:
        """The trial with these thresholds. Each is made only once."""
        thresholds = {rule: LADDERS[rule][rung] for rule, rung in rungs.items()}
        settings = with_rules(self.unpruned, thresholds)
        if settings not in self.trials:
            self.trials[settings] = self.try_out(settings)
        return self.trials[settings]

    def _changed(self, arm: Arm) -> float:
        """The share of its translations that differ from the unpruned ones."""
        return len(arm.differences(self.baseline)) / len(arm.translations)

    def _harms(self, arm: Arm) -> bool:
        before = self.meter.score("bleu", self.baseline.translations)
        after = self.meter.score("bleu", arm.translations)
        return round(before - after, 2) > MOST_BLEU_LOST or self._changed(arm) > MOST_CHANGED

    def loosen(self, rungs: Mapping[Rule, int]) -> dict[Rule, int]:
        """Until no harm is left, loosen the rule that changes most translations on its own."""
        rungs = dict(rungs)
        while self._harms(self._arm(rungs)):
            movable = [rule for rule, rung in rungs.items() if rung + 1 < len(LADDERS[rule])]
            if not movable:
                break
            harshest = max(movable, key=lambda rule: self._changed(self._arm({rule: rungs[rule]})))
            rungs[harshest] += 1
        return rungs

    def pick(self, tried: Sequence[Rule]) -> Picked:
        """Tune each rule alone, then all together. The headline does least work without harm."""
        tightest = {rule: self.loosen({rule: 0})[rule] for rule in tried}
        pruned: dict[str, Arm] = {rule: self._arm({rule: tightest[rule]}) for rule in tried}
        if len(tried) > 1:
            pruned["all"] = self._arm(self.loosen(tightest))
        arms = {UNPRUNED: self.baseline} | pruned
        harmless = [name for name, arm in arms.items() if not self._harms(arm)]
        headline = min(harmless, key=lambda name: arms[name].fan_out)
        return Picked({name: arm.settings.rules for name, arm in pruned.items()}, headline)

    def log(self) -> list[dict[str, object]]:
        """The figures of every trial, for the JSON file."""
        return [
            {
                "width": settings.width,
                "rules": settings.rules,
                "total_fan_out": arm.fan_out,
                "bleu": self.meter.score("bleu", arm.translations),
                "changed": round(self._changed(arm), 4),
            }
            for settings, arm in self.trials.items()
        ]
