"""Random tables that are likely to make a puzzle. They are judged quickly, in floats."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ..arithmetic import add_up
from .bigrams import START, Bigrams
from .climbing import climb
from .random_tables import SYLLABLES, pick, random_probabilities, random_shares, shuffled
from .ways import Decoded, Way, decode

WIDTHS = (1, 2, 3)
MARGIN = 0.01  # scores this far apart stay in order when a student rounds to three places

EFFORT = 40_000  # the number of fresh tables times their size: a second or two
SHARES = 20  # a fresh table's probabilities are multiples of 0.05
LURE_CHOICES = 30  # random rows, from which the three rows of a lure are chosen

CLIMBS = 12
TRIES = 1000  # in one climb
LEAST_PERCENT = 3  # in a new row of a climb
# The weights of flaws. A lead that is too small weighs about 1.
GREEDY_SURVIVES = 100
CLOSE_CUT = 0.125


def promising_tables(
    random: Random, tokens: int, branches: int, steps: int, properties: Sequence[str]
) -> Iterator[Bigrams]:
    """Tables that seem to have the properties: first fresh ones, and then some by climbing."""
    vocabulary = SYLLABLES[:tokens]
    with_lure = "wider-is-worse" in properties and branches > 2
    for _ in range(EFFORT // (tokens + steps * branches)):
        fresh = _fresh_table(random, vocabulary, branches, with_lure)
        leads = _leads(fresh, _decode_at_each_width(fresh, steps), steps, properties)
        if all(lead > 0 for lead in leads):
            yield fresh

    # Multiples of 0.05 leave no room for some properties, so a climb uses multiples of 0.01.
    make_row = partial(_random_row, random, vocabulary, branches)
    find_flaws = partial(_flaws, steps, properties)
    for _ in range(CLIMBS):
        climbed = climb(random, [START, *vocabulary], make_row, find_flaws, TRIES)
        if climbed is not None:
            yield climbed


def _fresh_table(
    random: Random, vocabulary: Sequence[str], branches: int, with_lure: bool
) -> Bigrams:
    contexts = [START, *vocabulary]
    followers = {}
    for context in contexts:
        others = [token for token in shuffled(random, vocabulary) if token != context]
        followers[context] = others[:branches]
    shares = {context: random_shares(random, branches, SHARES) for context in contexts}
    if with_lure:
        leader, runner_up = followers[START][:2]
        shares |= _lure(random, branches, leader, runner_up)
    bigrams = {}
    for context in contexts:
        probabilities = [share / SHARES for share in shares[context]]
        bigrams[context] = dict(zip(followers[context], probabilities, strict=True))
    return bigrams


def _lure(random: Random, branches: int, leader: str, runner_up: str) -> dict[str, list[int]]:
    """Shares for three rows, which lure a beam of two away from greedy's path.

    Chance alone seldom does that. It takes a close start, a leader with only weak children, and a
    runner-up with two strong ones.
    """
    choices = [random_shares(random, branches, SHARES) for _ in range(LURE_CHOICES)]
    return {
        START: max(choices, key=_closeness),
        leader: min(choices, key=lambda shares: shares[0]),
        runner_up: max(choices, key=lambda shares: shares[1]),
    }


def _closeness(shares: list[int]) -> float:
    """How near the second share comes to the first. A tie is of no use, and counts as 0."""
    first, second = shares[:2]
    return 0 if first == second else second / first


def _random_row(
    random: Random, vocabulary: Sequence[str], branches: int, context: str
) -> dict[str, float]:
    others = [token for token in vocabulary if token != context]
    tokens = pick(random, others, branches)
    probabilities = random_probabilities(random, branches, LEAST_PERCENT)
    return dict(zip(tokens, probabilities, strict=True))


def _flaws(steps: int, properties: Sequence[str], bigrams: Bigrams) -> list[float]:
    """Weights that shrink as the table comes nearer to the properties, and so guide a climb."""
    if "wider-is-worse" in properties:
        greedy_lead = _lead_of_greedy_path(bigrams, steps)
        if greedy_lead > -MARGIN:  # nothing else matters until width 2 loses that path
            return [GREEDY_SURVIVES + greedy_lead]
    searches = _decode_at_each_width(bigrams, steps)
    leads = _leads(bigrams, searches, steps, properties)
    short_leads = [lead for lead in leads if lead < MARGIN]
    close_cuts = [search for search in searches if search.notes.closest_decision < MARGIN]
    if not short_leads and not close_cuts:
        return []
    # Width 3 needs a third first token that can compete, so an uneven start makes things worse.
    start = bigrams[START].values()
    unevenness = (max(start) - min(start)) / 2
    shortfall = add_up(1 - lead for lead in short_leads)
    return [shortfall + CLOSE_CUT * len(close_cuts) + unevenness]


def _decode_at_each_width(bigrams: Bigrams, steps: int) -> list[Decoded]:
    return [decode(bigrams, width, steps, Way()) for width in WIDTHS]


def _leads(
    bigrams: Bigrams, searches: list[Decoded], steps: int, properties: Sequence[str]
) -> list[float]:
    """The differences between scores that must be above 0, for the properties to hold."""
    width_1, width_2, width_3 = (search.answer.score for search in searches)
    best = _best_score(bigrams, steps)
    leads = []
    for name in properties:
        if name == "wider-is-worse":
            leads.append(width_1 - width_2)
        elif name == "greedy-fails":
            leads.append(best - width_1)
        else:  # width-2-misses
            leads.append(width_3 - width_2)
            leads.append(width_3 - best + 2 * MARGIN)  # width 3 only has to equal the best
    return leads


def _best_score(bigrams: Bigrams, steps: int) -> float:
    """The score of the best sequence, worked out from the last step back to the first."""
    best_after = dict.fromkeys(bigrams, 0.0)
    for _ in range(steps):
        one_step_earlier = {}
        for context, row in bigrams.items():
            scores = [math.log(row[token]) + best_after[token] for token in row]
            one_step_earlier[context] = max(scores)
        best_after = one_step_earlier
    return best_after[START]


class _Tip(NamedTuple):
    """The end of a sequence in the beam."""

    score: float
    token: str
    is_greedy: bool  # whether the whole sequence is greedy's path


def _lead_of_greedy_path(bigrams: Bigrams, steps: int) -> float:
    """The least lead by which greedy's path keeps its place in a beam of two.

    Below 0, the path is cut before the last step.
    """
    greedy = _Tip(0.0, START, is_greedy=True)
    beam = [greedy]
    least_lead = math.inf
    for step in range(steps - 1):
        row = bigrams[greedy.token]
        likeliest = max(row, key=row.__getitem__)
        greedy = _Tip(greedy.score + math.log(row[likeliest]), likeliest, is_greedy=True)
        ranking = []
        for parent in beam:
            for token, probability in bigrams[parent.token].items():
                is_greedy = parent.is_greedy and token == likeliest
                ranking.append(_Tip(parent.score + math.log(probability), token, is_greedy))
        ranking.sort(reverse=True)
        if step > 0:  # at the first step, greedy's token is always the best
            rivals = [tip for tip in ranking if not tip.is_greedy]
            least_lead = min(least_lead, greedy.score - rivals[1].score)
        beam = ranking[:2]
    return least_lead
