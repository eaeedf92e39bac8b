from dataclasses import asdict, dataclass, replace
from itertools import count
from typing import Annotated, ClassVar

from ...search.candidate import FinalScore
from ...search.exact import rank
from ...search.settings import COUNT, Setting
from ...search.trace import Result, Step, Trace
from ...source import conventions
from ...words.phrase import Phrase
from ...worksheets.plan import Instructions
from ..beam.decoder import Beam
from ..beam.settings import BeamSettings
from ..search import Search


@dataclass(frozen=True)
class TwoBeamsSettings:
    width: Annotated[int, Setting(COUNT, "How many sequences the beam keeps.")]
    steps: Annotated[int, Setting(COUNT, "The most steps to take.")]
    part_at: Annotated[int, Setting(COUNT, "So many first tokens go to the first group.")]
    alpha: ClassVar = 0
    rules: ClassVar = {}

    @property
    def written(self):
        return asdict(self)


@dataclass(frozen=True)
class TwoBeams(Search):
    """For tables in which every sequence goes on to the last step."""

    settings: TwoBeamsSettings

    def decode(self, source):
        half = BeamSettings(self.settings.width // 2, self.settings.steps)
        start_row = source.choices(())
        first_rows = start_row[: self.settings.part_at], start_row[self.settings.part_at :]
        beams = {"Front": Beam(half, conventions(source)), "Back": Beam(half, conventions(source))}
        ids = count(1)
        steps = []
        for number in range(1, half.steps + 1):
            parents = dict.fromkeys(parent for beam in beams.values() for parent in beam.live)
            groups = []
            for (label, beam), first_row in zip(beams.items(), first_rows, strict=True):
                beam.ids = ids
                rows = [source.choices(parent.tokens) for parent in beam.live]
                beam.advance(rows if number > 1 else [first_row])
                groups.append(replace(beam.steps[-1].groups[0], label=label))
            steps.append(Step(number, tuple(parents), (), tuple(groups)))
        finals = rank(FinalScore.of(last, 0) for beam in beams.values() for last in beam.live)
        pool = tuple(Result(final, finished=False) for final in finals)
        return Trace(self.settings, tuple(steps), "limit", pool)

    def settings_line(self, voice, run):
        return Phrase(("Two beams.",))

    def stopped(self, voice, run, places=3):
        return voice.say("stop-limit", n=run.last)

    def instructions(self, voice, plan):
        return Instructions([Phrase(("Search twice.",))], [], Phrase(()))


METHOD = TwoBeams
