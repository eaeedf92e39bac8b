"""Each chart, read as a reader would: its dots and bars against its own labels."""

import re

import pytest
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.figures import charts
from beambook.figures.shapes import Box, Dot, Label
from beambook.methods.beam.settings import BeamSettings
from support import table

# Width 1 answers "a x", with 0.6 × 0.55 = 0.33. Width 2 answers "b x", with 0.4 × 0.9 = 0.36.
ROWS = {
    "": {"a": 0.6, "b": 0.4},
    "a": {"x": 0.55, "y": 0.45},
    "b": {"x": 0.9, "y": 0.1},
    "x": {"x": 0.5, "y": 0.5},
    "y": {"x": 0.5, "y": 0.5},
}


def lesson_with(widths, steps, **settings):
    runs = {f"k{width}": BeamSettings(width, steps, **settings) for width in widths}
    return lesson_on(catalogue(), "t", table(ROWS), runs)


def all_of(kind, figure):
    return [shape for shape in figure.shapes if isinstance(shape, kind)]


def ticks(figure, anchor):
    """The numbers along one axis, each with its label."""
    return {
        float(label.text.replace("−", "-").replace(",", "")): label
        for label in all_of(Label, figure)
        if label.anchor == anchor and re.fullmatch(r"−?[\d.,]+", label.text)
    }


def pixel_of(value, pixels):
    """Where an axis puts `value`, given the pixel of each number on it."""
    low = min(pixels)
    high = max(pixels)
    assert low <= value <= high
    return pixels[low] + (pixels[high] - pixels[low]) * (value - low) / (high - low)


def assert_dots_are_at(figure, values):
    across = {number: label.x for number, label in ticks(figure, "middle").items()}
    upwards = {number: label.y for number, label in ticks(figure, "end").items()}
    assert across[min(across)] < across[max(across)]
    assert upwards[min(upwards)] > upwards[max(upwards)]
    for axis in (across, upwards):
        for number, pixel in axis.items():
            assert pixel == pytest.approx(pixel_of(number, axis), abs=1)
    for dot, (x, y) in zip(all_of(Dot, figure), values, strict=True):
        expected = pixel_of(x, across), pixel_of(y, upwards)
        assert (dot.x, dot.y) == pytest.approx(expected, abs=1)


def assert_axes_are_named(figure, x, y):
    labels = {label.text: label for label in all_of(Label, figure)}
    for dot in all_of(Dot, figure):
        assert labels[y].y < dot.y < labels[x].y


def test_work_sets_the_answer_s_probability_against_the_nodes_built():
    figure = charts.work(catalogue(), lesson_with([1, 2], steps=2))
    assert_axes_are_named(figure, "nodes built", "probability of the answer")
    assert_dots_are_at(figure, [(5, 0.33), (7, 0.36)])


def test_work_shows_the_final_score_where_length_counts():
    figure = charts.work(catalogue(), lesson_with([1, 2], steps=2, alpha=1))
    assert_axes_are_named(figure, "nodes built", "final score of the answer")
    assert_dots_are_at(figure, [(5, -0.55433), (7, -0.51083)])  # ln p ÷ 2


def test_quality_sets_bleu_against_fan_out_with_pruned_searches_hollow():
    arms = [
        {"name": "ap", "width": 5, "rules": {"ap": 2.5}, "total_fan_out": 2100, "bleu": 27.2},
        {"name": "none", "width": 1, "rules": {}, "total_fan_out": 900, "bleu": 26.1},
        {"name": "none", "width": 5, "rules": {}, "total_fan_out": 4400, "bleu": 27.6},
        {"name": "generate", "width": 5, "rules": {}, "total_fan_out": None, "bleu": 27.5},
    ]
    figure = charts.quality(catalogue(), arms)
    assert_axes_are_named(figure, "total fan out", "BLEU")
    assert_dots_are_at(figure, [(900, 26.1), (4400, 27.6), (2100, 27.2)])
    assert [dot.fill for dot in all_of(Dot, figure)] == ["tone0", "tone0", "paper"]


@pytest.mark.parametrize(
    ("steps", "headings", "rows"),
    [
        (3, ["1", "2", "3"], [[1, 1, 1], [1, 2, 3]]),
        (9, ["1–", "3–", "5–", "7–", "9–"], [[2, 2, 2, 2, 1], [3, 6, 6, 6, 3]]),
    ],
)
def test_fan_out_has_a_bar_as_long_as_its_count_under_each_step(steps, headings, rows):
    runs = lesson_with([1, 3], steps).runs
    figure = charts.fan_out(catalogue(), runs)
    lines = {}
    for label in sorted(all_of(Label, figure), key=lambda label: (label.y, label.x)):
        lines.setdefault(label.y, []).append(label)
    (_, *columns, _), *body = lines.values()
    assert [column.text for column in columns] == headings
    unit = all_of(Box, figure)[0].width / rows[0][0]
    assert unit > 1
    for run, counts, (name, *numbers, total) in zip(runs, rows, body, strict=True):
        bars = [bar for bar in all_of(Box, figure) if bar.y < name.y < bar.y + bar.height]
        assert (name.text, total.text) == (run.label, str(sum(counts)))
        assert [int(number.text) for number in numbers] == counts
        assert [bar.x for bar in bars] == [column.x for column in columns]
        assert [bar.width / unit for bar in bars] == pytest.approx(counts)
