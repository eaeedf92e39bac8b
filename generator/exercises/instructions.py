"""A worksheet's task, and every rule that its key uses."""

import math

from ..source import has_ends
from ..words import about
from ..words.numbers import number, score
from ..words.phrase import Phrase, Text, joined
from ..words.voice import Voice
from .worksheet import Worksheet


def task(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, run = voice.say, sheet.run
    if not sheet.excerpt:
        first = say("task", width=run.width, n=run.settings.steps)
        return [joined([first, about.lookup(voice)])]
    first = say("task-excerpt", width=run.width, step=sheet.excerpt.number)
    said = [first, *about.ends(voice)]
    if carried := sheet.excerpt.step.carried:
        places = sheet.precision.places
        named = [
            say("with-score", who=voice.names.whole(each.tokens), score=score(each.score, places))
            for each in carried
        ]
        said.append(say("task-carried", who=joined(named, say("semicolon"))))
    return [joined(said), *about.pieces(voice)]


def moves(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, (places, slack) = voice.say, sheet.precision
    extend = [say("move-extend" if sheet.excerpt else "move-start")]
    rank = [say("move-rank-slack", slack=score(slack, places)) if slack else say("move-rank")]
    if _stays(sheet):
        rank.append(say("move-carry"))
    if not sheet.every_candidate:
        rank.append(say("move-best-few"))
    if mc := sheet.run.settings.mc:
        rank.append(say("move-mc", n=mc))
    found = [joined(extend), *_block(voice, sheet), joined(rank), _keep(voice, sheet)]
    found += _thresholds(voice, sheet)
    return found if sheet.excerpt else [*found, *_ending(voice, sheet)]


def _stays(sheet: Worksheet) -> bool:
    return sheet.run.settings.finish == "stay" and has_ends(sheet.run.source)


def _block(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, given, tests = voice.say, sheet.run.truth.constraints, list[Text]()
    if sheet.excerpt:  # its sequences may be abridged, so a repeat could not be seen
        blocked = [voice.names.whole(each.candidate.tokens) for each in sheet.excerpt.step.blocked]
        tests += [say.series(blocked)] if blocked else []
    else:
        tests += [say("test-min-length", n=given.min_length)] if given.min_length else []
        tests += [say("test-no-repeat", n=given.ngram)] if given.ngram else []
    if not tests:
        return []
    rest = say("move-rescale", n=sheet.precision.places) if given.rescales else say("move-drop")
    return [joined([say("move-block", tests=say.series(tests)), rest])]


def _keep(voice: Voice, sheet: Worksheet) -> Phrase:
    say, run = voice.say, sheet.run
    if not has_ends(voice.source):
        return say("move-keep", n=run.width)
    if run.settings.finish == "refill":
        return say("move-keep-refill", n=run.width)
    if _stays(sheet):
        return say("move-keep-stay", n=run.width)
    if not sheet.excerpt:
        return say("move-keep-shrink", n=run.width)
    room = sheet.excerpt.step.room
    return say("move-keep-room", n=room, finished=run.width - room)


def _thresholds(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, (places, slack) = voice.say, sheet.precision
    tests = [
        say(f"test-{rule}", value=number(value), log=score(-math.log(value), places))
        for rule, value in sheet.run.settings.rules.items()
        if rule != "mc"
    ]
    if not tests:
        return []
    said = [say("move-thresholds", tests=joined(tests, say("semicolon")))]
    said += [say("move-thresholds-stay")] * _stays(sheet)
    return [joined(said + [say("move-thresholds-slack", slack=score(slack, places))] * bool(slack))]


def _stop(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, given, (places, slack) = voice.say, sheet.run.settings, sheet.precision
    if not has_ends(voice.source):
        return [say("move-stop")]
    if _stays(sheet):
        return [say("move-stop-stay")]
    if given.stop in ("count", "top"):
        return [say("move-stop-top" if given.stop == "top" else "move-stop-ends", n=given.width)]
    at_limit = given.stop == "bound" and given.alpha > 0
    length = number(given.steps) if at_limit else say("move-this-step")
    said = say("move-stop-outlook", n=given.width, length=length, alpha=number(given.alpha))
    return [said, *[say("move-thresholds-slack", slack=score(slack, places))] * bool(slack)]


def _ending(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, run, optimum = voice.say, sheet.run, sheet.run.truth.optimum
    stop = _stop(voice, sheet)
    if optimum and optimum.dead_ends:
        stop.append(say("move-dead-ends"))
    final = [say("move-results-ends" if has_ends(voice.source) else "move-results")]
    if _stays(sheet):
        final.append(say("move-results-stay"))
    if alpha := run.settings.alpha:
        final.append(
            say("move-alpha-ends" if has_ends(voice.source) else "move-alpha", alpha=number(alpha))
        )
    else:
        final.append(say("move-by-score"))
    return [joined(stop), joined(final)]


def fates(voice: Voice, sheet: Worksheet) -> Phrase:
    outcomes = ["kept", *["finished"] * has_ends(voice.source), "cut"]
    outcomes += ["held", "ousted"] * _stays(sheet) + ["blocked"] * bool(sheet.run.truth.constraints)
    words = [voice.say(f"fate-{each}") for each in outcomes]
    every = [*words, *sheet.run.settings.rules]
    return voice.say("sheet-fates", fates=voice.say.series(every, either=True))
