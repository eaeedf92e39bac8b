"""The arms' figures, as they are saved."""

from collections.abc import Iterator, Sequence
from typing import Any

from .arms import Arm
from .quality import Metric, QualityMeter
from .timing import time_ratio

METRICS: tuple[Metric, ...] = ("bleu", "chrf")


def _quality(arm: Arm, other: Arm, meter: QualityMeter) -> dict[str, object]:
    found: dict[str, object] = {}
    for metric in METRICS:
        new, old = (meter.score(metric, each.translations) for each in (arm, other))
        found[f"{metric}_change"] = round(new - old, 2)
        found[f"{metric}_change_interval"] = meter.change(
            metric, arm.translations, other.translations
        )
    return found


def reports(arms: Sequence[Arm], meter: QualityMeter) -> Iterator[dict[str, Any]]:
    """Each arm is set against the unpruned one of its width, and that against the next narrower."""
    unpruned = {arm.settings.width: arm for arm in arms if arm.name == "none"}
    copies = {arm: meter.copies(arm.translations) for arm in arms}
    copied = {line for arm in unpruned.values() for line in copies[arm]}
    for arm in arms:
        width, texts = arm.settings.width, arm.translations
        base = unpruned[width]
        narrower = unpruned[max((each for each in unpruned if each < width), default=width)]
        other, time = narrower if arm is base else base, time_ratio(arm.seconds, base.seconds)
        yield {
            "name": arm.name,
            "width": width,
            "rules": {rule: round(value, 4) for rule, value in arm.settings.rules.items()},
            "mean_fan_out": round(arm.fan_out / arm.steps, 2) if arm.steps else None,
            "total_fan_out": arm.fan_out or None,
            "seconds": round(sum(arm.seconds), 2),
            "seconds_by_batch": [round(seconds, 3) for seconds in arm.seconds],
            "time_saved": round(1 - time.value, 4),
            "time_saved_interval": time.interval and [round(1 - x, 4) for x in time.interval[::-1]],
            "batches_set_aside": time.set_aside,
            **{metric: meter.score(metric, texts) for metric in METRICS},
            "compared_with_width": other.settings.width,
            **_quality(arm, other, meter),
            "changed": round(len(arm.differences(base)) / len(texts), 4),
            "length_ratio": meter.length_ratio(texts),
            "copies": len(copies[arm]),
            "copied_lines": copies[arm],
            "bleu_without_copies": meter.score("bleu", texts, copied),
        }


def against_peer(arm: Arm, peer: Arm, meter: QualityMeter) -> dict[str, object]:
    time = time_ratio(peer.seconds, arm.seconds)
    return {
        "width": arm.settings.width,
        "arm": arm.name,
        "peer": peer.name,
        "times_as_fast": round(time.value, 2),
        "times_as_fast_interval": time.interval and [round(each, 2) for each in time.interval],
        "batches_set_aside": time.set_aside,
        **_quality(arm, peer, meter),
    }
