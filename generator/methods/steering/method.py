"""Grid beam search, as a method."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...analysis.moment import Moment
from ...figures.lineup import Placing
from ...mistake import Mistake, quoted
from ...parts.listing import Listing
from ...parts.worksheet import Worksheet
from ...search.candidate import Candidate
from ...search.model import Conventions
from ...search.trace import Entry, Group
from ...source import Source, conventions
from ...story.event import Headline
from ...words import constraints
from ...words.catalogue import Catalogue
from ...words.phrase import Phrase, Text
from ...words.voice import Voice
from ..beam.decoder import Beam
from ..beam.lined_up import LinedUpSearch, by_probability, place_in_words
from . import events, worksheet
from .decoder import Banks, bank_of
from .settings import BankSettings


@dataclass(frozen=True)
class GridSearch(LinedUpSearch):
    settings: BankSettings

    own_pages: ClassVar[str] = "own-table/steering"

    def begin(self, model: Conventions) -> Beam:
        return Banks(self.settings, model)

    def most_live(self, model: Conventions) -> int:
        return self.settings.width * (self.settings.required(model).top_bank + 1)

    def check(self, source: Source) -> None:
        required = self.settings.required(conventions(source))
        for token in sorted(required.awaited):
            if token in source.end:
                problem = f"{quoted(token)} is an end token, and so is no part of a text."
            elif source.finite and token not in source.vocabulary:
                problem = f"the table has no token {quoted(token)}. Capital letters matter."
            else:
                continue
            raise Mistake(f"{source.name}: the setting require cannot be met: {problem}")
        longest = max(map(len, required.phrases))
        if longest > self.settings.steps:
            raise Mistake(
                f"{source.name}: the setting require cannot be met: a phrase has {longest} tokens,"
                f" and the search stops after step {self.settings.steps}. Allow more steps."
            )

    def start(self) -> Headline:
        return events.Start()

    def headlines(self, moment: Moment) -> Sequence[Headline]:
        return events.headlines(moment)

    def asked(self, voice: Voice, moment: Moment) -> Phrase:
        return voice.say("steering-ask", step=moment.number, n=self.settings.width)

    def rows_asked(self, voice: Voice, moment: Moment) -> Listing:
        return worksheet.parents(voice, moment)

    def group_name(self, say: Catalogue, group: Group) -> Text:
        return say("steering-bank", number=group.label)

    def title_of(self, voice: Voice, group: Group) -> str:
        required = self.settings.required(conventions(voice.source))
        bank = bank_of(group)
        message = "steering-bank-some"
        if bank == required.top_bank:
            message = "steering-bank-all"
        elif bank == 0:
            message = "steering-bank-none"
        what = voice.say.series([voice.names.whole(phrase) for phrase in required.phrases])
        return voice.say.text(message, number=bank, n=required.top_bank, what=what)

    def named(self, moment: Moment) -> Collection[Candidate]:
        return [fallen.candidate for fallen in events.falling_back(moment)[:1]]

    def is_marked(self, moment: Moment, group: Group) -> bool:
        return bank_of(group) == events.required_in(moment.run).top_bank

    def placing(self, voice: Voice, moment: Moment, entry: Entry) -> Placing:
        place = place_in_words(voice, moment.step, entry.candidate)
        aside = voice.say.text("steering-of-all", place=place)
        return by_probability(moment.step, entry.candidate)._replace(aside=aside)

    def bar_meaning(self, voice: Voice) -> str:
        return voice.say.text("key-product")

    def cut_line(self, voice: Voice, moment: Moment, group: Group, brief: bool = False) -> Phrase:
        return voice.say("line" if len(group.beam) == group.room else "line-room", n=group.room)

    def places_left(self, voice: Voice, moment: Moment) -> Phrase:
        return voice.say("steering-places-left")

    def worksheet(self, voice: Voice, moments: Sequence[Moment]) -> Worksheet:
        return worksheet.worksheet(voice, moments)

    def slide_task(self, say: Catalogue) -> Phrase:
        what = say.series(list(map(constraints.as_typed, self.settings.require)))
        return say("steering-slide-task", what=what, n=self.settings.width)


METHOD = GridSearch
