"""The rules of a step at work: where the cut falls, and the arithmetic of each threshold."""

from ..analysis.moment import Moment
from ..methods.beam.pruning import lines_at
from ..methods.beam.settings import Rule
from .numbers import number, probability, rounded, score, threshold
from .phrase import Phrase, joined
from .voice import Voice


def empty_places(moment: Moment) -> int:
    refills = moment.run.settings.finish == "refill"
    return moment.step.room - len(moment.kept if refills else moment.survivors) - len(moment.held)


def cut_line(voice: Voice, moment: Moment, brief: bool = False) -> Phrase:
    say, room, width = voice.say, moment.step.room, moment.run.width
    said = say("line-room", n=room) if empty_places(moment) else say("line", n=room)
    if moment.run.settings.finish == "refill" and moment.finished:
        said = say("line-refill", line=said)
    elif room < width:
        said = say("line-shrunk", line=said, width=width, finished=width - room)
    if brief or not empty_places(moment):
        return said
    by_rules = len(moment.step.candidates) >= room and not moment.finished
    return say("line-pruned" if by_rules else "line-empty", line=said, n=empty_places(moment))


def width_left(voice: Voice, moment: Moment) -> Phrase:
    width, done = moment.run.width, len(moment.all_finished)
    if moment.run.settings.finish == "shrink":
        return voice.say("left-shrink", width=width, n=done, left=width - done)
    if moment.run.settings.finish == "stay":
        return voice.say("left-stay", width=width)
    stop = moment.run.settings.stop
    id = "left-refill" if stop == "count" else "left-top" if stop == "top" else "left-outlook"
    return voice.say(id, width=width)


def working(voice: Voice, moment: Moment, rule: Rule, places: int = 3) -> Phrase:
    """How `rule` drew its line at this step, and what fell below it."""
    say, step = voice.say, moment.step
    value, dropped = moment.run.settings.rules[rule], step.having(rule)
    if rule == "mc":
        said = [say("working-mc", n=int(value))]
    elif rule == "rpl":
        highest = probability(max(each.choice.log for each in step.beam), 4)
        line = threshold(lines_at(step)[rule], rule)
        said = [say("working-rpl", value=number(value), highest=highest, line=line)]
    else:
        best, exact = step.beam[0].score, lines_at(step)[rule]
        line = score(exact, places)
        said = [say(f"working-{rule}", value=number(value), best=score(best, places), line=line)]
        by_hand = rounded(best, places) / value if rule == "rp" else rounded(best, places) - value
        if score(by_hand, places) != line:
            said.append(say("working-rounded", best=score(best, places + 2)))
    if dropped:
        return joined([*said, say("working-drops", who=voice.few(dropped), n=len(dropped))])
    return joined([*said, say("working-nothing-more" if moment.dropped else "working-nothing")])
