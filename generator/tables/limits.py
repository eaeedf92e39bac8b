"""How large a table and its runs may be. Past these, work is refused before it starts."""

from collections.abc import Iterable
from typing import NamedTuple

from ..methods.beam.settings import BeamSettings
from ..methods.sampling.sampler import SamplingSettings
from ..mistake import Mistake
from ..search.settings import MAX_STEPS, SettingError
from .coverage import check_covered
from .table import Row, Table

MAX_BYTES = 20 * 1024 * 1024
MAX_UNPACKED = 200 * 1024 * 1024  # of a workbook
MAX_WIDTH = 64
MAX_CANDIDATES = 1_000_000
MAX_STEP_PAGES, MAX_TRACE_MB = 25_000, 1000  # of one lesson
MAX_SAMPLES, MAX_SAMPLES_WITH_PAGES = 100_000, 16
MAX_CHOICES = 20_000_000  # in all the draws of a sampled run


def check_size(settings: BeamSettings) -> None:
    if settings.width > MAX_WIDTH:
        raise SettingError("width", settings.width, f"at most {MAX_WIDTH}")
    if settings.steps > MAX_STEPS:
        raise SettingError("steps", settings.steps, f"at most {MAX_STEPS}")


class Size(NamedTuple):
    candidates: int
    letters: int  # in all their last tokens


def _larger(size: Size, row: Row) -> Size:
    tokens = row.tokens
    return Size(max(size.candidates, len(tokens)), max(size.letters, sum(map(len, tokens))))


def most_built(table: Table, runs: Iterable[BeamSettings]) -> Size:
    """An upper bound: every live sequence meets the largest row that its step could use."""
    anywhere, by_step = Size(0, 0), dict[int, Size]()
    for row in table.rows:
        if len(row.entries) <= anywhere[0] and sum(map(len, row.entries)) <= anywhere[1]:
            continue
        if table.match == "position":
            step = int(row.context[0])
        elif row.anchored:
            step = len(row.context) - len(table.prompt) + 1
        else:
            anywhere = _larger(anywhere, row)
            continue
        by_step[step] = _larger(by_step.get(step, anywhere), row)
    candidates = letters = 0
    for run in runs:
        live = 1
        for step in range(1, run.steps + 1):
            count, length = map(max, anywhere, by_step.get(step, anywhere))
            candidates, letters = candidates + live * count, letters + live * length
            live = min(run.width, live * count)
    return Size(candidates, letters)


def check_runs(table: Table, runs: list[BeamSettings]) -> None:
    for run in runs:
        check_size(run)
    size, pages = most_built(table, runs), sum(run.steps + 1 for run in runs)
    for amount, limit, what in (
        (size.candidates, MAX_CANDIDATES, "build {:,} candidates"),
        (pages, MAX_STEP_PAGES, "need {:,} step pages"),
        (size.letters >> 20, MAX_TRACE_MB, "fill {:,} MB with their long tokens"),
    ):
        if amount > limit:
            raise Mistake(
                f"{table.name}: these runs could {what.format(amount)}, and the limit is"
                f" {limit:,}. Ask for fewer or narrower widths, or fewer steps."
            )
    for run in runs:
        check_covered(table, run)


def check_sampling(table: Table, run: SamplingSettings, most: int = MAX_SAMPLES) -> None:
    if table.recording:
        raise Mistake(
            f"{table.name}: a recording cannot be sampled, since it holds only the rows that its"
            " searches visit. Use a whole table."
        )
    if run.count > most:
        raise SettingError("count", run.count, f"at most {most:,}")
    if run.steps > MAX_STEPS:
        raise SettingError("steps", run.steps, f"at most {MAX_STEPS}")
    if (
        choices := run.count * most_built(table, [BeamSettings(1, run.steps)]).candidates
    ) > MAX_CHOICES:
        raise Mistake(
            f"{table.name}: these samples could choose among {choices:,} tokens in all, and the"
            f" limit is {MAX_CHOICES:,}. Ask for a lower count, or fewer steps."
        )
