"""What is said of beam search's settings, its cut, its thresholds and its stop."""

import math
from typing import assert_never

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...search.candidate import Candidate
from ...source import conventions, has_ends
from ...words import constraints
from ...words.numbers import number, probability, rounded, score
from ...words.phrase import Phrase, joined
from ...words.stopping import comparison
from ...words.voice import Voice, rules
from .pruning import lines_at
from .settings import BeamSettings, Rule

# For each rule, the message that names the number which it tests.
TESTED: dict[Rule, str] = {
    "mc": "tested-place",
    "rp": "tested-score",
    "ap": "tested-score",
    "rpl": "tested-p",
}


def settings_line(voice: Voice, run: Run, settings: BeamSettings) -> Phrase:
    say = voice.say
    can_end = has_ends(voice.source)
    optimum = run.truth.optimum
    reaches_the_limit = optimum and optimum.depth == settings.steps and not optimum.dead_ends
    steps = "setting-steps" if reaches_the_limit and not can_end else "setting-steps-at-most"
    parts = [say("run-width", width=settings.width), say(steps, n=settings.steps)]
    if can_end:
        parts.append(say(f"setting-{settings.finish}"))
    if can_end and settings.stop != "count":
        parts.append(say(f"setting-stop-{settings.stop}"))
    if can_end or settings.alpha:
        parts.append(say("setting-alpha", value=number(settings.alpha)))
    parts += constraints.named(voice, run)
    if settings.rules:
        parts.append(rules(say, run.settings.rules))
    return say("settings", list=joined(parts, say("between-numbers")))


def stated(voice: Voice, settings: BeamSettings) -> list[Phrase]:
    say = voice.say
    said = []
    if settings.min_length:
        said.append(say("slide-rule-min-length", n=settings.min_length))
    if settings.no_repeat_ngram:
        said.append(say("slide-rule-no-repeat", n=settings.no_repeat_ngram))
    said += constraints.stated(say, settings.constraints(conventions(voice.source)))
    for rule, value in settings.rules.items():
        said.append(say(f"slide-rule-{rule}", value=number(value)))
    return said


def cut_line(voice: Voice, moment: Moment, settings: BeamSettings, brief: bool) -> Phrase:
    say, room, width = voice.say, moment.step.room, settings.width
    refills = settings.finish == "refill"
    taken = len(moment.kept if refills else moment.survivors) + len(moment.held)
    empty_places = room - taken
    said = say("line-room" if empty_places else "line", n=room)
    if refills and moment.finished:
        said = say("line-refill", line=said)
    elif room < width:
        said = say("line-shrunk", line=said, width=width, finished=width - room)
    if brief or not empty_places:
        return said
    by_rules = len(moment.step.candidates) >= room and not moment.finished
    return say("line-pruned" if by_rules else "line-empty", line=said, n=empty_places)


def places_left(voice: Voice, moment: Moment, settings: BeamSettings) -> Phrase:
    say, width = voice.say, settings.width
    if settings.finish == "shrink":
        finished = len(moment.all_finished)
        return say("left-shrink", width=width, n=finished, left=width - finished)
    if settings.finish == "stay":
        return say("left-stay", width=width)
    if settings.stop == "count":
        return say("left-refill", width=width)
    return say("left-top" if settings.stop == "top" else "left-outlook", width=width)


def threshold(line: float, rule: Rule) -> str:
    """The line that `rule` drew: a probability for rpl, and a score for the others."""
    if rule != "rpl":
        return score(line)
    return probability(math.log(line), 4) if line else "0"


def failed_test(moment: Moment, candidate: Candidate, rule: Rule, places: int = 3) -> str:
    """The number that `rule` tested, beside its limit, as in "0.25 ≤ 0.255"."""
    if rule == "mc":
        siblings = [child for child in moment.step.candidates if child.parent is candidate.parent]
        place = siblings.index(candidate) + 1
        terms = [number(place), ">", number(moment.run.settings.rules[rule])]
    elif rule == "rpl":
        line = lines_at(moment.step)[rule]
        terms = [probability(candidate.choice.log, 4), "≤", threshold(line, rule)]
    else:
        line = lines_at(moment.step)[rule]
        terms = [score(candidate.score, places), "≤", score(line, places)]
    return "\N{NO-BREAK SPACE}".join(terms)


def why_pruned(voice: Voice, moment: Moment, rule: Rule, places: int = 3) -> list[Phrase]:
    """The test that the first of those which a threshold drops has failed."""
    if rule == "mc":
        return []
    dropped = moment.step.having(rule)
    test = failed_test(moment, dropped[0], rule, places)
    return [voice.say("pruned-because", test=test, n=len(dropped))]


def working(voice: Voice, moment: Moment, rule: Rule, places: int = 3) -> Phrase:
    """How `rule` drew its line at this step, and what fell below it."""
    say = voice.say
    said = _how_it_is_drawn(voice, moment, rule, places)
    if dropped := moment.step.having(rule):
        said.append(say("working-drops", who=voice.few(dropped), n=len(dropped)))
        said += why_pruned(voice, moment, rule, places)
    else:
        said.append(say("working-nothing-more" if moment.dropped else "working-nothing"))
    return joined(said)


def _how_it_is_drawn(voice: Voice, moment: Moment, rule: Rule, places: int) -> list[Phrase]:
    say, beam = voice.say, moment.step.beam
    value = moment.run.settings.rules[rule]
    if rule == "mc":
        return [say("working-mc", n=int(value))]
    exact_line = lines_at(moment.step)[rule]
    if rule == "rpl":
        highest = probability(max(candidate.choice.log for candidate in beam), 4)
        line = threshold(exact_line, rule)
        return [say("working-rpl", value=number(value), highest=highest, line=line)]
    best = beam[0].score
    line = score(exact_line, places)
    said = [say(f"working-{rule}", value=number(value), best=score(best, places), line=line)]
    by_hand = rounded(best, places) / value if rule == "rp" else rounded(best, places) - value
    if score(by_hand, places) != line:
        said.append(say("working-rounded", best=score(best, places + 2)))
    return said


def stopped(voice: Voice, run: Run, settings: BeamSettings, places: int) -> Phrase:
    say, trace = voice.say, run.trace
    match trace.ending:
        case "limit":
            return say("stop-limit", n=settings.steps)
        case "enough-finished" if settings.finish == "stay":
            return say("stop-beam-finished")
        case "enough-finished":
            finished = [result for result in trace.pool if result.finished]
            message = "stop-top" if settings.stop == "top" else "stop-enough"
            return say(message, width=run.width, n=len(finished))
        case "no-hope":
            outlook = trace.steps[-1].outlook
            assert outlook
            return comparison(voice, run, outlook, places)
        case "dead-ends":
            message = "stop-blocked" if trace.blocked else "stop-dead-ends"
            return say(message, who=voice.few(trace.dead_ends))
        case "all-finished":
            return say("stop-all-finished")
    assert_never(trace.ending)
