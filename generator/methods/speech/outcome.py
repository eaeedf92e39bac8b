"""How runs end, set against the likeliest path and against each text's whole probability."""

from collections.abc import Iterator, Sequence

from ...analysis.lesson import Lesson
from ...analysis.run import Run
from ...mistake import printable
from ...parts.grid import NOTHING, Column, Grid, GridLine, column
from ...search.model import Tokens
from ...source import Source
from ...words import about
from ...words.catalogue import Catalogue
from ...words.numbers import score
from ...words.phrase import Phrase, Text, joined, linked
from ...words.voice import Voice
from .naming import Namer, chance
from .texts import ties
from .witnesses import forward, likeliest_path, spelled_by

# The forward algorithm takes frames × tokens. Past this, it is run only for the answer.
MOST_CELLS = 400_000
LONG_ANSWER = 100  # tokens; a longer one is written out only under the results


def path_text(source: Source) -> Tokens:
    return spelled_by(likeliest_path(source).tokens, source.blank)


def _against_the_path(voice: Voice, run: Run) -> Phrase:
    text = path_text(run.source)
    if text == run.answer.tokens:
        return voice.say("speech-path-agrees")
    who = Namer(voice, run.answer.tokens).said(text)
    return voice.say("speech-path-differs", who=who)


def _against_the_best(voice: Voice, run: Run) -> Iterator[Phrase]:
    best = run.truth.best
    if run.finds_best:
        yield voice.say(
            "speech-finds-best-allowed" if run.truth.constraints else "speech-finds-best"
        )
    elif best:
        who = Namer(voice).said(best.tokens)
        yield voice.say("speech-misses-best", who=who, p=chance(best.score, 3))


def verdict(voice: Voice, run: Run) -> Phrase:
    answer = run.answer
    who = Namer(voice, answer.tokens if answer.length > LONG_ANSWER else None).said(answer.tokens)
    said = [voice.say("speech-answer", who=who, p=chance(answer.score, 3))]
    has_pattern = "pattern" in run.settings.written
    if run.last < run.settings.steps:
        message = "speech-stuck-pattern" if has_pattern else "speech-stuck"
        return joined([voice.say(message, frame=run.last + 1), *said])
    if not run.trace.pool[0].finished:
        said.append(voice.say("speech-unfinished-pattern" if has_pattern else "speech-unfinished"))
    return joined([*said, *_against_the_best(voice, run), _against_the_path(voice, run)])


def long_answer(voice: Voice, run: Run) -> list[Phrase]:
    if run.answer.length <= LONG_ANSWER:
        return []
    return [voice.say("speech-whole-answer", who=Namer(voice).said(run.answer.tokens))]


def _columns(say: Catalogue) -> list[Column]:
    return [
        column(say, "speech-column-text", "text"),
        column(say, "speech-column-seen"),
        column(say, "column-score"),
        column(say, "speech-column-whole"),
    ]


def _whole(run: Run, tokens: Tokens) -> str:
    """A run that got stuck has not read all the frames that the whole probability is about."""
    return chance(forward(run.source, tokens), 3) if run.last == run.settings.steps else NOTHING


def results(voice: Voice, run: Run, most: int | None = None) -> Grid:
    say = voice.say
    namer = Namer(voice, run.answer.tokens)
    cells = run.width * run.last * run.answer.length
    lines = []
    for place, text in enumerate(run.results[:most], 1):
        whole = _whole(run, text.tokens) if place == 1 or cells <= MOST_CELLS else NOTHING
        line = [str(place), namer(text.tokens), chance(text.score, 3), score(text.score), whole]
        lines.append(GridLine(line, "answer" if place == 1 else "row"))
    columns = [column(say, "column-rank"), *_columns(say)]
    return Grid("results", columns, lines, notes=[say("speech-whole-note")])


def compare(voice: Voice, lesson: Lesson, runs: Sequence[Run]) -> Grid:
    """The likeliest path comes first. The sum that it sees is its own probability."""
    say, source = voice.say, runs[0].source
    path = likeliest_path(source)
    text = path_text(source)
    namer = Namer(voice, text if len(text) > LONG_ANSWER else None)

    def numbers(seen: float, whole: str) -> list[Text]:
        return [chance(seen, 3), score(seen), whole]

    whole = chance(forward(source, text), 3)
    lines = [GridLine([say("speech-the-path"), namer(text), *numbers(path.score, whole)])]
    for run in runs:
        label: Text = printable(run.label)
        if run in lesson.runs:
            label = linked(label, voice.to.step(run.name, 0))
        answer = run.answer
        cells = numbers(answer.score, _whole(run, answer.tokens))
        lines.append(GridLine([label, namer(answer.tokens), *cells]))
    columns = [column(say, "column-run", "name"), *_columns(say)]
    return Grid("compare", columns, lines, notes=[say("speech-whole-note")])


def findings(voice: Voice, lesson: Lesson) -> Iterator[Phrase]:
    """For each different answer, how it compares with the text of the likeliest path."""
    say, source = voice.say, lesson.source
    yield from about.pieces(voice)
    text = path_text(source)
    namer = Namer(voice, text)
    by_answer: dict[Tokens, list[Run]] = {}
    for run in lesson.runs:
        if run.trace.pool[0].finished:
            by_answer.setdefault(run.answer.tokens, []).append(run)
        else:
            yield say("speech-found-none", run=printable(run.label))
    for answer, runs in by_answer.items():
        own = forward(source, answer)
        of_the_path = forward(source, text)
        if answer == text:
            message = "speech-found-same"
        elif ties(own, of_the_path):
            message = "speech-found-equal"
        else:
            message = "speech-found-likelier" if own > of_the_path else "speech-found-less-likely"
        labels = say.series([printable(run.label) for run in runs])
        yield say(message, runs=labels, who=namer.said(answer), other=namer.said(text))
    if best := lesson.truth.best:
        yield say("speech-found-best", who=namer.said(best.tokens), p=chance(best.score, 3))
