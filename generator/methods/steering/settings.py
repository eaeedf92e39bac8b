"""The settings of a search with required phrases."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from ...search.constraints import Constraints
from ...search.model import Conventions
from ...search.settings import Range, Setting, SettingError
from ..beam.settings import RULES, BeamSettings
from .phrases import RequiredPhrases

MOST_WORDS = 16


def _phrases(given: str | Iterable[str]) -> tuple[str, ...]:
    """Each phrase once, with one space between its words."""
    texts = [given] if isinstance(given, str) else given
    phrases = tuple(dict.fromkeys(" ".join(str(text).split()) for text in texts))
    words = " ".join(phrases).split()
    if not words or "" in phrases or len(words) > MOST_WORDS:
        allowed = f"one phrase or more, with 1 to {MOST_WORDS} words in all"
        raise SettingError("require", " / ".join(phrases)[:200], allowed)
    return phrases


REQUIRE = Setting(
    Range(str, "one phrase or more", bool),
    "Grid beam search: every result must contain this word or phrase. It can be given again.",
    tidy=_phrases,
    repeats=True,
)


@dataclass(frozen=True, kw_only=True)
class BankSettings(BeamSettings):
    require: Annotated[tuple[str, ...], REQUIRE]

    def __post_init__(self) -> None:
        reason = "with require. The top bank is a shrinking beam, and no bank is pruned"
        self.refuse(("finish", "stop", *RULES), reason)
        self.refuse(["blocked"], "with require. The tokens keep their probabilities")
        super().__post_init__()

    def required(self, model: Conventions) -> RequiredPhrases:
        phrases = dict.fromkeys(tuple(model.tokens_of(text)) for text in self.require)
        return RequiredPhrases(self.require, tuple(phrases))

    def constraints(self, model: Conventions) -> Constraints:
        usual = super().constraints(model)
        return replace(usual, rules=(*usual.rules, self.required(model)))
