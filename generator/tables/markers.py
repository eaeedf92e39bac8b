"""The ways in which people spell the start and the end of a sequence."""

from collections.abc import Collection, Sequence

from ..search.model import Tokens

START = "<s>"
END = "</s>"
# These always mean the start, or the end. Those in brackets can be in any letter case.
STARTS = {START, "<bos>", "<start>", "START"}
ENDS = {END, "<eos>", "<end>", "EOS", "END"}
# These mean the start only in a table that has no other.
OTHER_STARTS = {"<sos>", "<go>", "[bos]", "[cls]", "[start]", "<|startoftext|>", "BOS", "SOS"}
# So do these, but they are also ordinary words, so they are no clue to the layout of a sheet.
LAST_RESORTS = {"start", "Start", "^", "*", "NA", "<|endoftext|>"}
# These mean the end only if no other token follows them.
OTHER_ENDS = {
    *("<|endoftext|>", "<|end_of_text|>", "<|eot_id|>", "<|im_end|>", "<|end|>", "<end_of_turn>"),
    *("<stop>", "<eot>", "<e>", "</e>", "[eos]", "[end]", "[stop]", "[sep]", "STOP", "EOT", "EOF"),
}


def _is_among(word: str, spellings: set[str]) -> bool:
    if word in spellings:
        return True
    return word.startswith(("<", "[")) and word.lower() in spellings


def is_start(word: str) -> bool:
    """Whether the word can mean the start of a sequence."""
    word = word.strip()
    return _is_among(word, STARTS) or _is_among(word, OTHER_STARTS)


def is_end(word: str) -> bool:
    """Whether the word can mean the end of a sequence."""
    return _is_among(word, ENDS) or _is_among(word, OTHER_ENDS)


def start_markers(contexts: Sequence[Tokens], vocabulary: set[str], has_prompt: bool) -> set[str]:
    """The words that mean the start in this table.

    A word that is also a token counts only if the table has no other start.
    """
    first_words = {context[0] for context in contexts if context}
    usual = {word for word in first_words if _is_among(word, STARTS)}
    if () in contexts:
        return usual - vocabulary
    if usual or has_prompt:
        return (usual - vocabulary) or usual

    others = {word for word in first_words if is_start(word) or word in LAST_RESORTS}
    # GPT-2 has one token for both the start and the end.
    candidates = (others - vocabulary) or (others & OTHER_ENDS)
    return {min(candidates)} if candidates else set()


def end_tokens(possible_ends: Collection[str], continued: Collection[str]) -> frozenset[str]:
    """Those of `possible_ends` that mean the end. Other tokens follow the `continued` ones."""
    return frozenset(
        token for token in possible_ends if _is_among(token, ENDS) or token not in continued
    )
