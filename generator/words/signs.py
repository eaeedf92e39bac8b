"""The signs in tokens that a reader may not know, and a sentence to explain each."""

import re

from .phrase import Phrase
from .spelling import JOINT, SPACE
from .voice import Voice

# A dot with a space on each side only parts two links, or a label from its text.
JOINED_PIECE = re.compile(f"{JOINT}(?! )|(?<! ){JOINT}")
UNKNOWN_TOKEN = re.compile(r"<unk>|<UNK>|\[UNK\]")
STRAY_BYTES = re.compile("⟨[0-9a-f]+⟩")
LINE_BREAK = r"\n"


def explained(voice: Voice, shown: str) -> list[Phrase]:
    """A sentence for each sign that occurs in `shown`, the text of a page or a slide."""
    say, has_pieces = voice.say, voice.spell.pieces
    said = []
    if has_pieces and JOINED_PIECE.search(shown):
        said.append(say("mark-joint"))
    if SPACE in shown:
        said.append(say("mark-space"))
    if LINE_BREAK in shown and any("\n" in token for token in voice.source.vocabulary):
        said.append(say("mark-line-break"))
    if unknown := UNKNOWN_TOKEN.search(shown):
        said.append(say("mark-unknown", token=unknown[0]))
    if has_pieces and STRAY_BYTES.search(shown):
        said.append(say("pieces-bytes"))
    return said
