"""What only beam search's pruning rules, and its ways to finish and stop, can make happen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...search.candidate import Candidate
from ...story import questions
from ...story.event import Event, Headline, Weight
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from .pruning import lines_at
from .settings import RULES, BeamSettings, Rule
from .words import threshold, why_pruned


@dataclass(frozen=True)
class Pruned(Headline):
    weight = Weight.RULE
    moment: Moment

    @property
    def by_rule(self) -> dict[Rule, list[Candidate]]:
        dropped = {rule: self.moment.step.having(rule) for rule in RULES}
        return {rule: candidates for rule, candidates in dropped.items() if candidates}

    def headline(self, voice: Voice) -> Phrase:
        rules = list(self.by_rule)
        return voice.say(
            "head-pruned", rules=voice.say.series(rules), many=len(rules), n=self.moment.dropped
        )

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        lines = lines_at(self.moment.step)
        most = int(run.settings.rules.get("mc", 0))  # children of one parent
        said = []
        for rule, dropped in self.by_rule.items():
            who = voice.few(dropped)
            line = threshold(lines[rule], rule) if rule in lines else ""
            said.append(voice.say(f"pruned-{rule}", who=who, n=len(dropped), line=line, most=most))
            said += why_pruned(voice, self.moment, rule)
        return joined(said)


@dataclass(frozen=True)
class PrunedInVain(Event):
    """`mc` dropped only what the width would have cut."""

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("pruned-in-vain")


@dataclass(frozen=True)
class PushedOut(Headline):
    """Under `stay`, sequences that finished earlier fall below the cut."""

    candidates: Sequence[Candidate]

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-ousted", n=len(self.candidates))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("ousted", who=voice.few(self.candidates), n=len(self.candidates))


@dataclass(frozen=True)
class Held(Headline):
    """Under `stay`, sequences that finished earlier keep their places."""

    weight = Weight.SLIGHT
    candidates: Sequence[Candidate]

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-held", n=len(self.candidates))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("held", who=voice.few(self.candidates), n=len(self.candidates))


@dataclass(frozen=True)
class GoesOn(Headline):
    """As many have finished as the beam is wide, and the stopping rule asks for more."""

    finished: int
    leader: Candidate  # the best live sequence
    waits_for_top: bool

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-goes-on", n=self.finished)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        message = "goes-on-top" if self.waits_for_top else "goes-on"
        return voice.say(message, n=self.finished, who=voice.name(self.leader))


@dataclass(frozen=True)
class LateEnds(Event):
    """Under `refill`, end tokens outside the room are passed over."""

    candidates: Sequence[Candidate]
    room: int

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        who = voice.few(self.candidates)
        return voice.say("late-ends", who=who, n=len(self.candidates), room=self.room)


def events(moment: Moment, settings: BeamSettings) -> Iterator[Event]:
    if moment.pruned:
        yield Pruned(moment)
    if moment.pushed_out:
        yield PushedOut(moment.pushed_out)
    if len(moment.all_finished) >= settings.width and not moment.is_last:
        yield GoesOn(len(moment.all_finished), moment.kept[0], settings.stop == "top")
    if moment.held:
        yield Held(moment.held)
    if late := moment.step.because("late-end"):
        yield LateEnds(late, moment.step.room)
    if moment.dropped and not moment.pruned:
        yield PrunedInVain()


def reasons(voice: Voice, moment: Moment) -> list[Phrase]:
    """Why these survive and no others."""
    say, step, run = voice.say, moment.step, moment.run
    refilled = step.because("refilled")
    if moment.cut and step.room < run.width:
        said = [say("reason-shrunk", n=len(step.candidates), room=step.room)]
    else:
        said = questions.room(voice, moment)
    if refilled:
        said.append(say("reason-refilled", who=voice.few(refilled), n=len(refilled)))
    if moment.held:
        said.append(Held(moment.held).sentences(voice, run))
    if moment.pushed_out:
        said.append(PushedOut(moment.pushed_out).sentences(voice, run))
    said += questions.blocks_and_ties(voice, moment)
    if moment.dropped:
        said.append(Pruned(moment).sentences(voice, run))
    return said
