"""The settings with which toolkits finish, stop and block, wherever a user can give them."""

import json
from pathlib import Path

import pytest
from beambook import beam_search
from support import ROOT, beambook, refusal, table, table_file, write

TEA = ROOT / "data/toolkits.v1.json"
LOOP = {"": {"a": 0.9, "</s>": 0.1}, "a": {"a": 0.8, "b": 0.15, "</s>": 0.05}, "b": {"a": 1}}


def decoded(path, options):
    return json.loads(beambook("decode", path, "--json", *options.split()).stdout)


def test_the_live_join_the_results_when_the_last_needed_one_finishes_at_the_limit():
    rows = {"": {"a": 0.6, "</s>": 0.4}, "a": {"b": 0.7, "</s>": 0.3}}
    run = beam_search(table(rows), 2, steps=2, finish="refill", alpha=1)
    assert (run.answer.tokens, run.trace.stop) == (("a", "b"), "steps")
    assert run.answer.final_score == pytest.approx(-0.434, abs=5e-4)


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("--like transformers", {"finish": "refill", "alpha": 1, "stop": "estimate"}),
        ("--like transformers --alpha 0 --stop bound", {"alpha": 0, "stop": "bound"}),
        ("--like transformers --finish stay", {"finish": "stay", "stop": None}),
        ("--like ctranslate2", {"finish": "refill", "alpha": 1, "stop": None, "blocked": None}),
        ("--like ctranslate2 --alpha 0 --min-length 1", {"stop": "top", "blocked": "rescale"}),
    ],
)
def test_like_gives_defaults_and_options_beside_it_win(options, settings):
    written = decoded(TEA, f"--width 2 {options}")["settings"]
    assert {name: written.get(name) for name in settings} == settings


def test_the_trace_records_blocks_pushes_and_the_stop_s_comparison():
    assert decoded(TEA, "--width 2 --min-length 2")["steps"][1]["blocked"] == [
        {"parent": 2, "token": "</s>", "probability": 0.5, "by": "min-length"},
        {"parent": 1, "token": "</s>", "probability": 0.15, "by": "min-length"},
    ]
    steps = decoded(TEA, "--width 2 --finish stay")["steps"]
    assert (steps[2]["pushed_out"], steps[3]["held"]) == ([6], [9])
    outlook = decoded(TEA, "--width 2 --like transformers")["steps"][3]["outlook"]
    assert (outlook["hope"], outlook["to_beat"], outlook["goes_on"]) == (
        pytest.approx(-2.477 / 4, abs=1e-3),
        pytest.approx(-1.366 / 3, abs=1e-3),
        False,
    )


def test_the_terminal_shows_them():
    said = beambook("decode", TEA, "--width", 2, "--like", "transformers").stdout
    assert "-2.477 ÷ 4^1 = -0.619. That is not better than -0.455" in said
    said = beambook("decode", TEA, "--width", 2, "--finish", "stay", "--min-length", 2).stdout
    assert ("-1.897  blocked" in said, "-1.366  stays" in said) == (True, True)


def test_a_repeat_counts_the_prompt():
    rows = {"a": LOOP["a"], "b": LOOP["b"]}
    run = beam_search(table(rows, prompt=["a", "a"]), 1, steps=1, no_repeat_ngram=2)
    assert run.answer.tokens == ("b",)
    assert run.answer.probability == pytest.approx(0.15)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--stop estimate", "Set finish to refill"),
        ("--stop bound --finish stay", "no live sequence is left"),
        ("--like transformers --finish shrink --stop bound", "Set finish to refill"),
        ("--alpha -10.5", "from -10 to 10"),
        ("--min-length 4 --steps 3", "at most the number of steps"),
        ("--blocked rescale", "when nothing is blocked"),
        ("--prompt b --end a --min-length 1", "every token of the start row is blocked"),
    ],
)
def test_what_means_nothing_is_refused_with_the_reason(options, reason):
    assert reason in refusal("decode", table_file(LOOP), "--width", 2, *options.split())


def test_a_lesson_takes_them_in_either_spelling():
    table_file(LOOP, "data/t.json")
    write("content/index.md", "---\ntitle: Home\n---\n")
    runs = "runs:\n  a: {width: 2, no-repeat-ngram: 2, like: transformers, min_length: 1}\n"
    write("content/lessons/mine.md", f"---\ntitle: Mine\ntable: t.json\n{runs}---\n")
    beambook("build")
    settings = json.loads(Path("site/mine/a/trace.json").read_bytes())["settings"]
    assert (settings["no_repeat_ngram"], settings["min_length"], settings["stop"]) == (
        2,
        1,
        "estimate",
    )
