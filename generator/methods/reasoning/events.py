"""What the judge does in a step, and which result it picks."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...search.exact import tie
from ...search.trace import Entry
from ...story.event import Headline
from ...words import about
from ...words.numbers import number
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from ..beam.lined_up import places_by_score
from ..reranked import Pick, left_out, result_names, values_of
from .calls import calls_in


def value_of(entry: Entry) -> float:
    return entry.terms[0].value


class Start(Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-start")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return joined([voice.say("reasoning-rule", n=run.width), *about.recorded_top(voice)])


@dataclass(frozen=True)
class Overrules(Headline):
    """The judge cuts a candidate that the model's scores would have kept."""

    dropped: Entry
    promoted: Entry

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("reasoning-head-overrules")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say(
            "reasoning-overrules",
            who=voice.name(self.dropped.candidate),
            value=number(value_of(self.dropped)),
            other=voice.name(self.promoted.candidate),
            higher=number(value_of(self.promoted)),
        )


@dataclass(frozen=True)
class Agrees(Headline):
    cuts_nothing: bool

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-all-survive" if self.cuts_nothing else "reasoning-head-agrees")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("reasoning-all-survive" if self.cuts_nothing else "reasoning-agrees")


@dataclass(frozen=True)
class Undecided(Headline):
    """The two on each side of the cut have the same value, so their scores decide."""

    kept: Entry
    cut: Entry

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("reasoning-head-undecided")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say(
            "reasoning-undecided",
            who=voice.name(self.kept.candidate),
            other=voice.name(self.cut.candidate),
            value=number(value_of(self.kept)),
        )


def _notable(moment: Moment) -> Iterator[Headline]:
    (group,) = moment.step.groups
    places = places_by_score(moment.step)
    kept, cut = group.entries[: group.room], group.entries[group.room :]
    dropped = [entry for entry in cut if places[entry.candidate] <= group.room]
    promoted = [entry for entry in kept if places[entry.candidate] > group.room]
    if dropped:
        yield Overrules(min(dropped, key=lambda entry: places[entry.candidate]), promoted[0])
    if cut and value_of(cut[0]) == value_of(kept[-1]) and cut[0].reason != "tied":
        yield Undecided(kept[-1], cut[0])


def headlines(moment: Moment) -> list[Headline]:
    notable = list(_notable(moment))
    if any(isinstance(event, Overrules) for event in notable):
        return notable
    return [Agrees(cuts_nothing=not moment.cut), *notable]


@dataclass(frozen=True)
class Picked(Pick):
    run: Run

    def headline(self, voice: Voice) -> Phrase:
        run = self.run
        best = run.trace.results[0]
        if run.method.searches:
            return voice.say("reasoning-head-answer", value=number(values_of(run)[best]))
        return voice.say("reasoning-head-sample", name=result_names(run)[best])

    def said(self, voice: Voice, run: Run) -> list[Phrase]:
        say = voice.say
        values = values_of(run)
        best, *others = values
        who = voice.output(best.tokens)
        worth = voice.worth(best.score)
        said = [say("reasoning-answer", who=who, value=number(values[best]), worth=worth)]
        different = (other for other in others if other.tokens != best.tokens)
        rivals = [other for other in different if values[other] == values[best]]
        if rivals:
            said.append(say("reasoning-answer-tie"))
        if rivals and tie(best.candidate, rivals[0].candidate):
            said.append(say("answer-tie", other=voice.names.whole(rivals[0].tokens)))
        if unfinished := len(run.trace.contenders) - len(values):
            said.append(say("reasoning-unfinished", n=unfinished))
        said += left_out(voice, run)
        calls = calls_in(run.trace)
        return [*said, say("reasoning-calls", model=calls.model, judge=calls.judge)]
