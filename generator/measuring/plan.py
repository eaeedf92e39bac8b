"""What is to be measured, on which sentences, and how that is written down."""

import os
import platform
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import torch

from ..methods.beam.settings import BeamSettings, Rule
from ..mistake import Mistake, at
from ..neural.lanes import lanes
from ..neural.network import Network
from . import peers
from .corpus import Sentence, read_corpus
from .tuning import MOST_BLEU_LOST, MOST_CHANGED


@dataclass(frozen=True)
class Plan:
    """The options of `beambook measure`."""

    source: Path
    reference: Path
    journal: Path
    force: bool  # whether a journal of something else may be replaced
    runs: Sequence[BeamSettings]  # one for each width, unpruned, narrowest first
    rules: Mapping[Rule, float]  # thresholds to use as they are, instead of tuning
    tried: Sequence[Rule]
    prefix: str
    language: str
    tune: int
    sentences: int
    batch: int
    seed: int
    generate: bool
    ctranslate2: bool
    int8: bool
    choose: str | None = None

    def __post_init__(self) -> None:
        stop = self.runs[0].stop
        if self.generate and stop not in peers.EARLY_STOPPING:
            raise Mistake(
                f"transformers' generate has no stopping rule {stop}. Use --no-generate to skip"
                " the comparison with it."
            )
        if self.ctranslate2:
            peers.need_ctranslate2()

    def split(self, network: Network) -> tuple[list[Sentence], list[Sentence]]:
        """The sentences to tune on and to test on, sorted by length to need little padding."""
        if not network.translates:
            raise Mistake(
                f"{network.name} is a causal model. beambook measure needs an encoder-decoder"
                " model."
            )
        corpus = read_corpus(self.source, self.reference, self.prefix, self.seed)
        needs_tuning = not self.rules and self.runs[-1].width > 1
        tune = self.tune if needs_tuning else 0
        if len(corpus) <= tune:
            raise Mistake(
                f"{self.source} has {len(corpus)} sentences, and {tune} are set aside for tuning,"
                " so none is left to measure. Add sentences, or lower --tune."
            )
        chosen = corpus[: tune + self.sentences]
        for sentence in chosen:
            misfit = network.misfit(sentence.source, self.runs[0].steps)
            if misfit:
                raise Mistake(at(self.source, sentence.line, misfit))

        def length(sentence: Sentence) -> int:
            return len(network.read(sentence.source))

        return sorted(chosen[:tune], key=length), sorted(chosen[tune:], key=length)

    def conditions(self, network: Network, tuned_on: int, sentences: int) -> dict[str, object]:
        """All that someone needs to repeat the measurement: model, files, settings and machine."""
        run = self.runs[0]
        files = (self.source, self.reference)
        libraries = ["torch", "transformers", "sacrebleu"]
        if self.ctranslate2:
            libraries.append("ctranslate2")
        return {
            "model": network.name,
            "revision": network.revision,
            "applied": network.applied,
            "source_language": network.use.source_language,
            "prefix": self.prefix,
            "files": {path.name: sha256(path.read_bytes()).hexdigest() for path in files},
            "seed": self.seed,
            "tuning_sentences": tuned_on,
            "most_bleu_lost": MOST_BLEU_LOST,
            "most_changed": MOST_CHANGED,
            "sentences": sentences,
            "batch": self.batch,
            "steps": run.steps,
            "finish": run.finish,
            "alpha": run.alpha,
            **run.extras,
            "machine": f"{platform.machine()}, {os.cpu_count()} cores",
            "device": network.device.type,
            "threads": torch.get_num_threads(),
            "lanes": lanes(network),
            "versions": {name: version(name) for name in libraries},
        }
