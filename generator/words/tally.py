"""How many candidates a step makes, and how many meet each fate."""

from collections import Counter
from collections.abc import Iterable

from ..analysis.moment import Moment
from ..search.trace import Group
from .phrase import Phrase
from .voice import Voice


def tally(voice: Voice, moment: Moment, groups: Iterable[Group]) -> Phrase:
    say = voice.say
    new = [entry for group in groups for entry in group.entries if not entry.is_carried]
    counts = Counter("pruned" if entry.is_pruned else entry.fate for entry in new)
    in_order = [fate for fate in ("kept", "finished", "pruned", "cut") if counts[fate]]
    fates = say.clauses([say(f"tally-{fate}", n=counts[fate]) for fate in in_order])
    if moment.number == 1:
        return say("tally-start", n=len(new), fates=fates)
    parents = {entry.candidate.parent for entry in new}
    return say("tally", parents=len(parents), n=len(new), fates=fates)
