"""How many candidates a step makes, and how many meet each fate."""

from ..analysis.moment import Moment
from .phrase import Phrase
from .voice import Voice


def tally(voice: Voice, moment: Moment) -> Phrase:
    say = voice.say
    made = len(moment.step.candidates)
    counts = {
        "tally-kept": len(moment.kept),
        "tally-finished": len(moment.finished),
        "tally-pruned": moment.dropped,
        "tally-cut": moment.cut,
    }
    fates = say.series([say(message, n=count) for message, count in counts.items() if count])
    if moment.number == 1:
        return say("tally-start", n=made, fates=fates)
    return say("tally", parents=moment.step.fan_out, n=made, fates=fates)
