"""One way of translating a corpus, and what it has cost so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter

from ..search.settings import Settings, StopRule
from .batch import search_batch
from .corpus import Sentence, batches
from .network import Network

EARLY_STOPPING: dict[StopRule, bool | str] = {"count": True, "estimate": False, "bound": "never"}


@dataclass
class Arm:
    name: str
    settings: Settings
    translations: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # one entry for each call of `run`
    fan_out: int = 0
    steps: int = 0

    def run(self, network: Network, sentences: Sequence[Sentence]) -> None:
        """Translate one batch. The clock covers everything from text in to text out."""
        start = perf_counter()
        self.translations += self.translate(network, sentences)
        self.seconds.append(perf_counter() - start)

    def translate(self, network: Network, sentences: Sequence[Sentence]) -> list[str]:
        traces = search_batch(network, [each.source for each in sentences], self.settings)
        self.steps += sum(len(trace.steps) for trace in traces)
        self.fan_out += sum(step.fan_out for trace in traces for step in trace.steps)
        return [network.text(trace.results[0].tokens) for trace in traces]

    def differences(self, other: "Arm") -> list[int]:
        pairs = zip(self.translations, other.translations, strict=True)
        return [index for index, (ours, theirs) in enumerate(pairs) if ours != theirs]


@dataclass
class GenerateArm(Arm):
    """The beam search of `transformers`, which is `refill`, here with alpha 1."""

    batch: int = 1

    def translate(self, network: Network, sentences: Sequence[Sentence]) -> list[str]:
        translations: list[str] = []
        for part in batches(sentences, self.batch):
            ids = network.model.generate(
                **network.encode([each.source for each in part]),
                num_beams=self.settings.width,
                max_new_tokens=self.settings.steps,
                early_stopping=EARLY_STOPPING[self.settings.stop],
                min_new_tokens=self.settings.min_length or None,
                no_repeat_ngram_size=self.settings.no_repeat_ngram,
                length_penalty=1.0,
                do_sample=False,
            )
            translations += network.tokenizer.batch_decode(ids, skip_special_tokens=True)
        return translations
