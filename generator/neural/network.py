"""A pretrained model and its tokenizer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any, Literal

import torch
import transformers
from transformers.utils import cached_file

from ..mistake import Mistake, quoted
from ..search.model import Conventions
from . import generation
from .linear import Precision, speed_up
from .pieces import readable_pieces
from .t5 import T5

# These families get a cache of slots and packed weights. Tests show that both are exact for them.
WELL_KNOWN = {"t5", "marian", "bart", "m2m_100", "gpt2", "llama"}

Kind = Literal["encoder-decoder", "causal", "ctc", "whisper"]


@dataclass(frozen=True)
class Use:
    """How a model is to be run."""

    device: str = "cpu"
    precision: Precision = "float32"
    chat: bool = False
    source_language: str | None = None
    target_language: str | None = None
    raw: bool = False  # leave out all the model's own rules
    replaced: tuple[str, ...] = ()  # the search settings that take the place of some of them


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def device_named(name: str) -> torch.device:
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = _first_line(error)[:120]
        raise Mistake(f"--device: torch cannot use {quoted(name)} ({cause}). Try cpu.") from error


@contextmanager
def _loading(name: str) -> Iterator[None]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        raise Mistake(
            f"{name}: cannot load this model ({_first_line(error)}) Give the name of an"
            " encoder-decoder or causal model on huggingface.co, or a folder written by"
            " save_pretrained."
        ) from error


def kind_of(name: str) -> Kind:
    with _loading(name):
        config = transformers.AutoConfig.from_pretrained(name)
    if config.model_type == "whisper":
        return "whisper"
    if type(config) in transformers.MODEL_FOR_CTC_MAPPING:
        return "ctc"
    return "encoder-decoder" if config.is_encoder_decoder else "causal"


def load(name: str, auto_class: Any) -> tuple[Any, Any]:
    """The model and its tokenizer."""
    with _loading(name):
        model = auto_class.from_pretrained(name, dtype=torch.float32)
        return model.eval().requires_grad_(False), transformers.AutoTokenizer.from_pretrained(name)


def public_name(name: str) -> tuple[str, str | None]:
    """The model's name and revision, as a recording may publish them."""
    folder = Path(name)
    if folder.is_dir():
        return folder.resolve().name, None  # the rest of the path is private to its owner
    return name, Path(cached_file(name, "config.json")).parent.name


class Network:
    """A model from huggingface.co or from a folder, loaded and ready to be searched."""

    def __init__(self, name: str, use: Use | None = None) -> None:
        use = use or Use()
        self.path = name
        self.use = use
        self.device = device_named(use.device)
        model, self.tokenizer = self._load()
        self._tokenizing = Lock()  # a call may change the tokenizer's settings
        self.model: Any = model.to(self.device)
        self.name, self.revision = public_name(name)
        self.translates: bool = model.config.is_encoder_decoder
        self.generation: Any = model.generation_config
        if use.chat and not self.tokenizer.chat_template:
            raise Mistake(f"{self.name} has no chat template. Leave out --chat.")
        generation.check_start(self.name, model)
        self._not_supported = generation.not_supported(self.generation)
        generation.leave_out(self.generation, use.raw, use.replaced)
        self._set_languages()
        self.well_known = model.config.model_type in WELL_KNOWN
        if self.well_known or use.precision != "float32":
            speed_up(model, use.precision)
        self.t5 = T5(model, use.precision) if model.config.model_type == "t5" else None

    def _load(self) -> tuple[Any, Any]:
        match kind_of(self.path):
            case "encoder-decoder":
                return load(self.path, transformers.AutoModelForSeq2SeqLM)
            case "causal":
                return load(self.path, transformers.AutoModelForCausalLM)
        raise Mistake(
            f"{self.path} is a speech model, and reads no text. Give it a sound, with: beambook"
            " record --audio FILE"
        )

    def _set_languages(self) -> None:
        source, target = self.use.source_language, self.use.target_language
        generation.set_languages(self.name, self.model, self.tokenizer, source, target)

    def renormalise(self) -> None:
        """From now on, rescale each row to sum to 1 after the model's other rules."""
        self.generation.renormalize_logits = True
        del self.applied

    @cached_property
    def applied(self) -> dict[str, Any]:
        """The model's own rules that are in force, with their values."""
        return generation.applied(self.generation)

    @cached_property
    def scaling_rules(self) -> list[str]:
        """The rules that `generate` applies to logits at width 1, and to ln p at other widths."""
        return [name for name in generation.SCALING if name in self.applied]

    def warnings(self) -> Iterator[str]:
        """Sentences on why the model's output may not be what its user expects."""
        if self._not_supported and not self.use.raw:
            yield (
                f"{self.name} sets {', '.join(self._not_supported)} in its generation_config, which"
                " beambook does not apply. So transformers' generate may write something else."
            )
        if self.tokenizer.chat_template and not self.use.chat:
            yield (
                f"{self.name} has a chat template. Without the template, the model's answer may be"
                " empty. To use it, add --chat."
            )
        if generation.is_multilingual(self.tokenizer) and "forced_bos_token_id" not in self.applied:
            yield f"{self.name} can write many languages. Choose one with --target-language."

    @cached_property
    def pieces(self) -> list[str]:
        """A readable, distinct name for each token id."""
        return readable_pieces(self.tokenizer, len(self.model.get_output_embeddings().weight))

    @cached_property
    def ids(self) -> dict[str, int]:
        """The token id of each piece."""
        return {piece: token_id for token_id, piece in enumerate(self.pieces)}

    @cached_property
    def end(self) -> frozenset[str]:
        """The pieces that end a sequence."""
        ids = self.generation.eos_token_id
        if isinstance(ids, int):
            ids = [ids]
        return frozenset(self.pieces[token_id] for token_id in ids or [])

    def read(self, text: str) -> list[int]:
        """The token ids of an input text."""
        if self.use.chat:
            message = [{"role": "user", "content": text}]
            text = self.tokenizer.apply_chat_template(
                message, add_generation_prompt=True, tokenize=False
            )
        with self._tokenizing:
            return list(self.tokenizer(text, add_special_tokens=not self.use.chat).input_ids)

    def encode(self, texts: Sequence[str]) -> Mapping[str, torch.Tensor]:
        """The texts as one padded batch, in the form that the model takes."""
        given = {"input_ids": list(map(self.read, texts))}
        padded = self.tokenizer.pad(
            given, padding=len(texts) > 1, return_attention_mask=True, return_tensors="pt"
        )
        return dict(padded.to(self.device))

    def generate(self, encoded: Mapping[str, torch.Tensor], steps: int, **options: Any) -> Any:
        """Run transformers' own search. It does not sample, unless `options` say so."""
        fixed = {"do_sample": False, "num_return_sequences": 1, "max_new_tokens": steps}
        return self.model.generate(**encoded, **fixed | options)

    def prompt(self, text: str) -> tuple[str, ...]:
        """The pieces that the output continues. A translation continues none."""
        if self.translates:
            return ()
        return tuple(self.pieces[token_id] for token_id in self.read(text))

    def conventions(self, text: str) -> Conventions:
        return Conventions(self.end, self.prompt(text), pieces=True, tokens_of=self.tokens_of)

    def tokens_of(self, phrase: str) -> tuple[str, ...]:
        """Its pieces, as the model would write it after a space."""
        # Some translation models have a tokenizer for each of their two languages.
        is_output = self.translates and not generation.is_multilingual(self.tokenizer)
        given = {"text_target" if is_output else "text": f" {phrase}"}
        with self._tokenizing:
            ids = self.tokenizer(**given, add_special_tokens=False).input_ids
        if not ids or self.tokenizer.unk_token_id in ids:
            raise Mistake(f"--require: {self.name} has no tokens that write {quoted(phrase)}.")
        pieces = tuple(self.pieces[token_id] for token_id in ids)
        has_two_spaces = "".join(pieces).startswith("  ")
        return pieces[1:] if has_two_spaces else pieces

    def misfit(self, text: str, steps: int) -> str | None:
        """Why the model cannot take `text` and write `steps` tokens, if it cannot."""
        length = len(self.read(text))
        positions = getattr(self.model.config, "max_position_embeddings", None)
        needed = max(length, steps) if self.translates else length + steps
        if not text.strip():
            return "the text is empty. Give the model something to read."
        if positions and needed > positions > 0:
            return (
                f"{length} tokens and {steps} steps need {needed} positions, but {self.name} has"
                f" only {positions}. Shorten the text or lower --steps."
            )
        return None

    def text(self, tokens: Sequence[str]) -> str:
        """The pieces joined into ordinary text, without special tokens."""
        ids = [self.ids[token] for token in tokens]
        return str(self.tokenizer.decode(ids, skip_special_tokens=True))
