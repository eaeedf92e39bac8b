"""A table of counts from plain text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ..search.model import Tokens
from .markers import END, START
from .table import Row, Table

Split = Literal["sentences", "lines"]
Unit = Literal["words", "letters"]
MOST_ORDER = 5
SENTENCE_END = re.compile(r"[.!?…]+[\"'”’»)]*(?=\s|$)|[。！？।؟]|\n\s*\n|</s>")  # noqa: RUF001
# Scripts that put no spaces between words get a token for each character.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"


def usual_split(text: str) -> Split:
    """Text with next to no full stops has a sentence on each line."""
    lines = sum(bool(line.strip()) for line in text.split("\n"))
    return "sentences" if 8 * len(SENTENCE_END.findall(text.strip())) >= lines else "lines"


def sentences(text: str, split: Split, unit: Unit, keep_case: bool) -> Iterator[list[str]]:
    text = unicodedata.normalize("NFC", text if keep_case else text.lower()).replace(START, " ")
    marks = "".join(each for each in set(text) if unicodedata.category(each)[0] == "M")
    letter = rf"(?:[^\W_{UNSPACED}][{marks}]*)" if marks else rf"[^\W_{UNSPACED}]"
    word = rf"{letter}+(?:(?:['’-]|(?<=\d)[.,](?=\d)){letter}+)*" if unit == "words" else letter
    token = re.compile(rf"[{UNSPACED}]|{word}" + r"|(?<=\S)\s+(?=\S)" * (unit == "letters"))
    for part in SENTENCE_END.split(text) if split == "sentences" else text.split("\n"):
        found = [each.strip() or "_" for each in token.findall(part.replace(END, " "))]
        if any(each != "_" for each in found):
            yield found


def ngram_table(name: str, texts: Iterator[list[str]], order: int) -> Table:
    counts: dict[tuple[Tokens, bool], Counter[str]] = {}
    for tokens in texts:
        for n, token in enumerate([*tokens, END]):
            key = tuple(tokens[max(0, n - order + 1) : n]), n < order - 1
            counts.setdefault(key, Counter())[token] += 1
    rows = [
        Row(number, *key, {token: str(n) for token, n in row.most_common()}, "counts")
        for number, (key, row) in enumerate(counts.items(), 1)
    ]
    return Table(name, rows, values="counts", end=frozenset([END]))
