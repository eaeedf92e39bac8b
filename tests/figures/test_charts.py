"""Each chart, read as a reader would: its dots and bars against its own labels."""

import re

import pytest
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.figures import charts
from beambook.figures.products import products
from beambook.figures.quality import quality
from beambook.figures.shapes import Box, Dot, Label, Line
from beambook.methods.beam.settings import BeamSettings
from beambook.words.voice import Voice
from layouts import faults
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


def test_quality_sets_each_pruned_search_under_the_one_that_it_prunes():
    arms = [
        {"name": "ap", "width": 5, "rules": {"ap": 2.5}, "total_fan_out": 2100, "bleu": 27.2},
        {"name": "none", "width": 1, "rules": {}, "total_fan_out": 900, "bleu": 26.1},
        {"name": "none", "width": 5, "rules": {}, "total_fan_out": 4400, "bleu": 27.6},
        {"name": "generate", "width": 5, "rules": {}, "total_fan_out": None, "bleu": 27.5},
    ]
    figure = quality(catalogue(), arms)
    assert list(faults(figure)) == []
    dots = all_of(Dot, figure)
    labels = sorted(all_of(Label, figure), key=lambda label: label.x)
    assert [[label.text for label in labels if label.y == dot.y] for dot in dots] == [
        ["beam 1", "900", "26.1"],
        ["beam 5", "4,400", "27.6"],
        ["ap 2.5", "2,100", "27.2"],
    ]
    greedy, beam, pruned = dots
    assert pruned.x == pytest.approx(pixel_of(27.2, {26.1: greedy.x, 27.6: beam.x}), abs=1)
    assert [(beam.x, pruned.y), (pruned.x, pruned.y)] in [s.points for s in all_of(Line, figure)]
    lengths = [bar.width for bar in all_of(Box, figure)]  # of each row, unpruned and then its own
    work = [900 * length / lengths[0] for length in lengths]
    assert work == pytest.approx([900, 900, 4400, 4400, 4400, 2100])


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


@pytest.mark.parametrize("wide", [True, False])
def test_products_multiplies_each_sequence_out_and_draws_the_result_to_scale(wide):
    lesson = lesson_with([2], steps=2)
    figure = products(Voice.of(catalogue(), lesson.source), lesson.runs[0].results, wide)
    assert list(faults(figure)) == []
    labels = sorted(all_of(Label, figure), key=lambda label: (label.y, label.x))
    said = " ".join(label.text for label in labels)
    assert said == "b x 0.40 × 0.90 = 0.36 a x 0.60 × 0.55 = 0.33"
    first, second = (box for box in all_of(Box, figure) if box.radius == 2)
    assert second.width / first.width == pytest.approx(0.33 / 0.36)
