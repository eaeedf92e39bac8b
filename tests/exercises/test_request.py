"""The limits of what a teacher can ask of an exam."""

import pytest
from beambook import Mistake
from beambook.exercises.exam.request import Request


def numbered_tokens(count):
    return [f"t{number}" for number in range(count)]


def test_a_wide_beam_takes_some_steps_to_fill():
    assert Request("plain", 4, 4, 2, numbered_tokens(3)).most_candidates == [2, 4, 8, 8]


@pytest.mark.parametrize(("steps", "tolerance"), [(3, 0.002), (4, 0.003), (5, 0.003), (6, 0.004)])
def test_the_tolerance_allows_a_rounding_at_each_step_and_one_at_the_end(steps, tolerance):
    assert Request("plain", 2, steps, 2, numbered_tokens(3)).tolerance == tolerance


@pytest.mark.parametrize("marker", ["<s>", "</s>"])
def test_a_marker_is_no_token(marker):
    with pytest.raises(Mistake, match="is a start or end token"):
        Request("plain", 2, 3, 2, ["a", "b", marker])
