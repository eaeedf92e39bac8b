"""The parts of a frame's page: its figure, its table of sums, and its question."""

from collections.abc import Sequence

from ...analysis.moment import Moment
from ...figures.shapes import PHONE_WIDTH
from ...figures.trees import Tree
from ...parts import listing
from ...parts.blocks import StepQuestion
from ...parts.grid import Grid, GridLine, column
from ...words.fates import fate_word
from ...words.phrase import Text, joined, linked, styled
from ...words.spelling import GAP
from ...words.voice import Voice
from . import flow, grid
from .lines import leader, lined_up, namer_at, telling_ways
from .naming import chance
from .texts import EMPTY, Prefix, Way, ties
from .witnesses import forward, likeliest_path

FIRST_COLUMNS = 16  # of the grid, on the page of step 0
MOST_ENTRIES = 8  # of a frame, under a question


def picture(voice: Voice, moment: Moment, title: str) -> Tree:
    if not moment.number:
        return _first_frames(voice, title)
    narrow = flow.Flow(voice, moment, PHONE_WIDTH)
    wide = flow.Flow(voice, moment, flow.BESIDE if narrow.is_brief else flow.WIDE)
    return Tree(wide.figure(title), narrow.figure(title), leaves_room=narrow.is_brief)


def _first_frames(voice: Voice, title: str) -> Tree:
    path = likeliest_path(voice.source).tokens
    columns = grid.columns_of(voice, path, range(1, len(path) + 1))[:FIRST_COLUMNS]
    wide = grid.grid(voice, columns, flow.BESIDE)._replace(title=title)
    narrow = grid.grid(voice, columns, PHONE_WIDTH)._replace(title=title)
    return Tree(wide, narrow, leaves_room=True)


def worked(ways: Sequence[Way], total: float) -> str:
    """As in "0.54 × 0.40 + 0.38 × 0.40 = 0.368". A line can break only between the products."""
    if not ways:
        return chance(total)
    products = [
        f"{chance(way.held)}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{chance(way.log)}" for way in ways
    ]
    return " +\N{NO-BREAK SPACE}".join(products) + f" =\N{NO-BREAK SPACE}{chance(total)}"


def two_sums(voice: Voice, prefix: Prefix) -> tuple[str, str]:
    """Of its paths that end in a blank, and of the others, each with its arithmetic."""
    blank = voice.source.blank
    by_blank = [way for way in prefix.ways if way.token == blank]
    by_token = [way for way in prefix.ways if way.token != blank]
    return worked(by_blank, prefix.in_blank), worked(by_token, prefix.in_token)


def sums(voice: Voice, moment: Moment) -> Grid:
    say, step = voice.say, moment.step
    namer = namer_at(voice, moment)
    shown = lined_up(step)
    lines = []
    for prefix in shown:
        fate = "kept" if prefix is EMPTY else step.fate(prefix)
        total = styled("strong", chance(prefix.score))
        cells = [namer(prefix.tokens), *two_sums(voice, prefix), total, fate_word(say, fate)]
        lines.append(GridLine(cells, "row" if fate == "kept" else "beyond"))
    columns = [
        column(say, "speech-column-text", "text"),
        column(say, "speech-column-blank"),
        column(say, "speech-column-token"),
        column(say, "speech-column-total"),
        column(say, "column-fate", "name"),
    ]
    if not moment.number:
        return Grid("sums", columns, lines, say("ranking-start"))
    row = voice.source.rows[moment.number - 1]
    frame = linked(say("context-frame", frame=str(moment.number)), voice.to.row(row.number))
    notes: list[Text] = [say("speech-sums-note", frame=frame)]
    if unlisted := step.nodes - len(shown):
        notes.append(say("speech-unlisted", n=unlisted))
    if any(telling_ways(prefix) != list(prefix.ways) for prefix in shown[: flow.MOST_CANDIDATES]):
        notes.append(say("speech-faint-ways"))
    if any(GAP in namer.label(prefix.tokens) for prefix in shown):
        notes.append(say("speech-abridged"))
    caption = say("speech-after-frame", frame=moment.number)
    return Grid("sums", columns, lines, caption, [joined(notes)])


def question(voice: Voice, moment: Moment, following: Moment | None) -> StepQuestion:
    if following is None:
        return _last_question(voice, moment)
    say, number = voice.say, following.number
    best = leader(following.step)
    in_blank, in_token = two_sums(voice, best)
    who = namer_at(voice, following).said(best.tokens)
    reply = say("speech-reply", who=who, blank=in_blank, token=in_token, p=chance(best.score))
    message = "speech-question" if number == moment.number + 1 else "speech-question-later"
    frame = listing.tops(voice, [voice.source.rows[number - 1]], MOST_ENTRIES, 3)
    return StepQuestion(say(message, frame=number), without_logarithms(voice, frame), reply)


def without_logarithms(voice: Voice, rows: listing.Listing) -> listing.Listing:
    """This search is worked out in probabilities."""
    lines = [
        row._replace(entries=[entry._replace(aside="") for entry in row.entries])
        for row in rows.lines
    ]
    return rows._replace(lines=lines, right=voice.say("speech-entries"))


def _last_question(voice: Voice, moment: Moment) -> StepQuestion:
    say, run = voice.say, moment.run
    if run.last < run.settings.steps:
        return StepQuestion(say("speech-question-stuck"), None, say("speech-reply-stuck"))
    seen = run.answer.score
    whole = forward(run.source, run.answer.tokens)
    if ties(seen, whole):
        reply = say("speech-reply-all")
    elif chance(seen, 3) == chance(whole, 3):
        reply = say("speech-reply-nearly")
    else:
        reply = say("speech-reply-part", seen=chance(seen, 3), whole=chance(whole, 3))
    return StepQuestion(say("speech-question-last"), None, reply)
