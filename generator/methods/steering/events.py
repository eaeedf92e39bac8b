"""What the banks do in a step, as sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...search.candidate import START, Candidate
from ...search.trace import Step
from ...story.event import Headline
from ...words.constraints import quoted
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from ..beam.lined_up import place_in_words, places_by_score
from .decoder import bank_of
from .phrases import RequiredPhrases


def required_in(run: Run) -> RequiredPhrases:
    return next(rule for rule in run.truth.constraints.rules if isinstance(rule, RequiredPhrases))


def rule(voice: Voice, run: Run) -> Phrase:
    required = required_in(run)
    what = quoted(voice.say, required)
    return voice.say("steering-rule", what=what, top=required.top_bank, n=run.width)


class Start(Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("steering-head-start")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return joined([rule(voice, run), voice.say("steering-only-the-top")])


@dataclass(frozen=True)
class Rescued(Headline):
    """A candidate survives in its bank, although one ranking of all would have cut it."""

    step: Step
    candidate: Candidate
    bank: int

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("steering-head-rescued", bank=self.bank)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        who = voice.name(self.candidate)
        place = place_in_words(voice, self.step, self.candidate)
        return voice.say("steering-rescued", who=who, place=place, bank=self.bank, n=run.width)


@dataclass(frozen=True)
class FirstAtTheTop(Headline):
    candidate: Candidate

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("steering-head-top")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        what = quoted(voice.say, required_in(run))
        return voice.say("steering-top", who=voice.name(self.candidate), what=what)


@dataclass(frozen=True)
class FallsBack(Headline):
    """A candidate breaks off a phrase that its parent had begun."""

    candidate: Candidate
    before: int
    after: int

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("steering-head-falls")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        who = voice.name(self.candidate)
        return voice.say("steering-falls", who=who, before=self.before, after=self.after)


@dataclass(frozen=True)
class Ordinary(Headline):
    top_is_empty: bool

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("steering-head-empty" if self.top_is_empty else "steering-head-ordinary")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        message = "steering-empty" if self.top_is_empty else "steering-ordinary"
        return voice.say(message, what=quoted(voice.say, required_in(run)))


def _notable(moment: Moment) -> Iterator[Headline]:
    step, run = moment.step, moment.run
    required = required_in(run)
    places = places_by_score(step)
    banks = {survivor: bank_of(group) for group in step.groups for survivor in group.beam}
    for survivor, bank in banks.items():
        if places[survivor] > run.width:
            yield Rescued(step, survivor, bank)
            break
    earlier_steps = run.trace.steps[: step.number - 1]
    highest_before = max((bank_of(earlier.groups[0]) for earlier in earlier_steps), default=0)
    if bank_of(step.groups[0]) == required.top_bank > highest_before:
        yield FirstAtTheTop(step.groups[0].beam[0])
    yield from falling_back(moment)[:1]


def falling_back(moment: Moment) -> list[FallsBack]:
    """Best first, within each bank."""
    required = required_in(moment.run)
    bank_before = {parent: required.state(parent.tokens).bank for parent in moment.step.parents}
    fallen = []
    for group in moment.step.groups:
        for entry in group.entries:
            before = bank_before[entry.candidate.parent or START]
            if before > bank_of(group):
                fallen.append(FallsBack(entry.candidate, before, bank_of(group)))
    return fallen


def headlines(moment: Moment) -> list[Headline]:
    top_is_empty = bank_of(moment.step.groups[0]) < required_in(moment.run).top_bank
    return list(_notable(moment)) or [Ordinary(top_is_empty)]
