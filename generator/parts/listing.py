"""Some rows of a source, with a bar behind each token: on a worksheet, or under a question."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..search.candidate import Candidate
from ..source import Row, top_entries
from ..words import about
from ..words.numbers import probability, score
from ..words.phrase import Phrase, Text
from ..words.voice import Voice

MOST_ENTRIES = 8


class ListedToken(NamedTuple):
    token: Text
    value: str
    aside: str
    bar: int  # its probability, in percent


class ListedRow(NamedTuple):
    number: int
    context: Text
    entries: Sequence[ListedToken]
    more: Text = ""  # what the entries leave out
    uses: Text = ""  # links to the steps that use it


class Listing(NamedTuple):
    left: Phrase  # the headings of its two columns
    right: Phrase
    lines: Sequence[ListedRow]
    anchors: bool = False
    holds_probabilities: bool = True


def bar(voice: Voice, log: float) -> int:
    """Weights have no ceiling, so they get no bar."""
    return 0 if voice.weights else round(100 * math.exp(min(log, 0)))


def context_heading(voice: Voice) -> Phrase:
    return voice.say("column-at" if voice.source.match == "position" else "column-after")


def _entries_heading(voice: Voice) -> Phrase:
    return voice.say("entries-weights" if voice.weights else "entries-probabilities")


def _top(
    voice: Voice,
    context: Text,
    row: Row | None,
    count: int,
    places: int,
    always: Collection[str] = (),
) -> ListedRow:
    if row is None or not row.choices:
        return ListedRow(0, context, (), voice.say("nothing-follows"))
    shown = top_entries(row, count)
    if always:
        shown = [choice for choice in row.choices if choice.token in always or choice in shown]
    entries = [
        ListedToken(
            token=voice.names.token(choice.token),
            value=probability(choice.log, 4),
            aside=score(choice.log, places),
            bar=bar(voice, choice.log),
        )
        for choice in shown
    ]
    left_out = len(row.choices) - len(entries)
    message = "entries-others" if always else "entries-more"
    more = voice.say(message, n=left_out) if left_out else ""
    return ListedRow(row.number, context, entries, more)


def tops(voice: Voice, rows: Iterable[Row], count: int, places: int) -> Listing:
    """The `count` likeliest tokens of each row, with their logarithms."""
    lines = [_top(voice, about.context(voice, row), row, count, places) for row in rows]
    return Listing(context_heading(voice), _entries_heading(voice), lines)


def after(
    voice: Voice,
    beam: Iterable[Candidate],
    count: int = MOST_ENTRIES,
    places: int = 3,
    every_token: bool = False,
    always: Collection[str] = (),
) -> Listing:
    """Each sequence of a beam with its score, and the top of its row.

    With `every_token`, no sequence is abridged, and the pieces of its words can be counted. The
    tokens in `always` are listed even if they are not near the top.
    """
    lines = []
    for sequence in beam:
        name = voice.name(sequence)
        if every_token and sequence.tokens:
            name = voice.names.jointed(sequence.tokens)
        who = voice.say("with-score", who=name, score=score(sequence.score, places))
        lines.append(_top(voice, who, voice.source.row(sequence.tokens), count, places, always))
    return Listing(voice.say("column-in-beam"), _entries_heading(voice), lines)


def plain(voice: Voice, rows: Iterable[Row]) -> Listing:
    """Whole rows, with no logarithms."""
    lines = []
    for row in rows:
        entries = [
            ListedToken(
                token=voice.names.token(choice.token),
                value=probability(choice.log, 4),
                aside="",
                bar=bar(voice, choice.log),
            )
            for choice in row.choices
        ]
        lines.append(ListedRow(row.number, about.context(voice, row), entries))
    return Listing(context_heading(voice), voice.say("entries-plain"), lines)
