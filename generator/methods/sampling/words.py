"""What is said of sampling's settings, and of a draw."""

from ...search.constraints import Constraints
from ...search.model import Tokens
from ...search.trace import Constraint
from ...words.catalogue import Catalogue
from ...words.constraints import listed
from ...words.numbers import number, score
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from .odds import Odds, Stretch
from .sampler import Draw
from .settings import Filter, Filters, SamplingSettings
from .working import working

MOST_NAMED = 3
RULES_ON_THE_TEXT: tuple[Constraint, ...] = ("words", "pattern")


def filters(say: Catalogue, given: Filters, brief: bool = False) -> Phrase:
    said = [
        say("rule-value", rule=rule, value=number(value)) for rule, value in given.rules.items()
    ]
    if given.temperature != 1 or not said:
        message = "setting-heat" if brief else "setting-temperature"
        said.insert(0, say(message, value=number(given.temperature)))
    return say.commas(said)


def settings_line(say: Catalogue, settings: SamplingSettings, constraints: Constraints) -> Phrase:
    parts = [
        say("setting-samples-first", n=settings.count),
        say("setting-steps-at-most", n=settings.steps),
        *listed(say, constraints.rules),
        filters(say, settings),
        say("setting-seed", seed=str(settings.seed)),
    ]
    return say("settings", list=joined(parts, say("between-numbers")))


def stated(say: Catalogue, given: Filters) -> list[Phrase]:
    said = []
    if given.temperature != 1:
        said.append(say("slide-rule-temperature", value=number(given.temperature)))
    for rule, value in given.rules.items():
        said.append(say(f"slide-rule-{rule}", value=number(value)))
    return said


def row_title(voice: Voice, tokens: Tokens) -> Phrase:
    """A name for the row that follows `tokens`."""
    before = (*voice.source.prompt, *tokens)
    if not before:
        return voice.say("odds-title-start")
    return voice.say("odds-title", who=voice.names.whole(before))


def name(voice: Voice, stretch: Stretch) -> Text:
    if stretch.lumped:
        return voice.say("draw-lumped", n=stretch.lumped)
    return voice.names.token(stretch.choice.token)


def span(say: Catalogue, stretch: Stretch, places: int) -> Phrase:
    high = stretch.low + stretch.chance
    return say("span", low=score(stretch.low, places), high=score(high, places))


def drawn(draw: Draw) -> str:
    return score(draw.number, draw.places)


def rescaling(voice: Voice, odds: Odds) -> list[Phrase]:
    if not odds.is_rescaled:
        return []
    return [voice.say("draw-rescaled", total=number(float(f"{odds.total:.4g}")))]


def _filtering(voice: Voice, odds: Odds) -> list[Phrase]:
    """How the row became the line that is drawn on."""
    say, temperature = voice.say, odds.filters.temperature
    said = [*rescaling(voice, odds), *blocking(voice, odds)]
    if temperature != 1 and len(odds.stretches) - len(odds.blocked) > 1:
        message = "draw-sharpened" if temperature < 1 else "draw-flattened"
        said.append(say(message, value=number(temperature)))
    if odds.is_abridged:
        return [*said, *_counts(say, odds)]
    for rule, value in odds.filters.rules.items():
        if odds.count(rule):
            who = _dropped_by(voice, odds, rule)
            said.append(say("draw-dropped", rule=rule, value=number(value), who=who))
    return said


def _dropped_by(voice: Voice, odds: Odds, rule: Filter | Constraint) -> Text:
    tokens = [stretch.choice.token for stretch in odds.stretches if stretch.dropped == rule]
    named: list[Text] = [voice.names.token(token) for token in tokens[: MOST_NAMED + 1]]
    if len(tokens) > MOST_NAMED + 1:
        named[MOST_NAMED] = voice.say("list-more", n=len(tokens) - MOST_NAMED)
    return voice.say.series(named)


def blocking(voice: Voice, odds: Odds) -> list[Phrase]:
    said = []
    for rule in RULES_ON_THE_TEXT:
        if not odds.count(rule):
            continue
        if odds.is_abridged:
            who: Text = voice.say("draw-tokens", n=odds.count(rule))
        else:
            who = _dropped_by(voice, odds, rule)
        message = "draw-no-match" if rule == "pattern" else "draw-unlisted"
        said.append(voice.say(message, who=who))
    return said


def _counts(say: Catalogue, odds: Odds) -> list[Phrase]:
    said = [
        say("draw-drops-many", rule=rule, value=number(value), n=odds.count(rule))
        for rule, value in odds.filters.rules.items()
        if odds.count(rule)
    ]
    return [*said, say("draw-among", n=odds.count(None))]


def _falls(voice: Voice, draw: Draw) -> Phrase:
    return voice.say(
        "draw-falls",
        draw=drawn(draw),
        span=span(voice.say, draw.stretch, draw.places),
        token=voice.names.token(draw.sequence.token),
    )


def explained(voice: Voice, draw: Draw) -> Phrase:
    return joined([*_filtering(voice, draw.odds), _falls(voice, draw)])


def worked_out(voice: Voice, draw: Draw) -> Phrase:
    """The same, with the arithmetic in place of its outcome."""
    if draw.odds.is_abridged:
        return explained(voice, draw)
    return joined([*arithmetic(voice, draw.odds), _falls(voice, draw)])


def arithmetic(voice: Voice, odds: Odds) -> list[Phrase]:
    return [*rescaling(voice, odds), *blocking(voice, odds), *working(voice.say, odds)]
