"""The limits of what a teacher can ask of an exam."""

import pytest
from beambook import Mistake
from beambook.exercises.exam.request import Request


def numbered_tokens(count):
    return [f"t{number}" for number in range(count)]


@pytest.mark.parametrize(
    ("kind", "width", "steps", "most_tokens"),
    [("plain", 2, 3, 16), ("plain", 3, 3, 9), ("plain", 2, 4, 11), ("endings", 2, 4, 9)],
)
def test_a_page_holds_so_many_tokens_and_no_more(kind, width, steps, most_tokens):
    request = Request(kind, width, steps, 3, numbered_tokens(most_tokens))
    assert request.grids == [3] + [3 * width] * (steps - 1)
    with pytest.raises(Mistake, match="would not fit on one page"):
        Request(kind, width, steps, 3, numbered_tokens(most_tokens + 1))


@pytest.mark.parametrize(("branches", "longest"), [(2, 24), (3, 15), (4, 10)])
def test_a_line_holds_tokens_so_long_and_no_longer(branches, longest):
    request = Request("plain", 2, 3, branches, ["x" * longest, *numbered_tokens(4)])
    assert request.grids == [branches, 2 * branches, 2 * branches]
    with pytest.raises(Mistake, match="would not fit on one printed line"):
        Request("plain", 2, 3, branches, ["x" * (longest + 1), *numbered_tokens(4)])


def test_a_wide_beam_takes_some_steps_to_fill():
    assert Request("plain", 4, 4, 2, numbered_tokens(3)).grids == [2, 4, 8, 8]


@pytest.mark.parametrize(("steps", "tolerance"), [(3, 0.002), (4, 0.003), (5, 0.003), (6, 0.004)])
def test_the_tolerance_allows_a_rounding_at_each_step_and_one_at_the_end(steps, tolerance):
    assert Request("plain", 2, steps, 2, numbered_tokens(3)).tolerance == tolerance


@pytest.mark.parametrize("marker", ["<s>", "</s>"])
def test_a_marker_is_no_token(marker):
    with pytest.raises(Mistake, match="is a start or end token"):
        Request("plain", 2, 3, 2, ["a", "b", marker])
