"""The placeholder that shows the pruning rules at work."""

from dataclasses import dataclass

from ...analysis.run import Run
from ...figures.selection import voice_at
from ...parts.blocks import Illustration
from ...parts.context import Context
from ...words.phrase import joined, linked, tools


@dataclass(frozen=True)
class BeamPlaceholders:
    context: Context

    def thresholds(self, run: Run, step: int, caption: str = "") -> Illustration:
        moment = self.context.moment(run, step)
        voice = voice_at(self.context.voice(run), moment)
        figure = run.method.workings_figure(voice, moment)
        if figure is None:
            raise ValueError("that step has no threshold. It needs rp, ap or rpl.")
        link = linked(voice.say("open-step"), voice.to.step(run.name, moment.number))
        return Illustration(figure, joined([caption, tools(link)]), "chart")
