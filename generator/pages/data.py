"""A lesson's data page, which lists its table as the file has it, and its table.json."""

from collections.abc import Iterator
from heapq import nlargest

from ..analysis.lesson import Lesson
from ..course.course import Chapter
from ..course.lessons import source_json
from ..mistake import printable
from ..parts.listing import ListedRow, ListedToken, Listing, bar, context_heading
from ..source import Row
from ..words import about
from ..words.numbers import number, probability, score, written
from ..words.phrase import Phrase, Text, joined, linked
from ..words.voice import Voice
from .output import Output, fits
from .signs import render_with_signs

MOST_BOXED = 20_000  # entries; a browser cannot lay out a box for each of a million
MOST_ROWS = 60_000  # past this or the next, no page could hold the table
MOST_ENTRIES_IN_ALL = 900_000
# Ever shorter forms of a large table: how many of its first rows, and how many entries of each.
ABRIDGEMENTS = ((MOST_ROWS, 16), (2000, 8), (0, 2), (0, 0))
LONGEST_TOKEN = 80
LONGEST_CONTEXT = 40  # letters, in the shortest forms
MOST_USES = 40
LEAST_REST = 0.0001


def write_data(output: Output, chapter: Chapter, lesson: Lesson) -> None:
    say = output.say
    voice = Voice.of(say, lesson.source, "")
    title = say.text("data-title", title=printable(lesson.source.title or chapter.fields.title))
    for rows, notes in _ever_shorter(voice, lesson):
        said = [*about.source(voice), *notes]
        body = render_with_signs(
            output.theme, voice, "data.html", title=title, about=said, rows=rows
        )
        if fits(body):
            break
    description = say.text("data-description", lesson=chapter.fields.title)
    output.page(f"{lesson.name}/data.html", chapter, title, description, body)
    output.file(f"{lesson.name}/table.json", source_json(lesson.source), "file-table")


def whole_table(voice: Voice, lesson: Lesson | None = None, boxed: bool = True) -> Listing:
    """With a lesson, the rows have anchors, and lead to its steps."""
    source = voice.source
    uses = _uses(voice, lesson) if lesson and boxed else {}
    boxed = boxed and sum(len(row.entries) for row in source.rows) <= MOST_BOXED
    lines = []
    for row in source.rows:
        entries = _boxes(voice, row) if boxed else []
        more = _rest(voice, row) if boxed else _as_text(voice, row)
        context = about.context(voice, row)
        lines.append(ListedRow(row.number, context, entries, more, uses.get(row.number, "")))
    heading = voice.say(f"entries-{source.values}" if boxed else "entries-plain")
    holds_probabilities = source.values == "probabilities"
    return Listing(context_heading(voice), heading, lines, lesson is not None, holds_probabilities)


def _boxes(voice: Voice, row: Row) -> list[ListedToken]:
    """Beside each number stands its logarithm, or its probability if it is a logarithm."""
    logs = row.logs
    boxes = []
    for token, text in row.entries.items():
        box = ListedToken(voice.names.token(token), written(text), aside="", bar=0)
        if token in logs:  # a token of probability 0 has no logarithm
            log = logs[token]
            aside = probability(log) if voice.source.values == "ln" else score(log)
            box = box._replace(aside=aside, bar=bar(voice, log))
        boxes.append(box)
    return boxes


def _rest(voice: Voice, row: Row) -> Text:
    """What the row leaves to tokens that it does not list."""
    if not row.rest:
        return ""
    if row.rest < LEAST_REST:
        return voice.say("rest-under", p=number(LEAST_REST))
    return voice.say("rest", p=number(round(row.rest, 4)))


def _as_text(voice: Voice, row: Row, most: int | None = None) -> Text:
    """A row as one text, or its `most` likeliest entries."""
    entries = row.entries
    if most is None:
        names = {token: voice.spell.token(token) for token in entries}
    else:
        logs = row.logs
        likeliest = nlargest(most, logs, key=lambda token: logs[token])
        names = {token: voice.spell.token(token)[:LONGEST_TOKEN] for token in likeliest}
    between = voice.say.text("between-numbers")
    listed = between.join(f"{name} {written(entries[token])}" for token, name in names.items())
    left_out = len(entries) - len(names)
    rest = voice.say("entries-more", n=left_out) if left_out else _rest(voice, row)
    return joined([part for part in (listed, rest) if part], between)


def _uses(voice: Voice, lesson: Lesson) -> dict[int, Text]:
    """For the number of each row, the way back to the steps that use it."""
    say = voice.say
    links_of: dict[int, dict[str, Text]] = {}
    for run in lesson.runs:
        for paged in run.paged[1:]:
            step = run.trace.steps[paged - 1]
            address = voice.to.step(run.name, step.number)
            link = linked(say("run-step", run=printable(run.label), step=step.number), address)
            for row in run.method.rows_read(run.source, step):
                links_of.setdefault(row.number, {})[address] = link
    return {
        row_number: say("used-at", steps=joined(list(links.values())[:MOST_USES], say("semicolon")))
        for row_number, links in links_of.items()
    }


def _rows_in_use(lesson: Lesson) -> set[Row]:
    rows: set[Row] = set()
    for run in lesson.every_run:
        for step in run.trace.steps:
            rows.update(run.method.rows_read(run.source, step))
    return rows


def _ever_shorter(voice: Voice, lesson: Lesson) -> Iterator[tuple[Listing, list[Phrase]]]:
    """The table, and then less and less of it, with a note. The rows that runs use all stay."""
    say, rows = voice.say, voice.source.rows
    if len(rows) <= MOST_ROWS and sum(len(row.entries) for row in rows) <= MOST_ENTRIES_IN_ALL:
        yield whole_table(voice, lesson), []
        yield whole_table(voice, lesson, boxed=False), []
    in_use = _rows_in_use(lesson)
    for first_rows, most_entries in ABRIDGEMENTS:
        if first_rows == MOST_ROWS and len(rows) > MOST_ROWS:
            continue  # so many could never fit, and trying would take long
        shown = sorted(in_use.union(rows[:first_rows]), key=lambda row: row.number)
        lines = [_abridged(voice, row, most_entries) for row in shown]
        note = say("data-abridged", n=len(rows), shown=len(shown), link="table.json")
        yield Listing(context_heading(voice), say("entries-plain"), lines, anchors=True), [note]


def _abridged(voice: Voice, row: Row, most_entries: int) -> ListedRow:
    context = about.context(voice, row)
    if most_entries <= 2:
        context = str(context)[-LONGEST_CONTEXT:]
    entries = _as_text(voice, row, most_entries) if most_entries else ""
    return ListedRow(row.number, context, (), entries)
