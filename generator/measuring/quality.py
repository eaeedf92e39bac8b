"""How good a set of translations is, and how sure we can be of a difference."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal

import numpy
from sacrebleu.metrics import BLEU, CHRF

from .corpus import Sentence

Metric = Literal["bleu", "chrf"]
RESAMPLES = 1000
COPY = 70  # chrF against the source, above which an output counts as a copy of it


class QualityMeter:
    """Scores translations of one list of sentences against their references."""

    def __init__(self, sentences: Sequence[Sentence], language: str, prefix: str = "") -> None:
        references = [[sentence.reference for sentence in sentences]]
        self._metrics: dict[Metric, Any] = {
            "bleu": BLEU(references=references, trg_lang=language, force=True),
            "chrf": CHRF(references=references),
        }
        self._sentences = sentences
        self._prefix = prefix
        self._counts = cache(self._count)

    def _count(self, metric: Metric, translations: tuple[str, ...]) -> Any:
        """The metric's counts for each sentence. Those of several sentences can be added up."""
        return numpy.array(self._metrics[metric]._extract_corpus_statistics(translations, None))

    def _score_of(self, metric: Metric, counts: Any) -> float:
        return float(self._metrics[metric]._compute_score_from_stats(counts.sum(0).tolist()).score)

    def score(
        self, metric: Metric, translations: Sequence[str], without: Collection[int] = ()
    ) -> float:
        """The score of all the translations, leaving out the line numbers in `without`."""
        is_counted = [sentence.line not in without for sentence in self._sentences]
        counts = self._counts(metric, tuple(translations))
        return round(self._score_of(metric, counts[is_counted]), 2)

    def change(self, metric: Metric, new: Sequence[str], old: Sequence[str]) -> list[float]:
        """A 95% interval for new − old: a bootstrap that draws the same sentences for both."""
        new_counts = self._counts(metric, tuple(new))
        old_counts = self._counts(metric, tuple(old))
        resamples = numpy.random.RandomState(0).randint(len(new), size=(RESAMPLES, len(new)))
        changes = [
            self._score_of(metric, new_counts[drawn]) - self._score_of(metric, old_counts[drawn])
            for drawn in resamples
        ]
        return [round(float(limit), 2) for limit in numpy.quantile(changes, [0.025, 0.975])]

    def length_ratio(self, translations: Sequence[str]) -> float:
        """The number of words in the translations, divided by that in the references."""
        words, reference_words = self._counts("bleu", tuple(translations)).sum(0)[:2]
        return round(float(words / max(reference_words, 1)), 3)

    def copies(self, translations: Sequence[str]) -> list[int]:
        """The numbers of the lines that came back untranslated."""
        chrf = CHRF()
        lines = []
        for sentence, translation in zip(self._sentences, translations, strict=True):
            source = sentence.source.removeprefix(self._prefix)
            if chrf.sentence_score(translation, [source]).score > COPY:
                lines.append(sentence.line)
        return sorted(lines)

    @property
    def signatures(self) -> dict[str, str]:
        """sacreBLEU's own description of each metric, by which others can repeat it."""
        return {name: str(metric.get_signature()) for name, metric in self._metrics.items()}
