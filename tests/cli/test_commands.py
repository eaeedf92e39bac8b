import json

import pytest
from beambook.cli import model_commands
from support import BASICS, awkward_table, beambook, refusal, table_file, write


def test_decode_prints_each_step_and_the_results():
    path = table_file({"": {"a": 0.75, "b": 0.25}})
    lines = [line.split() for line in beambook("decode", path, "--width", 1).stdout.splitlines()]
    assert ["1", "a", "0.75", "0.000", "-", "0.288", "-0.288", "kept"] in lines
    assert ["2", "b", "0.25", "0.000", "-", "1.386", "-1.386", "cut"] in lines
    assert lines[-1] == ["1", "a", "-0.288", "-0.288", "0.75"]


def test_json_is_the_site_s_trace_and_nothing_else(site):
    result = beambook("decode", BASICS, "--width", 2, "--json")
    assert result.stdout_bytes == (site / "basics/k2/trace.json").read_bytes()
    assert "13 rows" in result.stderr


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_no_token_acts_on_the_terminal(options):
    printed = beambook("decode", awkward_table("t.json"), "--width", 4, *options).stdout_bytes
    assert b"[31m" in printed
    assert b"\x1b" not in printed


def test_table_options_override_the_file():
    path = table_file({"The": {"a": 3, ".": 1}}, values="weights", match="position", end=["a"])
    options = ["--values", "counts", "--match", "prefix", "--prompt", "The", "--end", "."]
    trace = json.loads(beambook("decode", path, "--width", 2, "--json", *options).stdout)
    found = [(c["token"], c["probability"], c["fate"]) for c in trace["steps"][0]["candidates"]]
    assert found == [("a", 0.75, "kept"), (".", 0.25, "finished")]


@pytest.mark.parametrize(
    "option",
    [
        *("width=0", "steps=0", "alpha=-11", "alpha=nan", "rp=0", "rp=1.1", "rp=nan", "ap=0"),
        *("ap=inf", "rpl=0", "rpl=2", "mc=0", "mc=1.5", "finish=never", "encoding=klingon"),
    ],
)
def test_a_value_out_of_range_is_named(option):
    name, value = option.split("=")
    message = refusal("decode", BASICS, "--width", 2, f"--{option}").splitlines()[-1]
    assert name in message
    assert value in message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "missing.csv"], "missing.csv: cannot read this file"),
        (["build", "book.xlsx"], "save its sheet as CSV"),
        (["build", "--alpha", 1], "--alpha needs a TABLE"),
        (["build", BASICS, "--widths", "1-4"], "separated by commas"),
        (["build", "--base-url", "course"], "full URL"),
        (["build", "--out", "book.xlsx"], "is a file"),
    ],
)
def test_a_mistake_is_put_in_words(arguments, message):
    write("book.xlsx", "PK")
    assert message in refusal(*arguments)


@pytest.mark.parametrize(
    "arguments",
    [["record", "--text", "x", "--out", "x"], ["measure", "--source", "x", "--reference", "x"]],
)
def test_without_the_model_extra_a_command_says_how_to_get_it(arguments, monkeypatch):
    monkeypatch.setattr(model_commands, "find_spec", lambda _: None)
    assert 'pip install ".[model]"' in refusal(*arguments, "--model", "any")


def test_slides_say_how_many_pictures_force_would_remove():
    pytest.importorskip("pypdfium2")
    table = table_file({"": {"a": 1}})
    for slide in ("01-start", "09-answer"):
        write(f"out/{slide}.png", "older")
        write(f"out/{slide}.svg", "older")
    said = refusal("slides", table, "--width", 1, "--out", "out")
    assert "one of the 4 pictures of another deck" in said
    assert "--force to remove all those pictures" in said
