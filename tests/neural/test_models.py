import json
from pathlib import Path

import oracle
import pytest
from beambook import beam_search, load_table
from beambook.methods.beam.settings import BeamSettings
from support import ROOT, beambook, refusal, soup, text, write
from tiny_models import search_batch, uncached_rows

PREFIX = "translate English to German: "
PAIRS = {
    "The children are still asleep.": "Die Kinder schlafen noch.",
    "Our train is late again.": "Unser Zug hat wieder Verspätung.",
    "The museum is closed on Mondays.": "Das Museum ist montags geschlossen.",
    "Thank you.": "Vielen Dank.",
    "I like walking in the rain when the streets are empty.": (
        "Ich gehe gern im Regen spazieren, wenn die Straßen leer sind."
    ),
    "We left before the storm.": "Wir sind vor dem Sturm abgereist.",
}
SOURCES = [PREFIX + sentence for sentence in PAIRS]
INPUTS = {"t5": SOURCES[1], "gpt2": "The old lighthouse", "marian": "the cat ran to the sea"}


def survivors(step):
    return [candidate.tokens for candidate in step.having("kept", "finished")]


@pytest.mark.parametrize("name", INPUTS)
@pytest.mark.parametrize("options", [{"alpha": 1}, {"finish": "refill", "ap": 2, "mc": 2}])
def test_the_cached_search_is_the_plain_one(request, name, options):
    network = request.getfixturevalue(name)
    settings = BeamSettings(3, 12, **options)
    _, expected = oracle.search(uncached_rows(network, INPUTS[name]), network.end, **vars(settings))
    (trace,) = search_batch(network, [INPUTS[name]], settings)
    assert [result.tokens for result in trace.results] == [node.tokens for node in expected]
    assert [result.score for result in trace.results] == pytest.approx(
        [node.score for node in expected], abs=1e-3
    )


def test_refill_with_alpha_1_is_transformers_generate(t5):
    ids = t5.model.generate(
        **t5.encode(SOURCES), num_beams=5, early_stopping=True, max_new_tokens=60
    )
    traces = search_batch(t5, SOURCES, BeamSettings(5, 60, "refill", 1))
    ours = [t5.text(trace.results[0].tokens) for trace in traces]
    assert ours == t5.tokenizer.batch_decode(ids, skip_special_tokens=True)


def test_a_batch_changes_no_result_and_holds_only_live_sequences(t5):
    settings = BeamSettings(5, 60, alpha=1, ap=2)
    alone = [search_batch(t5, [source], settings)[0] for source in SOURCES]
    batch_sizes = []

    def note_size(_layer, _ids, embeddings):
        if embeddings.dim() == 2:  # the encoder, which shares this layer, has a third dimension
            batch_sizes.append(len(embeddings))

    with t5.model.decoder.embed_tokens.register_forward_hook(note_size):
        together = search_batch(t5, SOURCES, settings)
    for one, other in zip(alone, together, strict=True):
        assert [result.tokens for result in one.results] == [
            result.tokens for result in other.results
        ]
    assert batch_sizes == [
        sum(trace.steps[step].fan_out for trace in alone if step < len(trace.steps))
        for step in range(max(len(trace.steps) for trace in alone))
    ]


@pytest.mark.parametrize("name", INPUTS)
def test_a_recording_replays_to_the_same_beams(request, name, marian_folder):
    network = request.getfixturevalue(name)
    model = marian_folder if name == "marian" else network.name
    options = ["--widths", "1,3", "--steps", 8, "--ap", 2]
    beambook("record", "--model", model, "--text", INPUTS[name], "--out", "r.json", *options)
    made = json.loads(Path("r.json").read_text("utf-8"))["recording"]
    assert (made["model"], made["input"]) == (network.name, INPUTS[name])
    assert len(made.get("revision", "")) == (0 if name == "marian" else 40)
    for settings in (BeamSettings(1, 8), BeamSettings(3, 8), BeamSettings(3, 8, ap=2)):
        (live,) = search_batch(network, [INPUTS[name]], settings)
        replay = beam_search(load_table("r.json"), settings.width, ap=settings.ap).trace
        for ours, theirs in zip(replay.steps, live.steps, strict=True):
            assert survivors(ours) == survivors(theirs)
    beambook("build", "r.json")
    page = soup("site/r/k3-pruned/answers.html")
    assert text(page.select_one(".verdict bdi")) == " ".join(
        network.text(live.results[0].tokens).replace("\n", r"\n").split()
    )
    assert not {"▁", "Ġ"} & set(page.text)


def test_the_lesson_s_recording_is_what_the_model_gives(t5):
    table = load_table(ROOT / "data" / "translation.v1.json")
    row = uncached_rows(t5, table.recording.input)
    for recorded in table.rows[::6]:
        fresh = row(recorded.context)
        expected = {token: fresh[token] for token in recorded.logs}
        assert recorded.logs == pytest.approx(expected, abs=1e-3)


def test_what_a_model_cannot_do_is_refused(marian_folder):
    record = ["record", "--out", "r.json", "--model"]
    Path("empty").mkdir()
    assert "cannot load this model" in refusal(*record, "empty", "--text", "a")
    assert "the text is empty" in refusal(*record, marian_folder, "--text", " ")
    assert "Shorten the text" in refusal(*record, marian_folder, "--text", "cat " * 100)


def corpus(references):
    source = write("en.txt", "\n".join(PAIRS))
    reference = write("de.txt", "\r\n".join(references))
    return ["--source", source, "--reference", reference]


def test_measure_reports_each_arm_with_its_method(t5):
    import sacrebleu

    options = ["--prefix", PREFIX, "--widths", "1,3", "--batch", 3, "--ap", 1, "--steps", 40]
    beambook("measure", "--model", t5.name, *corpus(PAIRS.values()), *options)
    measured = json.loads(Path("measurement.json").read_text())
    arms = {(arm["width"], arm["name"]): arm for arm in measured["arms"]}
    assert list(arms) == [(1, "none"), (3, "none"), (3, "ap"), (3, "generate")]
    outputs = {}
    for name, ap in (("none", None), ("ap", 1)):
        traces = search_batch(t5, SOURCES, BeamSettings(3, 40, alpha=1, ap=ap))
        outputs[name] = [t5.text(trace.results[0].tokens) for trace in traces]
        arm = arms[3, name]
        scored = (outputs[name], [list(PAIRS.values())])
        assert arm["total_fan_out"] == sum(step.fan_out for trace in traces for step in trace.steps)
        assert arm["bleu"] == round(sacrebleu.corpus_bleu(*scored).score, 2)
        assert arm["chrf"] == round(sacrebleu.corpus_chrf(*scored).score, 2)
        assert len(arm["seconds_by_batch"]) == 2
    pairs = zip(outputs["none"], outputs["ap"], strict=True)
    changed = [pruned for unpruned, pruned in pairs if pruned != unpruned]
    assert arms[3, "ap"]["changed"] == round(len(changed) / len(PAIRS), 4)
    assert measured["generate"]["parity"]["differing_lines"] == []
    assert (measured["method"]["model"], measured["method"]["sentences"]) == (t5.name, 6)


def test_measure_tunes_on_other_sentences_than_it_reports_on(marian_folder):
    options = ["--widths", 2, "--tune", 4, "--steps", 5, "--no-generate", "--language", "zh"]
    beambook("measure", "--model", marian_folder, *corpus(["你好"] * 6), *options)
    measured = json.loads(Path("measurement.json").read_text())
    method = measured["method"]
    assert (method["tuning_sentences"], method["sentences"]) == (4, 2)
    assert "tok:zh" in method["bleu"]
    names = {arm["name"] for arm in measured["arms"]}
    assert names == {"none", "rp", "ap", "rpl", "mc", "all", "rp-on-probabilities"}
    assert measured["headline"]["2"] in names


def test_an_interrupted_measurement_goes_on_where_it_was(marian_folder, monkeypatch):
    from beambook.measuring import arms

    command = ["measure", "--model", marian_folder, *corpus(["the sea"] * 6), "--no-generate"]
    command += ["--widths", 2, "--tune", 2, "--steps", 5, "--batch", 1, "--rules", "ap"]
    calls = []
    most = 99

    def counted(*arguments):
        if len(calls) == most:
            raise KeyboardInterrupt
        calls.append(arguments)
        return search_batch(*arguments)

    monkeypatch.setattr(arms, "search_in_lanes", counted)
    beambook(*command, "--out", "whole.json")
    needed = len(calls)
    calls.clear()
    most = 8
    assert "Aborted" in refusal(*command)
    with Path("measurement.json.partial").open("a") as file:
        file.write('["a line that was cut')
    assert "with other options" in refusal(*command, "--seed", 1)
    calls.clear()
    most = 99
    assert "which holds 7 translated batches" in beambook(*command).stderr
    assert len(calls) == needed - 7
    whole = json.loads(Path("whole.json").read_text())
    resumed = json.loads(Path("measurement.json").read_text())
    for name in ("total_fan_out", "chrf", "rules"):
        assert [arm[name] for arm in resumed["arms"]] == [arm[name] for arm in whole["arms"]]
    assert not Path("measurement.json.partial").exists()


def test_measure_sets_int8_beside_ctranslate2(t5):
    options = ["--prefix", PREFIX, "--widths", 3, "--ap", 2, "--int8", "--ctranslate2"]
    beambook("measure", "--model", t5.name, *corpus(PAIRS.values()), *options, "--no-generate")
    measured = json.loads(Path("measurement.json").read_text())
    arms = {arm["name"]: arm for arm in measured["arms"]}
    assert all(abs(arm["chrf"] - arms["none"]["chrf"]) < 8 for arm in arms.values())
    assert arms["int8"]["rules"] == {"ap": 2}
    assert arms["ctranslate2-float32"]["changed"] < 0.4
    comparisons = measured["against_peers"]
    assert [comparison["arm"] for comparison in comparisons] == ["none", "ap", "int8"]
    for comparison in comparisons:
        (theirs,) = arms[comparison["peer"]]["seconds_by_batch"]
        (ours,) = arms[comparison["arm"]]["seconds_by_batch"]
        assert comparison["times_as_fast"] == pytest.approx(theirs / ours, abs=0.05)


def test_an_instruction_model_answers_with_its_chat_template(load):
    command = ["record", "--model", "HuggingFaceTB/SmolLM2-135M-Instruct", "--widths", 1, "--force"]
    command += ["--text", "What is the capital of France?", "--out", "r.json", "--steps", 9]
    assert "add --chat" in beambook(*command).stderr
    assert "Warning" not in beambook(*command, "--chat").stderr
    assert (
        "Answer: The capital of France is Paris."
        in beambook("decode", "r.json", "--width", 1).stdout
    )
    beambook("build", "r.json")
    assert "chat template" in text(soup("site/r/data.html").article)


def test_measure_refuses_files_that_do_not_line_up(marian_folder):
    assert "has 6 lines" in refusal("measure", "--model", marian_folder, *corpus(["one"]))


def test_lanes_give_each_sentence_the_search_that_it_gets_alone(t5):
    import torch
    from beambook.neural.lanes import search_in_lanes

    settings = BeamSettings(3, 20)
    threads = torch.get_num_threads()
    alone = [search_batch(t5, [source], settings)[0].results[0].tokens for source in SOURCES]
    assert [trace.results[0].tokens for trace in search_in_lanes(t5, SOURCES, settings)] == alone
    assert torch.get_num_threads() == threads


def test_generate_samples_from_the_top_50_as_the_sampling_lesson_says(load):
    network = load("distilbert/distilgpt2")

    def tokens_drawn_from(**options):
        options |= {"do_sample": True, "output_scores": True, "return_dict_in_generate": True}
        (row,) = network.generate(network.encode(["Last night I"]), 1, **options).scores
        return int(row.isfinite().sum())

    assert (tokens_drawn_from(), tokens_drawn_from(top_k=0)) == (50, len(network.pieces))
    assert "uses `top_k=50`" in (ROOT / "content/lessons/sampling.md").read_text("utf-8")
