"""Sub-word pieces under names that people can read: " Haus", not "▁Haus" or "ĠHaus"."""

from typing import Any

from transformers.convert_slow_tokenizer import bytes_to_unicode

SENTENCEPIECE_SPACE = "▁"


def readable_pieces(tokenizer: Any, size: int) -> list[str]:
    """A distinct name for each of a model's `size` outputs. A piece that begins a word keeps
    the space before it, and a byte that is only part of a character is written `\\xe4`."""
    byte_of = {letter: byte for byte, letter in bytes_to_unicode().items()}
    known = tokenizer.convert_ids_to_tokens(list(range(min(size, len(tokenizer)))))
    byte_level = all(letter in byte_of for letter in "".join(filter(None, known[:1000]))) and (
        bytes_to_unicode()[ord(" ")] in known
    )
    languages = getattr(tokenizer, "id_to_lang_token", {})  # M2M100's lie past its vocabulary
    names: dict[str, None] = {}
    for number in range(size):
        piece = known[number] if number < len(known) else languages.get(number)
        if piece is None:
            name = f"<{number}>"
        elif byte_level and all(letter in byte_of for letter in piece):
            name = bytes(byte_of[letter] for letter in piece).decode(errors="backslashreplace")
        else:
            name = piece.replace(SENTENCEPIECE_SPACE, " ")
        names[f"{name}<{number}>" if name in names else name] = None
    return list(names)
