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
    """transformers' `generate`, which is `refill`."""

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
    if not find_spec("ctranslate2"):
        raise Mistake(
            "--ctranslate2 needs that extra. In a clone of beambook, run:"
            ' pip install ".[ctranslate2]"'
        )


def ctranslate2_engines(network: Network) -> dict[str, Engine]:
    """By precision. They get our threads and lanes, which makes them faster too."""
    import ctranslate2

    count, threads = lanes(network), torch.get_num_threads()
    tokenizer, first = network.tokenizer, network.applied.get("forced_bos_token_id")

    def engine(folder: str, precision: str) -> Engine:
        translator = ctranslate2.Translator(
            folder,
            network.device.type,
            compute_type=precision,
            inter_threads=count,
            intra_threads=threads // count,
        )
        torch.set_num_threads(threads)  # the two libraries share that setting

        def translate(settings: BeamSettings, sources: Sequence[str]) -> Work:
            found = translator.translate_batch(
                [tokenizer.convert_ids_to_tokens(network.read(each)) for each in sources],
                None
                if first is None
                else [[tokenizer.convert_ids_to_tokens(first)]] * len(sources),
                max_batch_size=math.ceil(len(sources) / count),
                beam_size=settings.width,
                length_penalty=settings.alpha,
                max_decoding_length=settings.steps,
                min_decoding_length=max(1, settings.min_length),
                no_repeat_ngram_size=settings.no_repeat_ngram,
            )
            ids = [tokenizer.convert_tokens_to_ids(each.hypotheses[0]) for each in found]
            return Work([tokenizer.decode(each, skip_special_tokens=True) for each in ids])

        return translate

    with TemporaryDirectory() as folder:
        try:
            ctranslate2.converters.TransformersConverter(network.path).convert(folder, force=True)
        except ValueError as error:
            cause = str(error).partition(" (")[0]
            raise Mistake(
                f"CTranslate2 cannot run {network.name} ({cause}). Leave out --ctranslate2."
            ) from error
        return {precision: engine(folder, precision) for precision in ("float32", "int8")}
