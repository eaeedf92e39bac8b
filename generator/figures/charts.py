"""What runs cost, and what they give for it."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..words.catalogue import Catalogue
from ..words.measured import arm_label
from .scatter import WIDTH, Captions, Datum, scatter
from .shapes import Box, Figure, Label, Shape
from .text import text_width

ROW = 28
MOST_COLUMNS = 8
FAINTEST = math.log(1e-4)  # below this, probabilities are charted as scores


def _captions(say: Catalogue, chart: str) -> Captions:
    return Captions(*(say.text(f"{chart}-{part}") for part in Captions._fields))


def _runs_label(say: Catalogue, runs: Sequence[Run]) -> str:
    if len(runs) == 1:
        return runs[0].label
    if len(runs) < 4 and all(run.by_width for run in runs):
        return say.text("runs-widths", widths=say.series([str(run.width) for run in runs]))
    return say.text("runs-and-others", run=runs[0].label, n=len(runs) - 1)


def work(say: Catalogue, lesson: Lesson) -> Figure:
    """Nodes built against the answer's probability, or its score where that is what counts."""
    plain = lesson.source.values != "weights" and all(
        not run.settings.alpha and run.answer.score > FAINTEST for run in lesson.runs
    )
    groups: dict[tuple[int, float | None], list[Run]] = {}
    for run in lesson.runs:
        value = run.answer.probability if plain else run.answer.final_score
        # A dead end is no answer, however likely it is.
        reward = round(value, 9) if run.complete else None
        groups.setdefault((run.nodes, reward), []).append(run)
    data = []
    for (nodes, reward), runs in groups.items():
        label = _runs_label(say, runs)
        if reward is None:
            label = say.text("work-dead-end", runs=label)
        data.append(Datum(nodes, reward, label))
    return scatter(_captions(say, "work" if plain else "work-final"), data, y_from_zero=plain)


def quality(say: Catalogue, arms: Sequence[Mapping[str, Any]]) -> Figure:
    data = [
        Datum(arm["total_fan_out"], arm["bleu"], arm_label(say, arm), pruned)
        for pruned in (False, True)
        for arm in arms
        if arm["total_fan_out"] and bool(arm["rules"]) == pruned
    ]
    return scatter(_captions(say, "quality"), data, y_from_zero=False)


def fan_out(say: Catalogue, runs: Sequence[Run]) -> Figure:
    """A bar for each step of each run. Long runs have their steps added up in stretches."""
    left = max(text_width(run.label) for run in runs) + 12
    steps, total = max(run.last for run in runs), say.text("fan-out-total")
    stride = math.ceil(steps / MOST_COLUMNS)
    starts = range(0, steps, stride)
    rows = [[sum(run.fan_out[n : n + stride]) for n in starts if n < run.last] for run in runs]
    most, tail = max(map(max, rows)), max(text_width(total, True), 44) + 8
    headings = [str(n + 1) if stride == 1 else f"{n + 1}–" for n in starts]
    digits = text_width(str(most)) + 8
    column = max(digits + 22, min(64, (WIDTH - left - tail) // len(starts)))
    right = left + column * len(starts) + tail
    shapes: list[Shape] = [Label(0, ROW / 2, say.text("race-step"), "soft")]
    shapes += [Label(left + n * column, ROW / 2, text, "soft") for n, text in enumerate(headings)]
    shapes.append(Label(right, ROW / 2, total, "soft", "end"))
    for place, (run, counts) in enumerate(zip(runs, rows, strict=True), 1):
        y = ROW * (place + 0.5)
        shapes.append(Label(0, y, run.label))
        for n, count in enumerate(counts):
            x, length = left + n * column, (column - digits) * count / most
            shapes += [Box(x, y - 9, length, 18, 2, "tone0"), Label(x + length + 3, y, str(count))]
        shapes.append(Label(right, y, str(sum(counts)), anchor="end", bold=True))
    return Figure(say.text("fan-out-title"), right + 1, ROW * (len(runs) + 1), shapes)
