"""Picking thresholds as the paper does: the tightest that leave quality unharmed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..methods.beam.settings import BeamSettings, Rule
from .arms import Arm
from .quality import QualityMeter

# Tightest first.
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
    choices: Mapping[str, Mapping[Rule, float]]  # each rule alone, and "all" together
    headline: str  # the one to report, or "none". It is settled before the test is seen.


def as_given(rules: Mapping[Rule, float], tried: Sequence[Rule]) -> Picked:
    rules = rules or {rule: UNTUNED[rule] for rule in tried}
    choices: dict[str, Mapping[Rule, float]] = {rule: {rule: x} for rule, x in rules.items()}
    choices |= {"all": rules} if len(rules) > 1 else {}
    return Picked(choices, list(choices)[-1])


def with_rules(settings: BeamSettings, rules: Mapping[Rule, Any]) -> BeamSettings:
    return replace(settings, **{str(rule): value for rule, value in rules.items()})


class Tuner:
    def __init__(
        self, unpruned: BeamSettings, run: Callable[[BeamSettings], Arm], meter: QualityMeter
    ) -> None:
        self.unpruned, self.run, self.meter = unpruned, run, meter
        self.baseline = run(unpruned)
        self.trials = {unpruned: self.baseline}

    def _arm(self, rungs: Mapping[Rule, int]) -> Arm:
        settings = with_rules(self.unpruned, {rule: LADDERS[rule][n] for rule, n in rungs.items()})
        if settings not in self.trials:
            self.trials[settings] = self.run(settings)
        return self.trials[settings]

    def _changed(self, arm: Arm) -> float:
        return len(arm.differences(self.baseline)) / len(arm.translations)

    def _harms(self, arm: Arm) -> bool:
        lost = self.meter.score("bleu", self.baseline.translations) - self.meter.score(
            "bleu", arm.translations
        )
        return round(lost, 2) > MOST_BLEU_LOST or self._changed(arm) > MOST_CHANGED

    def loosen(self, rungs: Mapping[Rule, int]) -> dict[Rule, int]:
        """Until no harm is left, loosen the rule that changes most translations on its own."""
        rungs = dict(rungs)
        while self._harms(self._arm(rungs)):
            movable = [rule for rule, n in rungs.items() if n + 1 < len(LADDERS[rule])]
            if not movable:
                break
            rungs[max(movable, key=lambda rule: self._changed(self._arm({rule: rungs[rule]})))] += 1
        return rungs

    def pick(self, tried: Sequence[Rule]) -> Picked:
        """The headline is the harmless choice that does least work."""
        rungs: dict[str, dict[Rule, int]] = {rule: self.loosen({rule: 0}) for rule in tried}
        if len(tried) > 1:
            rungs["all"] = self.loosen({rule: rungs[rule][rule] for rule in tried})
        arms = {"none": self.baseline} | {name: self._arm(each) for name, each in rungs.items()}
        harmless = (name for name, arm in arms.items() if not self._harms(arm))
        headline = min(harmless, key=lambda name: arms[name].fan_out)
        return Picked({name: arms[name].settings.rules for name in rungs}, headline)

    def log(self) -> list[dict[str, object]]:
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
