"""The real toolkits, fed a table in which any token may follow any other.

A table is {last token: {token: p}}, with "" for the start. Each function gives
[(tokens, final score), …], best first.
"""

import ctranslate2
import numpy
import torch
from ctranslate2.specs import transformer_spec
from transformers import GenerationMixin, PretrainedConfig, PreTrainedModel
from transformers.modeling_outputs import CausalLMOutput

END = "</s>"
NEVER = -1e4  # ln p of the start marker, which no row lists
EARLY_STOPPING = {"count": True, "estimate": False, "bound": "never"}


def _logs(rows):
    """The vocabulary, and ln p of each token after each."""
    tokens = ["", *rows[""]]
    logs = numpy.full((len(tokens), len(tokens)), NEVER)
    for n, last in enumerate(tokens):
        logs[n, 1:] = numpy.log(list(rows.get(last, rows[""]).values()))
    return tokens, logs.astype(numpy.float32)


class _Lookup(PreTrainedModel, GenerationMixin):
    config_class = PretrainedConfig

    def __init__(self, logs):
        super().__init__(PretrainedConfig(vocab_size=len(logs), num_hidden_layers=1))
        self.logs = torch.nn.Parameter(torch.from_numpy(logs))

    def forward(self, input_ids, **_):
        return CausalLMOutput(logits=self.logs[input_ids])


def by_transformers(rows, prompt, width, steps, **options):
    """An option that is left out takes the toolkit's own default."""
    tokens, logs = _logs(rows)
    given = torch.tensor([[tokens.index(each) for each in prompt or [""]]])
    names = {
        "alpha": "length_penalty",
        "min_length": "min_new_tokens",
        "no_repeat_ngram": "no_repeat_ngram_size",
    }
    arguments = {names[name]: value for name, value in options.items() if name != "stop"}
    if "stop" in options:
        arguments["early_stopping"] = EARLY_STOPPING[options["stop"]]
    found = _Lookup(logs).generate(
        given,
        num_beams=width,
        num_return_sequences=width,
        max_new_tokens=steps,
        eos_token_id=tokens.index(END),
        pad_token_id=tokens.index(END),
        use_cache=False,
        return_dict_in_generate=True,
        output_scores=True,
        **arguments,
    )
    texts = [[tokens[n] for n in each[given.shape[1] :]] for each in found.sequences]
    cut = [each[: each.index(END) + 1] if END in each else each for each in texts]
    return list(zip(map(tuple, cut), found.sequences_scores.tolist(), strict=True))


def _decoder(tokens, logs):
    """One layer that changes nothing, between one-hot embeddings and the table."""
    size = len(tokens)
    spec = transformer_spec.TransformerDecoderModelSpec.from_config(1, 1, no_final_norm=True)
    decoder, (layer,) = spec.decoder, spec.decoder.layer

    def zeros(*shape):
        return numpy.zeros(shape, numpy.float32)

    decoder.scale_embeddings = False
    decoder.embeddings.weight = numpy.eye(size, dtype=numpy.float32)
    decoder.position_encodings.encodings = zeros(64, size)
    decoder.projection.weight = numpy.ascontiguousarray(logs.T)
    for norm in (layer.self_attention.layer_norm, layer.ffn.layer_norm):
        norm.gamma = zeros(size)
        norm.beta = zeros(size)
    layer.self_attention.linear[0].weight = zeros(3 * size, size)
    for linear in (layer.self_attention.linear[1], layer.ffn.linear_0, layer.ffn.linear_1):
        linear.weight = zeros(size, size)
    spec.register_vocabulary([each or "<s>" for each in tokens])
    spec.config.unk_token = "<s>"
    spec.validate()
    return spec


def by_ctranslate2(rows, folder, width, steps, **options):
    _decoder(*_logs(rows)).save(str(folder))
    names = {
        "alpha": "length_penalty",
        "min_length": "min_length",
        "no_repeat_ngram": "no_repeat_ngram_size",
    }
    (found,) = ctranslate2.Generator(str(folder), intra_threads=1).generate_batch(
        [["<s>"]],
        beam_size=width,
        num_hypotheses=width,
        max_length=steps,
        return_scores=True,
        return_end_token=True,
        include_prompt_in_result=False,
        **{names[name]: value for name, value in options.items()},
    )
    return list(zip(map(tuple, found.sequences), found.scores, strict=True))
