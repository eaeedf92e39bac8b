"""Cutting plain text into sequences, and those into tokens."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from .markers import END

Split = Literal["sentences", "lines"]
Unit = Literal["words", "letters"]
MOST_LINES_IN_SENTENCE = 8  # on average, in a text that is prose
SPACE = "_"  # the token for a space, when letters are counted
# Scripts that put no spaces between words get a token for each character.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
INVISIBLE_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # as in Persian words
START_MARKER = re.compile(r"<(s|bos|sos)>", re.IGNORECASE)
END_MARKER = re.compile(r"</s>|<eos>|<\|endoftext\|>", re.IGNORECASE)
INNER_APOSTROPHE = re.compile(r"\w'\w")
PARAGRAPH_END = re.compile(r"\n\s*\n")
FULL_STOP = re.compile(r"[.!?…]+[\"'”’»“«)]*(?=\s|$)|[。！？।؟]|\n\s*\n|</s>|<eos>")  # noqa: RUF001
QUOTE_MARK = re.compile(r"[\"“”„«»]|(?<!\w)['‘’]|['‘’](?!\w)")  # noqa: RUF001
DASH = re.compile(r"—|(?<=-)-|-(?=-)")
OPENING_MARKS = "\"'“‘„«»"  # noqa: RUF001
LONE_LETTER = re.compile(r"(?<!\S)([^\W\d_]\.)\s")
MARK_APART = re.compile(r"(?<=\s)[.,。，](?!\S)")  # noqa: RUF001
MARK_ATTACHED = re.compile(r"(?<=\S)(?:[.,](?!\S)|[。，])")  # noqa: RUF001


def usual_split(text: str) -> Split:
    """Where the text's sequences most likely end. With few full stops, each line is one."""
    lines = [line for line in text.split("\n") if line.strip()]
    sentence_ends = FULL_STOP.findall(text.strip())
    if len(lines) > MOST_LINES_IN_SENTENCE * len(sentence_ends):
        return "lines"
    return "sentences"


def looks_tokenised(text: str) -> bool:
    """Whether most full stops and commas stand alone. With neither, end markers show it."""
    apart = len(MARK_APART.findall(text))
    attached = len(MARK_ATTACHED.findall(text))
    return apart > attached or (END_MARKER.search(text) is not None and not attached)


def sentences(text: str, language: str) -> Iterator[str]:
    for paragraph in PARAGRAPH_END.split(text):
        starts = [0, *_later_starts(paragraph, language), len(paragraph)]
        yield from (paragraph[start:end] for start, end in pairwise(starts))


def _later_starts(paragraph: str, language: str) -> Iterator[int]:
    """Where each sentence but the first begins."""
    from sentencex import segment

    # The splitter does not cut inside double quotes, but a speech can have many sentences. It also
    # misses an abbreviation that has a dash before it.
    unquoted = DASH.sub(" ", QUOTE_MARK.sub(" ", paragraph))
    pieces = [piece.strip() for piece in segment(language, unquoted) if piece.strip()]
    has_capitals = not paragraph.islower()
    end = 0
    for number, piece in enumerate(pieces):
        start = unquoted.index(piece, end)
        between = paragraph[end:start]
        end = start + len(piece)
        # As in: "Go home!" said the fox.
        was_spoken = number > 0 and (pieces[number - 1][-1] in "!?" or between.strip())
        goes_on = was_spoken and has_capitals and piece[0].islower()
        if number > 0 and not goes_on:
            yield start - (len(between) - len(between.rstrip(OPENING_MARKS)))


@dataclass(frozen=True)
class Cutter:
    split: Split
    unit: Unit
    language: str  # whose abbreviations end no sentence
    is_tokenised: bool
    keeps_case: bool
    keeps_punctuation: bool

    def sequences(self, text: str) -> Iterator[list[str]]:
        """The tokens of each sequence in the text."""
        text = unicodedata.normalize("NFC", text).replace("\N{SOFT HYPHEN}", "")
        text = END_MARKER.sub(END, START_MARKER.sub(" ", text))
        if INNER_APOSTROPHE.search(text):  # so that a text with both kinds has one "it's"
            text = text.replace("’", "'")
        token_pattern = self._token_pattern(text)
        for part in self._parts(text):
            found = token_pattern.findall(part if self.keeps_case else part.lower())
            tokens = [token.strip() or SPACE for token in found]
            if any(token != SPACE for token in tokens):
                yield tokens

    def _parts(self, text: str) -> Iterator[str]:
        if self.split == "lines":
            yield from text.replace(END, " ").split("\n")
        elif END in text:
            yield from text.split(END)
        else:
            # With no capitals, the c of "a b c. b a c." is a token, and not the initial of a name.
            marked = LONE_LETTER.sub("\\1\n\n", text) if text.islower() else text
            yield from sentences(marked, self.language)

    def _token_pattern(self, text: str) -> re.Pattern[str]:
        if self.is_tokenised and self.unit == "words":
            return re.compile(r"\S+")
        # Python's \w leaves out combining marks, such as the vowel signs of Hindi.
        signs = set("".join(set(text)).lower()) | set(text)
        marks = "".join(sorted(sign for sign in signs if unicodedata.category(sign)[0] == "M"))
        letter = rf"(?:[^\W_{UNSPACED}][{marks}{INVISIBLE_JOINERS}]*)"
        if self.unit == "letters":
            kinds = [letter, r"(?<=\S)\s+(?=\S)"]
        else:
            joiner = r"['’-]|(?<=\d)[.,](?=\d)"  # as in "don't", "well-known" and "3.14"
            word = rf"{letter}+(?:(?:{joiner}){letter}+)*"
            # A point that does not end the sentence belongs to an abbreviation.
            may_be_shortened = self.keeps_punctuation and self.split == "sentences"
            kinds = [rf"{word}(?:\.(?=,?\s*\w))?" if may_be_shortened else word]
            kinds.insert(0, rf"(?:[^\W\d_{UNSPACED}]\.){{2,}}")  # as in "p.m."
            if self.keeps_punctuation:
                kinds.append(r"\.{2,}|-{2,}")
        punctuation = [r"[^\w\s]"] if self.keeps_punctuation else []
        return re.compile("|".join([f"[{UNSPACED}]", *kinds, *punctuation]))
