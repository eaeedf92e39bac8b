"""Each case is a table, options and the right results."""

import json
from pathlib import Path

import pytest
from support import beambook, public_cases, write


def decode(case):
    options = [f"--{name}={value}" for name, value in case["options"].items()]
    table = write("case.json", json.dumps(case["table"]))
    return json.loads(beambook("decode", table, "--json", *options).stdout), case["results"]


def assert_same(results, expected, within=1e-6):
    for result, wanted in zip(results, expected, strict=True):
        assert result["tokens"] == wanted["tokens"]
        for score in wanted.keys() - {"tokens"}:
            assert result[score] == pytest.approx(wanted[score], abs=within)


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("cases").glob("*.json")), ids=lambda path: path.stem
)
def test_own_case(path):
    trace, expected = decode(json.loads(path.read_text("utf-8")))
    assert_same(trace["results"], expected)


@pytest.mark.parametrize("case", public_cases("public"))
def test_public_case(case):
    trace, leading = decode(case)
    assert_same(trace["results"][: len(leading)], leading)


@pytest.mark.parametrize("case", public_cases("toolkits"))
def test_public_case_of_a_toolkit(case):
    trace, leading = decode(case)
    assert_same(trace["results"][: len(leading)], leading, 6e-5)
