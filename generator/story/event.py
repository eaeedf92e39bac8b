"""An event is one fact about a step, and it can say itself. A story is all of them in order."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import ClassVar

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..mistake import printable
from ..words.phrase import Phrase
from ..words.voice import Voice


class Event(ABC):
    @abstractmethod
    def sentences(self, voice: Voice, run: Run) -> Phrase: ...


class Weight(IntEnum):
    """How much an event matters. The first in this order gives the step its title."""

    DECISIVE = auto()  # it settles the outcome of the run
    RULE = auto()  # a rule overrides the ranking
    CHANGE = auto()  # the beam changes in a way that a reader may not expect
    SLIGHT = auto()


class Headline(Event):
    """An event that can give a step its title."""

    weight: ClassVar[Weight] = Weight.CHANGE

    @abstractmethod
    def headline(self, voice: Voice) -> Phrase: ...

    @property
    def sequel(self) -> tuple[Event, ...]:
        """What has to be read straight after it."""
        return ()


@dataclass(frozen=True)
class Story:
    moment: Moment
    headline: Headline
    sequel: tuple[Event, ...] = ()
    rest: tuple[Event, ...] = ()

    @property
    def lead(self) -> tuple[Event, ...]:
        return self.headline, *self.sequel

    def title(self, voice: Voice) -> str:
        label = printable(self.moment.run.label)
        headline = self.headline.headline(voice)
        return voice.say.text("step-title", run=label, step=self.moment.number, headline=headline)


def told(voice: Voice, run: Run, events: Iterable[Event]) -> list[Phrase]:
    return [event.sentences(voice, run) for event in events]
