from math import log

import pytest
from beambook.course.language import catalogue
from beambook.pages.controls import picker
from beambook.words import numbers


@pytest.mark.parametrize(
    ("score", "shown"),
    [
        (log(0.45), "0.45"),
        (0, "1.00"),
        (log(0.025987), "0.0260"),
        (log(0.1375), "0.138"),
        (log(0.99996), "1.000"),
        (log(9.999e-9), "1.00 × 10⁻⁸"),
        (-1000 * log(10), "1.00 × 10⁻¹⁰⁰⁰"),
    ],
)
def test_probability(score, shown):
    assert numbers.probability(score).replace("\xa0", " ") == shown


def test_a_score_has_no_negative_zero_and_rounds_a_half_outwards():
    assert [numbers.score(each) for each in (-0.0001, -1.0005, 2)] == ["0.000", "−1.001", "2.000"]


def test_ordinals():
    shown = [catalogue().ordinal(n) for n in (1, 2, 3, 11, 21, 112, 1023)]
    assert shown == ["1st", "2nd", "3rd", "11th", "21st", "112th", "1,023rd"]


@pytest.mark.parametrize("places", [7, 9])
def test_the_picker_is_short_and_offers_the_step_its_neighbours_and_both_ends(places):
    for last in range(1, 30):
        for step in range(last + 1):
            offered = picker(step, last, places)
            numbers = [each for each in offered if each is not None]
            assert len(offered) <= places
            assert numbers == sorted(set(numbers))
            assert {0, max(step - 1, 0), step, min(step + 1, last), last} <= set(numbers)
