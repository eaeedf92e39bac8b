"""The task of the kinds plain, endings and pruning: run beam search by hand."""

from collections.abc import Iterator, Sequence
from typing import cast

from ...analysis.moment import Moment, moments
from ...analysis.run import Run
from ...analysis.truth import Truth
from ...methods.beam.method import BeamSearch
from ...methods.beam.settings import BeamSettings
from ...parts import listing
from ...parts.grid import Grid, GridLine, column
from ...parts.worksheet import Blank, Worksheet
from ...search.candidate import normalised
from ...search.model import Tokens
from ...tables.table import Table
from ...words import about
from ...words.catalogue import Catalogue
from ...words.fates import fate_word
from ...words.numbers import addition, number, score
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from ..bigrams import Bigrams
from ..ways import Decoded, Slip, Way, decode
from .marking import ANSWER, SCORE, Attempt, Written
from .request import OLD_EDITIONS, ExamSlip
from .task import LARGE, MARGIN, SMALL, Task

AP = 0.5


class SearchTask(Task):
    @property
    def way(self) -> Way:
        """The right way to decode a sheet."""
        alpha = 1.0 if self.request.kind == "endings" else 0.0
        ap = AP if self.request.kind == "pruning" else None
        return Way(alpha=alpha, ap=ap)

    @property
    def marked_steps(self) -> range:
        """The steps whose beam has a box. The first edition marks only the answer."""
        if self.request.edition in OLD_EDITIONS:
            return range(0)
        return range(1, self.request.steps + 1)

    def decode(self, bigrams: Bigrams, slip: ExamSlip | None = None) -> Decoded:
        way = self.way._replace(slip=cast(Slip | None, slip))
        return decode(bigrams, self.request.width, self.request.steps, way)

    def attempt(self, bigrams: Bigrams, slip: ExamSlip | None = None) -> Attempt:
        decoded = self.decode(bigrams, slip)
        beams = [[candidate.tokens for candidate in beam] for beam in decoded.notes.beams]
        answer = decoded.answer
        alpha = 0 if slip == "no-division" else self.way.alpha
        final_score = normalised(answer.score, len(answer.tokens), alpha)
        boxes = self._boxes(beams, answer.tokens, final_score)
        return Attempt(boxes, decoded.notes.closest_decision)

    def _boxes(
        self, beams: Sequence[Sequence[Tokens]], answer: Tokens, final_score: float
    ) -> dict[str, Written]:
        """A student who stops early leaves the later beams empty."""
        beam_after = dict(enumerate(beams, 1))
        boxes: dict[str, Written] = {}
        for step in self.marked_steps:
            boxes[f"step-{step}"] = tuple(beam_after.get(step, ()))
        return {**boxes, ANSWER: (answer,), SCORE: final_score}

    def flaws(self, bigrams: Bigrams) -> Iterator[float]:
        request = self.request
        right = self.decode(bigrams)
        # Every variant takes the same work. Where a sequence can finish or be pruned, the beam
        # is one short at exactly one step.
        usual_work = sum(request.most_candidates)
        if request.kind != "plain":
            usual_work -= request.branches
        yield LARGE * abs(sum(right.notes.work) - usual_work) / request.branches
        if right.notes.closest_comparison < MARGIN:
            yield SMALL

    def run(self, code: str, table: Table) -> Run:
        request = self.request
        settings = BeamSettings(request.width, request.steps, alpha=self.way.alpha, ap=self.way.ap)
        return Run(code, BeamSearch(settings), Truth(table, request.steps, self.way.alpha), code)

    def right(self, run: Run) -> Attempt:
        beams = [[kept.tokens for kept in moment.survivors] for moment in moments(run)[1:]]
        return Attempt(self._boxes(beams, run.answer.tokens, run.answer.final_score))

    def labels(self, say: Catalogue) -> dict[str, Phrase]:
        labels = {f"step-{step}": say("box-beam", step=step) for step in self.marked_steps}
        message = "box-final" if self.way.alpha else "box-score"
        return {**labels, ANSWER: say("box-answer"), SCORE: say(message)}

    def most_tokens(self) -> dict[str, int]:
        beams = {f"step-{step}": step * self.request.width for step in self.marked_steps}
        return {**beams, ANSWER: self.request.steps, SCORE: 0}

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        return run.method.settings_line(voice, run)

    def sheet(self, voice: Voice, run: Run) -> Worksheet:
        say, request = voice.say, self.request
        task = say("task", width=request.width, n=request.steps)
        return Worksheet(
            task=[joined([task, about.lookup(voice)])],
            moves=self._moves(say),
            rows=listing.tops(voice, run.source.rows, request.branches, places=3),
            blanks=self._blanks(say),
            hint=self._hint(say),
        )

    def _moves(self, say: Catalogue) -> list[Phrase]:
        width = self.request.width
        moves = [say("move-start"), say("move-rank")]
        if self.request.kind == "endings":
            ranking = say("move-alpha-ends", alpha=number(self.way.alpha))
            moves.append(say("move-keep-shrink", n=width))
            moves.append(say("move-stop-ends", n=width))
            return [*moves, joined([say("move-results-ends"), ranking])]
        moves.append(say("move-keep", n=width))
        if self.request.kind == "pruning":
            moves.append(say("exam-move-prune", value=number(AP)))
        return [*moves, joined([say("move-results"), say("move-by-score")])]

    def _hint(self, say: Catalogue) -> Text:
        """What belongs in the boxes."""
        said = [say("boxes-answer")]
        if self.marked_steps:
            said.insert(0, say(f"boxes-{self.request.kind}"))
        return joined(said)

    def _blanks(self, say: Catalogue) -> list[Blank]:
        headings = [say("column-candidate"), say("column-score"), say("column-rank")]
        empty_line = [""] * len(headings)
        blanks = []
        for step, lines in enumerate(self.request.most_candidates, 1):
            blanks.append(Blank("blank", say("step", step=step), headings, [empty_line] * lines))
        if self.way.alpha:
            headings = [say("column-sequence"), say("column-final"), say("column-rank")]
            results = [empty_line] * self.request.width
            blanks.append(Blank("blank last", say("final-ranking"), headings, results))
        return blanks

    def working(self, voice: Voice, run: Run) -> list[Grid]:
        steps = [_worked_step(voice, moment) for moment in moments(run)[1:]]
        if not self.way.alpha:  # the last step has ranked the results already
            return steps
        return [*steps, _final_ranking(voice, run)]


def _worked_step(voice: Voice, moment: Moment) -> Grid:
    say = voice.say
    columns = [
        column(say, "column-rank"),
        column(say, "column-candidate", "text"),
        column(say, "column-sum"),
        column(say, "column-score"),
        column(say, "column-fate", "name"),
    ]
    lines = []
    for rank, candidate in enumerate(moment.step.candidates, 1):
        cells: list[Text] = [
            str(rank),
            voice.names.whole(candidate.tokens),
            addition(candidate),
            score(candidate.score),
            fate_word(say, moment.step.fate(candidate)),
        ]
        lines.append(GridLine(cells, "row" if candidate in moment.survivors else "beyond"))
    notes = moment.run.method.workings(voice, moment)
    return Grid("beside", columns, lines, say("step", step=moment.number), notes)


def _final_ranking(voice: Voice, run: Run) -> Grid:
    say = voice.say
    columns = [
        column(say, "column-sequence", "text"),
        column(say, "column-score"),
        column(say, "column-final"),
    ]
    lines = []
    for result in run.trace.results:
        cells: list[Text] = [
            voice.names.whole(result.tokens),
            score(result.score),
            score(result.final_score),
        ]
        lines.append(GridLine(cells, "answer" if result.candidate is run.winner else "row"))
    return Grid("beside", columns, lines, say("final-ranking"))
