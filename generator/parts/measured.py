"""The tables of a measurement: what was tried on the tuning sentences, and the results."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..words.catalogue import Catalogue
from ..words.measured import arm_name
from ..words.numbers import number, percent, score
from ..words.phrase import Text, joined, styled
from ..words.voice import rules
from .grid import NOTHING, Grid, GridLine, column

Json = Mapping[str, Any]


def _with_interval(say: Catalogue, value: Text, low: str, high: str) -> Text:
    return joined([value, styled("aside", say("interval", low=low, high=high))])


def _time_saved(say: Catalogue, arm: Json) -> Text:
    saved = styled("strong", percent(arm["time_saved"]))
    if not arm.get("time_saved_interval"):
        return saved
    low, high = arm["time_saved_interval"]
    return _with_interval(say, saved, percent(low), percent(high))


def _signed(change: float) -> str:
    """What rounds to zero gets no sign."""
    return "+" + score(change, 1) if change >= 0.05 else score(change, 1)


def _quality(say: Catalogue, arm: Json, metric: str) -> Text:
    value = score(arm[metric], 2)
    interval = arm.get(f"{metric}_change_interval")
    is_narrowest = arm["name"] == "none" and arm.get("compared_with_width") == arm["width"]
    if not interval or is_narrowest:
        return value
    low, high = interval
    return _with_interval(say, value, _signed(low), _signed(high))


def _line(say: Catalogue, arm: Json, has_copies: bool) -> GridLine:
    is_counted = bool(arm["total_fan_out"])  # other toolkits do not tell theirs
    is_baseline = arm["name"] == "none"
    cells: list[Text] = [
        arm_name(say, arm),
        score(arm["mean_fan_out"], 2) if is_counted else NOTHING,
        number(arm["total_fan_out"]) if is_counted else NOTHING,
        score(arm["seconds"], 1),
        NOTHING if is_baseline else _time_saved(say, arm),
        _quality(say, arm, "bleu"),
        _quality(say, arm, "chrf"),
        NOTHING if is_baseline else percent(arm["changed"]),
    ]
    if has_copies:
        cells += [number(arm["copies"]), score(arm["length_ratio"], 2)]
    return GridLine(cells)


def measurements(say: Catalogue, arms: Sequence[Json]) -> list[Grid]:
    """A table for each width."""
    has_copies = all("copies" in arm for arm in arms)
    columns = [
        column(say, "column-search", "text"),
        column(say, "column-mean-fan-out"),
        column(say, "column-total"),
        column(say, "column-seconds"),
        column(say, "column-time-saved"),
        column(say, "column-bleu"),
        column(say, "column-chrf"),
        column(say, "column-changed"),
    ]
    if has_copies:
        columns += [column(say, "column-copies"), column(say, "column-length-ratio")]
    grids = []
    for width in sorted({arm["width"] for arm in arms}):
        lines = [_line(say, arm, has_copies) for arm in arms if arm["width"] == width]
        grids.append(Grid("measured", columns, lines, say("measured-beam", width=width)))
    return grids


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
    lines = []
    for trial in trials:
        verdict = _verdict(measured, trial, unpruned=trials[0])
        cells: list[Text] = [
            rules(say, trial["rules"]) if trial["rules"] else say("arm-none"),
            number(trial["total_fan_out"]),
            score(trial["bleu"], 2),
            percent(trial["changed"]) if trial["rules"] else NOTHING,
            say(verdict),
        ]
        lines.append(GridLine(cells, "answer" if verdict == "trial-chosen" else "row"))
    columns = [
        column(say, "column-search", "text"),
        column(say, "column-total"),
        column(say, "column-bleu"),
        column(say, "column-changed"),
        column(say, "column-verdict", "name"),
    ]
    return Grid("tuned", columns, lines, say("tuned-beam", width=width))
