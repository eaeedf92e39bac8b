"""All that `generate` prepares before its first step, the model's own rules included."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from torch import Tensor

from .network import Network


class Opening(NamedTuple):
    """What a model needs for the first step of a batch of inputs."""

    ids: Tensor  # what each output goes on from: the prompt, or the decoder's start token
    source: Tensor | None  # what the encoder made of each input
    mask: Tensor  # 1 for each token of an input, and 0 for padding
    processors: Any  # transformers' own, for forced, banned and repeated tokens


def opening(network: Network, texts: Sequence[str], steps: int) -> Opening:
    """Let `generate` prepare a search, and take what it has prepared."""
    encoded = network.encode(texts)

    def instead_of_searching(
        _model: Any, input_ids: Tensor, logits_processor: Any, **prepared: Any
    ) -> Opening:
        source = prepared["encoder_outputs"][0] if network.translates else None
        return Opening(input_ids, source, encoded["attention_mask"], logits_processor)

    found: Opening = network.generate(
        encoded, steps, num_beams=1, custom_generate=instead_of_searching
    )
    return found
