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
    score: float  # the final one
    feedback: Phrase | None = None  # for a wrong one


def score_asked(say: Catalogue, run: Run) -> Phrase:
    return say("column-final" if run.settings.alpha else "column-score")


def wrong(voice: Voice, run: Run, blunder: str, tokens: Tokens, score: float) -> Outcome:
    alpha = 0 if blunder == "no-division" else run.settings.alpha
    return Outcome(tokens, normalised(score, len(tokens), alpha), voice.say(f"mistake-{blunder}"))
