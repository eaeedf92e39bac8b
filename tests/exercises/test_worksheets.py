"""What a worksheet asks for, and how many decimals it prints."""

import pytest
from beambook import beam_search
from beambook.analysis.moment import moments
from beambook.worksheets.plan import plan
from support import square_rows, table


def planned(rows, width, values="probabilities", **settings):
    run = beam_search(table(rows, values=values), width, **settings)
    return plan(moments(run), run.method.most_above_the_cut(run.source), run.method.gaps)


def weights(count):
    return {f"w{place}": 100 - place for place in range(count)}


@pytest.mark.parametrize(
    ("second", "places"), [(-1.001, 3), (-1.0004, 4), (-1.00004, 5), (-1.00000004, 8)]
)
def test_it_prints_the_fewest_places_that_part_two_close_scores(second, places):
    sheet = planned({"": {"a": -1, "b": second, "c": -5}}, 1, "ln")
    assert sheet.precision == (places, 0)


def test_a_tie_that_rounding_would_break_gets_slack():
    """On paper, a x is -1.000 - 1.000 and b x is -1.501 - 0.500. Both are truly -2.0008."""
    rows = {"": {"a": -1.0004, "b": -1.5008}, "a": {"x": -1.0004}, "b": {"x": -0.5}}
    assert planned(rows, 2, "ln").precision == (3, pytest.approx(0.001))


def test_a_score_just_above_a_threshold_needs_more_places():
    rows = {"": {"a": -1, "b": -1.9996}}
    assert planned(rows, 2, "ln").precision.places == 3
    assert planned(rows, 2, "ln", ap=1).precision.places == 4


def test_close_final_scores_need_more_places():
    rows = {"": {"a": -0.5, "</s>": -1}, "a": {"</s>": -1.5008}}
    assert planned(rows, 2, "ln").precision.places == 3
    assert planned(rows, 2, "ln", alpha=1).precision.places == 4


def test_a_small_run_gets_a_line_for_every_candidate():
    sheet = planned(square_rows(3), 4, "counts", steps=3)
    assert (sheet.lines, sheet.entries, sheet.every_candidate) == ({1: 3, 2: 9, 3: 12}, 3, True)
    assert (sheet.excerpt, [row.number for row in sheet.rows]) == (None, [1, 2, 3, 4])


@pytest.mark.parametrize(("tokens", "lines", "entries"), [(24, 24, 24), (25, 6, 8)])
def test_past_24_candidates_it_asks_for_the_best_few(tokens, lines, entries):
    sheet = planned({"": weights(tokens)}, 2, "counts")
    assert (sheet.lines, sheet.entries) == ({1: lines}, entries)
    assert sheet.every_candidate is (tokens == 24)


def test_a_row_shows_more_entries_where_some_may_be_blocked():
    rows = {"": weights(30) | {"</s>": 500}}
    assert planned(rows, 5, "counts").entries == 9
    assert planned(rows, 5, "counts", min_length=1).entries == 10
    assert planned(rows, 5, "counts", finish="refill").entries == 14


@pytest.mark.parametrize(("close", "places"), [(5, 4), (6, 3)])
def test_only_the_lines_that_are_asked_for_must_be_in_order(close, places):
    """Of 30 candidates it asks for six. Two are close: the one at `close`, from 0, and the next."""
    logs = [-4 - place / 10 for place in range(30)]
    logs[close + 1] = logs[close] - 0.0004
    row = {f"w{place}": round(log, 4) for place, log in enumerate(logs)}
    assert planned({"": row}, 2, "ln").precision.places == places


def test_the_room_for_a_candidate_follows_from_the_table_s_longest_token():
    rows = {"": {"a": 0.9, "seldom": 0.1}, "a": {"a": 1}}
    assert planned(rows, 1, steps=3).letters == {1: 6, 2: 13, 3: 20}


def test_a_run_of_more_than_twelve_steps_gets_one_step():
    assert planned(square_rows(2), 2, "counts", steps=12).excerpt is None
    sheet = planned(square_rows(2), 2, "counts", steps=13)
    assert (sheet.rows, sheet.lines, sheet.entries) == ([], {sheet.excerpt.number: 4}, 2)


def test_that_step_is_one_at_which_a_rule_acts():
    chain = {f"w{step}": {f"w{step + 1}": 1} for step in range(1, 14)}
    chain["w6"] = {"w7": 0.9, "</s>": 0.1}
    rows = {"": {"w1": 0.5, "other": 0.3, "third": 0.2}, **chain}
    assert planned(rows, 2, steps=14).excerpt.number == 1  # the only step with a cut
    assert planned(rows, 2, steps=14, ap=1).excerpt.number == 7
