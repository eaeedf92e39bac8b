"""The constraints of a run, and what they block."""

from collections.abc import Sequence
from typing import Any

from ..analysis.run import Run
from ..mistake import printable
from ..search.candidate import Candidate, once_each
from ..search.constraints import Constraints, TextRules
from ..search.model import Tokens
from ..search.text_rule import TextRule
from ..search.trace import Entry
from .catalogue import Catalogue
from .phrase import Phrase, Text, joined, styled
from .spelling import GAP
from .voice import Voice

TOKENS_AROUND = 2  # a phrase that is quoted from the prompt
MOST_QUOTED = 6  # words of a list
MOST_ON_PAPER = 60


def as_typed(text: str) -> Phrase:
    return styled("code", printable(text))


def quoted(say: Catalogue, rule: TextRule[Any], most: int = MOST_QUOTED) -> Text:
    """A rule's pattern, words or phrases."""
    if len(rule.given) <= most + 1:
        return say.series(list(map(as_typed, rule.given)))
    rest = say("list-more", n=len(rule.given) - most)
    return say.series([*map(as_typed, rule.given[:most]), rest])


def stated(say: Catalogue, constraints: Constraints) -> list[Phrase]:
    """Each rule on the text, in one line."""
    return [say(f"slide-rule-{rule.name}", what=quoted(say, rule)) for rule in constraints.rules]


def listed(say: Catalogue, rules: TextRules) -> list[Phrase]:
    """Each rule on the text, as an item of a run's settings."""
    return [
        say(f"setting-{rule.name}", what=quoted(say, rule), n=len(rule.given)) for rule in rules
    ]


def to_apply(say: Catalogue, constraints: Constraints) -> list[Phrase]:
    """How to apply the rules on the text by hand."""
    return [
        say(f"move-{rule.name}", what=quoted(say, rule, MOST_ON_PAPER), n=constraints.steps)
        for rule in constraints.rules
    ]


def unmet(voice: Voice, run: Run) -> list[Phrase]:
    """If not even the run's answer obeys the rules on the text: which rule, and why."""
    rule = run.unmet
    if rule is None:
        return []
    said = voice.say(f"unmet-{rule.name}", what=quoted(voice.say, rule))
    return [said, voice.say("unmet-why" if run.truth.optimum else "unmet-why-unknown")]


def named(voice: Voice, run: Run) -> list[Phrase]:
    """The run's constraints, as they are listed among its settings."""
    say = voice.say
    constraints = run.truth.constraints
    said = []
    if constraints.min_length:
        said.append(say("setting-min-length", n=constraints.min_length))
    if constraints.ngram:
        said.append(say("setting-no-repeat", n=constraints.ngram))
    said += listed(say, constraints.rules)
    if said and constraints.rescales:
        said.append(say("setting-rescale"))
    return said


def blocked(voice: Voice, run: Run, blocks: Sequence[Entry]) -> Phrase:
    """Which candidates were blocked and why, and what becomes of their probability."""
    say = voice.say
    constraints = run.truth.constraints
    early = [entry.candidate for entry in blocks if entry.reason == "min-length"]
    repeats = [entry.candidate for entry in blocks if entry.reason == "no-repeat-ngram"]
    said = []
    if early:
        said.append(say("blocked-early", who=voice.few(early), n=constraints.min_length))
    if repeats:
        tokens = constraints.prompt + repeats[0].tokens
        ngram = voice.names.whole(tokens[-constraints.ngram :])
        said.append(say("blocked-repeat", who=voice.few(repeats), n=len(repeats), ngram=ngram))
        said.append(_earlier(voice, constraints, repeats[0].tokens))
    for rule in constraints.rules:
        said += _by_a_rule(voice, constraints, rule, blocks)
    said.append(say("blocked-rescale" if constraints.rescales else "blocked-drop"))
    return joined(said)


def _the_first(voice: Voice, candidates: Sequence[Candidate]) -> Text:
    """A rule can block very many, and a list of texts with their own commas is hard to read."""
    first, *others = once_each(candidates)
    if not others:
        return voice.name(first)
    return voice.say.series([voice.name(first), voice.say("list-more", n=len(others))])


def _by_a_rule(
    voice: Voice, constraints: Constraints, rule: TextRule[Any], blocks: Sequence[Entry]
) -> list[Phrase]:
    """A text can be wrong already, or else it stops before it is right."""
    wrong: list[Candidate] = []
    too_short: list[Candidate] = []
    for entry in blocks:
        if entry.reason == rule.name:
            state = rule.state(constraints.of_the_text(entry.candidate.tokens))
            if rule.may_go_on(state):
                too_short.append(entry.candidate)
            else:
                wrong.append(entry.candidate)
    said = []
    if wrong:
        message = "blocked-no-match" if rule.name == "pattern" else "blocked-unlisted"
        said.append(voice.say(message, who=_the_first(voice, wrong)))
    if too_short:
        who = _the_first(voice, too_short)
        said.append(voice.say(f"blocked-short-{rule.name}", who=who, n=len(once_each(too_short))))
    return said


def _earlier(voice: Voice, constraints: Constraints, tokens: Tokens) -> Phrase:
    """Where the phrase with which `tokens` end came first: in the prompt, after it, or in both."""
    say, whole = voice.say, voice.names.whole
    prompt, size = constraints.prompt, constraints.ngram
    history = prompt + tokens
    phrase = history[-size:]
    start = next(place for place in range(len(history)) if history[place : place + size] == phrase)
    end = start + size
    if end <= len(prompt):
        return say("earlier-in-prompt", passage=_passage(voice, prompt, start, end))
    last_step = end - len(prompt)
    if start < len(prompt):
        ending = whole(prompt[start:])
        return say("earlier-across", ending=ending, beginning=whole(tokens[:last_step]))
    return say("earlier-in-sequence", n=size, first=last_step - size + 1, last=last_step)


def _passage(voice: Voice, prompt: Tokens, start: int, end: int) -> Phrase:
    """A part of the prompt, with a few tokens on each side."""
    start = max(0, start - TOKENS_AROUND)
    end += TOKENS_AROUND
    before = GAP if start > 0 else ""
    after = GAP if end < len(prompt) else ""
    passage = voice.names.whole(prompt[start:end])
    return passage._replace(parts=(before, *passage.parts, after))


def proviso(voice: Voice, constraints: Constraints) -> list[Phrase]:
    """If there are constraints, a reminder that "the best" means the best that they allow."""
    message = "only-obeying" if constraints.rules else "only-allowed"
    return [voice.say(message)] if constraints else []
