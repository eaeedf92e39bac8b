"""Tiny random models of each family, against an uncached forward pass and against `generate`."""

import json
from pathlib import Path

import oracle
import pytest
from beambook import beam_search, load_table
from beambook.methods.beam.settings import BeamSettings
from support import beambook, refusal, soup, text
from tiny_models import FAMILIES, plain_copy, save_tiny, search_batch, uncached_rows

LONG = "a b c d e f g h i a b"  # it passes the sliding windows
LIKE_GENERATE = BeamSettings(3, 9, "refill", 1, stop="estimate")


def assert_as_generate(network, source, results, **options):
    encoded = network.encode([source])
    found = plain_copy(network).generate(
        **encoded,
        **{"num_beams": 3, "num_return_sequences": 3, "max_new_tokens": 9} | options,
        return_dict_in_generate=True,
        output_scores=True,
    )
    start = 1 if network.translates else encoded["input_ids"].shape[1]
    for ours, ids, score in zip(results, found.sequences, found.sequences_scores, strict=True):
        assert ours.tokens == tuple(
            network.pieces[token_id] for token_id in ids[start:][: len(ours.tokens)]
        )
        assert ours.final_score == pytest.approx(float(score), abs=1e-3)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_is_searched_exactly(load, family):
    network = load(save_tiny(family, "tiny"))
    sources = [LONG, "c", "t s r"] if network.translates else [LONG]
    for settings in (BeamSettings(4, 9, ap=1.5, mc=3), LIKE_GENERATE):
        for source, trace in zip(sources, search_batch(network, sources, settings), strict=True):
            _, expected = oracle.search(
                uncached_rows(network, source), network.end, **vars(settings)
            )
            assert [(result.tokens, result.score) for result in trace.results] == [
                (node.tokens, pytest.approx(node.score, abs=1e-3)) for node in expected
            ]
    # generate cannot reorder RWKV's state.
    assert_as_generate(network, source, trace.results, use_cache=family != "rwkv")


def test_every_family_that_gets_the_shortcuts_is_among_those(load):
    from beambook.neural.network import WELL_KNOWN

    assert FAMILIES.keys() >= WELL_KNOWN


RULES = [
    {
        "forced_bos_token_id": 2,
        "forced_eos_token_id": 1,
        "min_length": 6,
        "no_repeat_ngram_size": 2,
    },
    {"suppress_tokens": [4, 5, 6, 7, 8], "begin_suppress_tokens": list(range(9, 20))},
    {"bad_words_ids": [[9], [10], [11, 11], [12]], "renormalize_logits": True, "min_new_tokens": 4},
    {"repetition_penalty": 1.7},
    {"encoder_no_repeat_ngram_size": 1, "encoder_repetition_penalty": 1.3},
]


@pytest.mark.parametrize("family", ["bart", "t5", "llama"])
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: next(iter(rules)))
def test_a_model_s_own_rules_are_applied_and_recorded(load, family, rules):
    network = load(save_tiny(family, "tiny", **rules))
    options = ["--text", LONG, "--widths", 3, "--steps", 9, "--like", "transformers"]
    said = beambook("record", "--model", "tiny", "--out", "r.json", *options).stderr
    assert json.loads(Path("r.json").read_bytes())["recording"]["applied"] == rules
    assert all(name in said for name in rules)
    assert_as_generate(network, LONG, beam_search(load_table("r.json"), 3).results)
    if network.translates:
        assert_as_generate(
            network, LONG, search_batch(network, ["c", LONG], LIKE_GENERATE)[1].results
        )
    beambook("build", "r.json")
    assert next(iter(rules)) in text(soup("site/r/k3/step-0.html").select_one(".lead"))


@pytest.mark.parametrize(
    "setting",
    [{"stop_strings": ["c"]}, {"token_healing": True}, {"force_words_ids": [[5]]}],
    ids=str,
)
def test_a_setting_that_no_table_can_hold_is_left_out_with_a_warning(load, setting):
    load(save_tiny("gpt2", "tiny", **setting))
    command = ["record", "--model", "tiny", "--text", LONG, "--steps", 3, "--force", "--out", "r"]
    assert f"sets {next(iter(setting))} in its generation_config" in beambook(*command).stderr
    assert "Warning" not in beambook(*command, "--raw").stderr


def test_width_1_applies_a_repetition_penalty_as_greedy_generate_does(load):
    network = load("distilbert/distilgpt2")
    source = "My dog likes to"
    penalised = plain_copy(network)
    penalised.generation_config.repetition_penalty = 1.1
    penalised.save_pretrained("m")
    network.tokenizer.save_pretrained("m")
    ids = penalised.generate(**network.encode([source]), max_new_tokens=25, do_sample=False)[0]
    expected = tuple(network.pieces[token_id] for token_id in ids[len(network.read(source)) :])

    command = ["record", "--model", "m", "--text", source, "--steps", 25, "--force", "--out", "r"]
    assert "Warning" not in beambook(*command, "--widths", 1).stderr
    assert beam_search(load_table("r"), 1).answer.tokens == expected
    said = beambook(*command, "--widths", "1,2").stderr
    assert beam_search(load_table("r"), 1).answer.tokens != expected
    assert "use --widths 1 with no other width" in said


def test_a_watermark_is_listed_without_its_key_and_raw_leaves_it_out(load):
    import transformers

    watermark = transformers.WatermarkingConfig(bias=5.0, hashing_key=987654321)
    network = load(save_tiny("gpt2", "tiny", watermarking_config=watermark))
    command = ["record", "--model", "tiny", "--text", LONG, "--widths", 3, "--steps", 9]
    command += ["--like", "transformers", "--out", "r.json", "--force"]
    said = beambook(*command).stderr
    applied = {"watermarking_config": True, "renormalize_logits": True}
    assert load_table("r.json").recording.applied == applied
    assert "each row is rescaled to sum to 1" in said
    assert "987654321" not in said + Path("r.json").read_text("utf-8")
    results = beam_search(load_table("r.json"), 3).results
    assert_as_generate(network, LONG, results, renormalize_logits=True)
    beambook(*command, "--raw")
    results = beam_search(load_table("r.json"), 3).results
    assert_as_generate(network, LONG, results, watermarking_config=None)


@pytest.mark.parametrize("family", ["bart", "gpt2"])
def test_our_constraints_replace_the_model_s_and_raw_leaves_them_all_out(load, family):
    network = load(save_tiny(family, "tiny", no_repeat_ngram_size=1, min_new_tokens=9))
    command = ["record", "--model", "tiny", "--text", LONG, "--widths", 3, "--steps", 9]
    command += ["--like", "transformers", "--out", "r.json", "--force"]
    for options, size, least in (("--no-repeat-ngram 2 --min-length 3", 2, 3), ("--raw", 0, 0)):
        beambook(*command, *options.split())
        run = beam_search(load_table("r.json"), 3)
        assert run.source.recording.applied is None
        assert bool(run.having("blocked")) == (size > 0)
        assert_as_generate(
            network, LONG, run.results, no_repeat_ngram_size=size, min_new_tokens=least
        )


def test_a_decoder_with_no_start_token_starts_as_generate_does_or_is_refused(load):
    network = load(save_tiny("bart", "tiny", decoder_start_token_id=None))
    assert_as_generate(network, LONG, search_batch(network, [LONG], LIKE_GENERATE)[0].results)
    save_tiny("bart", "none", decoder_start_token_id=None, bos_token_id=None)
    said = refusal("record", "--model", "none", "--text", "a", "--out", "r.json")
    assert "Add decoder_start_token_id" in said


def multilingual(kind, marian_folder):
    import transformers

    folder = Path(kind)
    if kind == "m2m":
        files = (str(marian_folder / name) for name in ("vocab.json", "pieces.spm"))
        tokenizer = transformers.M2M100Tokenizer(*files, bos_token="<unk>")
    else:
        pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", *"thesa"]
        vocab = {piece: token_id for token_id, piece in enumerate(pieces)}
        tokenizer = transformers.NllbTokenizer(vocab=vocab, merges=[])
    ids = {
        name: getattr(tokenizer, name) for name in ("pad_token_id", "eos_token_id", "bos_token_id")
    }
    config = transformers.M2M100Config(**FAMILIES["m2m_100"] | ids, vocab_size=260)
    transformers.M2M100ForConditionalGeneration(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    ("kind", "source", "target", "first"),
    [("m2m", "fr", "de", "__de__"), ("nllb", "fra_Latn", "deu_Latn", "deu_Latn")],
)
def test_a_multilingual_model_takes_its_languages(load, marian_folder, kind, source, target, first):
    from beambook.neural.network import Use

    folder = multilingual(kind, marian_folder)
    command = ["record", "--model", folder, "--text", "the sea", "--out", "r.json", "--force"]
    assert "Choose one with --target-language" in beambook(*command, "--steps", 2).stderr
    assert target in refusal(*command, "--target-language", "deu")
    beambook(*command, "--source-language", source, "--target-language", target, "--steps", 3)
    assert beam_search(load_table("r.json"), 2).answer.tokens[0] == first
    network = load(str(folder), Use(source_language=source))
    assert source in network.pieces[network.read("the sea")[0]]


def test_options_that_a_model_or_machine_lacks_are_refused(marian_folder):
    command = ["record", "--model", marian_folder, "--text", "the sea", "--out", "r.json"]
    assert "no chat template" in refusal(*command, "--chat")
    assert "takes no language codes" in refusal(*command, "--target-language", "de")
    assert 'cannot use "abacus"' in refusal(*command, "--device", "abacus")


def test_the_quick_top_is_topk(load):
    import torch
    from beambook.neural.batch import top

    logs = torch.randn(5, 4003, generator=torch.Generator().manual_seed(0))
    logs[0, -1] = 9
    logs[1, 64:70] = torch.arange(9, 15)
    best_logs, best_ids = top(logs, 7)
    assert best_logs.tolist() == logs.topk(7).values.tolist()
    assert best_ids.tolist() == logs.topk(7).indices.tolist()


def test_a_private_operation_that_is_wrong_or_gone_is_not_used(load):
    from beambook.neural import linear

    assert linear._works(linear._plain, 1e-5)
    assert not linear._works(lambda weight, _: linear._plain(weight, None), 1e-5)
    assert not linear._works(lambda *_: linear.torch.ops.mkldnn.no_such_thing, 1e-5)
