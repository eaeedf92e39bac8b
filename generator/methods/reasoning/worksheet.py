"""A worksheet for one step of a judged beam."""

from collections.abc import Sequence
from itertools import pairwise

from ...analysis.moment import Moment
from ...parts import listing
from ...parts.listing import ListedRow, ListedToken, Listing
from ...parts.worksheet import Blank, Worksheet
from ...search.exact import tie
from ...words import about
from ...words.numbers import number, score
from ...words.phrase import Text, joined
from ...words.voice import Voice
from ...worksheets.precision import FEWEST_PLACES, MOST_PLACES, Paper
from .events import Overrules, headlines, value_of

SPARE_LINES = 2
HEADINGS = ("column-candidate", "reasoning-column-value", "column-score", "column-fate")


def parents(voice: Voice, moment: Moment, places: int = 3) -> Listing:
    """Each parent's best children, in the order of its row. Blocked tokens are left out."""
    say = voice.say
    (group,) = moment.step.groups
    most = max(listing.MOST_ENTRIES, group.room + SPARE_LINES)
    lines = []
    for parent in moment.step.parents:
        children = [entry for entry in group.entries if entry.candidate.parent is parent]
        entries = [
            ListedToken(
                token=voice.names.token(entry.candidate.token),
                value=number(value_of(entry)),
                aside=score(entry.candidate.choice.log, places),
                bar=0,
            )
            for entry in sorted(children[:most], key=lambda entry: entry.candidate.id)
        ]
        who = say("with-score", who=voice.name(parent), score=score(parent.score, places))
        more = say("entries-others", n=len(children) - most) if len(children) > most else ""
        lines.append(ListedRow(0, who, entries, more))
    return Listing(say("column-in-beam"), say("reasoning-entries"), lines)


def _places(moment: Moment) -> int:
    """So many decimals that a student's sums break each tie of the judge as the key does."""
    (group,) = moment.step.groups
    decided_by_score = [
        (first.candidate, second.candidate)
        for first, second in pairwise(group.entries[: group.room + SPARE_LINES + 1])
        if value_of(first) == value_of(second) and not tie(first.candidate, second.candidate)
    ]
    for places in range(FEWEST_PLACES, MOST_PLACES):
        paper = Paper(moment.number, places)
        gaps = (paper.score(first) - paper.score(second) for first, second in decided_by_score)
        if all(gap > 2.5 * 10**-places for gap in gaps):
            return places
    return MOST_PLACES


def worksheet(voice: Voice, moments: Sequence[Moment]) -> Worksheet:
    """Of a step in which the judge overrules the model, if there is one."""

    def interest(moment: Moment) -> tuple[bool, int]:
        return isinstance(headlines(moment)[0], Overrules), moment.cut

    say = voice.say
    moment = max(moments[1:], key=interest)
    room = moment.step.room
    places = _places(moment)
    slack = score(2 * 10**-places, places)
    moves: list[Text] = [
        say("move-extend"),
        say("reasoning-move-rank", slack=slack),
        say("move-keep", n=room),
    ]
    headings = [say(message) for message in HEADINGS]
    lines = [[""] * len(headings)] * min(room + SPARE_LINES, len(moment.step.candidates))
    task = [say("reasoning-task", step=moment.number), *about.ends(voice)]
    return Worksheet(
        task=[joined(task), *about.pieces(voice)],
        moves=moves,
        rows=parents(voice.among(moment.step.parents), moment, places),
        blanks=[Blank("blank roomy", say("step", step=moment.number), headings, lines)],
        hint=say("reasoning-hint"),
        places=places,
        only_step=moment.number,
    )
