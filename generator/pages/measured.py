"""The tables of a measurement: what was tried on the tuning sentences, and the results."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..words.catalogue import Catalogue
from ..words.measured import arm_name
from ..words.numbers import number, percent, score
from ..words.phrase import Text, joined, styled
from ..words.voice import rules
from .grids import NOTHING, Grid, Kind, Row, columns

Json = Mapping[str, Any]


def measurements(say: Catalogue, arms: Sequence[Mapping[str, Any]]) -> list[Grid]:
    def saved(arm: Mapping[str, Any]) -> Text:
        said: list[Text] = [styled("strong", percent(arm["time_saved"]))]
        if interval := arm.get("time_saved_interval"):
            low, high = map(percent, interval)
            said.append(styled("aside", say("interval", low=low, high=high)))
        return joined(said)

    def quality(arm: Mapping[str, Any], metric: str) -> Text:
        said: list[Text] = [score(arm[metric], 2)]
        is_first = arm["name"] == "none" and arm.get("compared_with_width") == arm["width"]
        if (interval := arm.get(f"{metric}_change_interval")) and not is_first:
            low, high = ("+" * (each >= 0.05) + score(each, 1) for each in interval)
            said.append(styled("aside", say("interval", low=low, high=high)))
        return joined(said)

    def row(arm: Mapping[str, Any]) -> Row:
        counted, baseline = arm["total_fan_out"], arm["name"] == "none"
        cells: list[Text] = [
            arm_name(say, arm),
            score(arm["mean_fan_out"], 2) if counted else NOTHING,
            number(arm["total_fan_out"]) if counted else NOTHING,
            score(arm["seconds"], 1),
            NOTHING if baseline else saved(arm),
            *(quality(arm, metric) for metric in ("bleu", "chrf")),
            NOTHING if baseline else percent(arm["changed"]),
        ]
        if has_copies:
            cells += [number(arm["copies"]), score(arm["length_ratio"], 2)]
        return Row(cells)

    has_copies = all("copies" in arm for arm in arms)
    numbers = ["mean_fan_out", "total", "seconds", "time_saved", "bleu", "chrf", "changed"]
    kinds: dict[str, Kind] = dict.fromkeys(
        numbers + ["copies", "length_ratio"] * has_copies, "number"
    )
    heads = columns(say, search="text", **kinds)
    return [
        Grid(
            "measured",
            heads,
            [row(arm) for arm in arms if arm["width"] == width],
            say("measured-beam", width=width),
        )
        for width in sorted({arm["width"] for arm in arms})
    ]


def _verdict(measured: Json, trial: Json, unpruned: Json) -> str:
    """The name of the message that says whether a setting passed, and if not, why."""
    method = measured["method"]
    if trial is unpruned:
        return "trial-unpruned"
    loses_bleu = round(unpruned["bleu"] - trial["bleu"], 2) > method["most_bleu_lost"]
    changes_many = trial["changed"] > method["most_changed"]
    if loses_bleu:
        return "trial-fails-both" if changes_many else "trial-fails-bleu"
    if changes_many:
        return "trial-fails-changed"
    headline = trial["width"], measured["headline"][str(trial["width"])]
    chosen = next(arm for arm in measured["arms"] if (arm["width"], arm["name"]) == headline)
    return "trial-chosen" if trial["rules"] == chosen["rules"] else "trial-passes"


def tuning(say: Catalogue, measured: Json, width: int) -> Grid:
    """Every setting that was tried at this width, in the order of trying."""
    trials = [trial for trial in measured["tuning"] if trial["width"] == width]
    rows = []
    for trial in trials:
        verdict = _verdict(measured, trial, unpruned=trials[0])
        cells: list[Text] = [
            rules(say, trial["rules"]) if trial["rules"] else say("arm-none"),
            number(trial["total_fan_out"]),
            score(trial["bleu"], 2),
            percent(trial["changed"]) if trial["rules"] else NOTHING,
            say(verdict),
        ]
        rows.append(Row(cells, "answer" if verdict == "trial-chosen" else "row"))
    heads = columns(
        say, search="text", total="number", bleu="number", changed="number", verdict="name"
    )
    return Grid("tuned", heads, rows, say("tuned-beam", width=width))
