"""A worksheet for one step of the banks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...analysis.moment import Moment
from ...parts import listing
from ...parts.listing import Listing
from ...parts.worksheet import Blank, Worksheet
from ...source import has_ends
from ...words import about
from ...words.numbers import score
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from ...worksheets.precision import precision
from ..beam.instructions import blocking
from .events import falling_back, required_in, rule

SPARE_LINES = 1
HEADINGS = ("column-candidate", "column-sum", "column-score", "column-fate")


def parents(voice: Voice, moment: Moment, places: int = 3) -> Listing:
    """What the step extends, with every token that could survive in some bank."""
    run = moment.run
    awaited = required_in(run).awaited
    blocked = Counter(entry.candidate.parent for entry in moment.step.blocked)
    needed = run.width + SPARE_LINES + len(awaited) + max(blocked.values(), default=0)
    count = max(listing.MOST_ENTRIES, needed)
    return listing.after(voice, moment.step.parents, count, places, True, always=awaited)


def _phrases(voice: Voice, moment: Moment) -> Phrase:
    """On a real model a word can be several tokens, and a student has to count them."""
    phrases = required_in(moment.run).phrases
    listed = joined(map(voice.names.jointed, phrases), voice.say("semicolon"))
    message = "steering-move-bank" if max(map(len, phrases)) > 1 else "steering-move-bank-words"
    return voice.say(message, phrases=listed)


def worksheet(voice: Voice, moments: Sequence[Moment]) -> Worksheet:
    """Of a step in which a phrase is broken off, or else in which many banks cut something."""

    def interest(moment: Moment) -> tuple[bool, bool, int]:
        cutting = [group for group in moment.step.groups if len(group.entries) > group.room]
        return bool(falling_back(moment)), len(moment.step.groups) > 1, len(cutting)

    say = voice.say
    moment = max(moments[1:], key=interest)
    run = moment.run
    places, slack = precision([moment], run.width + SPARE_LINES, lambda *_: ())
    ranking = say("move-rank-banks")
    if slack:
        ranking = joined([ranking, say("variety-move-slack", slack=score(slack, places))])
    constraints = run.truth.constraints
    if not has_ends(run.source):  # then the required phrases block nothing
        others = tuple(rule for rule in constraints.rules if rule is not required_in(run))
        constraints = replace(constraints, rules=others)
    moves: list[Text] = [
        say("move-extend"),
        *blocking(voice, constraints, places),
        _phrases(voice, moment),
        ranking,
        say("steering-move-keep"),
    ]
    headings = [say(message) for message in HEADINGS]
    blanks = [
        Blank(
            "blank roomy",
            say("steering-bank-room", number=group.label, n=group.room),
            headings,
            [[""] * len(headings)] * (group.room + SPARE_LINES),
        )
        for group in moment.step.groups
    ]
    task = [say("steering-task", step=moment.number), rule(voice, run), *about.ends(voice)]
    return Worksheet(
        task=[joined(task), *about.pieces(voice)],
        moves=moves,
        rows=parents(voice.among(moment.step.parents), moment, places),
        blanks=blanks,
        hint=say("steering-hint"),
        places=places,
        only_step=moment.number,
    )
