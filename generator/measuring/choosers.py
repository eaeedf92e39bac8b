"""Two ways to pick the translation that agrees most with a search's other results."""

from collections.abc import Sequence
from fractions import Fraction

from sacrebleu.metrics import CHRF

from ..methods.choosing.agreement import agreements, best_first, overlap


def by_words(translations: Sequence[str]) -> str:
    """As `--choose agreement` does on a recording."""
    means = agreements([tuple(text.split()) for text in translations], overlap)
    return translations[best_first(means)[0]]


def by_chrf(translations: Sequence[str]) -> str:
    """Each of the others serves as the reference in turn."""
    chrf = CHRF()

    def likeness(translation: str, reference: str) -> Fraction:
        return Fraction(chrf.sentence_score(translation, [reference]).score)

    return translations[best_first(agreements(translations, likeness))[0]]


CHOOSERS = {"agreement": by_words, "agreement-chrf": by_chrf}
