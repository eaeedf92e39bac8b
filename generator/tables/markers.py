"""The ways in which people spell the start and the end of a sequence."""

from collections.abc import Collection, Sequence

from ..search.model import Tokens

START, END = "<s>", "</s>"
# These always mean the start, or the end. Brackets take any letter case.
STARTS = {START, "<bos>", "<start>", "START"}
ENDS = {END, "<eos>", "<end>", "EOS", "END"}
# These do only where the table gives no other start, or gives them no row.
OTHER_STARTS = {"<sos>", "<go>", "[bos]", "[cls]", "[start]", "<|startoftext|>", "BOS", "SOS"}
LAST_RESORTS = {"start", "Start", "^", "*", "NA", "<|endoftext|>"}
OTHER_ENDS = {
    *("<|endoftext|>", "<|end_of_text|>", "<|eot_id|>", "<|im_end|>", "<|end|>", "<end_of_turn>"),
    *("<stop>", "<eot>", "<e>", "</e>", "[eos]", "[end]", "[stop]", "[sep]", "STOP", "EOT", "EOF"),
}


def _among(word: str, known: set[str]) -> bool:
    return word in known or (word[:1] in "<[" and word.lower() in known)


def is_start(word: str) -> bool:
    word = word.strip()
    return _among(word, STARTS) or _among(word, OTHER_STARTS)


def is_end(word: str) -> bool:
    return _among(word, ENDS) or _among(word, OTHER_ENDS)


def start_markers(contexts: Sequence[Tokens], vocabulary: set[str], prompted: bool) -> set[str]:
    """The words that mean "the start" here. One that is also a token yields to another start."""
    firsts, has_empty = {each[0] for each in contexts if each}, () in contexts
    spelled = {word for word in firsts if _among(word, STARTS)}
    if spelled or has_empty or prompted:
        return (spelled - vocabulary) or (set() if has_empty else spelled)
    others = {word for word in firsts if is_start(word) or word in LAST_RESORTS}
    return set(sorted(others - vocabulary or others & OTHER_ENDS)[:1])


def end_tokens(vocabulary: Collection[str], going_on: Collection[str]) -> frozenset[str]:
    """`going_on` holds the tokens that have a row."""
    found = (each for each in vocabulary if is_end(each))
    return frozenset(each for each in found if _among(each, ENDS) or each not in going_on)
