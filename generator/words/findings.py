"""A lesson's findings, as sentences."""

from typing import assert_never

from ..analysis import findings
from ..analysis.run import Run
from ..source import has_ends
from .constraints import proviso
from .outcome import last_seen
from .phrase import Link, Phrase, joined
from .voice import Voice


def finding(voice: Voice, found: findings.Finding) -> Phrase:
    say = voice.say
    match found:
        case findings.Best():
            return _best(voice, found)
        case findings.BestUnknown():
            return say("unknown-large" if voice.source.finite else "unknown-visited")
        case findings.NeverWhole(steps):
            return say("found-never-whole", steps=steps)
        case findings.Outgrown(likelier):
            who = voice.names.whole(likelier.tokens)
            return say("found-outgrown", who=who, worth=voice.worth(likelier.score))
        case findings.Uneven(dead_end, full_length):
            who = voice.names.whole(dead_end.tokens)
            if full_length and not has_ends(voice.source):
                return say("found-uneven", who=who, n=full_length)
            return say("found-dead-end", who=who)
        case findings.TableEnds(steps, unfinished):
            return say("found-table-ends", steps=steps, who=voice.names.whole(unfinished.tokens))
        case findings.CutOff(steps, whole):
            who = voice.names.whole(whole.tokens)
            return say("found-cut-off", steps=steps, who=who, n=len(whole.tokens))
        case findings.FirstWidth(run, has_pages):
            return _first_width(voice, run, has_pages)
        case findings.NoWidth(up_to):
            return say("found-no-width", width=up_to)
        case findings.Misses(run):
            return _misses(voice, run)
        case findings.Setback(narrow, wide):
            return _setback(voice, narrow, wide)
        case findings.NoSetback():
            return say("found-no-setback")
    assert_never(found)


def _best(voice: Voice, best: findings.Best) -> Phrase:
    say = voice.say
    if best.sequences == 1:
        message = "found-only"
    elif best.ties == 1:
        message = "found-best"
    else:
        message = "found-tied"
    final_score = best.final_score if best.truth.alpha else None
    said = say(
        message,
        steps=best.truth.steps,
        n=say.large(best.sequences),
        ties=best.ties,
        who=voice.names.whole(best.candidate.tokens),
        worth=voice.worth(best.candidate.score, final_score),
    )
    return joined([said, *proviso(voice, best.truth.constraints)])


def _first_width(voice: Voice, run: Run, has_pages: bool) -> Phrase:
    if not has_pages:
        return voice.say("found-first-unshown", width=run.width)
    link = Link(voice.to.step(run.name, run.last), "first-width")
    if run.width == 1 and not run.method.has_one_ranking:
        return voice.say("found-first-one", link=link)
    if run.width == 1 and not run.is_greedy:
        return voice.say("found-first-not-greedy", link=link)
    return voice.say("found-first", width=run.width, link=link)


def _setback(voice: Voice, narrow: Run, wide: Run) -> Phrase:
    link = Link(voice.to.step(wide.name, wide.last), f"{wide.name}-below-{narrow.name}")
    message = "found-setback" if wide.complete else "found-setback-dead-end"
    return voice.say(message, wide=wide.width, narrow=narrow.width, link=link)


def _misses(voice: Voice, run: Run) -> Phrase:
    subject = voice.subject(run)
    if run.loss and run.lost_at:
        link = Link(last_seen(voice, run, run.loss), f"{run.name}-loses")
        message = "found-loses" if run.truth.has_one_best else "found-loses-last"
        return voice.say(message, run=subject, step=run.lost_at, link=link)
    link = Link(voice.to.step(run.name, run.last), f"{run.name}-stops")
    return voice.say("found-stops", run=subject, step=run.last, link=link)


def fortune(voice: Voice, run: Run) -> Phrase:
    """What became of the best sequence in `run`, as a title."""
    if run.truth.optimum is None:
        return Phrase((run.label,))
    subject = voice.subject(run)
    has_one_best = run.truth.has_one_best
    if run.lost_at:
        message = "fortune-loses" if has_one_best else "fortune-loses-one"
        return voice.say(message, run=subject, step=run.lost_at)
    if run.finds_best:
        return voice.say("fortune-finds" if has_one_best else "fortune-finds-one", run=subject)
    return voice.say("fortune-stops", run=subject)
