"""Groups and samples, recorded from a real model."""

import json

import pytest
from beambook import beam_search, load_table
from beambook.methods.sampling.odds import odds
from beambook.methods.sampling.settings import SamplingSettings
from beambook.search.model import Choice
from support import ROOT, beambook, refusal

PROMPT = "Last night I"


def record(model, text, *options):
    beambook("record", "--model", model, "--text", text, "--out", "t.json", *options)
    return load_table("t.json")


def test_the_course_s_story_can_be_made_again(load):
    options = "--widths 1,4 --steps 6 --groups 4 --diversity 2 --samples 4 --seed 1 --top-p 0.9"
    table = record("openai-community/gpt2", PROMPT, *options.split())
    assert table.recording.texts == load_table(ROOT / "data/variety-story.v1.json").recording.texts


@pytest.mark.parametrize(
    "filters",
    [
        {},
        {"top_p": 0.9},
        {"temperature": 0.7, "top_k": 40, "top_p": 0.8},
        {"temperature": 2, "min_p": 0.05},
    ],
)
def test_the_line_is_generate_s_row_and_our_own_filters(gpt2, filters):
    import torch
    from beambook.neural.samples import draw_samples

    settings = SamplingSettings(**filters, count=1, steps=1)
    (line,) = draw_samples(gpt2, PROMPT, settings).lines
    given = {"top_k": 0, "temperature": 1.0} | filters
    given["temperature"] = float(given["temperature"])
    output = gpt2.generate(
        gpt2.encode([PROMPT]),
        1,
        do_sample=True,
        output_scores=True,
        output_logits=True,
        return_dict_in_generate=True,
        **given,
    )
    theirs = output.scores[0][0].softmax(0)
    logs = output.logits[0][0].to(torch.float64).log_softmax(0).tolist()
    ours = odds(
        [Choice(piece, log) for piece, log in zip(gpt2.pieces, logs, strict=True)], settings
    )
    kept = sum(part.count for part in line.parts if not part.dropped)
    assert kept == pytest.approx(int(theirs.count_nonzero()), abs=1)
    assert kept == pytest.approx(len(ours.kept), abs=1)
    for part in (part for part in line.parts if part.token):
        assert part.chance == pytest.approx(float(theirs[gpt2.ids[part.token]]), rel=1e-3)
        assert part.chance == pytest.approx(ours.stretches[gpt2.ids[part.token]].chance, rel=1e-3)


def test_groups_on_a_recording_are_groups_on_the_whole_rows(gpt2):
    import torch

    def whole_row(tokens):
        ids = gpt2.read(PROMPT) + [gpt2.ids[token] for token in tokens]
        best = gpt2.model(torch.tensor([ids])).logits[0, -1].softmax(0).topk(200)
        return {
            gpt2.pieces[id]: p
            for id, p in zip(best.indices.tolist(), best.values.tolist(), strict=True)
        }

    table = record(gpt2.path, PROMPT, "--widths=6", "--steps=4", "--groups=3", "--diversity=5")
    settings = {"steps": 4, "groups": 3, "diversity": 5}
    assert (
        beam_search(table, 6, **settings).results == beam_search(whole_row, 6, **settings).results
    )


def test_a_translation_is_sampled_to_its_end_token_and_gets_pages(t5):
    text = "translate English to German: Thank you."
    record(
        t5.path, text, "--widths=2", "--groups=2", "--no-repeat-ngram=2", "--samples=3", "--top-k=3"
    )
    samples = json.loads(beambook("sample", "t.json", "--json").stdout)["samples"]
    assert [sample["ending"] for sample in samples] == ["finished"] * 3
    beambook("build", "t.json")
    assert "Add --samples" in refusal(
        "record", "--model=x", "--text=x", "--out=x.json", "--top-p=0.9"
    )
