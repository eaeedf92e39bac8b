"""All that `generate` prepares before its first step, the model's own rules included."""

from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn

from torch import Tensor

from ..mistake import Mistake
from .network import Network


class Opening(NamedTuple):
    """What a model needs for the first step of a batch of inputs."""

    ids: Tensor  # what each output goes on from: the prompt, or the decoder's start token
    source: Tensor | None  # what the encoder made of each input
    mask: Tensor  # 1 for each token of an input, and 0 for padding
    processors: Any  # transformers' own, for forced, banned and repeated tokens


class _Prepared(Exception):
    """It ends `generate`. Whisper's would otherwise go on to read what the search returns."""

    def __init__(self, opening: Opening) -> None:
        self.opening = opening


def opening(network: Network, texts: Sequence[str], steps: int) -> Opening:
    """Let `generate` prepare a search, and take what it has prepared."""
    encoded = network.encode(texts)

    def instead_of_searching(
        _model: Any, input_ids: Tensor, logits_processor: Any, **prepared: Any
    ) -> NoReturn:
        source = prepared["encoder_outputs"][0] if network.translates else None
        raise _Prepared(Opening(input_ids, source, encoded["attention_mask"], logits_processor))

    try:
        network.generate(encoded, steps, num_beams=1, custom_generate=instead_of_searching)
    except _Prepared as prepared:
        return prepared.opening
    raise Mistake(f"{network.name} has a search of its own, which beambook cannot replace.")
