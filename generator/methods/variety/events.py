"""What happens in a step of the groups, as sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...search.candidate import Candidate
from ...search.model import Tokens
from ...story.event import Event, Headline, Story
from ...story.outcome import Answer
from ...story.story import as_in_any_search
from ...words.numbers import number
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from .decoder import Turn
from .penalties import Penalties
from .settings import GroupSettings

MOST_TOLD = 4  # groups


@dataclass(frozen=True)
class Start(Headline):
    settings: GroupSettings

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("variety-head-start")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return rule(voice, self.settings)


def rule(voice: Voice, settings: GroupSettings) -> Phrase:
    value = number(settings.diversity)
    return voice.say("variety-rule", groups=settings.groups, n=settings.group_width, value=value)


@dataclass(frozen=True)
class Displaced(Headline):
    """This step's penalties change what a group keeps."""

    penalties: Penalties

    def headline(self, voice: Voice) -> Phrase:
        token = voice.names.token(self.penalties.displaced[0].candidate.token)
        return voice.say("variety-head-avoids", group=self.penalties.turn.number, token=token)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        losers = [entry.candidate for entry in self.penalties.displaced]
        tokens = dict.fromkeys(loser.token for loser in losers)
        return voice.say(
            "variety-avoids",
            group=self.penalties.turn.number,
            who=voice.few(losers),
            tokens=voice.say.series(list(map(voice.names.token, tokens))),
            instead=voice.few([entry.candidate for entry in self.penalties.promoted]),
        )


@dataclass(frozen=True)
class Pays(Headline):
    """A group keeps a candidate in spite of its penalty."""

    penalties: Penalties

    def headline(self, voice: Voice) -> Phrase:
        token = voice.names.token(self.penalties.paying[0].candidate.token)
        return voice.say("variety-head-pays", group=self.penalties.turn.number, token=token)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        kept = self.penalties.paying[0].candidate
        return voice.say(
            "variety-pays",
            group=self.penalties.turn.number,
            who=voice.name(kept),
            token=voice.names.token(kept.token),
            value=number(self.penalties.new(kept)),
        )


class Unaffected(Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("variety-head-unaffected")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("variety-unaffected")


@dataclass(frozen=True)
class Shared(Event):
    sequence: Candidate
    groups: Sequence[int]

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        groups = voice.say.series([str(group) for group in self.groups])
        return voice.say("variety-shared", who=voice.name(self.sequence), groups=groups)


@dataclass(frozen=True)
class Results(Headline):
    run: Run

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("variety-head-results", n=different(self.run, 1))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        said = [voice.say("variety-results")]
        if repeats := len(run.results) - different(run):
            said.append(voice.say("variety-repeats", n=repeats))
        return joined(said)


def different(run: Run, length: int | None = None) -> int:
    """How many different results the run has, or how many different beginnings of that length."""
    return len({result.tokens[:length] for result in run.results})


def of_the_penalties(moment: Moment, diversity: float) -> list[Headline]:
    groups = [Penalties(group, diversity) for group in moment.step.groups]
    displaced = [Displaced(group) for group in groups if group.displaced]
    paying = [Pays(group) for group in groups if group.paying]
    return [*displaced, *paying][:MOST_TOLD] or [Unaffected()]


def _shared(moment: Moment) -> Iterator[Shared]:
    holders: dict[Tokens, dict[int, Candidate]] = {}
    for group in moment.step.groups:
        for survivor in group.beam:
            holders.setdefault(survivor.tokens, {})[group.working(Turn).number] = survivor
    for by_group in holders.values():
        if len(by_group) > 1:
            yield Shared(next(iter(by_group.values())), list(by_group))


def story(moment: Moment, settings: GroupSettings) -> Story:
    if not moment.number:
        return Story(moment, Start(settings))
    headline, *others = of_the_penalties(moment, settings.diversity)
    rest = [*others, *list(_shared(moment))[:1], *as_in_any_search(moment)]
    if moment.is_last:
        answer = Answer(moment.run)
        return Story(moment, Results(moment.run), rest=(headline, *rest, answer, *answer.sequel))
    return Story(moment, headline, rest=tuple(rest))
