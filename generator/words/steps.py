"""A step's events as a headline and as sentences."""

from typing import assert_never

from ..analysis import events as e
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..mistake import printable
from ..search.candidate import Candidate
from . import about, constraints, outcome, rules, stopping
from .numbers import score
from .phrase import Phrase, joined
from .voice import Voice

LONGEST_IN_HEADLINE = 20


def title(voice: Voice, moment: Moment, event: e.Headline) -> str:
    said, label = headline(voice, event), printable(moment.run.label)
    return voice.say.text("step-title", run=label, step=moment.number, headline=said)


def headline(voice: Voice, event: e.Headline) -> Phrase:
    say = voice.say

    def token(candidate: Candidate) -> str:
        return voice.spell.clipped([candidate.token], LONGEST_IN_HEADLINE)[candidate.token]

    match event:
        case e.Start():
            return say("head-start")
        case e.BestLost():
            return say("head-lost" if event.only_best else "head-lost-last")
        case e.Answer():
            return outcome.headline(say, event)
        case e.Pruned(by_rule):
            named = say.series([rule for rule, _ in by_rule])
            count = sum(len(dropped) for _, dropped in by_rule)
            return say("head-pruned", rules=named, many=len(by_rule), n=count)
        case e.Blocked(blocks):
            return say("head-blocked", n=len(blocks))
        case e.Ousted(candidates):
            return say("head-ousted", n=len(candidates))
        case e.Held(candidates):
            return say("head-held", n=len(candidates))
        case e.GoesOn(finished):
            return say("head-goes-on", n=finished)
        case e.Finished(candidates):
            return say("head-finished", n=len(candidates))
        case e.DeadEnds(candidates):
            return say("head-dead-ends", n=len(candidates))
        case e.TieAtCut():
            return say("head-tie")
        case e.ScrapesThrough():
            return say("head-scrapes" if event.only_best else "head-scrapes-one")
        case e.NewLeader():
            return say("head-new-leader")
        case e.Childless(parents):
            return say("head-childless", n=len(parents))
        case e.AllSurvive():
            return say("head-all-survive")
        case e.GreedyPick(candidate):
            return say("head-greedy", token=token(candidate))
        case e.FirstCut():
            return say("head-first-cut")
        case e.LeaderGrows(leader):
            return say("head-leader", token=token(leader))
    assert_never(event)


def sentences(voice: Voice, run: Run, event: e.Event) -> Phrase:
    say, name, few = voice.say, voice.name, voice.few
    match event:
        case e.Start():
            return _start(voice, run, event)
        case e.Tally():
            return tally(voice, event)
        case e.BestLost():
            return outcome.lost(voice, run, event)
        case e.KeptElsewhere(candidate, other):
            link = voice.to.step(other.name, candidate.step)
            return say("kept-elsewhere", run=voice.subject(other), link=link)
        case e.NarrowerWins():
            return outcome.narrower_wins(voice, event)
        case e.Answer():
            return outcome.answer(voice, run, event)
        case e.BestMissed():
            return outcome.missed(voice, run, event)
        case e.Stopped():
            return stopping.stopped(voice, run)
        case e.Pruned():
            return rules.pruned(voice, event)
        case e.PrunedInVain():
            return say("pruned-in-vain")
        case e.Blocked(blocks):
            return constraints.blocked(voice, run, blocks)
        case e.Ousted(candidates):
            return say("ousted", who=few(candidates), n=len(candidates))
        case e.Held(candidates):
            return say("held", who=few(candidates), n=len(candidates))
        case e.GoesOn():
            return stopping.goes_on(voice, run, event)
        case e.Finished(candidates):
            id = "finished-stays" if run.settings.finish == "stay" else "finished"
            said = [say(id, who=few(candidates), n=len(candidates))]
            return joined(said + [say("lookup-leaves")] * (run.source.leaves == "finish"))
        case e.LateEnds(candidates, room):
            return say("late-ends", who=few(candidates), n=len(candidates), room=room)
        case e.DeadEnds(candidates):
            has_row = any(run.source.choices(each.tokens) for each in candidates)
            return say(
                "dead-ends-blocked" if has_row else "dead-ends",
                who=few(candidates),
                n=len(candidates),
            )
        case e.TieAtCut(winner, loser):
            return say("tie-at-cut", first=name(winner), second=name(loser), at=score(loser.score))
        case e.Tie(first, second):
            return say("tie", first=name(first), second=name(second), at=score(first.score))
        case e.ScrapesThrough(candidate):
            return say("scrapes" if event.only_best else "scrapes-one", who=name(candidate))
        case e.NewLeader(leader, former):
            return say("new-leader", leader=name(leader), former=name(former))
        case e.Childless(parents, by_the_cut):
            return say("childless-cut" if by_the_cut else "childless", who=few(parents, True))
        case e.AllSurvive(candidates, room):
            return say("all-survive", n=candidates, room=room)
        case e.GreedyPick(candidate):
            return say("greedy", token=voice.names.token(candidate.token))
        case e.FirstCut(kept):
            return say("first-cut", who=few(kept), n=len(kept))
        case e.LeaderGrows(leader):
            return say("leader", who=name(leader))
    assert_never(event)


def _start(voice: Voice, run: Run, event: e.Start) -> Phrase:
    say, prompt = voice.say, voice.prompt()
    said = [say("start-weights" if voice.weights else "start")]
    if prompt and not voice.source.recording:
        said.append(say("start-prompt", prompt=prompt))
    said += about.own_rules(voice)
    link = voice.to.row(event.row)
    if event.blocked:
        said.append(constraints.blocked(voice, run, event.blocked))
    id = "start-next-allowed" if event.blocked else "start-next"
    return joined([*said, say(id, n=event.tokens, width=event.width, link=link)])


def tally(voice: Voice, event: e.Tally) -> Phrase:
    say = voice.say
    counts = {"kept": event.kept, "finished": event.finished, "pruned": event.pruned}
    counts["cut"] = event.cut
    fates = say.series([say(f"tally-{fate}", n=n) for fate, n in counts.items() if n])
    if not event.parents:
        return say("tally-start", n=sum(counts.values()), fates=fates)
    return say("tally", parents=event.parents, n=sum(counts.values()), fates=fates)
