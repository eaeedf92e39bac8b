"""The search over frames and its witnesses, against the oracle."""

import doctest
import json
import math
from random import Random

import pytest
import speech_oracle as oracle
from beambook import beam_search, load_table
from beambook.methods.speech.witnesses import forward, likeliest_path
from beambook.mistake import Mistake
from speech_oracle import frames_file, random_frames
from support import ROOT, beambook, public_cases, refusal, write

FOUR = ROOT / "data/speech.v1.json"
WORDS = ["a", "ab", "bb"]


def assert_results(run, beam):
    assert [result.tokens for result in run.results] == list(beam)
    totals = [float(sum(sums)) for sums in beam.values()]
    assert [result.probability for result in run.results] == pytest.approx(totals)


@pytest.mark.parametrize("case", public_cases("methods", "ctc"))
def test_public_case(case):
    options = [f"--{name}={value}" for name, value in case["options"].items()]
    table = write("case.json", json.dumps(case["table"]))
    results = json.loads(beambook("decode", table, "--json", *options).stdout)["results"]
    for result, wanted in zip(results, case["results"], strict=True):
        assert result["tokens"] == wanted["tokens"]
        assert result["score"] == pytest.approx(wanted["score"], abs=1e-6)


def test_it_is_the_oracle_s_search_with_its_exact_ties():
    tied = 0
    for seed in range(150):
        frames = random_frames(seed)
        width = 1 + seed % 4
        run = beam_search(load_table(frames_file(frames), blank="_"), width)
        *_, (_, beam) = oracle.search(frames, width, "_")
        assert_results(run, beam)
        tied += any(step.because("tied") for step in run.trace.steps)
    assert tied > 15


def test_a_wide_beam_and_the_forward_algorithm_are_brute_force():
    for seed in range(60):
        frames = random_frames(seed, "ab_")
        table = load_table(frames_file(frames), blank="_")
        truth = {text: float(p) for text, p in oracle.brute_force(frames, "_").items()}
        run = beam_search(table, 64)
        assert {text.tokens: text.probability for text in run.results} == pytest.approx(truth)
        assert {text.tokens: text.probability for text in run.truth.everything} == pytest.approx(
            truth
        )
        assert {text: math.exp(forward(table, text)) for text in truth} == pytest.approx(truth)
        assert forward(table, ("a",) * (len(frames) + 1)) == -math.inf
        assert run.rank == 1
        highest = math.prod(max(frame.values()) for frame in frames)
        assert math.exp(likeliest_path(table).score) == pytest.approx(highest)


def test_a_list_of_words_is_the_oracle_s():
    unfinished = 0
    for seed in range(120):
        frames = random_frames(seed)
        width = 1 + seed % 3
        table = load_table(frames_file(frames), blank="_")
        steps = list(oracle.search(frames, width, "_", WORDS))
        if not steps or table.vocabulary in ([" ", "_"], ["_", " "]):
            with pytest.raises(Mistake, match=r"first frame|none of the words"):
                beam_search(table, width, words=WORDS)
            continue
        run = beam_search(table, width, words=WORDS)
        assert_results(run, steps[-1][1])
        is_whole = len(steps) == len(frames) and oracle.is_allowed(run.answer.tokens, WORDS, True)
        assert run.trace.results[0].finished == is_whole
        unfinished += not is_whole
    assert unfinished


@pytest.mark.parametrize(
    ("tokens", "path", "text"),
    [
        (["_", "|", "N", "O"], "N O | O N", "NO ON"),
        (["_", "▁n", "▁on", "o"], "▁n o ▁on", "no on"),
        (["_", "no", "on", "x"], "no _ on", "no on"),
        (["_", "你", "好", "的"], "你 好 的", "你好的"),
        (["_", " ", "|", "n"], "n | n", "n|n"),
    ],
)
def test_words_are_parted_as_the_tokens_say(tokens, path, text):
    rows = [[float(token == taken) for token in tokens] for taken in path.split()]
    table = write("t.json", json.dumps(rows))
    write("words.txt", "\r\n".join(text.lower().replace("的", " 的").split()))
    options = ["--tokens", ",".join(tokens), "--blank", "_", "--words", "words.txt"]
    said = beambook("decode", table, "--width", 1, *options).stdout
    assert f"The answer is “{text}”, with a total of 1.00. No allowed text is likelier." in said


def test_a_text_that_is_made_again_meets_its_children():
    """At width 2, "a" is cut while "ab" lives on. Then "a" comes back, and leads to "ab" again."""
    random = Random(1)
    for _ in range(200):
        frames = [{t: random.random() ** 3 / 3 for t in "ab_"} for _ in range(9)]
        rows = [list(frame.values()) for frame in frames]
        *_, (_, beam) = oracle.search(frames, 3, "_")
        assert_results(beam_search([["a", "b", "_"], *rows], 3, blank="_"), beam)


def test_3000_frames_do_not_underflow_and_one_more_is_refused():
    rows = [["a", "b", "_"], *[[0.5, 0.25, 0.25], [0.25, 0.5, 0.25]] * 1500]
    run = beam_search(rows, 1, blank="_")
    assert run.answer.tokens[:4] == ("a", "b", "a", "b")
    assert -3000 < run.answer.score < -1000
    assert len(run.paged) == 201
    assert run.page_for(3000) == 3000
    with pytest.raises(Mistake, match="3,001 frames, and the limit is 3,000"):
        beam_search([*rows, rows[1]], 1, blank="_")


def test_very_unlikely_tokens_still_count():
    logits = [["a", "b", "_"], [0, -2000, -3000], [0, -2000, -3000]]
    run = beam_search(logits, 2, blank="_", values="logits", words=["b"])
    assert (run.answer.tokens, run.answer.score) == (("b",), pytest.approx(-4000))
    assert forward(run.source, ("b",)) == pytest.approx(-4000)


def test_the_trace_holds_each_way_and_both_sums():
    trace = json.loads(beambook("decode", FOUR, "--width", 2, "--json").stdout)
    assert trace["settings"] == {"width": 2, "steps": 4, "blank": "_", "words": None}
    texts = {0: ""}
    for step in trace["steps"]:
        for candidate in step["candidates"]:
            ways = candidate["ways"]
            (texts[candidate["id"]],) = {texts[w["parent"]] + w["token"] * w["adds"] for w in ways}
    best = trace["steps"][2]["candidates"][0]
    assert [round(math.exp(way["score"]), 6) for way in best["ways"]] == [0.216, 0.27, 0.152]
    sums = [round(math.exp(best[name]), 6) for name in ("ends_in_blank", "ends_in_token", "score")]
    assert (texts[best["id"]], sums) == ("to", [0.27, 0.368, 0.638])
    assert trace["nodes_built"] == len(texts)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (
            ["--blank", "-"],
            'the blank "-" is not a token of this table. The tokens are "t", "_", "o"',
        ),
        (["--alpha", 1], "alpha has no meaning with a blank"),
        (["--ap", 1], "ap has no meaning with a blank"),
        (["--min-length", 1], "min_length has no meaning with a blank"),
        (["--like", "transformers"], "like has no meaning with a blank"),
        (["--end", "o"], "end has no meaning with a blank"),
        (["--prompt", "o"], "prompt has no meaning with a blank"),
        (["--steps", 3], "steps is 3, but it must be the number of frames, 4"),
        (["--values", "weights"], "These are weights"),
        (["--words", "gone.txt"], "gone.txt"),
    ],
)
def test_what_has_no_meaning_is_refused_by_name(options, problem):
    assert problem in refusal("decode", FOUR, "--width", 2, *options)


def test_other_tables_and_methods_are_refused():
    words = ROOT / "data/words.v1.json"
    assert "a blank needs a row for each frame" in refusal(
        "decode", words, "--width=1", "--blank=ice"
    )
    assert "sampling has no meaning with a blank" in refusal("sample", FOUR)
    unspellable = write("w.txt", "zzz\n")
    assert "none of the words" in refusal("decode", FOUR, "--width=1", f"--words={unspellable}")
    with pytest.raises(Mistake, match="When the model is a function"):
        beam_search(lambda _: {"a": 1}, 1, blank="_")


def test_a_notebook_shows_the_frames():
    shown = beam_search(load_table(FOUR), 2)._repr_html_()
    assert "The likeliest path spells “too”." in shown
    assert "step 3: three ways lead to “to”, so they merge" in shown


def test_the_manual_s_python_runs():
    result = doctest.testfile(str(ROOT / "docs/speech.md"), False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
