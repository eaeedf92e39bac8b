"""The rules that a model brings along, in its `generation_config`."""

from collections.abc import Collection
from typing import Any

from ..mistake import Mistake, quoted

# Those that change a row, each with the value at which it does nothing.
RULES: dict[str, object] = {
    "forced_bos_token_id": None,
    "forced_eos_token_id": None,
    "bad_words_ids": None,
    "suppress_tokens": None,
    "begin_suppress_tokens": None,
    "sequence_bias": None,
    "min_length": 0,
    "min_new_tokens": 0,
    "no_repeat_ngram_size": 0,
    "repetition_penalty": 1,
    "encoder_repetition_penalty": 1,
    "renormalize_logits": False,
    "remove_invalid_values": False,
    "encoder_no_repeat_ngram_size": 0,
    "exponential_decay_length_penalty": None,
    "watermarking_config": None,
}
# These multiply a number, so it matters whether that is a logit or a log-probability.
SCALING = ("repetition_penalty", "encoder_repetition_penalty", "exponential_decay_length_penalty")
# For each of our search settings, the rules that it replaces.
OF_SETTINGS = {
    "min_length": ("min_length", "min_new_tokens"),
    "no_repeat_ngram": ("no_repeat_ngram_size",),
}
# These belong to other searches, and `generate` might refuse them beside ours.
OF_OTHER_SEARCHES = (
    "num_beam_groups",
    "diversity_penalty",
    "penalty_alpha",
    "guidance_scale",
    "dola_layers",
    "prompt_lookup_num_tokens",
    "assistant_early_exit",
    "use_mtp",
    "max_time",
)
# These change what `generate` writes, but no row of a table can hold them.
NOT_SUPPORTED = ("stop_strings", "token_healing", "force_words_ids", "constraints")


def applied(config: Any) -> dict[str, Any]:
    """The rules that the config turns on, with their values."""
    values = {name: getattr(config, name, None) for name in RULES}
    if values["watermarking_config"]:
        values["watermarking_config"] = True  # it holds a secret key, and recordings are published
    return {name: value for name, value in values.items() if value not in (None, [], RULES[name])}


def not_supported(config: Any) -> list[str]:
    """The names of the settings that the config turns on, and that we cannot apply."""
    return [name for name in NOT_SUPPORTED if getattr(config, name, None)]


def leave_out(config: Any, everything: bool, settings: Collection[str]) -> None:
    """Turn off what we cannot apply, and either all the rules or those that `settings` replace."""
    names = [*OF_OTHER_SEARCHES, *NOT_SUPPORTED]
    if everything:
        names += RULES
    for setting in settings:
        names += OF_SETTINGS.get(setting, ())
    for name in names:
        setattr(config, name, None)


def check_start(name: str, model: Any) -> None:
    """Refuse an encoder-decoder model that names no token for its output to start from."""
    config = model.generation_config
    has_start = config.decoder_start_token_id is not None or config.bos_token_id is not None
    if model.config.is_encoder_decoder and not has_start:
        raise Mistake(
            f"{name} does not say which token its decoder starts from. Add decoder_start_token_id"
            " to its generation_config.json."
        )


def is_multilingual(tokenizer: Any) -> bool:
    return hasattr(tokenizer, "src_lang")


def _language_id(name: str, tokenizer: Any, option: str, code: str) -> int:
    """The id of the token for a language code. An unknown code is refused."""
    if not is_multilingual(tokenizer):
        raise Mistake(f"{name} takes no language codes. Leave out {option}.")
    special = {
        token: tokenizer.convert_tokens_to_ids(token)
        for token in tokenizer.all_special_tokens
        if token[0].isalpha()
    }
    known: dict[str, int] = getattr(tokenizer, "lang_code_to_id", None) or special
    if code not in known:
        alike = sorted(known, key=lambda other: other[:2].lower() != code[:2].lower())[:5]
        raise Mistake(
            f"{option}: {name} has no language {quoted(code)}. Its language codes include"
            f" {', '.join(alike)}."
        )
    return known[code]


def set_languages(
    name: str, model: Any, tokenizer: Any, source: str | None, target: str | None
) -> None:
    """Tell a multilingual model which language it reads, and which it is to write."""
    if source:
        _language_id(name, tokenizer, "--source-language", source)
        tokenizer.src_lang = source
    if target:
        language_id = _language_id(name, tokenizer, "--target-language", target)
        # The first mBART starts from the language's token, where the others write it first.
        if type(tokenizer).__name__ == "MBartTokenizer":
            model.generation_config.decoder_start_token_id = language_id
        else:
            model.generation_config.forced_bos_token_id = language_id
