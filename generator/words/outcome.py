"""How a run ends: its answer, the best sequence that it missed, and why it stops."""

from typing import assert_never

from ..analysis import events as e
from ..analysis.run import Run
from ..search.candidate import Candidate, normalised
from ..source import has_ends
from . import constraints
from .catalogue import Catalogue
from .phrase import Phrase, joined, linked
from .voice import Voice


def headline(say: Catalogue, event: e.Answer) -> Phrase:
    if event.standing == "worse" and event.rank:
        return say("head-answer-rank", rank=event.rank)
    if event.rank == 1 and event.basis == "cut-off":
        return say("head-answer-cut-off")
    return say(f"head-answer-{event.standing}")


def worth(voice: Voice, run: Run, sequence: Candidate) -> Phrase:
    alpha = run.settings.alpha
    final = normalised(sequence.score, len(sequence.tokens), alpha) if alpha else None
    return voice.worth(sequence.score, final)


def answer(voice: Voice, run: Run, event: e.Answer) -> Phrase:
    say, winner = voice.say, event.candidate
    said = [say("answer", who=voice.output(winner.tokens), worth=worth(voice, run, winner))]
    if event.level_with:
        said.append(say("answer-tie", other=voice.names.whole(event.level_with.tokens)))
    if event.basis:
        said.append(say(f"basis-{event.basis}", n=len(winner.tokens)))
    return joined([*said, _standing(voice, run, event), *_proviso(voice, run)])


def in_brief(voice: Voice, run: Run) -> Phrase:
    """The run's answer, and the best sequence if the run misses it."""
    say = voice.say
    found = voice.output(run.answer.tokens)
    if run.complete:
        said = [say("outline-answer", who=found, worth=worth(voice, run, run.winner))]
    else:
        said = [say("outline-dead-end", who=found)]
    if run.goal and not run.finds_best:
        best = voice.names.whole(run.goal.tokens)
        said.append(say("outline-best", who=best, worth=worth(voice, run, run.goal)))
    return joined(said)


def _proviso(voice: Voice, run: Run) -> list[Phrase]:
    return constraints.proviso(voice, run) if run.truth.optimum else []


def _standing(voice: Voice, run: Run, event: e.Answer) -> Phrase:
    say = voice.say
    field = say("field-final" if run.settings.alpha else "field", n=event.sequences)
    match event.standing:
        case "unknown":
            return say("unknown-large" if voice.source.finite else "unknown-visited")
        case "dead-end":
            optimum = run.truth.optimum
            if voice.source.choices(event.candidate.tokens):
                return say("standing-blocked")
            if optimum and optimum.full_length and not has_ends(voice.source):
                return say("standing-short", n=optimum.full_length)
            return say("standing-dead-end")
        case "only":
            return say("standing-only")
        case "joint-best":
            return say("standing-joint", field=field, n=event.ties - 1)
        case "best" | "worse":
            if event.rank:
                return say("standing-rank", rank=event.rank, field=field)
            return say("standing-worse", field=field)
    assert_never(event.standing)


def missed(voice: Voice, run: Run, event: e.BestMissed) -> Phrase:
    say, furthest = voice.say, event.furthest
    best = say(
        "best-is" if event.only_best else "best-is-one",
        who=voice.names.whole(event.goal.tokens),
        worth=worth(voice, run, event.goal),
    )
    link = last_seen(voice, run, furthest)
    if event.lost_at:
        return joined([best, say("missed-dropped", step=event.lost_at, link=link)])
    return joined([best, say("missed-left-start", who=voice.name(furthest), link=link)])


def last_seen(voice: Voice, run: Run, candidate: Candidate) -> str:
    """The address of its row in the last ranking that it stands in."""
    return voice.to.candidate(run.name, candidate, run.pushed_out.get(candidate))


def lost(voice: Voice, run: Run, event: e.BestLost) -> Phrase:
    say, candidate = voice.say, event.candidate
    who = linked(voice.name(candidate), last_seen(voice, run, candidate))
    final = "-final" if run.settings.alpha else ""
    best = say(("the-best" if event.only_best else "a-best") + final)
    if candidate.tokens == event.goal.tokens:
        first = say("lost-is", who=who, best=best)
    else:
        first = say("lost-becomes", who=who, goal=voice.names.whole(event.goal.tokens), best=best)
    return joined([first, _why_dropped(voice, event), *constraints.proviso(voice, run)])


def _why_dropped(voice: Voice, event: e.BestLost) -> Phrase:
    say, (_, fate, reason, _, rival) = voice.say, event.decision
    if fate != "cut" or event.place is None:
        return say("lost-pruned", rule=fate)
    if reason == "tied" and rival:
        return say("lost-tied", rival=voice.name(rival))
    if reason == "late-end":
        return say("lost-late", place=event.place, room=event.room)
    if event.last_place != event.room:
        return say("lost-below", place=event.place, last=event.last_place)
    return say("lost-outranked", place=event.place, room=event.room)


def narrower_wins(voice: Voice, event: e.NarrowerWins) -> Phrase:
    say, other = voice.say, event.run
    run = say("greedy-search") if other.is_greedy else voice.subject(other)
    if event.dropped:
        link = voice.to.step(other.name, event.dropped.step)
        return say("narrower-keeps", run=run, who=voice.name(event.dropped), link=link)
    link = voice.to.step(other.name, other.last)
    return say("narrower-wins", run=run, worth=worth(voice, other, other.winner), link=link)
