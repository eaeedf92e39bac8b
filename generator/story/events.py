"""What can happen at a step of any method that ranks candidates and cuts them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis.run import Run
from ..search.candidate import Candidate
from ..search.trace import Entry
from ..words import about, constraints
from ..words.numbers import score
from ..words.phrase import Phrase, joined
from ..words.voice import Voice
from .event import Event, Headline, Weight

LONGEST_IN_HEADLINE = 20


def _last_token(voice: Voice, candidate: Candidate) -> str:
    return voice.spell.clipped([candidate.token], LONGEST_IN_HEADLINE)[candidate.token]


@dataclass(frozen=True)
class Start(Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-start")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        say = voice.say
        first_step = run.trace.steps[0]
        said = [say("start-weights" if voice.weights else "start")]
        prompt = voice.prompt()
        if prompt and not voice.source.recording:
            said.append(say("start-prompt", prompt=prompt))
        said += about.own_rules(voice)
        said += about.recorded_top(voice)
        if first_step.blocked:
            said.append(constraints.blocked(voice, run, first_step.blocked))
        row = run.source.row(())
        link = voice.to.row(row.number if row else 0)
        message = "start-next-allowed" if first_step.blocked else "start-next"
        said.append(say(message, n=len(first_step.candidates), width=run.width, link=link))
        return joined(said)


@dataclass(frozen=True)
class Blocked(Headline):
    weight = Weight.RULE
    entries: Sequence[Entry]  # best first

    def headline(self, voice: Voice) -> Phrase:
        best = self.entries[0]
        if best.reason in ("pattern", "words"):  # they block too many tokens to count
            token = best.candidate.token
            is_readable = any(map(str.isalnum, token))
            who = voice.names.token(token) if is_readable else voice.say("a-likely-token")
            message = "head-blocked-pattern" if best.reason == "pattern" else "head-blocked-words"
            return voice.say(message, who=who)
        return voice.say("head-blocked", n=len(self.entries))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return constraints.blocked(voice, run, self.entries)


@dataclass(frozen=True)
class Finished(Headline):
    candidates: Sequence[Candidate]
    stay_in_the_beam: bool
    replacements: Sequence[Candidate]  # those that take their places

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-finished", n=len(self.candidates))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        message = "finished-stays" if self.stay_in_the_beam else "finished"
        said = [voice.say(message, who=voice.few(self.candidates), n=len(self.candidates))]
        if run.source.leaves == "finish":
            said.append(voice.say("lookup-leaves"))
        if self.replacements:
            who = voice.few(self.replacements)
            said.append(voice.say("refilled", who=who, n=len(self.replacements)))
        return joined(said)


@dataclass(frozen=True)
class DeadEnds(Headline):
    candidates: Sequence[Candidate]

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-dead-ends", n=len(self.candidates))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        has_row = any(run.source.choices(sequence.tokens) for sequence in self.candidates)
        message = "dead-ends-blocked" if has_row else "dead-ends"
        return voice.say(message, who=voice.few(self.candidates), n=len(self.candidates))


@dataclass(frozen=True)
class TieAtCut(Headline):
    winner: Candidate
    loser: Candidate
    at: float

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-tie")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say(
            "tie-at-cut",
            first=voice.name(self.winner),
            second=voice.name(self.loser),
            at=score(self.at),
        )


@dataclass(frozen=True)
class Tie(Event):
    """A tie that decides no fate."""

    first: Candidate
    second: Candidate
    at: float

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say(
            "tie", first=voice.name(self.first), second=voice.name(self.second), at=score(self.at)
        )


@dataclass(frozen=True)
class ScrapesThrough(Headline):
    """The beginning of the best sequence takes the last place in the beam."""

    candidate: Candidate
    only_best: bool  # whether no other sequence ties with the best

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-scrapes" if self.only_best else "head-scrapes-one")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say(
            "scrapes" if self.only_best else "scrapes-one", who=voice.name(self.candidate)
        )


@dataclass(frozen=True)
class NewLeader(Headline):
    leader: Candidate
    former: Candidate

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-new-leader")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say(
            "new-leader", leader=voice.name(self.leader), former=voice.name(self.former)
        )


@dataclass(frozen=True)
class Childless(Headline):
    parents: Sequence[Candidate]
    by_the_cut: bool  # and not by a rule

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-childless", n=len(self.parents))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        message = "childless-cut" if self.by_the_cut else "childless"
        return voice.say(message, who=voice.few(self.parents, either=True))


@dataclass(frozen=True)
class AllSurvive(Headline):
    weight = Weight.SLIGHT
    candidates: int
    room: int

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-all-survive")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("all-survive", n=self.candidates, room=self.room)


@dataclass(frozen=True)
class RecordedFill(Headline):
    """No candidate is cut, but only because the recording stops where the beam is full."""

    weight = Weight.SLIGHT
    candidates: int

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-recorded-fill", n=self.candidates)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        message = "recorded-fill-allowed" if run.truth.constraints.rules else "recorded-fill"
        return joined([*about.recorded_top(voice), voice.say(message, n=self.candidates)])


@dataclass(frozen=True)
class GreedyPick(Headline):
    candidate: Candidate

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-greedy", token=_last_token(voice, self.candidate))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("greedy", token=voice.names.token(self.candidate.token))


@dataclass(frozen=True)
class FirstCut(Headline):
    kept: Sequence[Candidate]

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-first-cut")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("first-cut", who=voice.few(self.kept), n=len(self.kept))


@dataclass(frozen=True)
class LeaderGrows(Headline):
    leader: Candidate

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-leader", token=_last_token(voice, self.leader))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("leader", who=voice.name(self.leader))
