"""A worksheet's task, and every rule that its key uses."""

import math

from ..words import about
from ..words.numbers import number, score
from ..words.phrase import Phrase, joined
from ..words.voice import Voice
from .worksheet import Worksheet


def task(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, run = voice.say, sheet.run
    if not sheet.excerpt:
        first = say("task", width=run.width, n=run.settings.steps)
        return [joined([first, about.lookup(voice)])]
    first = say("task-excerpt", width=run.width, step=sheet.excerpt.number)
    return [joined([first, *about.ends(voice)]), *about.pieces(voice)]


def moves(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, (places, slack) = voice.say, sheet.precision
    extend = [say("move-extend" if sheet.excerpt else "move-start")]
    rank = [say("move-rank-slack", slack=score(slack, places)) if slack else say("move-rank")]
    if not sheet.every_candidate:
        rank.append(say("move-best-few"))
    if mc := sheet.run.settings.mc:
        rank.append(say("move-mc", n=mc))
    found = [joined(extend), joined(rank), _keep(voice, sheet), *_thresholds(voice, sheet)]
    return found if sheet.excerpt else [*found, *_ending(voice, sheet)]


def _keep(voice: Voice, sheet: Worksheet) -> Phrase:
    say, run = voice.say, sheet.run
    if not voice.source.end:
        return say("move-keep", n=run.width)
    if run.settings.finish == "refill":
        return say("move-keep-refill", n=run.width)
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
    return [joined(said + [say("move-thresholds-slack", slack=score(slack, places))] * bool(slack))]


def _ending(voice: Voice, sheet: Worksheet) -> list[Phrase]:
    say, run, optimum = voice.say, sheet.run, sheet.run.truth.optimum
    stop = [say("move-stop-ends", n=run.width) if voice.source.end else say("move-stop")]
    if optimum and optimum.dead_end:
        stop.append(say("move-dead-ends"))
    final = [say("move-results-ends", n=run.width) if voice.source.end else say("move-results")]
    if alpha := run.settings.alpha:
        final.append(
            say("move-alpha-ends" if voice.source.end else "move-alpha", alpha=number(alpha))
        )
    else:
        final.append(say("move-by-score"))
    return [joined(stop), joined(final)]


def fates(voice: Voice, sheet: Worksheet) -> Phrase:
    outcomes = ["kept", *["finished"] * bool(voice.source.end), "cut"]
    words = [voice.say(f"fate-{each}") for each in outcomes]
    every = [*words, *sheet.run.settings.rules]
    return voice.say("sheet-fates", fates=voice.say.series(every, either=True))
