import json

import pytest


@pytest.fixture(scope="session")
def load():
    for name in ("torch", "transformers", "sacrebleu"):
        pytest.importorskip(name, reason="the model extra is not installed")
    from beambook.neural.network import Network

    return Network


@pytest.fixture(scope="session")
def t5(load):
    return load("google-t5/t5-small")


@pytest.fixture(scope="session")
def gpt2(load):
    return load("distilbert/distilgpt2")


@pytest.fixture(scope="session")
def marian_folder(load, tmp_path_factory):
    """A tiny Marian model with random weights, saved as a real one is."""
    import sentencepiece
    import torch
    from transformers import MarianConfig, MarianMTModel, MarianTokenizer

    folder = tmp_path_factory.mktemp("models") / "tiny-marian"
    folder.mkdir()
    lines = ["the cat sat on the mat", "a dog ran to the park", "we can see the sea"]
    with (folder / "pieces.spm").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(lines), model_writer=file, vocab_size=24, minloglevel=2
        )
    spm = sentencepiece.SentencePieceProcessor(model_file=str(folder / "pieces.spm"))
    pieces = ["</s>", "<unk>", *map(spm.id_to_piece, range(3, 24)), "<pad>"]
    (folder / "vocab.json").write_text(
        json.dumps({piece: number for number, piece in enumerate(pieces)})
    )
    files = (str(folder / name) for name in ("pieces.spm", "pieces.spm", "vocab.json"))
    MarianTokenizer(*files).save_pretrained(folder)
    pad = len(pieces) - 1
    torch.manual_seed(0)
    model = MarianMTModel(
        MarianConfig(
            encoder_layers=2,
            decoder_layers=2,
            encoder_attention_heads=2,
            decoder_attention_heads=2,
            encoder_ffn_dim=32,
            decoder_ffn_dim=32,
            vocab_size=len(pieces),
            d_model=16,
            max_position_embeddings=64,
            init_std=0.4,
            pad_token_id=pad,
            decoder_start_token_id=pad,
            eos_token_id=0,
            forced_eos_token_id=None,
        )
    )
    model.generation_config.bad_words_ids = [[pad]]
    model.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def marian(load, marian_folder):
    return load(str(marian_folder))
