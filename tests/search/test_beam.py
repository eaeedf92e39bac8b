import json
from dataclasses import FrozenInstanceError
from math import log

import pytest
from beambook import beam_search
from beambook.methods.beam.decoder import Beam
from beambook.methods.beam.settings import BeamSettings
from beambook.search.model import Conventions
from support import table


def fates(run, step):
    taken = run.trace.steps[step - 1]
    return {" ".join(each.tokens): taken.fate(each) for each in taken.candidates}


def results(run):
    return [" ".join(each.tokens) for each in run.results]


def test_a_difference_too_small_for_floats_is_no_tie():
    run = beam_search(table({"": {"a": "0.3", "b": "0.30000000000000000001"}}), 1, steps=1)
    assert results(run) == ["b"]


def test_equal_final_scores_of_different_lengths_tie():
    rows = {"": {"a": 0.3, "</s>": 0.3}, "a": {"b": 0.1}, "b": {"</s>": 0.9}}
    assert results(beam_search(table(rows), 2, alpha=1)) == ["</s>", "a b </s>"]


@pytest.mark.parametrize(
    ("second", "rule", "fate"),
    [
        (0.25, {"rp": 0.5}, "rp"),  # ln 0.25 is exactly twice ln 0.5
        (0.26, {"rp": 0.5}, "kept"),
        (0.05, {"rpl": 0.1}, "rpl"),
        (0.06, {"rpl": 0.1}, "kept"),
        (0.05, {"rp": 0.5, "ap": 0.1, "rpl": 0.5}, "rp"),
        (0.05, {"ap": 0.1, "rpl": 0.5}, "ap"),
        (0.5, {"rp": 1}, "rp"),
    ],
)
def test_a_candidate_on_the_line_goes_by_the_first_rule(second, rule, fate):
    run = beam_search(table({"": {"a": 0.5, "b": second}}), 2, **rule)
    assert fates(run, 1) == {"a": "kept", "b": fate}


def test_a_place_that_pruning_frees_is_back_at_the_next_step():
    run = beam_search(table({"": {"a": 0.9, "b": 0.1}, "a": {"x": 0.5, "y": 0.5}}), 2, ap=1)
    assert fates(run, 1) == {"a": "kept", "b": "ap"}
    assert fates(run, 2) == {"a x": "kept", "a y": "kept"}


def test_refill_counts_an_end_token_only_within_the_width():
    rows = {"": {"</s>": 0.4, "a": 0.3, "<eos>": 0.2, "b": 0.1}}
    assert fates(beam_search(table(rows), 2, finish="refill"), 1) == {
        "</s>": "finished",
        "a": "kept",
        "<eos>": "cut",
        "b": "kept",
    }


def test_a_dead_end_drops_out():
    run = beam_search(table({"": {"a": 0.9, "b": 0.1}, "b": {"</s>": 1}}), 2)
    assert results(run) == ["b </s>"]
    assert [each.tokens for each in run.trace.steps[1].dead_ends] == [("a",)]


def test_beams_advanced_in_turn_do_not_disturb_each_other():
    model = table({"": {"a": 0.6, "b": 0.4}, "a": {"b": 0.5, "a": 0.5}, "b": {"a": 1}})
    beams = [Beam(BeamSettings(width, 3), Conventions(model.end)) for width in (1, 2)]
    with pytest.raises(RuntimeError):
        beams[0].trace()
    for _ in range(3):
        for beam in beams:
            beam.advance([model.choices(each.tokens) for each in beam.live])
    assert [beam.trace().results[0].tokens for beam in beams] == [("a", "b", "a")] * 2
    assert [beam.trace().nodes_built for beam in beams] == [6, 9]


def test_a_trace_cannot_be_changed():
    trace = beam_search(table({"": {"a": 1}}), 1).trace
    with pytest.raises(FrozenInstanceError):
        trace.steps[0].candidates[0].score = 1
    with pytest.raises(TypeError):
        trace.steps[0].groups[0].entries[0] = None


def test_trace_version_1():
    run = beam_search(table({"": {"a": 0.25, "</s>": 0.5}}), 2, steps=1, ap=0.5, rpl=0.1)
    half = round(log(0.5), 10)
    quarter = round(log(0.25), 10)
    off = {"rp": None, "mc": None}
    assert json.loads(run.method.trace_json(run.trace)) == {
        "schema_version": 1,
        "width": 2,
        "settings": dict(width=2, steps=1, finish="shrink", alpha=0, ap=0.5, rpl=0.1, **off),
        "nodes_built": 3,
        "stop": "exhausted",
        "steps": [
            {
                "step": 1,
                "fan_out": 1,
                "room": 2,
                "thresholds": {"ap": round(log(0.5) - 0.5, 10), "rpl": 0.05},
                "dead_ends": [],
                "candidates": [
                    {"id": 2, "parent": 0, "token": "</s>"}
                    | {"probability": 0.5, "score": half, "fate": "finished"},
                    {"id": 1, "parent": 0, "token": "a"}
                    | {"probability": 0.25, "score": quarter, "fate": "ap"},
                ],
            }
        ],
        "dead_ends": [],
        "results": [
            {"id": 2, "tokens": ["</s>"], "score": half, "final_score": half, "finished": True}
        ],
    }
