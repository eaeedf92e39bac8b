"""The judge's last ranking. Of samples, this is best-of-N."""

# mypy: disable-error-code="safe-super"

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ...analysis.lesson import Lesson
from ...analysis.moment import Moment
from ...analysis.run import Run
from ...figures.lineup import Bracket, Lineup, Placing
from ...figures.selection import Most
from ...figures.shapes import Figure
from ...mistake import Mistake, printable, quoted
from ...parts.blocks import Illustration
from ...parts.context import Context
from ...parts.grid import Column, column
from ...parts.worksheet import Blank, Worksheet
from ...search.judge import JUDGE_TERM, Judge, judged
from ...search.sort_key import rank_by
from ...search.trace import Result, Trace
from ...source import Source, has_ends
from ...words.numbers import number, probability
from ...words.phrase import Phrase, Text, joined, styled
from ...words.voice import Voice
from ..method import Placeholders
from ..reranked import Pick, Reranked, result_names, values_of
from . import placeholders
from .calls import calls_in
from .events import Picked
from .listed import bar_share, check_header, strays

MOST_ON_A_SHEET = 40  # values


@dataclass(frozen=True)
class ByJudge(Reranked):
    setting: ClassVar[str] = "judge"
    value_name: ClassVar[str] = JUDGE_TERM
    own_pages: ClassVar[str] = "own-table/reasoning"

    @property
    def _judge(self) -> Judge:
        settings: Any = self.settings
        judge: Judge = settings.judge
        return judge

    def check(self, source: Source) -> None:
        super().check(source)
        check_header(self._judge, source)
        problems = [
            f"{source.name}: the judge lists {quoted(text)}, but this table cannot write that"
            " sequence. Write its tokens from the first one on, with spaces between them, and"
            " leave out the prompt."
            for text in strays(self._judge, source)
        ]
        if problems:
            raise Mistake(problems)

    def values(self, source: Source, trace: Trace) -> Mapping[Result, float]:
        """Of samples, the judge sees the finished ones. If there are none, it sees them all."""
        finished = [result for result in trace.contenders if result.finished]
        results = trace.contenders if self.searches or not finished else finished
        pieces = source.recording is not None
        value = {result.candidate: self._judge.value(result.tokens, pieces) for result in results}
        ranking = rank_by(value, lambda candidate: (judged(candidate, value[candidate]),))
        result_of = {result.candidate: result for result in results}
        return {result_of[candidate]: value[candidate] for candidate in ranking}

    def trace_json(self, trace: Trace) -> str:
        document = json.loads(super().trace_json(trace))
        return json.dumps(document | {"calls": calls_in(trace)._asdict()}) + "\n"

    def choice(self, run: Run) -> Pick:
        return Picked(run)

    def closing_picture(self, voice: Voice, run: Run) -> Illustration | None:
        """A beam's last step shows it already, unless some result has finished earlier."""
        if self.searches and all(result.candidate.step == run.last for result in run.trace.pool):
            return None
        return super().closing_picture(voice, run)

    def choice_figure(self, voice: Voice, run: Run, width: int, most: Most) -> Figure:
        say = voice.say
        values = values_of(run)
        names = result_names(run)
        lines = []
        for result in run.trace.results[: most.kept]:
            chance = probability(result.score)
            message = "reasoning-chance" if self.searches else "reasoning-sample-chance"
            aside = say.text(message, name=names[result], p=chance)
            share = bar_share(values[result], values.values())
            lines.append(Placing(result.candidate, share, number(values[result]), aside))
        title = say.text("reasoning-final")
        cut = say.text("reasoning-pick") if len(lines) > 1 else ""
        near = voice.among(line.candidate for line in lines)
        lineup = Lineup(near, [Bracket(title, lines[:1], lines[1:], cut)], {}, width)
        note = ""
        if len(lines) < len(run.results):
            note = say.text("slide-some", shown=len(lines), n=len(run.results))
        return lineup.figure(title, say.text("reasoning-key-bar"), note)

    def value_column(self, voice: Voice) -> Column:
        return column(voice.say, "reasoning-column-value")

    def value_text(self, run: Run, result: Result) -> Text:
        return number(values_of(run)[result])

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        message = "reasoning-settings" if self.searches else "reasoning-settings-samples"
        return joined([super().settings_line(voice, run), voice.say(message)])

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        """For whole samples it gives the judge's list, if that is short."""
        sheet = super().worksheet(voice, moments)
        listed = self._judge.listed
        if self.searches or sheet.only_step or not 0 < len(listed) <= MOST_ON_A_SHEET:
            return sheet
        say = voice.say
        values = [
            say("slide-alt-row", who=styled("sequence", printable(text)), detail=number(value))
            for text, value in listed.items()
        ]
        said = [say("reasoning-move-pick", values=joined(values, say("semicolon")))]
        if has_ends(voice.source):
            said.append(say("reasoning-move-finished"))
        move = joined(said)
        headings = [say("column-sample"), say("reasoning-column-value")]
        pick = Blank("blank drawn", say("reasoning-sheet-pick"), headings, [["", ""]])
        return sheet._replace(moves=[*sheet.moves, move], blanks=[*sheet.blanks, pick])

    @staticmethod
    def lesson_values(lesson: Lesson) -> Placeholders:
        return [placeholders.calls, placeholders.judge_value, placeholders.crossings]

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        figures = placeholders.ReasoningFigures(context)
        return [figures.costs, figures.picked, figures.visits]
