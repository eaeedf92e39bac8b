"""Line-aligned sentences to translate, and how good a translation of them is."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from sacrebleu.metrics import BLEU, CHRF

from ..mistake import Mistake
from ..text import read_text


@dataclass(frozen=True)
class Sentence:
    line: int
    source: str
    reference: str


def read_corpus(source: Path, reference: Path, prefix: str, seed: int) -> list[Sentence]:
    """The sentences in a seeded order, so that any part of them spans the whole file."""
    sources, references = (
        read_text(path).removesuffix("\n").split("\n") for path in (source, reference)
    )
    if len(sources) != len(references):
        raise Mistake(
            f"{source} has {len(sources):,} lines and {reference} has {len(references):,}."
            " Each line of one must translate the same line of the other."
        )
    sentences = [
        Sentence(line, prefix + text.strip(), translation.strip())
        for line, (text, translation) in enumerate(zip(sources, references, strict=True), 1)
        if text.strip()
    ]
    random = Random(seed)
    return sorted(sentences, key=lambda _: random.random())


def batches(sentences: Sequence[Sentence], size: int) -> list[Sequence[Sentence]]:
    return [sentences[start : start + size] for start in range(0, len(sentences), size)]


class Judge:
    def __init__(self, sentences: Sequence[Sentence], language: str) -> None:
        references = [[sentence.reference for sentence in sentences]]
        self._bleu = BLEU(references=references, trg_lang=language, force=True)
        self._chrf = CHRF(references=references)

    def bleu(self, translations: Sequence[str]) -> float:
        return round(float(self._bleu.corpus_score(translations, None).score), 2)

    def chrf(self, translations: Sequence[str]) -> float:
        return round(float(self._chrf.corpus_score(translations, None).score), 2)

    @property
    def signatures(self) -> dict[str, str]:
        return {"bleu": str(self._bleu.get_signature()), "chrf": str(self._chrf.get_signature())}
