"""What an exam's sheets, key and quizzes say."""

from typing import NamedTuple

from ..analysis.run import Run
from ..search.candidate import normalised
from ..search.model import Tokens
from .catalogue import Catalogue
from .phrase import Phrase
from .voice import Voice


class Outcome(NamedTuple):
    """An answer that a student may give."""

    tokens: Tokens
    score: float  # the final score
    feedback: Phrase | None = None  # the explanation of a wrong answer


def score_asked(say: Catalogue, run: Run) -> Phrase:
    """The name of the score that a sheet asks for. With alpha, that is the final score."""
    return say("column-final" if run.settings.alpha else "column-score")


def wrong(voice: Voice, run: Run, slip: str, tokens: Tokens, score: float) -> Outcome:
    """What a student who makes this slip hands in. `score` is the sequence's sum of ln p."""
    alpha = 0 if slip == "no-division" else run.settings.alpha
    final_score = normalised(score, len(tokens), alpha)
    return Outcome(tokens, final_score, voice.say(f"mistake-{slip}"))
