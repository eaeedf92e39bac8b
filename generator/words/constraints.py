"""The constraints of a run, and what they block."""

from collections.abc import Sequence

from ..analysis.run import Run
from ..search.constraints import Constraints
from ..search.model import Tokens
from ..search.trace import Entry
from .phrase import Phrase, joined
from .spelling import GAP
from .voice import Voice

TOKENS_AROUND = 2  # a phrase that is quoted from the prompt


def named(voice: Voice, run: Run) -> list[Phrase]:
    """The run's constraints, as they are listed among its settings."""
    say = voice.say
    constraints = run.truth.constraints
    said = []
    if constraints.min_length:
        said.append(say("setting-min-length", n=constraints.min_length))
    if constraints.ngram:
        said.append(say("setting-no-repeat", n=constraints.ngram))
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
    said.append(say("blocked-rescale" if constraints.rescales else "blocked-drop"))
    return joined(said)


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


def proviso(voice: Voice, run: Run) -> list[Phrase]:
    """If the run has constraints, a reminder that "the best" means the best that they allow."""
    return [voice.say("only-allowed")] if run.truth.constraints else []
