"""Formulas as text within a line, and as outlines."""

import pytest
from beambook.pages.mathml import Formulas
from beambook.slides.formulas import in_a_line, on_its_own_line
from beambook.slides.text import Span


def written(latex):
    """With ^ and _ before what is raised and lowered."""
    spans = in_a_line(Formulas().mathml(latex, False), Span(""))
    text = ""
    rise = 0
    for span in spans:
        if span.rise and span.rise != rise:
            text += "^" if span.rise > rise else "_"
        rise = span.rise
        text += span.text
    return text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"a-b=-c", "a − b = −c"),
        (r"k\times B", "k × B"),
        (r"\ln p(y_t \mid y_{<t})", "ln p(y_t ∣ y_<t)"),  # noqa: RUF001
        (r"\frac{a+b}{2}", "(a + b)/2"),
        (r"\frac{1}{2x}", "1/(2x)"),
        (r"\frac{\frac{a}{b}}{c}", "(a/b)/c"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{1}{T}\log p", "(1/T) log p"),
        (r"\frac{1}{2}(a+b)", "(1/2)(a + b)"),
        (r"\frac{1}{2}+x", "1/2 + x"),
        (r"\sqrt{2}x", "(√2)x"),
        (r"\sqrt{x+1}", "√(x + 1)"),
        (r"k \cdot |V| \cdot T", "k · |V| · T"),
        (r"\hat{y}", "ŷ"),
        (r"\sum_{t=1}^{T} s_t", "∑_t=1^T s_t"),
        (r"e^{x_i}", "e^x_i"),
        (r"\text{best score} \le \max(a, b)", "best score ≤ max(a, b)"),
    ],
)
def test_a_formula_within_a_line(latex, text):
    assert written(latex) == text


def test_only_variables_are_italic():
    spans = in_a_line(Formulas().mathml(r"2x \ln y", False), Span(""))
    assert [span.text for span in spans if span.italic] == ["x", "y"]


def boxes(latex):
    """Of each sign: left, top, right and bottom."""
    formula = on_its_own_line(Formulas().mathml(latex, True), latex)
    found = []
    for outline in formula.outlines:
        xs, ys = zip(
            *(segment[-1] for contour in outline.contours for segment in contour), strict=True
        )
        assert -1e-9 <= min(xs) < max(xs) <= formula.width + 1e-9
        assert -1e-9 <= min(ys) < max(ys) <= formula.height + 1e-9
        found.append((min(xs), min(ys), max(xs), max(ys)))
    return found


def test_a_fraction_has_its_bar_between_its_parts():
    above, bar, under = sorted(boxes(r"\frac{x}{y}"), key=lambda box: box[1])
    assert above[3] < bar[1] < bar[3] < under[1]
    assert bar[3] - bar[1] < 0.1 < bar[2] - bar[0]


def test_a_sum_has_its_limits_above_and_under_it():
    upper, sign, lower = sorted(boxes(r"\sum_{t}^{T}"), key=lambda box: box[1])
    assert upper[3] < sign[1] < sign[3] < lower[1]


def test_a_hat_is_small_and_a_binomial_has_no_bar():
    hat, letter = sorted(boxes(r"\hat{y}"), key=lambda box: box[1])
    assert hat[3] < letter[1]
    assert hat[3] - hat[1] < 0.25
    assert len(boxes(r"\binom{n}{k}")) == 4


def test_a_long_brace_is_drawn():
    lowest = max(boxes(r"\underbrace{a + b + c}"), key=lambda box: box[3])
    assert lowest[1] > 0.5
