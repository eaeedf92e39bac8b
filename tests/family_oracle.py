"""Banks, patterns, word lists, agreement and the judge, with none of beambook's code.

A sequence is a pair of its tokens and its score. `table` needs only `choices` and `end`.
"""

import re
from fractions import Fraction
from functools import cache
from itertools import product

LETTERS = "abcd"  # the tokens of the random tables


@cache
def can_match(pattern, words):
    """By trying every way to go on, with the standard library's expressions."""
    endings = (ending for length in range(4) for ending in product(LETTERS, repeat=length))
    return any(re.fullmatch(pattern, " ".join(words + ending)) for ending in endings)


def holds(tokens, phrase):
    return any(tokens[start : start + len(phrase)] == phrase for start in range(len(tokens)))


def phrases(options):
    return [tuple(phrase.split()) for phrase in options.get("require", ())]


def bank(tokens, required):
    whole = [phrase for phrase in required if holds(tokens, phrase)]
    begun = [
        length
        for phrase in required
        if phrase not in whole
        for length in range(1, len(phrase))
        if tokens[-length:] == phrase[:length]
    ]
    return sum(map(len, whole)) + max(begun, default=0)


def text_of(table, tokens):
    return tuple(token for token in tokens if token not in table.end)


def obeys(table, tokens, options):
    words = text_of(table, tokens)
    return (
        re.fullmatch(options.get("pattern", ".*"), " ".join(words)) is not None
        and set(words) <= set(options.get("words", words))
        and all(holds(words, phrase) for phrase in phrases(options))
    )


def is_blocked(table, tokens, options):
    ends = tokens[-1] in table.end
    if ends and len(tokens) <= options.get("min_length", 0):
        return True
    size = options.get("no_repeat_ngram")
    if size and len(tokens) > size and holds(tokens[:-1], tokens[-size:]):
        return True
    if ends:
        return not obeys(table, tokens, options)
    if len(tokens) == options["steps"] or not table.choices(tokens):
        return not obeys(table, tokens, options | {"require": ()})
    if "words" in options and tokens[-1] not in options["words"]:
        return True
    return "pattern" in options and not can_match(options["pattern"], tokens)


def children(table, sequence, options):
    tokens, score = sequence
    made = [((*tokens, choice.token), score + choice.log) for choice in table.choices(tokens)]
    return [child for child in made if not is_blocked(table, child[0], options)]


def value(tokens, listed):
    beginnings = [" ".join(tokens[:length]) for length in range(len(tokens), 0, -1)]
    return next((listed[text] for text in beginnings if text in listed), 0)


def by_score(sequences):
    return sorted(sequences, key=lambda sequence: -round(sequence[1], 9))


def ranked(sequences, options):
    listed = options.get("judge", {})
    return sorted(by_score(sequences), key=lambda sequence: -value(sequence[0], listed))


def steps(table, options):
    """For each step: all its candidates, and for each bank its ranking and its room."""
    required = phrases(options)
    width = options["width"]
    top = sum(map(len, required))
    live, finished = [((), 0)], 0
    for _ in range(options["steps"]):
        made = [child for sequence in live for child in children(table, sequence, options)]
        if not made:
            return
        banks = {}
        for number in sorted({bank(tokens, required) for tokens, _ in made}, reverse=True):
            its_own = [one for one in made if bank(one[0], required) == number]
            banks[number] = ranked(its_own, options), width - finished if number == top else width
        yield made, banks
        kept = [one for ranking, room in banks.values() for one in ranking[:room]]
        live = [one for one in kept if one[0][-1] not in table.end]
        finished += len(kept) - len(live)
        if finished >= width:
            return


def everything(table, options):
    """Every sequence that obeys the options, and finishes or takes all the steps."""
    found, live = [], [((), 0)]
    for _ in range(options["steps"]):
        made = [child for sequence in live for child in children(table, sequence, options)]
        found += [one for one in made if one[0][-1] in table.end]
        live = [one for one in made if one[0][-1] not in table.end]
    return ranked([one for one in found + live if obeys(table, one[0], options)], options)


def overlap(first, second):
    left = list(second)
    for token in first:
        if token in left:
            left.remove(token)
    together = len(first) + len(second)
    return Fraction(2 * (len(second) - len(left)), together) if together else 1


def agreements(texts):
    return [
        sum(overlap(text, other) for there, other in enumerate(texts) if there != here)
        / Fraction(max(1, len(texts) - 1))
        for here, text in enumerate(texts)
    ]
