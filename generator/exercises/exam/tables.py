"""What the tables of all editions share: their random rows, the climb to them, and their codes."""

from functools import partial
from hashlib import sha256
from random import Random

from ...tables.markers import END
from ..bigrams import START, Bigrams
from ..climbing import LEAST_PERCENT, FindFlaws, climb
from ..random_tables import pick, random_below, random_probabilities, shuffled
from .request import Request

CODE_LETTERS = "BCDFGHJKLMNPRSTV"  # they spell no word, and no number for a spreadsheet
CODE_LENGTH = 5


def random_row(random: Random, request: Request, context: str) -> dict[str, float]:
    others = [token for token in request.tokens if token != context]
    tokens = pick(random, others, request.branches)
    may_end = request.kind == "endings" and context != START
    if may_end and random.random() < 0.5:
        tokens[random_below(random, len(tokens))] = END
    probabilities = random_probabilities(random, len(tokens), LEAST_PERCENT)
    return dict(zip(tokens, shuffled(random, probabilities), strict=True))


def find_table(
    random: Random, request: Request, flaws: FindFlaws, climbs: int, tries: int
) -> Bigrams | None:
    """A table with no flaw, or None if so many climbs of so many tries each give none."""
    contexts = [START, *request.tokens]
    make_row = partial(random_row, random, request)
    for _ in range(climbs):
        if bigrams := climb(random, contexts, make_row, flaws, tries):
            return bigrams
    return None


def code_of(bigrams: Bigrams) -> str:
    """A hash of the printed table, so the code cannot reveal the seed."""
    digest = sha256(repr(bigrams).encode()).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:CODE_LENGTH])


def disguised(random: Random, request: Request, bigrams: Bigrams) -> Bigrams:
    """The same numbers, with the tokens swapped among themselves and each row in a new order."""
    new_names = dict(zip(request.tokens, shuffled(random, request.tokens), strict=True))
    new_names |= {START: START, END: END}
    rows = {}
    for context, row in bigrams.items():
        entries = [(new_names[token], p) for token, p in row.items()]
        rows[new_names[context]] = dict(shuffled(random, entries))
    return {context: rows[context] for context in bigrams}
