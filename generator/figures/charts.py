"""What runs cost, and what they give for it."""

import math
from collections.abc import Iterator, Sequence

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..words.catalogue import Catalogue
from .scatter import Captions, Datum, scatter
from .shapes import PHONE_WIDTH, Box, Figure, Label, Shape
from .text import text_width

PITCH = 28
MOST_COLUMNS = 8
FAINTEST = math.log(1e-4)  # below this, probabilities are charted as scores


def _runs_label(say: Catalogue, runs: Sequence[Run]) -> str:
    if len(runs) == 1:
        return runs[0].label
    if len(runs) < 4 and all(run.by_width for run in runs):
        return say.text("runs-widths", widths=say.series([str(run.width) for run in runs]))
    return say.text("runs-and-others", run=runs[0].label, n=len(runs) - 1)


def _probability_counts(lesson: Lesson) -> bool:
    """Whether the answers are judged by probabilities that are large enough to chart."""
    if lesson.source.values == "weights":
        return False
    return all(not run.settings.alpha and run.answer.score > FAINTEST for run in lesson.runs)


def _work_captions(say: Catalogue, by_probability: bool) -> Captions:
    if by_probability:
        return Captions(say.text("work-title"), say.text("work-x"), say.text("work-y"))
    return Captions(
        say.text("work-final-title"), say.text("work-final-x"), say.text("work-final-y")
    )


def work(say: Catalogue, lesson: Lesson) -> Figure:
    """Nodes built against the answer's probability, or its score where that is what counts."""
    by_probability = _probability_counts(lesson)
    runs_at: dict[tuple[int, float | None], list[Run]] = {}
    for run in lesson.runs:
        value = run.answer.probability if by_probability else run.answer.final_score
        # A dead end is no answer, however likely it is.
        reward = round(value, 9) if run.complete else None
        runs_at.setdefault((run.nodes, reward), []).append(run)
    data = []
    for (nodes, reward), runs in runs_at.items():
        label = _runs_label(say, runs)
        if reward is None:
            label = say.text("work-dead-end", runs=label)
        data.append(Datum(nodes, reward, label))
    return scatter(_work_captions(say, by_probability), data, y_from_zero=by_probability)


def _fan_out_by_column(run: Run, steps_per_column: int) -> list[int]:
    starts = range(0, run.last, steps_per_column)
    return [sum(run.fan_out[start : start + steps_per_column]) for start in starts]


def _step_headings(steps: int, steps_per_column: int) -> Iterator[str]:
    for step in range(1, steps + 1, steps_per_column):
        yield str(step) if steps_per_column == 1 else f"{step}–"


def fan_out(say: Catalogue, runs: Sequence[Run]) -> Figure:
    """A bar for each step of each run. In long runs, one bar adds up several steps."""
    steps = max(run.last for run in runs)
    steps_per_column = math.ceil(steps / MOST_COLUMNS)
    headings = list(_step_headings(steps, steps_per_column))
    rows = [_fan_out_by_column(run, steps_per_column) for run in runs]
    highest = max(max(counts) for counts in rows)

    total_heading = say.text("fan-out-total")
    left = max(text_width(run.label) for run in runs) + 12
    total_room = max(text_width(total_heading, True), 44) + 8
    count_room = text_width(str(highest)) + 8
    column_width = max(count_room + 22, min(64, (PHONE_WIDTH - left - total_room) // len(headings)))
    right = left + column_width * len(headings) + total_room

    shapes: list[Shape] = [Label(0, PITCH / 2, say.text("race-step"), "soft")]
    for column, heading in enumerate(headings):
        shapes.append(Label(left + column * column_width, PITCH / 2, heading, "soft"))
    shapes.append(Label(right, PITCH / 2, total_heading, "soft", "end"))
    for row, (run, counts) in enumerate(zip(runs, rows, strict=True), 1):
        y = PITCH * (row + 0.5)
        shapes.append(Label(0, y, run.label))
        for column, count in enumerate(counts):
            x = left + column * column_width
            length = (column_width - count_room) * count / highest
            shapes.append(Box(x, y - 9, length, 18, 2, "tone0"))
            shapes.append(Label(x + length + 3, y, str(count)))
        shapes.append(Label(right, y, str(sum(counts)), anchor="end", bold=True))
    return Figure(say.text("fan-out-title"), right + 1, PITCH * (len(runs) + 1), shapes)
