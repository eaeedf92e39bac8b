"""Beam search, as a method."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...analysis.truth import Truth
from ...figures.shapes import Figure
from ...parts.blocks import FailedTest
from ...parts.context import Context
from ...search.candidate import Candidate
from ...search.model import Conventions
from ...search.trace import Group, Step, Trace
from ...search.trace_json import rounded_probability, rounded_score
from ...source import Source, conventions, has_ends
from ...story.event import Event
from ...words.catalogue import Catalogue
from ...words.phrase import Phrase
from ...words.voice import Voice
from ...worksheets.plan import Instructions, WorksheetPlan
from ...worksheets.precision import Gap, Paper
from ..method import Placeholders
from ..search import Search
from . import axis, events, words
from .decoder import Beam, finish
from .instructions import Instructor, threshold_gaps
from .placeholders import BeamPlaceholders
from .pruning import lines_at
from .settings import RULES, BeamSettings


@dataclass(frozen=True)
class BeamSearch(Search):
    settings: BeamSettings

    rule_names: ClassVar[tuple[str, ...]] = RULES

    def begin(self, model: Conventions) -> Beam:
        """The search before its first step, for a caller that brings the rows."""
        return Beam(self.settings, model)

    def decode(self, source: Source) -> Trace:
        return finish(self.begin(conventions(source)), source)

    def truth(self, source: Source) -> Truth:
        constraints = self.settings.constraints(conventions(source))
        return Truth(source, self.settings.steps, self.settings.alpha, constraints)

    def step_fields(self, step: Step) -> dict[str, object]:
        thresholds = {
            rule: rounded_probability(line) if rule == "rpl" else rounded_score(line)
            for rule, line in lines_at(step).items()
        }
        return {"thresholds": thresholds}

    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        return words.settings_line(voice, run, self.settings)

    def stopped(self, voice: Voice, run: Run, places: int = 3) -> Phrase:
        return words.stopped(voice, run, self.settings, places)

    def stop_message(self, run: Run) -> str:
        if run.trace.ending == "no-hope":
            return "terminal-no-hope"
        if run.trace.stop == "finished" and self.settings.stop == "top":
            return "terminal-top"
        return super().stop_message(run)

    def step_rules(self, voice: Voice) -> list[Phrase]:
        return words.stated(voice, self.settings)

    def events(self, moment: Moment) -> Iterable[Event]:
        return events.events(moment, self.settings)

    def reasons(self, voice: Voice, moment: Moment) -> list[Phrase]:
        return events.reasons(voice, moment)

    @property
    def keeps_finished(self) -> bool:
        return self.settings.finish == "stay"

    def cut_line(self, voice: Voice, moment: Moment, group: Group, brief: bool = False) -> Phrase:
        return words.cut_line(voice, moment, self.settings, brief)

    def places_left(self, voice: Voice, moment: Moment) -> Phrase:
        return words.places_left(voice, moment, self.settings)

    def workings(self, voice: Voice, moment: Moment, places: int = 3) -> list[Phrase]:
        if not moment.number:
            return []
        return [words.working(voice, moment, rule, places) for rule in self.settings.rules]

    def failed_test(
        self, voice: Voice, moment: Moment, candidate: Candidate, places: int = 3
    ) -> FailedTest | None:
        if candidate not in moment.pruned:
            return None
        rule = next(rule for rule in RULES if rule == moment.step.fate(candidate))
        # The scores are in view and in order, so the first that fails speaks for the rest.
        if rule in ("rp", "ap") and candidate is not moment.step.having(rule)[0]:
            return None
        numbers = words.failed_test(moment, candidate, rule, places)
        return FailedTest(numbers, voice.say(words.TESTED[rule], test=numbers))

    def workings_figure(self, voice: Voice, moment: Moment) -> Figure | None:
        return axis.thresholds(voice, moment) if lines_at(moment.step) else None

    def workings_in_brief(self, say: Catalogue, moment: Moment) -> list[Phrase]:
        return [
            say("terminal-threshold", rule=rule, line=words.threshold(line, rule))
            for rule, line in lines_at(moment.step).items()
        ]

    def instructions(self, voice: Voice, plan: WorksheetPlan) -> Instructions:
        return Instructor(voice, plan, self.settings).instructions()

    def most_above_the_cut(self, source: Source) -> int:
        refills = self.settings.finish == "refill" and has_ends(source)
        return 2 * self.settings.width if refills else self.settings.width

    def gaps(self, paper: Paper, moment: Moment) -> Iterable[Gap]:
        return threshold_gaps(paper, moment, self.settings)

    @staticmethod
    def lesson_figures(context: Context) -> Placeholders:
        return [BeamPlaceholders(context).thresholds]


METHOD = BeamSearch
