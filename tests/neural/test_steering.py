"""Required words, patterns, a judge and a choice, on real models."""

import json
import re
from pathlib import Path

import pytest
from beambook import beam_search, load_table
from support import ROOT, beambook, refusal, write

DATE = r"\d\d? [A-Z][a-z]+ \d{4}"


def record(model, text, *options):
    beambook("record", "--model", model, "--text", text, "--out", "t.json", *options)
    return load_table("t.json")


def whole_rows(network, text):
    """The model as a function, by a plain forward pass with no cache."""
    import torch

    def next_tokens(tokens):
        ids = torch.tensor([network.read(text) + [network.ids[token] for token in tokens]])
        with torch.inference_mode():
            logs = network.model(input_ids=ids).logits[0, -1].log_softmax(0).tolist()
        return dict(zip(network.pieces, logs, strict=True))

    return next_tokens


@pytest.mark.parametrize(
    ("file", "model", "options"),
    [
        ("steering-word", "google-t5/t5-small", ["--widths=2", "--steps=10", "--require=Wagen"]),
        (
            "steering-json",
            "openai-community/gpt2",
            ["--widths=1,2", "--steps=8", r'--pattern=\{"age": \d+\}'],
        ),
    ],
)
def test_the_course_s_recordings_can_be_made_again(load, file, model, options):
    published = load_table(ROOT / f"data/{file}.v1.json").recording
    assert record(model, published.input, *options).recording.texts == published.texts


def test_a_recording_of_banks_gives_what_the_whole_rows_give(gpt2):
    phrase = "my zebra"
    table = record(
        "distilbert/distilgpt2", "I saw", "--widths=2", "--steps=4", f"--require={phrase}"
    )
    pieces = table.recording.phrases[phrase]
    assert "".join(pieces) == " my zebra"
    next_tokens = whole_rows(gpt2, "I saw")

    def without_spaces(tokens):
        """A function's phrases are split at spaces, so its tokens get a sign in their place."""
        row = next_tokens([token.replace("\0", " ") for token in tokens])
        likeliest = sorted(row, key=row.get)[-200:]
        return {token.replace(" ", "\0"): row[token] for token in (*likeliest, *pieces)}

    required = " ".join(piece.replace(" ", "\0") for piece in pieces)
    wanted = beam_search(without_spaces, 2, steps=4, require=required, values="ln").results
    found = beam_search(table, 2, require=phrase).results
    assert [one.score for one in found] == pytest.approx([one.score for one in wanted], abs=2e-3)
    beambook("build", "t.json")


def test_greedy_search_and_samples_obey_a_pattern(gpt2):
    import regex

    text = "The war ended on"
    options = ["--widths=1", "--steps=3", f"--pattern={DATE}", "--samples=3", "--top-k=5"]
    table = record("distilbert/distilgpt2", text, *options)
    row = whole_rows(gpt2, text)(())
    allowed = [t for t in row if regex.fullmatch(DATE, t.removeprefix(" "), partial=True)]
    allowed.sort(key=row.get, reverse=True)
    assert beam_search(table, 1, pattern=DATE).answer.tokens[0] == allowed[0]
    for sample in json.loads(beambook("sample", "t.json", "--json").stdout)["samples"]:
        assert list(sample["steps"][0]["choices"]) == allowed[:5]
        is_a_date = re.fullmatch(DATE, "".join(sample["tokens"]).strip())
        assert is_a_date or sample["ending"] == "dead-end"
    beambook("build", "t.json")


def test_a_judge_ranks_the_recorded_tokens(gpt2):
    row = whole_rows(gpt2, "I saw")(())
    third = sorted(row, key=row.get)[-3]
    judge = write("j.json", json.dumps({third: 1}))
    options = ["--widths=1", "--steps=3", f"--judge={judge}", "--samples=2"]
    table = record("distilbert/distilgpt2", "I saw", *options)
    assert list(table.recording.runs) == ["k1", "k1-judged"]
    assert beam_search(table, 1, judge=judge).answer.tokens[0] == third
    beambook("build", "t.json")


def test_a_phrase_that_the_model_cannot_write_is_refused(load):
    options = ["--model=google-t5/t5-small", "--text=Hello", "--out=t.json", "--widths=1"]
    assert "has no tokens that write" in refusal("record", *options, "--steps=2", "--require=雪")


def test_the_measured_choosers_pick_the_one_in_the_middle(load):
    from beambook.measuring.choosers import CHOOSERS

    results = ["no idea", "it rains", "it rains today", "rains today"]
    assert [choose(results) for choose in CHOOSERS.values()] == ["it rains today"] * 2


def test_measure_has_an_arm_for_each_chooser(load):
    write("en.txt", "The car is red.\nWhere do you live?\nThe children are asleep.\n")
    write("de.txt", "Das Auto ist rot.\nWo wohnst du?\nDie Kinder schlafen.\n")
    options = (
        "--widths 4 --ap 2 --no-generate --choose agreement --source en.txt --reference de.txt"
    )
    prefix = "--prefix=translate English to German: "
    beambook("measure", "--model=google-t5/t5-small", prefix, *options.split(), "--out=m.json")
    arms = {arm["name"]: arm for arm in json.loads(Path("m.json").read_text())["arms"]}
    assert list(arms) == ["none", "agreement", "agreement-chrf", "ap"]
    assert arms["agreement"]["total_fan_out"] == arms["none"]["total_fan_out"]
