"""The arms' figures, as they are saved."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .arms import UNPRUNED, Arm
from .quality import Metric, QualityMeter
from .timing import TimeRatio, time_ratio

METRICS: tuple[Metric, ...] = ("bleu", "chrf")


def _quality_change(arm: Arm, other: Arm, meter: QualityMeter) -> dict[str, object]:
    """How much better `arm` translates than `other`, by each metric."""
    fields: dict[str, object] = {}
    for metric in METRICS:
        new = meter.score(metric, arm.translations)
        old = meter.score(metric, other.translations)
        fields[f"{metric}_change"] = round(new - old, 2)
        fields[f"{metric}_change_interval"] = meter.change(
            metric, arm.translations, other.translations
        )
    return fields


def _compared_with(arm: Arm, unpruned: Mapping[int, Arm]) -> Arm:
    """The unpruned arm of the same width. For that arm itself, the next narrower one, if any."""
    width = arm.settings.width
    narrower = [other for other in unpruned if other < width]
    if arm is unpruned[width] and narrower:
        return unpruned[max(narrower)]
    return unpruned[width]


def _saved_interval(time: TimeRatio) -> list[float] | None:
    if time.interval is None:
        return None
    low, high = time.interval
    return [round(1 - high, 4), round(1 - low, 4)]


def reports(arms: Sequence[Arm], meter: QualityMeter) -> Iterator[dict[str, Any]]:
    """The cost and the quality of each arm, and how they compare with an unpruned search."""
    unpruned = {arm.settings.width: arm for arm in arms if arm.name == UNPRUNED}
    copies = {arm: meter.copies(arm.translations) for arm in arms}
    copied = {line for arm in unpruned.values() for line in copies[arm]}
    for arm in arms:
        width = arm.settings.width
        texts = arm.translations
        baseline = unpruned[width]
        other = _compared_with(arm, unpruned)
        time = time_ratio(arm.seconds, baseline.seconds)
        yield {
            "name": arm.name,
            "width": width,
            "rules": {rule: round(value, 4) for rule, value in arm.settings.rules.items()},
            "mean_fan_out": round(arm.fan_out / arm.steps, 2) if arm.steps else None,
            "total_fan_out": arm.fan_out or None,
            "seconds": round(sum(arm.seconds), 2),
            "seconds_by_batch": [round(seconds, 3) for seconds in arm.seconds],
            "time_saved": round(1 - time.value, 4),
            "time_saved_interval": _saved_interval(time),
            "batches_set_aside": time.set_aside,
            **{metric: meter.score(metric, texts) for metric in METRICS},
            "compared_with_width": other.settings.width,
            **_quality_change(arm, other, meter),
            "changed": round(len(arm.differences(baseline)) / len(texts), 4),
            "length_ratio": meter.length_ratio(texts),
            "copies": len(copies[arm]),
            "copied_lines": copies[arm],
            "bleu_without_copies": meter.score("bleu", texts, copied),
        }


def against_peer(arm: Arm, peer: Arm, meter: QualityMeter) -> dict[str, object]:
    """How one of our arms compares with another program, in speed and in quality."""
    time = time_ratio(peer.seconds, arm.seconds)
    interval = [round(limit, 2) for limit in time.interval] if time.interval else None
    return {
        "width": arm.settings.width,
        "arm": arm.name,
        "peer": peer.name,
        "times_as_fast": round(time.value, 2),
        "times_as_fast_interval": interval,
        "batches_set_aside": time.set_aside,
        **_quality_change(arm, peer, meter),
    }
