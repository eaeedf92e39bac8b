"""Fresh tables for exercises: drawn at random until one has the properties asked for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from ..analysis.run import Run
from ..analysis.truth import Truth
from ..mistake import Mistake
from ..search.settings import Settings
from ..source import reachable
from ..tables.table import Row, Table

WORDS = (
    *("ba", "do", "fi", "gu", "ke", "lo", "mi", "nu"),
    *("po", "ra", "su", "te", "vo", "wa", "ye", "zi"),
)
MOST_BRANCHES = 5
MOST_STEPS = 6
SHARES = 20  # probabilities are multiples of 0.05
MARGIN = 0.01  # scores this far apart stay in order when a student rounds to three places
LURE_DRAWS = 30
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


def _draw(random: Random, items: Iterable[int], count: int) -> list[int]:
    # Of Random's methods, only random() is promised to give the same numbers in every Python.
    return sorted(items, key=lambda _: random.random())[:count]


def _shares(random: Random, branches: int) -> list[int]:
    edges = [0, *sorted(_draw(random, range(1, SHARES), branches - 1)), SHARES]
    return sorted((high - low for low, high in pairwise(edges)), reverse=True)


def _random_table(random: Random, tokens: int, branches: int, lure: bool) -> Table:
    words = ["", *WORDS[:tokens]]
    successors = {
        word: [WORDS[n] for n in _draw(random, range(tokens), tokens) if WORDS[n] != word]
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
    rows = []
    for number, word in enumerate(words, 1):
        pairs = zip(successors[word], shares[word], strict=False)
        entries = {token: repr(share / SHARES) for token, share in pairs}
        rows.append(Row(number, (word,) if word else (), not word, entries, "probabilities"))
    return Table("puzzle", rows)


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
    random, tries = Random(seed), WORK // (tokens + steps * branches)
    lure = "wider-is-worse" in properties and branches > 2
    for _ in range(tries):
        table = _random_table(random, tokens, branches, lure)
        truth = Truth(table, steps, 0)
        runs = [Run("", Settings(width, steps), truth) for width in (1, 2, 3)]
        fits = all(check(*runs) for check in checks) and all(map(_clear_cut, runs))
        if fits and truth.optimum and truth.optimum.ties == 1:
            return replace(_without_idle_rows(table, steps), title=f"Puzzle {seed}", steps=steps)
    raise Mistake(
        f"None of {tries:,} tables with {tokens} tokens, {branches} branches and {steps} steps had"
        f" {' and '.join(properties)} with no tie at a cut. Try more --steps, other --branches,"
        " or fewer properties."
    )
