"""One way of translating a corpus, and what it has cost so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..methods.beam.settings import BeamSettings
from ..neural.lanes import search_in_lanes
from ..neural.network import Network

UNPRUNED = "none"  # the name of the arm with no pruning rule


class Work(NamedTuple):
    """The translations of one batch, and how much searching they took."""

    translations: list[str]
    fan_out: int = 0  # other programs do not tell theirs
    steps: int = 0


# A program that translates a batch of sentences with the given settings.
Engine = Callable[[BeamSettings, Sequence[str]], Work]


def the_first(translations: Sequence[str]) -> str:
    return translations[0]


def own_engine(network: Network, pick: Callable[[Sequence[str]], str] = the_first) -> Engine:
    """Translates with beambook's decoder. `pick` takes one of a search's results."""

    def translate(settings: BeamSettings, sources: Sequence[str]) -> Work:
        traces = search_in_lanes(network, sources, settings)
        steps = [step for trace in traces for step in trace.steps]
        wanted = 1 if pick is the_first else settings.width
        texts = [
            pick([network.text(result.tokens) for result in trace.results[:wanted]])
            for trace in traces
        ]
        return Work(texts, sum(step.fan_out for step in steps), len(steps))

    return translate


@dataclass(eq=False)
class Arm:
    """An engine with its settings, and its translations and costs so far."""

    name: str
    settings: BeamSettings
    engine: Engine
    translations: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # one entry for each batch
    fan_out: int = 0
    steps: int = 0

    def add(self, work: Work, seconds: float) -> None:
        self.translations += work.translations
        self.seconds.append(seconds)
        self.fan_out += work.fan_out
        self.steps += work.steps

    def differences(self, other: "Arm") -> list[int]:
        """The indices of the sentences that the other arm translated differently."""
        pairs = zip(self.translations, other.translations, strict=True)
        return [index for index, (ours, theirs) in enumerate(pairs) if ours != theirs]
