"""Which result is chosen, and why."""

from dataclasses import dataclass

from ...analysis.run import Run
from ...words.numbers import percent
from ...words.phrase import Phrase
from ...words.voice import Voice
from ..reranked import Pick, left_out, result_names, values_of
from .agreement import compared, units


@dataclass(frozen=True)
class Chosen(Pick):
    run: Run

    def headline(self, voice: Voice) -> Phrase:
        trace = self.run.trace
        if len(trace.results) == 1:
            return voice.say("choosing-head-alone")
        name = result_names(self.run)[trace.results[0]]
        message = "choosing-head-result" if self.run.method.searches else "choosing-head-sample"
        return voice.say(message, name=name)

    def said(self, voice: Voice, run: Run) -> list[Phrase]:
        say = voice.say
        means = values_of(run)
        chosen, *others = means
        who = voice.output(chosen.tokens)
        if not others:
            return [say("choosing-alone", who=who), *left_out(voice, run)]
        said = [say("choosing-chosen", who=who, mean=percent(means[chosen]))]
        first = compared(run.trace)[0]
        if run.method.searches and first is chosen:
            said.append(say("choosing-same"))
        elif run.method.searches:
            who = voice.output(first.tokens)
            said.append(say("choosing-differs", who=who, mean=percent(means[first])))
        text = units(run.source, chosen.tokens)
        tied = [other for other in others if means[other] == means[chosen]]
        if any(units(run.source, other.tokens) != text for other in tied):
            said.append(say("choosing-tie" if run.method.searches else "choosing-tie-samples"))
        return [*said, *left_out(voice, run)]
