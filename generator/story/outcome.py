"""How a run fares against the best sequence: where it loses it, and what it answers."""

from dataclasses import dataclass
from typing import Literal

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import Candidate
from ..search.exact import tie
from ..source import has_ends
from ..words import constraints
from ..words.outcome import last_seen, worth
from ..words.phrase import Phrase, joined, linked
from ..words.voice import Voice
from .event import Event, Headline, Weight

Standing = Literal["none", "unknown", "dead-end", "only", "best", "joint-best", "worse"]
# Why the answer counts although it has no end token.
Basis = Literal["cut-off", "longest", "longest-allowed", "stuck"]


@dataclass(frozen=True)
class BestLost(Headline):
    weight = Weight.DECISIVE
    moment: Moment
    candidate: Candidate
    goal: Candidate  # what it would have become, or itself
    keepers: tuple[Run, ...]  # other runs, which keep it

    @property
    def sequel(self) -> tuple[Event, ...]:
        return tuple(KeptElsewhere(self.candidate, keeper) for keeper in self.keepers)

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-lost" if self.moment.run.truth.has_one_best else "head-lost-last")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        say = voice.say
        who = linked(voice.name(self.candidate), last_seen(voice, run, self.candidate))
        if run.settings.alpha:
            best = say("the-best-final" if run.truth.has_one_best else "a-best-final")
        elif run.truth.constraints.rules and run.truth.has_one_best:
            best = say("the-best-allowed")
        else:
            best = say("the-best" if run.truth.has_one_best else "a-best")
        if self.candidate.tokens == self.goal.tokens:
            what = say("lost-is", who=who, best=best)
        else:
            what = say("lost-becomes", who=who, goal=voice.names.whole(self.goal.tokens), best=best)
        return joined([what, self._why(voice), *constraints.proviso(voice, run.truth.constraints)])

    def _why(self, voice: Voice) -> Phrase:
        say = voice.say
        entry = self.moment.step.entry(self.candidate)
        if entry.is_pruned:
            return say("lost-pruned", rule=entry.fate)
        if entry.rival:
            return say("lost-tied", rival=voice.name(entry.rival))
        group = self.moment.step.group_of(self.candidate)
        place = group.places[self.candidate]
        last_place = group.places[group.last_in]
        if entry.reason == "late-end":
            return say("lost-late", place=place, room=group.room)
        if last_place != group.room:
            return say("lost-below", place=place, last=last_place)
        return say("lost-outranked", place=place, room=group.room)


@dataclass(frozen=True)
class KeptElsewhere(Event):
    """Another run keeps the candidate that this one loses. It may lose the best sequence later."""

    candidate: Candidate
    other: Run

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        link = voice.to.step(self.other.name, self.candidate.step)
        subject = voice.subject(self.other)
        optimum = run.truth.optimum
        if optimum and self.other.finds_best:
            return voice.say("kept-elsewhere", run=subject, link=link, ties=optimum.ties)
        return voice.say("kept-in-vain", run=subject, link=link)


@dataclass(frozen=True)
class NarrowerWins(Event):
    other: Run
    dropped: Candidate | None  # the start of that run's answer, if this step drops it

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        say, other = voice.say, self.other
        subject = say("greedy-search") if other.is_greedy else voice.subject(other)
        if self.dropped:
            link = voice.to.step(other.name, self.dropped.step)
            return say("narrower-keeps", run=subject, who=voice.name(self.dropped), link=link)
        link = voice.to.step(other.name, other.last)
        return say("narrower-wins", run=subject, worth=worth(voice, other, other.winner), link=link)


@dataclass(frozen=True)
class Answer(Headline):
    weight = Weight.DECISIVE
    run: Run
    loss_is_told: bool = False  # by another event of the same step

    @property
    def sequel(self) -> tuple[Event, ...]:
        run = self.run
        if run.finds_best is False and run.goal and run.furthest and not self.loss_is_told:
            return (BestMissed(run.goal, run.furthest),)
        return ()

    @property
    def standing(self) -> Standing:
        optimum = self.run.truth.optimum
        if self.run.unmet:
            return "none"
        if optimum is None:
            return "unknown"
        if not self.run.finds_best:
            return "worse" if self.run.complete else "dead-end"
        if optimum.sequences == 1:
            return "only"
        return "best" if optimum.ties == 1 else "joint-best"

    @property
    def basis(self) -> Basis | None:
        run, truth = self.run, self.run.truth
        if run.trace.pool[0].finished or not run.complete:
            return None
        if run.trace.ending == "dead-ends" and truth.optimum is None:
            return "stuck"
        if run.trace.ending == "limit" and (has_ends(run.source) or truth.uncut_best):
            return "cut-off"
        if truth.without_row:
            return "longest"
        is_obvious = truth.constraints.rules and run.trace.ending == "limit"
        if truth.optimum and truth.optimum.dead_ends and not is_obvious:
            return "longest-allowed"
        return "stuck" if has_ends(run.source) else None

    def headline(self, voice: Voice) -> Phrase:
        if self.standing == "worse" and self.run.rank:
            return voice.say("head-answer-rank", rank=self.run.rank)
        if self.run.rank == 1 and self.basis == "cut-off":
            return voice.say("head-answer-cut-off")
        return voice.say(f"head-answer-{self.standing}")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        if run.unmet:
            return joined(constraints.unmet(voice, run))
        say, winner = voice.say, run.winner
        said = [say("answer", who=voice.output(winner.tokens), worth=worth(voice, run, winner))]
        first = run.trace.pool[0]
        others = [result for result in run.trace.pool if result.tokens != first.tokens]
        if others and tie(first.final, others[0].final):
            said.append(say("answer-tie", other=voice.names.whole(others[0].tokens)))
        if self.basis:
            said.append(say(f"basis-{self.basis}", n=len(winner.tokens)))
        said.append(self._among_all_sequences(voice))
        if run.truth.optimum:
            said += constraints.proviso(voice, run.truth.constraints)
        return joined(said)

    def _among_all_sequences(self, voice: Voice) -> Phrase:
        say, run = voice.say, self.run
        optimum = run.truth.optimum
        if optimum is None:
            return say("unknown-large" if voice.source.finite else "unknown-visited")
        if self.standing == "dead-end":
            if voice.source.choices(run.winner.tokens):
                return say("standing-blocked")
            if optimum.full_length and not has_ends(voice.source):
                return say("standing-short", n=optimum.full_length)
            return say("standing-dead-end")
        if self.standing == "only":
            return say("standing-only")
        field = say("field-final" if run.settings.alpha else "field", n=optimum.sequences)
        if run.truth.constraints.rules and not run.settings.alpha:
            field = say("field-allowed", n=optimum.sequences)
        if self.standing == "joint-best":
            return say("standing-joint", field=field, n=optimum.ties - 1)
        if run.rank:
            return say("standing-rank", rank=run.rank, field=field)
        return say("standing-worse", field=field)


@dataclass(frozen=True)
class BestMissed(Event):
    goal: Candidate
    furthest: Candidate  # as much of it as the run built

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        say = voice.say
        best = say(
            "best-is" if run.truth.has_one_best else "best-is-one",
            who=voice.names.whole(self.goal.tokens),
            worth=worth(voice, run, self.goal),
        )
        link = last_seen(voice, run, self.furthest)
        if run.lost_at:
            return joined([best, say("missed-dropped", step=run.lost_at, link=link)])
        return joined([best, say("missed-left-start", who=voice.name(self.furthest), link=link)])


def verdict(voice: Voice, run: Run) -> list[Phrase]:
    """The answer, and the best sequence if the run misses it."""
    answer = Answer(run)
    return [event.sentences(voice, run) for event in (answer, *answer.sequel)]
