"""The pages of a sampled run: each step, all steps at once, the worksheet and its key."""

from typing import NamedTuple

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.sampled import SampledRun, Turn, places
from ..course.course import Chapter
from ..figures.draws import draw_line
from ..figures.palette import tone
from ..figures.shapes import Figure
from ..figures.spread import spread
from ..methods.sampling.trace_json import samples_json
from ..parts import listing
from ..parts.blocks import Card, Question
from ..parts.grid import Grid, GridLine, column
from ..search.candidate import START
from ..slides.sampled import sampled_deck
from ..words import about, sampling
from ..words.numbers import letter, score
from ..words.phrase import Phrase, Text, joined, styled
from ..words.voice import Voice
from ..worksheets.plan import MOST_ROWS
from . import inline
from .controls import controls, run_links
from .folder import RunFolder
from .output import Output

MOST_LISTED = 30  # entries of a row


class Round(NamedTuple):
    """One step of all the samples."""

    number: int
    title: str
    lead: Phrase
    tree: Markup
    cards: list[Card]


def _numbers(voice: Voice, turn: Turn) -> Grid:
    say, (odds, _, chosen, sequence) = voice.say, turn.draw
    digits = places(turn.draw) + 1
    likeliest = set(
        sorted(range(len(odds.entries)), key=lambda n: -odds.entries[n].listed)[:MOST_LISTED]
    )
    entries = [each for n, each in enumerate(odds.entries) if n in likeliest or each is chosen]
    rows = [
        GridLine(
            [
                voice.names.token(each.choice.token),
                *(score(share, digits) for share in (each.listed, each.chance)),
                each.dropped or sampling.span(say, each, digits),
            ],
            "answer" if each is chosen else "row",
        )
        for each in entries
    ]
    row, more = voice.source.row(sequence.tokens[:-1]), len(odds.entries) - len(entries)
    notes = [say("entries-more", n=more)] * bool(more)
    notes += [say("draw-row", link=voice.to.row(row.number))] if row else []
    columns = [
        column(say, "column-token", "name"),
        column(say, "column-listed"),
        column(say, "column-chance"),
        column(say, "column-span"),
    ]
    return Grid("beside", columns, rows, notes=notes)


def card(voice: Voice, turn: Turn) -> Card:
    place, draw = turn
    return Card(
        tone(place),
        letter(place),
        voice.names.with_newest(draw.sequence),
        draw_line(voice, draw, tone(place)),
        sampling.explained(voice, draw),
        _numbers(voice, turn),
        voice.say("draw-numbers"),
    )


class SampledPages:
    def __init__(self, output: Output, chapter: Chapter, lesson: Lesson, run: SampledRun) -> None:
        self.output, self.lesson, self.run = output, lesson, run
        self.say, self.voice = output.say, Voice.of(output.say, run.source)
        deck = sampled_deck(self.voice, run, chapter.short)
        self.folder = RunFolder(output, chapter, run, sampling.settings(self.voice, run), deck)

    def write(self) -> None:
        run, rounds = self.run, [self._round(n) for n in range(self.run.last + 1)]
        for each in rounds:
            self._step(each)
        links = run_links(self.say, "index.html") + self.folder.downloads
        self.folder.page("index", "run", "sampled.html", rounds=rounds, links=links)
        self.folder.write_slides()
        self.output.file(
            self.folder.at("trace.json"), samples_json(run.settings, run.samples), "file-trace"
        )
        self._worksheet()
        self.folder.page(
            "answers",
            "answers",
            "sampled.html",
            rounds=rounds[1:],
            links=run_links(self.say, "answers.html"),
        )

    def _round(self, number: int) -> Round:
        run, title = self.run, sampling.title(self.voice, self.run, number)
        tree: Figure
        if number:
            tree = spread(self.voice, title, [each.tokens for each in run.so_far(number)], True)
        else:
            tree = draw_line(self.voice, run.turns(1)[0].draw, tone(0), False)._replace(title=title)
        self.output.figure(self.folder.at(f"step-{number}.svg"), tree)
        near = self.voice.among(run.so_far(number or 1))
        cards = [card(near, turn) for turn in run.turns(number)]
        return Round(number, title, sampling.lead(near, run, number), inline.picture(tree), cards)

    def _step(self, shown: Round) -> None:
        run, say, n = self.run, self.say, shown.number
        question: Text = say("sampled-last-question")
        reply: Text = say("sampled-last-reply", seed=str(run.settings.seed))
        rows = None
        for turn in run.turns(n + 1)[:1]:
            parent = turn.draw.sequence.parent or START
            near, row = self.voice.among([parent]), run.source.row(parent.tokens)
            question = sampling.question(near, turn)
            reply = sampling.explained(near, turn.draw)
            rows = listing.plain(near, [row]) if row and len(row.choices) <= MOST_LISTED else None
        self.folder.step(
            n,
            "sampled_step.html",
            shown.title,
            shown.lead,
            "line",
            round=shown,
            controls=controls(self.voice, self.lesson, run, n),
            invitation=say("before-you-go-on" if n < run.last else "before-you-leave"),
            question=Question(question, rows, reply),
            rows_elsewhere=say("rows-elsewhere", link="../data.html") if n < run.last else "",
        )

    def _worksheet(self) -> None:
        """Of a large table it gives the start row, and asks for each sample's first token."""
        run, say, source = self.run, self.say, self.run.source
        whole = len(source.rows) <= MOST_ROWS
        steps = run.settings.steps if whole else 1
        draws = [draw for each in run.samples for draw in each.draws[:steps]]
        numbers = joined(
            (styled("strong", sampling.drawn(each)) for each in draws), say("between-numbers")
        )
        task = say("task-sample", samples=say("setting-samples", n=run.settings.count), n=steps)
        self.folder.page(
            "worksheet",
            "worksheet",
            "sampled_worksheet.html",
            task=joined([task, about.lookup(self.voice)]),
            moves=sampling.moves(self.voice, run),
            draws=say("task-draws", draws=numbers),
            rows=listing.plain(
                self.voice, source.rows if whole else filter(None, [source.row(())])
            ),
            letters=[letter(place) for place in range(run.settings.count)],
        )
