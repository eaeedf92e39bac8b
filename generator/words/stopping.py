"""Why a search stops or goes on, with the arithmetic of its rule."""

from typing import assert_never

from ..analysis.run import Run
from ..search.candidate import normalised
from ..search.trace import Outlook
from .numbers import number, rounded, score
from .phrase import Phrase, joined
from .voice import Voice


def comparison(voice: Voice, run: Run, outlook: Outlook, places: int = 3) -> Phrase:
    say, hope, last = voice.say, outlook.hope, outlook.results[-1]
    at_limit = hope.length == run.settings.steps
    shown = score(hope.score, places)
    said = [
        say(
            "outlook-limit" if at_limit else "outlook-now",
            who=voice.name(hope.candidate),
            score=score(hope.candidate.score, places),
            length=hope.length,
            alpha=number(hope.alpha),
            hope=shown,
        ),
        say(
            "outlook-goes-on" if outlook.goes_on else "outlook-stops",
            width=run.width,
            who=voice.name(last.candidate),
            final=score(last.score, places),
        ),
    ]
    by_hand = normalised(rounded(hope.candidate.score, places), hope.length, hope.alpha)
    alike = outlook.goes_on and shown == score(last.score, places)
    return joined(said + [say("outlook-rounded")] * (alike or score(by_hand, places) != shown))


def stopped(voice: Voice, run: Run, places: int = 3) -> Phrase:
    say, trace = voice.say, run.trace
    finished = sum(result.finished for result in trace.pool)
    match trace.ending:
        case "limit":
            return say("stop-limit", n=run.settings.steps)
        case "enough-finished" if run.settings.finish == "stay":
            return say("stop-beam-finished")
        case "enough-finished":
            id = "stop-top" if run.settings.stop == "top" else "stop-enough"
            return say(id, width=run.width, n=finished)
        case "no-hope":
            outlook = trace.steps[-1].outlook
            assert outlook
            return comparison(voice, run, outlook, places)
        case "dead-ends":
            id = "stop-blocked" if trace.blocked else "stop-dead-ends"
            return say(id, who=voice.few(trace.dead_ends))
        case "all-finished":
            return say("stop-all-finished")
    assert_never(trace.ending)
