"""Fresh tables for exercises: drawn at random until one has the properties asked for."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ..analysis.run import Run
from ..analysis.truth import Truth
from ..arithmetic import add_up
from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..mistake import Mistake
from ..source import reachable
from ..tables.table import Table
from .bigrams import Bigrams, as_table
from .random_tables import SYLLABLES, climb, pick
from .random_tables import shares as shares_of
from .ways import Way, decode

MOST_BRANCHES = 5
MOST_STEPS = 6
SHARES = 20  # probabilities are multiples of 0.05
MARGIN = 0.01  # scores this far apart stay in order when a student rounds to three places
LURE_DRAWS = 30
CLIMBS, CLIMB = 12, 1000  # tables, and changes to each
WORK = 40_000  # tries times rows and steps: a second or two


def _wider_is_worse(one: Run, two: Run, three: Run) -> bool:
    return one.beats(two)


def _width_2_misses(one: Run, two: Run, three: Run) -> bool:
    return three.beats(two) and bool(three.finds_best)


def _greedy_fails(one: Run, two: Run, three: Run) -> bool:
    return one.finds_best is False


# Each with the fewest steps that it takes.
PROPERTIES: dict[str, tuple[Callable[[Run, Run, Run], bool], int]] = {
    "wider-is-worse": (_wider_is_worse, 3),
    "width-2-misses": (_width_2_misses, 2),
    "greedy-fails": (_greedy_fails, 2),
}


def _shares(random: Random, branches: int) -> list[int]:
    return shares_of(random, branches, SHARES)


def _random_rows(random: Random, tokens: int, branches: int, lure: bool) -> Bigrams:
    words = ["", *SYLLABLES[:tokens]]
    successors = {
        word: [SYLLABLES[n] for n in pick(random, range(tokens), tokens) if SYLLABLES[n] != word]
        for word in words
    }
    shares = {word: _shares(random, branches) for word in words}
    if lure:
        # Chance alone seldom crowds greedy's choice out. It takes a close start, a leader with
        # only weak children, and a runner-up with two strong ones.
        pool = [_shares(random, branches) for _ in range(LURE_DRAWS)]
        leader, runner_up = successors[""][:2]
        shares[""] = max(pool, key=lambda row: row[1] / row[0] % 1)
        shares[leader] = min(pool, key=lambda row: row[0])
        shares[runner_up] = max(pool, key=lambda row: row[1])
    pairs = {word: zip(successors[word], shares[word], strict=False) for word in words}
    return {w: {token: n / SHARES for token, n in pairs[w]} for w in words}


def _leads(rows: Bigrams, steps: int, properties: Sequence[str]) -> tuple[list[float], int]:
    """The differences that the properties need above 0, and how many runs have a close cut."""
    runs = [decode(rows, width, steps, Way()) for width in (1, 2, 3)]
    one, two, three = (run.results[0].score for run in runs)
    ahead = dict.fromkeys(rows, 0.0)  # the best score that each token can still add
    for _ in range(steps):
        ahead = {c: max(math.log(p) + ahead[t] for t, p in row.items()) for c, row in rows.items()}
    leads = {
        "wider-is-worse": [one - two],
        "width-2-misses": [three - two, three - ahead[""] + 2 * MARGIN],
        "greedy-fails": [ahead[""] - one],
    }
    close = sum(run.notes.closest_decision < MARGIN for run in runs)
    return [lead for name in properties for lead in leads[name]], close


def _tables(
    random: Random, tokens: int, branches: int, steps: int, properties: Sequence[str]
) -> Iterator[Bigrams]:
    """Fresh ones at first. Rare properties need one that is mended bit by bit."""
    lure, words = "wider-is-worse" in properties and branches > 2, SYLLABLES[:tokens]
    for _ in range(WORK // (tokens + steps * branches)):
        rows = _random_rows(random, tokens, branches, lure)
        if min(_leads(rows, steps, properties)[0], default=1) > 0:
            yield rows

    # Twentieths leave some properties no room, so these probabilities are hundredths.
    def row(context: str) -> dict[str, float]:
        following = pick(random, (each for each in words if each != context), branches)
        percents = shares_of(random, branches, 100 - 2 * branches)
        return {t: (n + 2) / 100 for t, n in zip(following, percents, strict=True)}

    def shortfall(rows: Bigrams) -> float:
        if "wider-is-worse" in properties and (lead := _greedy_s_lead(rows, steps)) > -MARGIN:
            return 100 + lead
        leads, close = _leads(rows, steps, properties)
        short = add_up(1 - lead for lead in leads if lead < MARGIN) + close / 8
        # Width 3 needs a third first token that can compete.
        return short and short + (max(rows[""].values()) - min(rows[""].values())) / 2

    for _ in range(CLIMBS):
        if mended := climb(random, ["", *words], row, shortfall, CLIMB, CLIMB):
            yield mended


def _greedy_s_lead(rows: Bigrams, steps: int) -> float:
    """The least by which greedy's path stays in a beam of two. Below 0, it is crowded out."""
    greedy, beam, least = ("", 0.0), [(0.0, "", True)], math.inf
    for _ in range(steps - 1):
        token = max(rows[greedy[0]], key=rows[greedy[0]].__getitem__)
        greedy = token, greedy[1] + math.log(rows[greedy[0]][token])
        ranking = sorted(
            (
                (score + math.log(p), each, is_greedy and each == token)
                for score, last, is_greedy in beam
                for each, p in rows[last].items()
            ),
            reverse=True,
        )
        rivals = [score for score, _, is_greedy in ranking if not is_greedy]
        if len(beam) > 1:
            least = min(least, greedy[1] - rivals[1])
        beam = ranking[:2]
    return least


def _clear_cut(run: Run) -> bool:
    """Whether every cut, and the choice of the answer, is decided by a plain margin."""
    steps = run.trace.steps
    pairs = [step.candidates[run.width - 1 : run.width + 1] for step in steps]
    pairs.append(steps[-1].candidates[:2])
    return all(pair[0].score - pair[1].score >= MARGIN for pair in pairs if len(pair) == 2)


def _without_idle_rows(table: Table, steps: int) -> Table:
    reached = reachable(table, steps)
    used = [row for row in table.rows if row in reached]
    return replace(table, rows=[replace(row, number=n) for n, row in enumerate(used, 1)])


def make_puzzle(
    seed: int, tokens: int, branches: int, steps: int, properties: Sequence[str]
) -> Table:
    if branches >= tokens:
        raise Mistake(
            f"--branches {branches} needs at least {branches + 1} tokens, since no token follows"
            " itself. Raise --tokens."
        )
    for name in properties:
        if steps < (fewest := PROPERTIES[name][1]):
            raise Mistake(f"No table that short has {name}. Use --steps {fewest} or more.")
    checks = [check for name, (check, _) in PROPERTIES.items() if name in properties]
    for rows in _tables(Random(seed), tokens, branches, steps, properties):
        table = as_table("puzzle", rows)
        truth = Truth(table, steps, 0)
        runs = [Run("", BeamSearch(BeamSettings(width, steps)), truth) for width in (1, 2, 3)]
        fits = all(check(*runs) for check in checks) and all(map(_clear_cut, runs))
        if fits and truth.optimum and truth.optimum.ties == 1:
            return replace(_without_idle_rows(table, steps), title=f"Puzzle {seed}", steps=steps)
    raise Mistake(
        f"No table was found with {tokens} tokens, {branches} branches and {steps} steps that has"
        f" {' and '.join(properties)} with no tie at a cut. Try more --steps, other --branches,"
        " or fewer properties."
    )
