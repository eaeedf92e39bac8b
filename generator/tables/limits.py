"""How large a table and its runs may be. Past these, work is refused before it starts."""

from collections.abc import Iterable

from ..mistake import Mistake
from ..search.sampling import Sampling
from ..search.settings import SettingError, Settings
from .coverage import check_covered
from .table import Table

MAX_BYTES = 20 * 1024 * 1024
MAX_UNPACKED = 200 * 1024 * 1024  # of a workbook
MAX_WIDTH = 64
MAX_STEPS = 200
MAX_CANDIDATES = 1_000_000
MAX_SAMPLES, MAX_SAMPLES_WITH_PAGES = 100_000, 16
MAX_CHOICES = 20_000_000  # in all the draws of a sampled run


def check_size(settings: Settings) -> None:
    if settings.width > MAX_WIDTH:
        raise SettingError("width", settings.width, f"at most {MAX_WIDTH}")
    if settings.steps > MAX_STEPS:
        raise SettingError("steps", settings.steps, f"at most {MAX_STEPS}")


def most_candidates(table: Table, runs: Iterable[Settings]) -> int:
    """An upper bound: every live sequence meets the longest row that its step could use."""
    anywhere, by_step = 0, dict[int, int]()
    for row in table.rows:
        if table.match == "position":
            step = int(row.context[0])
        elif row.anchored:
            step = len(row.context) - len(table.prompt) + 1
        else:
            anywhere = max(anywhere, len(row.tokens))
            continue
        by_step[step] = max(by_step.get(step, 0), len(row.tokens))
    total = 0
    for run in runs:
        live = 1
        for step in range(1, run.steps + 1):
            candidates = live * max(anywhere, by_step.get(step, 0))
            total += candidates
            live = min(run.width, candidates)
    return total


def check_runs(table: Table, runs: list[Settings]) -> None:
    for run in runs:
        check_size(run)
        check_covered(table, run)
    if (most := most_candidates(table, runs)) > MAX_CANDIDATES:
        raise Mistake(
            f"{table.name}: these runs could build {most:,} candidates, and the limit is"
            f" {MAX_CANDIDATES:,}. Ask for fewer or narrower widths, or fewer steps."
        )


def check_sampling(table: Table, run: Sampling, most: int = MAX_SAMPLES) -> None:
    if table.recording:
        raise Mistake(
            f"{table.name}: a recording cannot be sampled, since it holds only the rows that its"
            " searches visit. Use a whole table."
        )
    if run.count > most:
        raise SettingError("count", run.count, f"at most {most:,}")
    if run.steps > MAX_STEPS:
        raise SettingError("steps", run.steps, f"at most {MAX_STEPS}")
    if (choices := run.count * most_candidates(table, [Settings(1, run.steps)])) > MAX_CHOICES:
        raise Mistake(
            f"{table.name}: these samples could choose among {choices:,} tokens in all, and the"
            f" limit is {MAX_CHOICES:,}. Ask for a lower count, or fewer steps."
        )
