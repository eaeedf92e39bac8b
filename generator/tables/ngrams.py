"""A table of counts from plain text."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal

from ..search.model import Tokens
from .markers import END, START
from .table import Row, Table

Split = Literal["sentences", "lines"]
Unit = Literal["words", "letters"]
MOST_ORDER = 5
MOST_LINES_IN_SENTENCE = 8  # on average, in a text that is prose
SPACE = "_"  # the token for a space, when letters are counted
SENTENCE_END = re.compile(r"[.!?…]+[\"'”’»)]*(?=\s|$)|[。！？।؟]|\n\s*\n|</s>")  # noqa: RUF001
# Scripts that put no spaces between words get a token for each character.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"


def usual_split(text: str) -> Split:
    """Where the text's sequences most likely end. With few full stops, each line is one."""
    lines = [line for line in text.split("\n") if line.strip()]
    sentence_ends = SENTENCE_END.findall(text.strip())
    if len(lines) > MOST_LINES_IN_SENTENCE * len(sentence_ends):
        return "lines"
    return "sentences"


def sentences(text: str, split: Split, unit: Unit, keep_case: bool) -> Iterator[list[str]]:
    """The tokens of each sequence in the text, without punctuation."""
    if not keep_case:
        text = text.lower()
    text = unicodedata.normalize("NFC", text).replace(START, " ")
    token_pattern = _token_pattern(text, unit)
    parts = SENTENCE_END.split(text) if split == "sentences" else text.split("\n")
    for part in parts:
        found = token_pattern.findall(part.replace(END, " "))
        tokens = [token.strip() or SPACE for token in found]
        if any(token != SPACE for token in tokens):
            yield tokens


def _token_pattern(text: str, unit: Unit) -> re.Pattern[str]:
    # Python's \w leaves out combining marks, such as the vowel signs of Hindi.
    marks = "".join(sign for sign in set(text) if unicodedata.category(sign).startswith("M"))
    letter = rf"[^\W_{UNSPACED}]"
    if marks:
        letter = rf"(?:{letter}[{marks}]*)"
    if unit == "letters":
        inner_space = r"(?<=\S)\s+(?=\S)"
        return re.compile(rf"[{UNSPACED}]|{letter}|{inner_space}")
    joiner = r"['’-]|(?<=\d)[.,](?=\d)"  # as in "don't", "well-known" and "3.14"
    return re.compile(rf"[{UNSPACED}]|{letter}+(?:(?:{joiner}){letter}+)*")


def ngram_table(name: str, texts: Iterator[list[str]], order: int) -> Table:
    """A table of how often each token follows the `order` - 1 tokens before it."""
    context_length = order - 1
    counts: dict[tuple[Tokens, bool], Counter[str]] = defaultdict(Counter)
    for tokens in texts:
        for place, token in enumerate([*tokens, END]):
            context = tuple(tokens[max(0, place - context_length) : place])
            anchored = place < context_length
            counts[context, anchored][token] += 1

    rows: list[Row] = []
    for (context, anchored), next_counts in counts.items():
        entries = {token: str(count) for token, count in next_counts.most_common()}
        rows.append(Row(len(rows) + 1, context, anchored, entries, "counts"))
    return Table(name, rows, values="counts", end=frozenset([END]))
