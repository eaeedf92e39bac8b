"""A lesson's findings, as sentences."""

from typing import assert_never

from ..analysis import findings as f
from ..analysis.run import Run
from ..source import has_ends
from .outcome import last_seen
from .phrase import Link, Phrase, joined
from .voice import Voice


def finding(voice: Voice, found: f.Finding) -> Phrase:
    say, to = voice.say, voice.to
    match found:
        case f.Best(truth, best, final_score, sequences, ties):
            id = "only" if sequences == 1 else "best" if ties == 1 else "tied"
            said = say(
                f"found-{id}",
                steps=truth.steps,
                n=say.large(sequences),
                ties=ties,
                who=voice.names.whole(best.tokens),
                worth=voice.worth(best.score, final_score if truth.alpha else None),
            )
            return joined([said, say("only-allowed")]) if truth.constraints else said
        case f.BestUnknown():
            return say("unknown-large" if voice.source.finite else "unknown-visited")
        case f.NeverWhole(steps):
            return say("found-never-whole", steps=steps)
        case f.Outgrown(likelier):
            who = voice.names.whole(likelier.tokens)
            return say("found-outgrown", who=who, worth=voice.worth(likelier.score))
        case f.Uneven(dead_end, full_length):
            who = voice.names.whole(dead_end.tokens)
            if full_length and not has_ends(voice.source):
                return say("found-uneven", who=who, n=full_length)
            return say("found-dead-end", who=who)
        case f.TableEnds(steps, unfinished):
            return say("found-table-ends", steps=steps, who=voice.names.whole(unfinished.tokens))
        case f.CutOff(steps, whole):
            who = voice.names.whole(whole.tokens)
            return say("found-cut-off", steps=steps, who=who, n=len(whole.tokens))
        case f.FirstWidth(run, has_pages):
            if not has_pages:
                return say("found-first-unshown", width=run.width)
            link = Link(to.step(run.name, run.last), "first-width")
            if run.width == 1 and not run.is_greedy:
                return say("found-first-not-greedy", link=link)
            return say("found-first", width=run.width, link=link)
        case f.NoWidth(up_to):
            return say("found-no-width", width=up_to)
        case f.Misses(run):
            return _misses(voice, run)
        case f.Setback(narrow, wide):
            link = Link(to.step(wide.name, wide.last), f"{wide.name}-below-{narrow.name}")
            id = "found-setback" if wide.complete else "found-setback-dead-end"
            return say(id, wide=wide.width, narrow=narrow.width, link=link)
        case f.NoSetback():
            return say("found-no-setback")
    assert_never(found)


def _misses(voice: Voice, run: Run) -> Phrase:
    subject, optimum = voice.subject(run), run.truth.optimum
    if run.loss and run.lost_at:
        link = Link(last_seen(voice, run, run.loss), f"{run.name}-loses")
        id = "found-loses" if optimum and optimum.ties == 1 else "found-loses-last"
        return voice.say(id, run=subject, step=run.lost_at, link=link)
    link = Link(voice.to.step(run.name, run.last), f"{run.name}-stops")
    return voice.say("found-stops", run=subject, step=run.last, link=link)


def fortune(voice: Voice, run: Run) -> Phrase:
    """What became of the best sequence in `run`, as a title."""
    subject, optimum = voice.subject(run), run.truth.optimum
    if optimum is None:
        return Phrase((run.label,))
    one = "" if optimum.ties == 1 else "-one"
    if run.lost_at:
        return voice.say(f"fortune-loses{one}", run=subject, step=run.lost_at)
    return voice.say(f"fortune-finds{one}" if run.finds_best else "fortune-stops", run=subject)
