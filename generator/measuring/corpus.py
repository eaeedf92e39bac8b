"""Line-aligned sentences to translate."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..mistake import Mistake
from ..text import read_text


@dataclass(frozen=True)
class Sentence:
    """A text to translate, with its line number in the files and its reference translation."""

    line: int
    source: str
    reference: str


def _lines(path: Path) -> list[str]:
    return read_text(path).removesuffix("\n").split("\n")


def read_corpus(source: Path, reference: Path, prefix: str, seed: int) -> list[Sentence]:
    """The sentences in a seeded order, so that any part of them spans the whole file."""
    sources = _lines(source)
    references = _lines(reference)
    if len(sources) != len(references):
        raise Mistake(
            f"{source} has {len(sources):,} lines and {reference} has {len(references):,}. Each"
            " line of the second file must be the translation of the same line of the first."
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
