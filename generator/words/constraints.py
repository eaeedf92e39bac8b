"""The constraints of a run, and what they block."""

from collections.abc import Sequence

from ..analysis.run import Run
from ..search.trace import Entry
from .phrase import Phrase, joined
from .voice import Voice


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
    said.append(say("blocked-rescale" if constraints.rescales else "blocked-drop"))
    return joined(said)


def proviso(voice: Voice, run: Run) -> list[Phrase]:
    """If the run has constraints, a reminder that "the best" means the best that they allow."""
    return [voice.say("only-allowed")] if run.truth.constraints else []
