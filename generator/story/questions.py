"""The question at the foot of a search's step, and its answer with the reasons."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..analysis.moment import Moment
from ..figures.selection import voice_at
from ..parts import listing
from ..parts.blocks import StepQuestion
from ..words import constraints
from ..words.numbers import addition, rounds_oddly, score
from ..words.phrase import Phrase, Text, joined
from ..words.voice import Voice
from .events import RecordedFill

if TYPE_CHECKING:
    from ..methods.search import Search

MOST_ROWS_ASKED = 8
MOST_ANSWERED = 8


def question(
    voice: Voice, moment: Moment, following: Moment | None, search: "Search"
) -> StepQuestion:
    say, run = voice.say, moment.run
    now = voice_at(voice, moment)
    if following is None:
        return StepQuestion(say("ask-stop", step=moment.number + 1), None, search.stopped(now, run))
    if following.cuts_only_unrecorded and not following.has_contest:
        asked = say("ask-scores", n=len(following.survivors), step=following.number)
    elif moment.number:
        asked = say("ask", n=len(moment.kept), width=run.width, step=following.number)
    else:
        asked = say("ask-start", width=run.width)
    rows = listing.after(now, moment.kept) if len(moment.kept) <= MOST_ROWS_ASKED else None
    then = voice_at(voice, following)
    see = say("reply-see", step=following.number, link=voice.to.step(run.name, following.number))
    reply = who_survives(then, following, search.reasons(then, following))
    return StepQuestion(asked, rows, joined([reply, see]))


def who_survives(voice: Voice, moment: Moment, reasons: Sequence[Phrase]) -> Phrase:
    say, survivors = voice.say, moment.survivors[:MOST_ANSWERED]
    named: list[Text] = [
        say(
            "reply-finished" if survivor in moment.finished else "reply-kept",
            who=voice.name(survivor),
            sum=addition(survivor),
            score=score(survivor.score),
        )
        for survivor in survivors
    ]
    if len(survivors) < len(moment.survivors):
        named.append(say("list-more", n=len(moment.survivors) - len(survivors)))
    said = [say("reply", who=say.series(named)), *reasons]
    if any(rounds_oddly(survivor) for survivor in survivors):
        said.append(say("rounding"))
    return joined(said)


def room(voice: Voice, moment: Moment) -> list[Phrase]:
    """The reason that the number of places gives."""
    step = moment.step
    if moment.cut or step.because("refilled"):
        return [voice.say("reason-cut", n=len(step.candidates), room=step.room)]
    if moment.dropped:
        return []
    if moment.cuts_only_unrecorded:
        return [RecordedFill(len(step.candidates)).sentences(voice, moment.run)]
    return [voice.say("reason-all", n=len(step.candidates))]


def blocks_and_ties(voice: Voice, moment: Moment) -> list[Phrase]:
    said = []
    if moment.step.blocked:
        said.append(constraints.blocked(voice, moment.run, moment.step.blocked))
    if moment.tie_at_cut:
        winner, loser = moment.tie_at_cut
        said.append(voice.say("reason-tie", first=voice.name(winner), second=voice.name(loser)))
    return said
