"""A source's rows: on its data page, in prose, on a worksheet and under a question."""

import math
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from ..analysis.lesson import Lesson
from ..exercises.worksheet import MOST_ENTRIES, top_entries
from ..mistake import printable
from ..search.candidate import Candidate
from ..source import Row
from ..words import about
from ..words.numbers import number, probability, score, written
from ..words.phrase import Phrase, Text, joined, linked
from ..words.voice import Voice

MOST_BOXED = 20_000  # entries; a browser cannot lay out a box for each of a million
MOST_ROWS, MOST_ENTRIES_IN_ALL = 60_000, 900_000  # past either, no page could hold them
LONGEST_TOKEN = 80
MOST_USES = 40
LEAST_REST = 0.0001


class Entry(NamedTuple):
    token: Text
    value: str
    aside: str
    bar: int  # its probability, in percent


class Line(NamedTuple):
    number: int
    context: Text
    entries: Sequence[Entry]
    more: Text = ""  # what the entries leave out
    uses: Text = ""


class Listing(NamedTuple):
    left: Phrase
    right: Phrase
    lines: Sequence[Line]
    anchors: bool = False


def _bar(voice: Voice, log: float | None) -> int:
    return 0 if log is None or voice.weights else round(100 * math.exp(min(log, 0)))


def _as_written(voice: Voice, row: Row) -> list[Entry]:
    logs, as_logs = row.logs, voice.source.values == "ln"
    return [
        Entry(
            voice.names.token(token),
            written(text),
            ""
            if token not in logs
            else probability(logs[token])
            if as_logs
            else score(logs[token]),
            _bar(voice, logs.get(token)),
        )
        for token, text in row.entries.items()
    ]


def _rest(voice: Voice, row: Row) -> Text:
    if not row.rest:
        return ""
    if row.rest < LEAST_REST:
        return voice.say("rest-under", p=number(LEAST_REST))
    return voice.say("rest", p=number(round(row.rest, 4)))


def _uses(voice: Voice, lesson: Lesson) -> dict[int, Text]:
    """For each row, the way back to the steps that use it."""
    found: dict[int, dict[str, Text]] = {}
    for run in lesson.runs:
        for step in run.trace.steps:
            for row in filter(None, (run.source.row(each.tokens) for each in step.parents)):
                links = found.setdefault(row.number, {})
                if len(links) < MOST_USES:
                    address = voice.to.step(run.name, step.number)
                    words = voice.say("run-step", run=printable(run.label), step=step.number)
                    links[address] = linked(words, address)
    semicolon = voice.say("semicolon")
    return {
        n: voice.say("used-at", steps=joined(each.values(), semicolon)) for n, each in found.items()
    }


def _left(voice: Voice) -> Phrase:
    return voice.say("column-at" if voice.source.match == "position" else "column-after")


def _flat(voice: Voice, row: Row, most: int | None = None) -> Text:
    """A row as one text, or its likeliest entries."""
    say, entries = voice.say, row.entries
    tokens = entries if most is None else nlargest(most, logs := row.logs, logs.__getitem__)
    listed = (
        f"{voice.spell.token(token)[: LONGEST_TOKEN if most else None]} {written(entries[token])}"
        for token in tokens
    )
    between, more = say.text("between-numbers"), len(entries) - len(tokens)
    rest = say("entries-more", n=more) if more else _rest(voice, row)
    return joined(filter(None, [between.join(listed), rest]), between)


def whole(voice: Voice, lesson: Lesson | None = None, boxed: bool = True) -> Listing:
    """Every row as its file has it. With a lesson, the rows have anchors and lead to its steps."""
    source, uses = voice.source, _uses(voice, lesson) if lesson and boxed else {}
    boxed &= sum(len(row.entries) for row in source.rows) <= MOST_BOXED

    def line(row: Row) -> Line:
        context, back = about.context(voice, row), uses.get(row.number, "")
        if boxed:
            return Line(row.number, context, _as_written(voice, row), _rest(voice, row), back)
        return Line(row.number, context, (), _flat(voice, row), back)

    heading = voice.say(f"entries-{source.values}" if boxed else "entries-plain")
    return Listing(_left(voice), heading, list(map(line, source.rows)), lesson is not None)


def ever_shorter(voice: Voice, lesson: Lesson) -> Iterator[tuple[Listing, list[Phrase]]]:
    """The table for its own page, and then less and less of it. The rows that runs use all stay."""
    source, say = voice.source, voice.say
    rows = source.rows
    if len(rows) <= MOST_ROWS and sum(len(row.entries) for row in rows) <= MOST_ENTRIES_IN_ALL:
        yield from ((whole(voice, lesson, boxed), []) for boxed in (True, False))
    steps = [step for run in lesson.runs for step in run.trace.steps]
    before = [each.tokens for step in steps for each in (*step.parents, *step.dead_ends)]
    before += [
        d.sequence.tokens[:-1] for run in lesson.sampled for s in run.samples for d in s.draws
    ]
    used = set(filter(None, map(source.row, before)))
    for first, most in ((MOST_ROWS, 2 * MOST_ENTRIES), (2000, MOST_ENTRIES), (0, 2), (0, 0)):
        if first >= len(rows) or first < MOST_ROWS:
            shown = sorted(used.union(rows[:first]), key=lambda row: row.number)
            lines = [
                Line(
                    row.number,
                    about.context(voice, row) if most > 2 else str(about.context(voice, row))[-40:],
                    (),
                    _flat(voice, row, most) if most else "",
                )
                for row in shown
            ]
            note = say("data-abridged", n=len(rows), shown=len(shown), link="table.json")
            yield Listing(_left(voice), say("entries-plain"), lines, True), [note]


def _top(voice: Voice, context: Text, row: Row | None, count: int, places: int) -> Line:
    if row is None or not row.choices:
        return Line(0, context, (), voice.say("nothing-follows"))
    entries = [
        Entry(voice.names.token(token), probability(log, 4), score(log, places), _bar(voice, log))
        for token, log, *_ in top_entries(row, count)
    ]
    more = len(row.choices) - len(entries)
    return Line(row.number, context, entries, voice.say("entries-more", n=more) if more else "")


def _heading(voice: Voice) -> Phrase:
    return voice.say("entries-weights" if voice.weights else "entries-probabilities")


def tops(voice: Voice, rows: Iterable[Row], count: int, places: int) -> Listing:
    lines = [_top(voice, about.context(voice, row), row, count, places) for row in rows]
    return Listing(_left(voice), _heading(voice), lines)


def after(
    voice: Voice, beam: Iterable[Candidate], count: int = MOST_ENTRIES, places: int = 3
) -> Listing:
    """Each sequence of a beam with its score, and the top of its row."""
    lines = [
        _top(
            voice,
            voice.say("with-score", who=voice.name(each), score=score(each.score, places)),
            voice.source.row(each.tokens),
            count,
            places,
        )
        for each in beam
    ]
    return Listing(voice.say("column-in-beam"), _heading(voice), lines)


def plain(voice: Voice, rows: Iterable[Row]) -> Listing:
    """Whole rows, with no logarithms."""
    lines = [
        Line(
            row.number,
            about.context(voice, row),
            [
                Entry(voice.names.token(t), probability(log, 4), "", _bar(voice, log))
                for t, log, *_ in row.choices
            ],
        )
        for row in rows
    ]
    return Listing(_left(voice), voice.say("entries-plain"), lines)
