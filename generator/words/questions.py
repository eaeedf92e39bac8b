"""The question at the foot of a step, and its answer with the reason."""

from ..analysis.moment import Moment
from ..methods.beam.events import Pruned
from . import constraints, stopping
from .numbers import addition, rounds_oddly, score
from .phrase import Phrase, Text, joined
from .voice import Voice

MOST_ANSWERED = 8


def question(voice: Voice, moment: Moment) -> Phrase:
    following = moment.number + 1
    if moment.is_last:
        return voice.say("ask-stop", step=following)
    if not moment.number:
        return voice.say("ask-start", width=moment.run.width)
    return voice.say("ask", n=len(moment.kept), width=moment.run.width, step=following)


def reply(voice: Voice, moment: Moment, following: Moment | None, link: bool = True) -> Phrase:
    if following is None:
        return stopping.stopped(voice, moment.run)
    say, step, survivors = voice.say, following.step, following.survivors[:MOST_ANSWERED]
    named: list[Text] = [
        say(
            "reply-finished" if step.fate(each) == "finished" else "reply-kept",
            who=voice.name(each),
            sum=addition(each),
            score=score(each.score),
        )
        for each in survivors
    ]
    if more := len(following.survivors) - len(survivors):
        named.append(say("list-more", n=more))
    said = [say("reply", who=say.series(named)), *_reasons(voice, following)]
    if any(map(rounds_oddly, survivors)):
        said.append(say("rounding"))
    address = voice.to.step(moment.run.name, following.number)
    return joined(said + [say("reply-see", step=following.number, link=address)] * link)


def _reasons(voice: Voice, moment: Moment) -> list[Phrase]:
    say, step = voice.say, moment.step
    if moment.cut and step.room < moment.run.width:
        said = [say("reason-shrunk", n=len(step.candidates), room=step.room)]
    elif moment.cut or step.because("refilled"):
        said = [say("reason-cut", n=len(step.candidates), room=step.room)]
    else:
        said = [] if moment.dropped else [say("reason-all", n=len(step.candidates))]
    if refilled := step.because("refilled"):
        said.append(say("reason-refilled", who=voice.few(refilled), n=len(refilled)))
    for id, carried in (("held", moment.held), ("ousted", moment.pushed_out)):
        said += [say(id, who=voice.few(carried), n=len(carried))] if carried else []
    if step.blocked:
        said.append(constraints.blocked(voice, moment.run, step.blocked))
    if moment.tie_at_cut:
        winner, loser = map(voice.name, moment.tie_at_cut)
        said.append(say("reason-tie", first=winner, second=loser))
    return [*said, Pruned(moment).sentences(voice, moment.run)] if moment.dropped else said
