"""What happens in a frame, as sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...story.event import Event, Headline, Story
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from .lines import leader, namer_at, telling_ways
from .naming import Namer, chance
from .outcome import verdict
from .texts import Prefix, prefixes


@dataclass(frozen=True)
class Start(Headline):
    moment: Moment

    def headline(self, voice: Voice) -> Phrase:
        return voice.say("speech-head-start")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        said = [voice.say("speech-start")]
        if len(run.paged) <= run.last:
            said.append(voice.say("speech-some-frames", shown=len(run.paged) - 1, n=run.last))
        return joined(said)


@dataclass(frozen=True)
class Answer(Headline):
    moment: Moment

    def headline(self, voice: Voice) -> Phrase:
        answer = namer_at(voice, self.moment).said(self.moment.run.answer.tokens)
        return voice.say("speech-head-answer", who=answer)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return verdict(voice, run)


@dataclass(frozen=True)
class _About:
    """A fact about one candidate of a frame."""

    moment: Moment
    prefix: Prefix

    def namer(self, voice: Voice) -> Namer:
        return namer_at(voice, self.moment)

    def who(self, voice: Voice) -> Phrase | str:
        return self.namer(voice).said(self.prefix.tokens)


class Merge(_About, Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("speech-head-merge", n=len(telling_ways(self.prefix)), who=self.who(voice))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        ways = telling_ways(self.prefix)
        parents = dict.fromkeys(way.parent.tokens for way in ways)
        return voice.say(
            "speech-merge",
            n=len(ways),
            who=self.who(voice),
            parents=self.namer(voice).series(parents),
            sum=" + ".join(chance(way.score, 3) for way in ways),
            p=chance(self.prefix.score, 3),
        )


class NewLeader(_About, Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("speech-head-leader", who=self.who(voice))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        earlier = self.namer(voice).said(prefixes(self.moment.step.parents)[0].tokens)
        total = chance(self.prefix.score, 3)
        return voice.say("speech-leader", who=self.who(voice), p=total, earlier=earlier)


class SameLeader(_About, Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("speech-head-same", who=self.who(voice))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        return voice.say("speech-same", who=self.who(voice), p=chance(self.prefix.score, 3))


class Forbidden(_About, Headline):
    @property
    def _is_by_pattern(self) -> bool:
        return self.moment.step.entry(self.prefix).reason == "pattern"

    def headline(self, voice: Voice) -> Phrase:
        message = "head-blocked-pattern" if self._is_by_pattern else "speech-head-forbidden"
        return voice.say(message, who=self.who(voice))

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        if self.moment.is_last and run.trace.pool[0].finished:
            message = "speech-no-match-end" if self._is_by_pattern else "speech-forbidden-end"
        else:
            message = "speech-no-match" if self._is_by_pattern else "speech-forbidden"
        return voice.say(message, who=self.who(voice), p=chance(self.prefix.score, 3))


class Double(_About, Event):
    """A candidate ends in the same token twice, and the second one is new."""

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        namer = self.namer(voice)
        tokens = self.prefix.tokens
        parent = namer.said(tokens[:-1])
        token = voice.names.token(tokens[-1])
        return voice.say("speech-double", who=self.who(voice), parent=parent, token=token)


class Tie(_About, Event):
    def sentences(self, voice: Voice, run: Run) -> Phrase:
        winner = self.namer(voice).said(self.moment.step.beam[-1].tokens)
        return voice.say("speech-tie", who=self.who(voice), winner=winner)


def _is_doubled(prefix: Prefix) -> bool:
    added = (way for way in prefix.ways if way.parent.text is not prefix.text)
    return any(way.token == way.parent.text.last for way in added)


def _headlines(moment: Moment) -> Iterator[Headline]:
    """The most important comes first."""
    step = moment.step
    best = leader(step)
    blocked = prefixes([entry.candidate for entry in step.blocked])
    merged = max(prefixes(step.beam), key=lambda prefix: len(telling_ways(prefix)))
    has_new_leader = best.text is not prefixes(step.parents)[0].text
    if moment.is_last:
        yield Answer(moment)
    if blocked and blocked[0].score > best.score:
        yield Forbidden(moment, blocked.pop())
    if has_new_leader:
        yield NewLeader(moment, best)
    if len(telling_ways(merged)) > 1:
        yield Merge(moment, merged)
    if not has_new_leader:
        yield SameLeader(moment, best)
    if blocked:
        yield Forbidden(moment, blocked.pop())


def story(moment: Moment) -> Story:
    if not moment.number:
        return Story(moment, Start(moment))
    step = moment.step
    headline, *others = _headlines(moment)
    doubled = [Double(moment, kept) for kept in prefixes(step.beam) if _is_doubled(kept)]
    tied = [Tie(moment, loser) for loser in prefixes(step.because("tied"))]
    return Story(moment, headline, rest=(*others, *doubled[:1], *tied[:1]))
