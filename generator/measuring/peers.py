"""Other programs' beam searches, to be timed beside ours."""

import math
from collections.abc import Sequence
from importlib.util import find_spec
from tempfile import TemporaryDirectory

import torch

from ..methods.beam.settings import BeamSettings, StopRule
from ..mistake import Mistake
from ..neural.lanes import lanes
from ..neural.network import Network
from .arms import Engine, Work

EARLY_STOPPING: dict[StopRule, bool | str] = {"count": True, "estimate": False, "bound": "never"}


def generate_engine(network: Network, at_once: int) -> Engine:
    """Translates with transformers' `generate`, whose search is our `refill`."""

    def translate(settings: BeamSettings, sources: Sequence[str]) -> Work:
        constraints = {
            "min_new_tokens": settings.min_length,
            "no_repeat_ngram_size": settings.no_repeat_ngram,
        }
        texts: list[str] = []
        for start in range(0, len(sources), at_once):
            ids = network.generate(
                network.encode(sources[start : start + at_once]),
                settings.steps,
                num_beams=settings.width,
                early_stopping=EARLY_STOPPING[settings.stop],
                length_penalty=settings.alpha,
                **{name: value for name, value in constraints.items() if value},
            )
            texts += network.tokenizer.batch_decode(ids, skip_special_tokens=True)
        return Work(texts)

    return translate


def need_ctranslate2() -> None:
    """Stop with a message if CTranslate2 is not installed."""
    if not find_spec("ctranslate2"):
        raise Mistake(
            "--ctranslate2 needs an optional package (the ctranslate2 extra). In a clone of"
            ' beambook, run: pip install ".[ctranslate2]"'
        )


def _ctranslate2_engine(network: Network, folder: str, precision: str) -> Engine:
    """Translates with the converted model in `folder`, on as many threads and lanes as ours."""
    import ctranslate2

    lane_count = lanes(network)
    threads = torch.get_num_threads()
    translator = ctranslate2.Translator(
        folder,
        network.device.type,
        compute_type=precision,
        inter_threads=lane_count,
        intra_threads=threads // lane_count,
    )
    torch.set_num_threads(threads)  # the two libraries share that setting
    tokenizer = network.tokenizer
    forced_first_id = network.applied.get("forced_bos_token_id")

    def translate(settings: BeamSettings, sources: Sequence[str]) -> Work:
        prefixes = None
        if forced_first_id is not None:
            prefixes = [[tokenizer.convert_ids_to_tokens(forced_first_id)]] * len(sources)
        results = translator.translate_batch(
            [tokenizer.convert_ids_to_tokens(network.read(source)) for source in sources],
            prefixes,
            max_batch_size=math.ceil(len(sources) / lane_count),
            beam_size=settings.width,
            length_penalty=settings.alpha,
            max_decoding_length=settings.steps,
            min_decoding_length=max(1, settings.min_length),
            no_repeat_ngram_size=settings.no_repeat_ngram,
        )
        texts = []
        for result in results:
            ids = tokenizer.convert_tokens_to_ids(result.hypotheses[0])
            texts.append(tokenizer.decode(ids, skip_special_tokens=True))
        return Work(texts)

    return translate


def ctranslate2_engines(network: Network) -> dict[str, Engine]:
    """Convert the model for CTranslate2, and return an engine for each precision."""
    import ctranslate2

    with TemporaryDirectory() as folder:
        try:
            ctranslate2.converters.TransformersConverter(network.path).convert(folder, force=True)
        except ValueError as error:
            cause = str(error).partition(" (")[0]
            raise Mistake(
                f"CTranslate2 cannot run {network.name} ({cause}). Leave out --ctranslate2."
            ) from error
        return {
            precision: _ctranslate2_engine(network, folder, precision)
            for precision in ("float32", "int8")
        }
