"""How good a set of translations is, and how sure we can be of a difference."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal

import numpy
from sacrebleu.metrics import BLEU, CHRF

from .corpus import Sentence

Metric = Literal["bleu", "chrf"]
DRAWS = 1000
COPY = 70  # chrF against the source, above which an output counts as a copy of it


class QualityMeter:
    def __init__(self, sentences: Sequence[Sentence], language: str, prefix: str = "") -> None:
        references = [[sentence.reference for sentence in sentences]]
        self._metrics: dict[Metric, Any] = {
            "bleu": BLEU(references=references, trg_lang=language, force=True),
            "chrf": CHRF(references=references),
        }
        self._sentences, self._prefix = sentences, prefix
        self._counts = cache(self._count)

    def _count(self, metric: Metric, translations: tuple[str, ...]) -> Any:
        """A line of counts for each sentence. Any set of them sums to that set's counts."""
        return numpy.array(self._metrics[metric]._extract_corpus_statistics(translations, None))

    def _of(self, metric: Metric, counts: Any) -> float:
        return float(self._metrics[metric]._compute_score_from_stats(counts.sum(0).tolist()).score)

    def score(
        self, metric: Metric, translations: Sequence[str], without: Collection[int] = ()
    ) -> float:
        """`without` holds line numbers."""
        kept = [each.line not in without for each in self._sentences]
        return round(self._of(metric, self._counts(metric, tuple(translations))[kept]), 2)

    def change(self, metric: Metric, new: Sequence[str], old: Sequence[str]) -> list[float]:
        """A 95% interval for new − old: a bootstrap that draws the same sentences for both."""
        first, second = (self._counts(metric, tuple(each)) for each in (new, old))
        draws = numpy.random.RandomState(0).randint(len(new), size=(DRAWS, len(new)))
        changes = [self._of(metric, first[each]) - self._of(metric, second[each]) for each in draws]
        return [round(float(each), 2) for each in numpy.quantile(changes, [0.025, 0.975])]

    def length_ratio(self, translations: Sequence[str]) -> float:
        """Their words, for each word of the references."""
        ours, theirs = self._counts("bleu", tuple(translations)).sum(0)[:2]
        return round(float(ours / max(theirs, 1)), 3)

    def copies(self, translations: Sequence[str]) -> list[int]:
        """The lines that came back untranslated."""
        chrf = CHRF()
        return sorted(
            each.line
            for each, text in zip(self._sentences, translations, strict=True)
            if chrf.sentence_score(text, [each.source.removeprefix(self._prefix)]).score > COPY
        )

    @property
    def signatures(self) -> dict[str, str]:
        return {name: str(metric.get_signature()) for name, metric in self._metrics.items()}
