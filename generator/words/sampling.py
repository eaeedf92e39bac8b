"""What is said of a sampled run and of its draws."""

from ..analysis.sampled import Filtered, SampledRun, Turn, places, rescaled
from ..methods.sampling.odds import Entry, Filters, Odds
from ..methods.sampling.sampler import Draw
from ..search.candidate import START
from .catalogue import Catalogue
from .numbers import letter, number, score
from .phrase import Phrase, Text, joined
from .voice import Voice

MOST_NAMED = 3


def _cuts(given: Filters) -> dict[str, float]:
    values = {"top-k": given.top_k, "top-p": given.top_p, "min-p": given.min_p}
    return {rule: value for rule, value in values.items() if value is not None}


def filters(say: Catalogue, given: Filters, brief: bool = False) -> Phrase:
    cuts = [say("rule-value", rule=rule, value=number(x)) for rule, x in _cuts(given).items()]
    heat = say("setting-heat" if brief else "setting-temperature", value=number(given.temperature))
    return say.commas([heat] * (given.temperature != 1 or not cuts) + cuts)


def settings(voice: Voice, run: SampledRun) -> Phrase:
    say, given = voice.say, run.settings
    parts = [
        say("setting-samples-first", n=given.count),
        say("setting-steps-at-most", n=given.steps),
        filters(say, given),
        say("setting-seed", seed=str(given.seed)),
    ]
    return say("settings", list=joined(parts, say("between-numbers")))


def title(voice: Voice, run: SampledRun, step: int) -> str:
    say, count = voice.say, run.settings.count
    if not step:
        headline = say("head-start")
    elif count == 1:
        headline = say("head-drawn", token=voice.names.token(run.so_far(step)[0].token))
    elif (different := run.different(step)) == 1:
        headline = say("head-agree", n=count)
    else:
        headline = say(
            "head-all-differ" if different == count else "head-ways", n=count, ways=different
        )
    return say.text("step-title", run=run.label, step=step, headline=headline)


def lead(voice: Voice, run: SampledRun, step: int) -> Phrase:
    say = voice.say
    if not step:
        prompt = [say("start-prompt", prompt=each) for each in filter(None, [voice.prompt()])]
        return joined([say("sampled-start", n=run.settings.count), *prompt])
    turns = run.turns(step)
    upsets = [each for each in turns if each.draw.entry.chance < _highest(each.draw.odds)]
    who = say.series([letter(each.place) for each in upsets])
    said = [say("sampled-step", n=len(turns))]
    said.append(say("sampled-upset", who=who, n=len(upsets)) if upsets else say("sampled-no-upset"))
    for ending in ("finished", "dead-end"):
        over = [letter(t.place) for t in turns if _ends(run, t) == ending]
        said += [say(f"sampled-{ending}", who=say.series(over), n=len(over))] if over else []
    if any(_ends(run, each) == "limit" for each in turns):
        said.append(say("stop-limit", n=step))
    return joined(said)


def _highest(odds: Odds) -> float:
    return max(each.chance for each in odds.entries)


def _ends(run: SampledRun, turn: Turn) -> str | None:
    sample = run.samples[turn.place]
    return sample.ending if turn.draw is sample.draws[-1] else None


def span(say: Catalogue, entry: Entry, places: int) -> Phrase:
    return say("span", low=score(entry.low, places), high=score(entry.low + entry.chance, places))


def drawn(draw: Draw) -> str:
    return score(draw.number, places(draw))


def fall(voice: Voice, draw: Draw) -> Phrase:
    return voice.say(
        "draw-falls",
        draw=drawn(draw),
        span=span(voice.say, draw.entry, places(draw)),
        token=voice.names.token(draw.sequence.token),
    )


def rescaling(voice: Voice, odds: Odds) -> list[Phrase]:
    total = number(float(f"{odds.total:.4g}"))
    return [voice.say("draw-rescaled", total=total)] if rescaled(odds) else []


def working(voice: Voice, odds: Odds) -> list[Phrase]:
    """How the row became the line that is drawn on."""
    say, given, said = voice.say, odds.filters, rescaling(voice, odds)
    if given.temperature != 1 and len(odds.entries) > 1:
        id = "draw-sharpened" if given.temperature < 1 else "draw-flattened"
        said.append(say(id, value=number(given.temperature)))
    for rule, value in _cuts(given).items():
        tokens = [each.choice.token for each in odds.entries if each.dropped == rule]
        named: list[Text] = list(map(voice.names.token, tokens[: MOST_NAMED + 1]))
        if len(tokens) > MOST_NAMED + 1:
            named[MOST_NAMED] = say("list-more", n=len(tokens) - MOST_NAMED)
        if tokens:
            said.append(say("draw-dropped", rule=rule, value=number(value), who=say.series(named)))
    return said


def explained(voice: Voice, draw: Draw) -> Phrase:
    return joined([*working(voice, draw.odds), fall(voice, draw)])


def question(voice: Voice, turn: Turn) -> Phrase:
    return voice.say(
        "sampled-question",
        sample=letter(turn.place),
        who=voice.name(turn.draw.sequence.parent or START),
        draw=drawn(turn.draw),
    )


def moves(voice: Voice, run: SampledRun) -> list[Phrase]:
    """The rules, for a worksheet."""
    say, given = voice.say, run.settings
    said = [say("move-row")]
    if given.temperature != 1:
        said.append(say("move-temperature", value=number(given.temperature)))
    said += [say(f"move-{rule}", value=number(value)) for rule, value in _cuts(given).items()]
    return [*said, say("move-line"), say("move-draw")]


def row_title(voice: Voice, row: Filtered) -> str:
    before = (*voice.source.prompt, *row.tokens)
    if not before:
        return voice.say.text("odds-title-start")
    return voice.say.text("odds-title", who=voice.names.whole(before))
