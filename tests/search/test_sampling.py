import json
from collections import Counter

import pytest
from support import ROOT, beambook, public_cases, refusal, table_file, write

ROW = {"a": 0.1, "b": 0.5, "c": 0.3, "d": 0.1}


def sampled(rows, *options, **fields):
    printed = beambook("sample", table_file(rows, **fields), "--json", "--seed=1", *options).stdout
    return json.loads(printed)["samples"]


def choices(row, *options):
    return sampled({"": row}, *options)[0]["steps"][0]["choices"]


@pytest.mark.parametrize("case", public_cases("sampling"))
def test_public_case(case):
    options = [f"--{name}={value}" for name, value in case["options"].items()]
    assert choices(case["row"], *options) == pytest.approx(case["choices"], abs=1e-5)


@pytest.mark.parametrize(
    ("options", "weights"),
    [
        ("--temperature=0.5", {"a": 1, "b": 25, "c": 9, "d": 1}),
        ("--temperature=0.001", {"a": 0, "b": 1, "c": 0, "d": 0}),
        ("--top-k=3", {"a": 1, "b": 5, "c": 3}),  # of two that tie, the earlier
        ("--top-k=9 --top-p=1 --min-p=0", ROW),
        ("--top-p=0.8", {"b": 5, "c": 3}),
        ("--top-p=0.9", {"a": 1, "b": 5, "c": 3}),
        ("--top-p=0.80001", {"a": 1, "b": 5, "c": 3}),
        ("--min-p=0.6", {"b": 5, "c": 3}),
        ("--min-p=0.2", ROW),
        ("--top-k=2 --top-p=0.625", {"b": 1}),  # 5/8 of what top-k leaves
        ("--temperature=0.5 --min-p=0.2", {"b": 25, "c": 9}),
    ],
)
def test_the_filters_apply_in_order_and_exactly(options, weights):
    total = sum(weights.values())
    expected = {token: weight / total for token, weight in weights.items()}
    assert choices(ROW, *options.split()) == pytest.approx(expected)


def test_top_p_is_not_fooled_by_a_float_sum():
    assert 0.7 + 0.1 < 0.8
    assert list(choices({"a": 0.7, "b": 0.1, "c": 0.1, "d": 0.1}, "--top-p=0.8")) == ["a", "b"]


def test_a_seed_s_draws_are_those_that_python_promises_never_to_change():
    drawn = sampled({"": ROW}, "--count=3")
    assert [each["steps"][0]["draw"] for each in drawn] == [
        0.13436424411240122,
        0.8474337369372327,
        0.763774618976614,
    ]
    assert [each["tokens"] for each in drawn] == [["b"], ["c"], ["c"]]


def test_a_short_row_is_rescaled_and_tokens_come_in_proportion():
    rows = {"": {"a": 0.6, "b": 0.2}}
    drawn = sampled(rows, "--count=2000")
    assert Counter(each["tokens"][0] for each in drawn)["a"] / 2000 == pytest.approx(0.75, abs=0.03)
    assert drawn[0]["steps"][0]["row_sum"] == 0.8
    assert "rescaled before the draw" in beambook("sample", table_file(rows)).stdout


def test_without_a_seed_it_tells_the_one_that_it_picked():
    path = ROOT / "data/sampling.v1.json"
    first = beambook("sample", path, "--count=9").stdout
    seed = first.splitlines()[0].split()[-1].rstrip(".")
    assert beambook("sample", path, "--count=9", "--seed", seed).stdout == first


def test_logarithms_far_below_a_float_s_reach_are_sampled():
    path = write(
        "t.json", '{"values": "ln", "rows": [{"context": [], "next": {"a": -1e7, "b": -9e8}}]}'
    )
    assert json.loads(beambook("sample", path, "--json").stdout)["samples"][0]["tokens"] == ["a"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--temperature=0", "For greedy search, set top_k to 1"),
        ("--temperature=nan", "temperature is nan"),
        ("--top-k=0", "top_k is 0"),
        ("--top-p=1.5", "at most 1"),
        ("--seed=-1", "seed is -1"),
        ("--count=100001", "at most 100,000"),
        ("--count=100000 --steps=200", "Use a lower count"),
    ],
)
def test_a_setting_out_of_range_is_refused(options, message):
    assert message in refusal("sample", table_file({"": ROW, "a": ROW}), *options.split())


def test_a_recording_is_refused_with_the_reason():
    assert "hold only the likeliest tokens" in refusal("sample", ROOT / "data/translation.v1.json")
