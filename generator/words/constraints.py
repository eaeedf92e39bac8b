"""The constraints of a run, and what they block."""

from collections.abc import Sequence

from ..analysis.run import Run
from ..search.trace import Entry
from .phrase import Phrase, joined
from .voice import Voice


def named(voice: Voice, run: Run) -> list[Phrase]:
    """As they stand among the run's settings."""
    say, given = voice.say, run.truth.constraints
    said = [say("setting-min-length", n=given.min_length)] if given.min_length else []
    said += [say("setting-no-repeat", n=given.ngram)] if given.ngram else []
    return [*said, say("setting-rescale")] if said and given.rescales else said


def blocked(voice: Voice, run: Run, blocks: Sequence[Entry]) -> Phrase:
    say, given, said = voice.say, run.truth.constraints, []
    if early := [each for each, _, by, *_ in blocks if by == "min-length"]:
        said.append(say("blocked-early", who=voice.few(early), n=given.min_length))
    if repeats := [each for each, _, by, *_ in blocks if by == "no-repeat-ngram"]:
        ngram = voice.names.whole((given.prompt + repeats[0].tokens)[-given.ngram :])
        said.append(say("blocked-repeat", who=voice.few(repeats), n=len(repeats), ngram=ngram))
    return joined([*said, say("blocked-rescale" if given.rescales else "blocked-drop")])


def proviso(voice: Voice, run: Run) -> list[Phrase]:
    """To go with any word on the best sequence."""
    return [voice.say("only-allowed")] if run.truth.constraints else []
