"""The tables of edition 2, on which no shortcut works, and each mistake shows in the working.

Exams are printed from these tables, so any change to what a seed gives is a new edition.
"""

import math
from collections import Counter
from collections.abc import Iterator, Set
from functools import partial
from itertools import combinations
from random import Random

from ..bigrams import Bigrams
from ..climbing import drift
from ..random_tables import shuffled
from .marking import ANSWER, SCORE, wrong_boxes
from .patterns import Pattern, distance, patterns_of, possible_patterns
from .request import ExamSlip, Request
from .sampling_task import SamplingTask
from .search_task import SearchTask
from .tables import disguised, find_table, random_row
from .task import LARGE, MARGIN, SMALL, Task

TRIES = 1000  # in one climb
CLIMBS = 16  # before a pattern is given up
TRIES_WITH_DRAWS = 250
SETS_OF_DRAWS = 200  # before a sampling exam is refused
DRIFT_TRIES = 150
PATTERNS = 5  # the answers are spread evenly over so many, where that many exist
MOST_PATTERNS_TRIED = 8
EXACTLY = 1e-9  # as a tolerance
LEAST_LOST = 2  # points, by each usual mistake
# These slips skip what the exam is about, so they must never give the answer.
MUST_MISS = ("greedy", "never-draws", "no-division", "no-pruning")


def search_tables(request: Request, random: Random) -> Iterator[tuple[Task, Bigrams]]:
    """Tables whose answers take turns among some patterns. It is empty if none is found.

    Most patterns are rare among random tables. So only the first table with a pattern is found by
    climbing. Each later one drifts away from the one before it.
    """
    task = SearchTask(request)
    latest: dict[Pattern, Bigrams] = {}
    for pattern in possible_patterns(random, request)[:MOST_PATTERNS_TRIED]:
        flaws = partial(_search_flaws, task, pattern)
        if bigrams := find_table(random, request, flaws, CLIMBS, TRIES):
            latest[pattern] = bigrams
            yield task, bigrams
        if len(latest) == PATTERNS:
            break

    make_row = partial(random_row, random, request)
    while latest:
        for pattern in shuffled(random, latest):  # so that a seat does not tell its pattern
            start = disguised(random, request, latest[pattern])
            flaws = partial(_search_flaws, task, pattern)
            latest[pattern] = drift(random, start, make_row, flaws, DRIFT_TRIES)
            yield task, latest[pattern]


def sampling_tables(request: Request, random: Random) -> Iterator[tuple[Task, Bigrams]]:
    """Tables, each with its own draws. Patterns are many here, so the common ones are barred."""
    uses = Counter[tuple[Pattern, ...]]()
    while True:
        share = math.ceil((uses.total() + 1) / PATTERNS)
        crowded = {patterns for patterns, count in uses.items() if count >= share}
        # A very small table may have no other patterns.
        found = _with_draws(request, random, crowded) or _with_draws(request, random, set())
        if found is None:
            return
        task, bigrams = found
        uses[patterns_of(bigrams, task.attempt(bigrams).answer)] += 1
        yield task, bigrams


def _with_draws(
    request: Request, random: Random, crowded: Set[tuple[Pattern, ...]]
) -> tuple[Task, Bigrams] | None:
    """Some draws suit no table, so each climb has new ones."""
    for _ in range(SETS_OF_DRAWS):
        task = SamplingTask.with_new_draws(request, random)
        flaws = partial(_sampling_flaws, task, crowded)
        if bigrams := find_table(random, request, flaws, climbs=1, tries=TRIES_WITH_DRAWS):
            return task, bigrams
    return None


def _sampling_flaws(
    task: Task, crowded: Set[tuple[Pattern, ...]], bigrams: Bigrams
) -> Iterator[float]:
    if patterns_of(bigrams, task.attempt(bigrams).answer) in crowded:
        yield LARGE
    yield from _flaws(task, bigrams)


def _search_flaws(task: SearchTask, pattern: Pattern, bigrams: Bigrams) -> Iterator[float]:
    if from_pattern := distance(bigrams, task.decode(bigrams), pattern, task.way.alpha):
        yield from_pattern
    else:
        yield from _flaws(task, bigrams)


def _flaws(task: Task, bigrams: Bigrams) -> Iterator[float]:
    """A weight for each condition that the table fails. The quickest to test come first."""
    yield from task.flaws(bigrams)
    right = task.attempt(bigrams)
    attempts = []
    for slip in task.request.slips:
        wrong = task.attempt(bigrams, slip)
        attempts.append(wrong)
        lost = wrong_boxes(wrong, right, MARGIN)
        yield from _too_cheap(task.request, slip, lost)
        if wrong.closest_decision < MARGIN:
            yield SMALL
        # A wrong number must not be so near that rounding makes it right.
        if SCORE not in lost and SCORE in wrong_boxes(wrong, right, EXACTLY):
            yield SMALL

    # Each mistake goes astray in its own way.
    for first, second in combinations(attempts, 2):
        if set(wrong_boxes(first, second, MARGIN)) <= {SCORE}:
            yield LARGE


def _too_cheap(request: Request, slip: ExamSlip, lost: list[str]) -> Iterator[float]:
    """The flaws of a table on which this slip loses only these boxes."""
    if not lost:
        yield LARGE
    # With pruning, a short search of width 2 has few ways to go wrong. If every slip had to cost
    # as much as usual there, only two patterns would be left.
    is_cramped = request.kind == "pruning" and request.width == 2 and request.steps < 5
    if is_cramped and slip != "greedy":
        return
    if slip in MUST_MISS and ANSWER not in lost:
        yield LARGE
    if len(lost) < LEAST_LOST:
        yield SMALL
