"""The parts of a sampled run's pages: a draw's card, the question, the worksheet, the results."""

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...figures.palette import tone
from ...parts import listing
from ...parts.blocks import Card, StepQuestion
from ...parts.grid import Grid, GridLine, chance_heading, column
from ...parts.listing import ListedRow, ListedToken, Listing
from ...parts.worksheet import Blank, Worksheet
from ...search.constraints import Constraints
from ...words import about
from ...words.catalogue import Catalogue
from ...words.constraints import to_apply
from ...words.numbers import letter, number, probability, score
from ...words.phrase import Phrase, joined, styled
from ...words.voice import Voice
from ...worksheets.plan import MOST_ROWS
from . import words
from .draw_line import draw_line
from .events import unfinished
from .sampler import Draw, draws_at, draws_by_sample
from .settings import SamplingSettings
from .working import working

MOST_LISTED = 30  # tokens of a row


def card(voice: Voice, draw: Draw) -> Card:
    return Card(
        tone=tone(draw.sample),
        letter=letter(draw.sample),
        sequence=voice.names.with_newest(draw.sequence),
        picture=draw_line(voice, draw),
        said=words.explained(voice, draw),
        numbers=_numbers(voice, draw),
        numbers_heading=voice.say("draw-numbers"),
    )


def _numbers(voice: Voice, draw: Draw) -> Grid:
    say, stretches = voice.say, draw.odds.stretches
    places = draw.places + 1
    shown = {*draw.odds.likeliest_first[:MOST_LISTED], draw.stretch}
    lines = []
    for stretch in stretches:
        if stretch in shown:
            cells = [
                words.name(voice, stretch),
                score(stretch.listed, places),
                score(stretch.chance, places),
                stretch.dropped or words.span(say, stretch, places),
            ]
            lines.append(GridLine(cells, "answer" if stretch is draw.stretch else "row"))
    notes = []
    if len(lines) < len(stretches):
        notes.append(say("entries-more", n=len(stretches) - len(lines)))
    if arithmetic := working(say, draw.odds):
        notes.append(joined(arithmetic))
    if (row := voice.source.row(draw.parent.tokens)) and not voice.source.recording:
        notes.append(say("draw-row", link=voice.to.row(row.number)))
    columns = [
        column(say, "column-token", "name"),
        column(say, "column-listed"),
        column(say, "column-chance"),
        column(say, "column-span"),
    ]
    return Grid("beside", columns, lines, notes=notes)


def workings(voice: Voice, moment: Moment) -> list[Phrase]:
    """The arithmetic for each sequence that draws at this step. Samples that agree share it."""
    odds_after = {draw.parent.tokens: draw.odds for draw in draws_at(moment.step)}
    said = []
    for tokens, odds in odds_after.items():
        if working(voice.say, odds):
            row = words.row_title(voice, tokens)
            sentences = joined(words.arithmetic(voice, odds))
            said.append(voice.say("worked-row", row=row, working=sentences))
    return said


def _line_as_a_row(voice: Voice, draw: Draw) -> Listing:
    """For a recording, whose own rows hold too few tokens to find the line from."""
    say = voice.say
    entries = [
        ListedToken(
            token=words.name(voice, stretch),
            value=score(stretch.chance, draw.places + 2),
            aside="",
            bar=round(100 * stretch.chance),
        )
        for stretch in draw.odds.kept
    ]
    row = ListedRow(0, voice.name(draw.parent), entries)
    return Listing(say("column-after"), say("entries-chances"), [row])


def question(voice: Voice, following: Moment | None, seed: int) -> StepQuestion:
    """It asks for the next step's first draw."""
    say = voice.say
    if following is None:
        reply = say("sampled-last-reply", seed=str(seed))
        return StepQuestion(say("sampled-last-question"), None, reply)
    draw = draws_at(following.step)[0]
    voice = voice.among([draw.parent])
    who = voice.name(draw.parent)
    asked = say("sampled-question", sample=letter(draw.sample), who=who, draw=words.drawn(draw))
    row = voice.source.row(draw.parent.tokens)
    rows = listing.plain(voice, [row]) if row and len(row.choices) <= MOST_LISTED else None
    if voice.source.recording:
        rows = _line_as_a_row(voice, draw)
    return StepQuestion(asked, rows, words.worked_out(voice, draw))


def _moves(say: Catalogue, settings: SamplingSettings, constraints: Constraints) -> list[Phrase]:
    moves = [say("move-row")]
    if constraints:
        moves.append(joined([*to_apply(say, constraints), say("move-divide-the-allowed")]))
    if settings.temperature != 1:
        moves.append(say("move-temperature", value=number(settings.temperature)))
    moves += [say(f"move-{rule}", value=number(value)) for rule, value in settings.rules.items()]
    return [*moves, say("move-line"), say("move-draw")]


def worksheet(voice: Voice, run: Run, settings: SamplingSettings) -> Worksheet:
    """Of a large table it gives the start row, and asks for each sample's first token."""
    say, source = voice.say, run.source
    rows = source.rows
    steps = settings.steps
    if len(rows) > MOST_ROWS or source.recording:
        start_row = source.row(())
        rows = [start_row] if start_row else []
        steps = 1
    draws = [draw for draws in draws_by_sample(run.trace) for draw in draws[:steps]]
    numbers = [styled("strong", words.drawn(draw)) for draw in draws]
    task = say("task-sample", samples=say("setting-samples", n=settings.count), n=steps)
    headings = [say("column-sample"), say("column-sequence")]
    lines = [[letter(sample), ""] for sample in range(settings.count)]
    sheet = Worksheet(
        task=[joined([task, about.lookup(voice)])],
        moves=_moves(say, settings, run.truth.constraints),
        given=say("task-draws", draws=joined(numbers, say("between-numbers"))),
        rows=listing.plain(voice, rows),
        blanks=[Blank("blank drawn", "", headings, lines)],
        only_step=1 if steps < run.last else None,
    )
    if not source.recording:
        return sheet
    hardest = max(draws, key=lambda draw: draw.places)
    return sheet._replace(
        task=[joined([say("task-sample-first", n=settings.count), say("pieces")])],
        moves=[say("move-line-given"), say("move-draw")],
        rows=_line_as_a_row(voice, hardest),
    )


def results(voice: Voice, run: Run) -> Grid:
    say = voice.say
    columns = [column(say, "column-sample", "name"), column(say, "column-sequence", "text")]
    lines = [
        GridLine([letter(sample), voice.names.whole(result.tokens)])
        for sample, result in enumerate(run.results)
    ]
    return Grid("results", columns, lines, notes=unfinished(say, run))


def summary(voice: Voice, run: Run) -> Grid:
    say = voice.say
    columns = [
        column(say, "column-sample"),
        column(say, "column-sequence", "text"),
        column(say, chance_heading(voice)),
        column(say, "column-draws", "text"),
    ]
    lines = []
    is_rescaled = False
    for place, draws in enumerate(draws_by_sample(run.trace), 1):
        sequence = draws[-1].sequence
        name = voice.names.whole(sequence.tokens)
        numbers = " ".join(score(draw.number) for draw in draws)
        lines.append(GridLine([str(place), name, probability(sequence.score), numbers]))
        is_rescaled |= any(draw.odds.is_rescaled for draw in draws)
    notes = [say("terminal-rescaled")] if is_rescaled else []
    notes += unfinished(say, run)
    return Grid("summary", columns, lines, run.method.settings_line(voice, run), notes)
