"""The question under a step, and the worksheet. Both give each group's sequences and penalties."""

from collections import Counter
from collections.abc import Sequence

from ...analysis.moment import Moment
from ...figures.selection import voice_at
from ...parts import listing
from ...parts.blocks import StepQuestion
from ...parts.listing import Listing
from ...parts.worksheet import Blank, Worksheet
from ...story.event import told
from ...story.questions import MOST_ROWS_ASKED, blocks_and_ties, who_survives
from ...words import about
from ...words.numbers import number, score
from ...words.phrase import Text, joined
from ...words.voice import Voice
from ...worksheets.precision import precision
from ..beam.instructions import blocking
from .decoder import Turn
from .events import of_the_penalties, rule
from .penalties import Penalties, penalty
from .settings import GroupSettings

SPARE_LINES = 2
HEADINGS = ("column-candidate", "column-score", "variety-column-penalty", "variety-column-sum")


def _parents(voice: Voice, moment: Moment, settings: GroupSettings, places: int = 3) -> Listing:
    """What the step extends. A row's top `width` tokens suffice, as no group takes more."""
    before, constraints = moment.before, moment.run.truth.constraints
    assert before
    blocked = Counter(entry.candidate.parent for entry in moment.step.blocked)
    count = max(listing.MOST_ENTRIES, settings.width + max(blocked.values(), default=0))
    lines = []
    for turn in (group.working(Turn) for group in moment.step.groups):
        rows = listing.after(voice, turn.parents, count, places, every_token=bool(constraints))
        if moment.number == 1:
            return rows  # every group begins with it
        for parent, line in zip(turn.parents, rows.lines, strict=True):
            so_far = number(penalty(before.step.entry(parent)) + 0)
            who = voice.say("variety-parent", group=turn.number, who=line.context, penalty=so_far)
            lines.append(line._replace(context=who))
    return rows._replace(lines=lines)


def question(
    voice: Voice, moment: Moment, following: Moment, settings: GroupSettings
) -> StepQuestion:
    say, run, step = voice.say, moment.run, following.number
    asked = say("variety-ask", step=step, value=number(settings.diversity))
    is_short = len(following.step.parents) <= MOST_ROWS_ASKED
    rows = _parents(voice_at(voice, moment), following, settings) if is_short else None
    then = voice_at(voice, following)
    reasons = told(then, run, of_the_penalties(following, settings.diversity))
    reply = who_survives(then, following, [*reasons, *blocks_and_ties(then, following)])
    see = say("reply-see", step=step, link=voice.to.step(run.name, step))
    return StepQuestion(asked, rows, joined([reply, see]))


def worksheet(voice: Voice, moments: Sequence[Moment], settings: GroupSettings) -> Worksheet:
    """Of one step: one in which the penalties change something, and not the first if possible."""

    def interest(moment: Moment) -> tuple[bool, bool]:
        groups = (Penalties(group, settings.diversity) for group in moment.step.groups)
        return any(group.displaced for group in groups), moment.number > 1

    say = voice.say
    moment = max(moments[1:], key=interest)
    places, slack = precision([moment], settings.group_width + 1, lambda *_: ())
    ranking = [say("variety-move-rank")]
    if slack:
        ranking.append(say("variety-move-slack", slack=score(slack, places)))
    moves: list[Text] = [
        say("variety-move-extend"),
        *blocking(voice, moment.run.truth.constraints, places),
        say("variety-move-penalty", value=number(settings.diversity)),
        joined(ranking),
        say("variety-move-keep"),
    ]
    headings = [say(message) for message in (*HEADINGS, "column-fate")]
    blanks = [
        Blank(
            "blank roomy",
            say("variety-group-room", number=group.working(Turn).number, n=group.room),
            headings,
            [[""] * len(headings)] * (group.room + SPARE_LINES),
        )
        for group in moment.step.groups
    ]
    task = [say("variety-task", step=moment.number), rule(voice, settings), *about.ends(voice)]
    return Worksheet(
        task=[joined(task), *about.pieces(voice)],
        moves=moves,
        rows=_parents(voice.among(moment.step.parents), moment, settings, places),
        blanks=blanks,
        hint=say("variety-hint"),
        places=places,
        only_step=moment.number,
    )
