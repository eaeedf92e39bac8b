"""Sub-word pieces under names that people can read: " Haus", not "▁Haus" or "ĠHaus"."""

from collections.abc import Sequence
from typing import Any

from transformers.convert_slow_tokenizer import bytes_to_unicode

SENTENCEPIECE_SPACE = "▁"
BYTE_LEVEL_SPACE = bytes_to_unicode()[ord(" ")]
BYTE_OF_LETTER = {letter: byte for byte, letter in bytes_to_unicode().items()}


def _is_byte_level(pieces: Sequence[str | None]) -> bool:
    """Whether the tokenizer writes each byte as a letter of its own, as GPT-2's does."""
    letters = "".join(piece for piece in pieces[:1000] if piece)
    return set(letters) <= BYTE_OF_LETTER.keys() and BYTE_LEVEL_SPACE in pieces


def _readable(piece: str, byte_level: bool) -> str:
    if byte_level and set(piece) <= BYTE_OF_LETTER.keys():
        encoded = bytes(BYTE_OF_LETTER[letter] for letter in piece)
        return encoded.decode(errors="backslashreplace")
    return piece.replace(SENTENCEPIECE_SPACE, " ")


def readable_pieces(tokenizer: Any, size: int) -> list[str]:
    """A distinct name for each of a model's `size` outputs.

    A piece that begins a word keeps the space before it. A byte that is only part of a character
    is written as an escape, such as `\\xe4`.
    """
    pieces = tokenizer.convert_ids_to_tokens(list(range(min(size, len(tokenizer)))))
    byte_level = _is_byte_level(pieces)
    languages = getattr(tokenizer, "id_to_lang_token", {})  # M2M100's lie past its vocabulary
    names = []
    taken = set()
    for token_id in range(size):
        piece = pieces[token_id] if token_id < len(pieces) else languages.get(token_id)
        name = f"<{token_id}>" if piece is None else _readable(piece, byte_level)
        if name in taken:
            name += f"<{token_id}>"
        names.append(name)
        taken.add(name)
    return names
