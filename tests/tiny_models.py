"""Tiny models of many families, with random weights, saved as real ones are."""

LETTERS = ["<pad>", "</s>", "<s>", "<unk>", *"abcdefghijklmnopqrst"]
DECODER = {"hidden_size": 32, "num_hidden_layers": 2, "initializer_range": 0.3}
LLAMA = DECODER | {"intermediate_size": 48, "num_attention_heads": 4, "num_key_value_heads": 2}
BART = {"d_model": 16, "init_std": 0.4, "decoder_start_token_id": 1} | {
    f"{side}_{name}": size
    for side in ("encoder", "decoder")
    for name, size in (("layers", 2), ("attention_heads", 2), ("ffn_dim", 32))
}
T5 = {"d_model": 16, "d_kv": 8, "d_ff": 32, "num_layers": 2, "num_heads": 3}
T5 |= {
    "decoder_start_token_id": 0,
    "relative_attention_max_distance": 8,
    "relative_attention_num_buckets": 8,
}
WINDOW = {"sliding_window": 4, "head_dim": 8}
FAMILIES = {
    "gpt2": {"n_embd": 32, "n_layer": 2, "n_head": 2, "initializer_range": 0.3},
    "llama": LLAMA,
    "mistral": LLAMA | WINDOW,
    "gemma2": LLAMA | WINDOW,
    "gemma3_text": LLAMA | WINDOW,
    "qwen2": LLAMA,
    "opt": DECODER
    | {"num_attention_heads": 4, "ffn_dim": 48, "word_embed_proj_dim": 32, "init_std": 0.3},
    "bloom": DECODER | {"n_head": 4},
    "mamba": DECODER | {"state_size": 4},
    "mamba2": DECODER
    | {"state_size": 4, "num_heads": 4, "head_dim": 16, "n_groups": 1, "chunk_size": 8},
    "qwen3_next": LLAMA
    | {
        "layer_types": ["linear_attention", "full_attention"],
        "head_dim": 8,
        "mlp_only_layers": [0, 1],
    }
    | {f"linear_{part}_head_dim": 8 for part in ("key", "value")}
    | {f"linear_num_{part}_heads": 2 for part in ("key", "value")},
    "rwkv": DECODER | {"attention_hidden_size": 32, "intermediate_size": 48},
    "t5": T5,
    "t5 gated": T5 | {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False},
    "mt5": T5,
    "bart": BART,
    "marian": BART,
    "m2m_100": BART,
    "pegasus": BART,
}


def save_tiny(family, folder, **generation):
    import tokenizers
    import torch
    import transformers

    words = tokenizers.models.WordLevel({each: n for n, each in enumerate(LETTERS)}, "<unk>")
    splitter = tokenizers.Tokenizer(words)
    splitter.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    special = dict(zip(("pad_token", "eos_token", "bos_token", "unk_token"), LETTERS, strict=False))
    transformers.PreTrainedTokenizerFast(tokenizer_object=splitter, **special).save_pretrained(
        folder
    )
    ids = {"pad_token_id": 0, "eos_token_id": 1, "bos_token_id": 2, "vocab_size": len(LETTERS)}
    config = transformers.AutoConfig.for_model(family.split()[0], **FAMILIES[family], **ids)
    kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
    torch.manual_seed(0)
    model = getattr(transformers, kind).from_config(config)
    for name, weights in model.named_parameters():
        if "norm" in name:  # they begin as ones, which would hide a norm that is misplaced
            weights.data += torch.rand_like(weights) - 0.5
    model.generation_config.update(**{"forced_eos_token_id": None} | generation)
    model.save_pretrained(folder)
    return str(folder)


def search_batch(*arguments):
    from beambook.neural.batch import search_batch

    return search_batch(*arguments)


def plain_copy(network):
    """The model as transformers loads it, with nothing of ours done to it."""
    return type(network.model).from_pretrained(network.path).eval()


def uncached_rows(network, source):
    """The model asked afresh about each sequence: no cache, no batch and no padding."""
    import torch

    given = network.tokenizer(source).input_ids
    model = plain_copy(network)
    banned = [ids[0] for ids in model.generation_config.bad_words_ids or []]

    def row(tokens):
        ids = [network.ids[token] for token in tokens]
        inputs = {"input_ids": given + ids}
        if network.translates:
            start = model.generation_config.decoder_start_token_id
            inputs = {"input_ids": given, "decoder_input_ids": [start, *ids]}
        with torch.inference_mode():
            logits = model(
                **{k: torch.tensor([v]) for k, v in inputs.items()}, use_cache=False
            ).logits
        top = logits[0, -1].log_softmax(-1).topk(10)
        pairs = zip(top.indices.tolist(), top.values.tolist(), strict=True)
        return {network.pieces[n]: log for n, log in pairs if n not in banned}

    return row
