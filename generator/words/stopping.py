"""The arithmetic by which a stopping rule decides whether a search goes on."""

from ..analysis.run import Run
from ..search.candidate import normalised
from ..search.trace import Outlook
from .numbers import number, rounded, score
from .phrase import Phrase, joined
from .voice import Voice


def comparison(voice: Voice, run: Run, outlook: Outlook, places: int = 3) -> Phrase:
    say, hope, to_beat = voice.say, outlook.hope, outlook.results[-1]
    shown_hope = score(hope.score, places)
    said = [
        say(
            "outlook-limit" if hope.length == run.settings.steps else "outlook-now",
            who=voice.name(hope.candidate),
            score=score(hope.candidate.score, places),
            length=hope.length,
            alpha=number(hope.alpha),
            hope=shown_hope,
        ),
        say(
            "outlook-goes-on" if outlook.goes_on else "outlook-stops",
            width=run.width,
            who=voice.name(to_beat.candidate),
            final=score(to_beat.score, places),
        ),
    ]
    by_hand = normalised(rounded(hope.candidate.score, places), hope.length, hope.alpha)
    looks_like_a_tie = outlook.goes_on and shown_hope == score(to_beat.score, places)
    if looks_like_a_tie or score(by_hand, places) != shown_hope:
        said.append(say("outlook-rounded"))
    return joined(said)
