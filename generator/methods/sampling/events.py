"""What happens at the steps of a sampled run."""

from dataclasses import dataclass

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...story.event import Headline
from ...words.catalogue import Catalogue
from ...words.numbers import letter
from ...words.phrase import Phrase, joined
from ...words.voice import Voice
from .sampler import Draw, draws_at, ending_of, samples_so_far


def ways(run: Run, step: int) -> int:
    """How many different sequences the samples are after that step."""
    return len({sequence.tokens for sequence in samples_so_far(run.trace, step)})


def unfinished(say: Catalogue, run: Run) -> list[Phrase]:
    """How many samples got stuck before their text obeyed the rules."""
    constraints = run.truth.constraints
    stuck = [result for result in run.trace.pool if constraints.broken_by(result.tokens)]
    return [say("sampled-not-allowed", n=len(stuck))] if stuck else []


def _is_upset(draw: Draw) -> bool:
    """Whether a token was drawn although another was likelier."""
    named = (stretch for stretch in draw.odds.stretches if not stretch.lumped)
    return draw.stretch.chance < max(stretch.chance for stretch in named)


@dataclass(frozen=True)
class BeforeTheDraws(Headline):
    def headline(self, voice: Voice) -> Phrase:
        return voice.say("head-start")

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        said = [voice.say("sampled-start", n=run.width)]
        if prompt := voice.prompt():
            said.append(voice.say("start-prompt", prompt=prompt))
        return joined(said)


@dataclass(frozen=True)
class Drawn(Headline):
    moment: Moment

    def headline(self, voice: Voice) -> Phrase:
        say, run = voice.say, self.moment.run
        if run.width == 1:
            (draw,) = draws_at(self.moment.step)
            return say("head-drawn", token=voice.names.token(draw.sequence.token))
        different = ways(run, self.moment.number)
        if different == 1:
            return say("head-agree", n=run.width)
        message = "head-all-differ" if different == run.width else "head-ways"
        return say(message, n=run.width, ways=different)

    def sentences(self, voice: Voice, run: Run) -> Phrase:
        say = voice.say
        draws = draws_at(self.moment.step)
        said = [say("sampled-step", n=len(draws))]
        if any(draw.odds.blocked for draw in draws):
            said.append(say("sampled-only-allowed"))
        elif upsets := [letter(draw.sample) for draw in draws if _is_upset(draw)]:
            said.append(say("sampled-upset", who=say.series(upsets), n=len(upsets)))
        else:
            said.append(say("sampled-no-upset"))
        ending_now: dict[str, list[str]] = {}
        for draw in draws:
            if draw.sequence is run.trace.pool[draw.sample].candidate:
                ending = ending_of(run.trace, draw.sample)
                ending_now.setdefault(ending, []).append(letter(draw.sample))
        if finished := ending_now.get("finished"):
            said.append(say("sampled-finished", who=say.series(finished), n=len(finished)))
        if stuck := ending_now.get("dead-end"):
            message = "sampled-blocked" if run.truth.constraints else "sampled-dead-end"
            said.append(say(message, who=say.series(stuck), n=len(stuck)))
        if "limit" in ending_now:
            said.append(say("stop-limit", n=self.moment.number))
        return joined(said)
