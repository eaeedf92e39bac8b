"""A pretrained model and its tokenizer."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.utils import cached_file

from ..mistake import Mistake
from .pieces import readable_pieces


def _pack_linear_layers(model: torch.nn.Module) -> None:
    """Lay the weights out for oneDNN once, instead of at every call.

    This more than halves the cost of a call with few rows, and pruning makes many such calls.
    """
    if not torch.backends.mkldnn.is_available():  # type: ignore[no-untyped-call]
        return

    def packed(layer: torch.nn.Linear) -> Callable[[torch.Tensor], Any]:
        weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), 128)
        bias = None if layer.bias is None else layer.bias.detach()
        return lambda x: torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")

    for layer in model.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.forward = packed(layer)  # type: ignore[method-assign, assignment]


class Network:
    def __init__(self, name: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            config = transformers.AutoConfig.from_pretrained(name)
            kind = (
                transformers.AutoModelForSeq2SeqLM
                if config.is_encoder_decoder
                else transformers.AutoModelForCausalLM
            )
            self.model: Any = kind.from_pretrained(name, dtype=torch.float32).eval()
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
        except (OSError, ValueError) as error:
            cause = str(error).strip().splitlines()[0]
            raise Mistake(
                f"{name}: cannot load this model ({cause}) Give the name of an encoder-decoder or"
                " causal model on huggingface.co, or a folder written by save_pretrained."
            ) from error
        _pack_linear_layers(self.model)
        folder = Path(name)
        # A folder's path is private to its owner, and recordings are published.
        self.name = folder.resolve().name if folder.is_dir() else name
        self.revision = (
            None if folder.is_dir() else Path(cached_file(name, "config.json")).parent.name
        )
        self.translates: bool = config.is_encoder_decoder
        self.generation: Any = self.model.generation_config

    @cached_property
    def pieces(self) -> list[str]:
        """A readable, distinct name for each token id."""
        return readable_pieces(self.tokenizer, self.model.get_output_embeddings().out_features)

    @cached_property
    def ids(self) -> dict[str, int]:
        return {piece: number for number, piece in enumerate(self.pieces)}

    @cached_property
    def end(self) -> frozenset[str]:
        ids = self.generation.eos_token_id
        return frozenset(self.pieces[n] for n in ([ids] if isinstance(ids, int) else ids or []))

    @cached_property
    def banned(self) -> list[int]:
        """Tokens that the model's makers never let it write, such as Marian's padding."""
        return [ids[0] for ids in self.generation.bad_words_ids or [] if len(ids) == 1]

    def encode(self, texts: Sequence[str]) -> Any:
        return self.tokenizer(list(texts), return_tensors="pt", padding=len(texts) > 1)

    def prompt(self, text: str) -> tuple[str, ...]:
        """The pieces that the output continues. A translation continues none."""
        ids = [] if self.translates else self.tokenizer(text).input_ids
        return tuple(self.pieces[number] for number in ids)

    def misfit(self, text: str, steps: int) -> str | None:
        """Why the model cannot take `text` and write `steps` tokens, if it cannot."""
        length = len(self.tokenizer(text).input_ids)
        positions = getattr(self.model.config, "max_position_embeddings", None)
        needed = max(length, steps) if self.translates else length + steps
        if not text.strip():
            return "the text is empty. Give the model something to read."
        if positions and needed > positions:
            return (
                f"{length} tokens and {steps} steps need {needed} positions, and {self.name} has"
                f" {positions}. Shorten the text or lower --steps."
            )
        return None

    def text(self, tokens: Sequence[str]) -> str:
        return str(self.tokenizer.decode([self.ids[t] for t in tokens], skip_special_tokens=True))
