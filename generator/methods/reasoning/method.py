"""A beam search that is ranked by a judge (Yao and others, 2023; Snell and others, 2024)."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...analysis.moment import Moment
from ...figures.lineup import Placing
from ...parts.listing import Listing
from ...parts.worksheet import Worksheet
from ...search.candidate import Candidate
from ...search.judge import judged
from ...search.model import Conventions
from ...search.sort_key import Term
from ...search.trace import Entry, Group, Step
from ...story.event import Headline
from ...words.catalogue import Catalogue
from ...words.numbers import number, probability
from ...words.phrase import Phrase, Text
from ...words.voice import Voice
from ..beam.decoder import Beam
from ..beam.lined_up import LinedUpSearch
from . import events, worksheet
from .events import value_of
from .listed import bar_share
from .picking import ByJudge
from .settings import JudgedSettings


@dataclass(frozen=True)
class JudgedSearch(LinedUpSearch):
    settings: JudgedSettings

    def begin(self, model: Conventions) -> Beam:
        def terms(candidate: Candidate) -> tuple[Term, ...]:
            value = self.settings.judge.value(candidate.tokens, model.pieces)
            return (judged(candidate, value),)

        return Beam(self.settings, model, terms)

    def start(self) -> Headline:
        return events.Start()

    def headlines(self, moment: Moment) -> Sequence[Headline]:
        return events.headlines(moment)

    def asked(self, voice: Voice, moment: Moment) -> Phrase:
        return voice.say("reasoning-ask", step=moment.number, n=moment.step.room)

    def rows_asked(self, voice: Voice, moment: Moment) -> Listing:
        return worksheet.parents(voice, moment)

    def term_name(self, say: Catalogue, name: str) -> Text:
        return say("reasoning-column-value")

    def title_of(self, voice: Voice, group: Group) -> str:
        return voice.say.text("reasoning-by-judge")

    def placing(self, voice: Voice, moment: Moment, entry: Entry) -> Placing:
        values = [value_of(other) for other in moment.step.groups[0].entries]
        aside = voice.say.text("reasoning-chance", p=probability(entry.candidate.score))
        value = value_of(entry)
        return Placing(entry.candidate, bar_share(value, values), number(value), aside)

    def hint(self, voice: Voice, step: Step, candidate: Candidate) -> str:
        return voice.say.text("reasoning-value", value=number(value_of(step.entry(candidate))))

    def bar_meaning(self, voice: Voice) -> str:
        return voice.say.text("reasoning-key-bar")

    def step_rules(self, voice: Voice) -> list[Phrase]:
        return [voice.say("reasoning-slide-rule"), *super().step_rules(voice)]

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        return worksheet.worksheet(voice, moments)

    def slide_task(self, say: Catalogue) -> Phrase:
        return say("reasoning-slide-task", n=self.settings.width)


METHOD = JudgedSearch
RERANKING = ByJudge
