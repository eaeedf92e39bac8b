"""How large a table and its runs may be. Past these, work is refused before it starts."""

from collections.abc import Iterable
from typing import NamedTuple

from ..methods.beam.settings import BeamSettings
from ..methods.method import Method
from ..methods.registry import method_for
from ..methods.sampling.settings import SamplingSettings
from ..methods.speech.settings import SpeechSettings
from ..mistake import Mistake
from ..search.settings import MAX_STEPS, SettingError, Settings
from ..source import conventions
from .coverage import check_allowed, check_covered, check_samples_covered
from .table import Row, Table

MAX_BYTES = 20 * 1024 * 1024
MAX_PROSE = 10 * 1024 * 1024  # of a text whose words are counted
MAX_UNPACKED = 200 * 1024 * 1024  # of a workbook
MAX_CELLS = 20_000_000  # of a sheet, from its first cell to its farthest line and column
MAX_GAP = 1_000_000  # of those cells, in lines or columns that are wholly empty
MAX_WIDTH = 64
MAX_CANDIDATES = 1_000_000
MAX_STEP_PAGES = 25_000  # of one lesson
MAX_TRACE_MB = 1000  # of one lesson
MAX_WAYS = 20_000_000  # from a text in the beam to a candidate, in all of a lesson's runs on frames
MAX_SAMPLES = 100_000
MAX_SAMPLES_WITH_PAGES = 16
MAX_CHOICES = 20_000_000  # in all the draws of a sampled run


def check_size(settings: Settings) -> None:
    if settings.width > MAX_WIDTH:
        raise SettingError("width", settings.width, f"at most {MAX_WIDTH}")
    if settings.steps > MAX_STEPS and not isinstance(settings, SpeechSettings):
        raise SettingError("steps", settings.steps, f"at most {MAX_STEPS}")


class Size(NamedTuple):
    candidates: int
    letters: int  # in all their last tokens

    def at_least(self, other: "Size") -> "Size":
        return Size(max(self.candidates, other.candidates), max(self.letters, other.letters))


def _only_step(table: Table, row: Row) -> int | None:
    """The one step that can use this row. None if any can."""
    if table.match == "position":
        return int(row.context[0])
    return len(row.context) - len(table.prompt) + 1 if row.anchored else None


def most_built(table: Table, methods: Iterable[Method]) -> Size:
    """An upper bound: every live sequence meets the largest row that its step could use."""
    anywhere = Size(0, 0)
    by_step: dict[int, Size] = {}
    for row in table.rows:
        # Finding out which entries are 0 takes long, so first see whether the row could matter.
        with_zeros = Size(len(row.entries), sum(map(len, row.entries)))
        if anywhere.at_least(with_zeros) == anywhere:
            continue
        size = Size(len(row.tokens), sum(map(len, row.tokens)))
        step = _only_step(table, row)
        if step is None:
            anywhere = anywhere.at_least(size)
        else:
            by_step[step] = size.at_least(by_step.get(step, anywhere))
    candidates = 0
    letters = 0
    for method in methods:
        live = 1
        most_live = method.most_live(conventions(table))
        for step in range(1, method.settings.steps + 1):
            largest = anywhere.at_least(by_step.get(step, anywhere))
            candidates += live * largest.candidates
            letters += live * largest.letters
            live = min(most_live, live * largest.candidates)
    return Size(candidates, letters)


def check_searches(table: Table, methods: list[Method]) -> None:
    runs = [method.settings for method in methods]
    for method in methods:
        check_size(method.settings)
        method.check(table)
    if table.blank is not None:
        _check_speech(table, methods)
        return
    size = most_built(table, methods)
    pages = sum(run.steps + 1 for run in runs)
    for amount, limit, what in (
        (size.candidates, MAX_CANDIDATES, "build {:,} candidates"),
        (pages, MAX_STEP_PAGES, "need {:,} step pages"),
        (size.letters // 2**20, MAX_TRACE_MB, "fill {:,} MB with their long tokens"),
    ):
        if amount > limit:
            raise Mistake(
                f"{table.name}: these runs could {what.format(amount)}, and the limit is"
                f" {limit:,}. Use fewer widths, smaller widths or fewer steps."
            )
    for method in methods:
        check_covered(table, method)


def _check_speech(table: Table, methods: list[Method]) -> None:
    entries = sum(len(row.entries) for row in table.rows)
    ways = entries * sum(method.settings.width for method in methods)
    if ways > MAX_WAYS:
        raise Mistake(
            f"{table.name}: these runs could multiply {ways:,} probabilities, and the limit is"
            f" {MAX_WAYS:,}. Use fewer widths, smaller widths or fewer frames."
        )


def check_sampling(table: Table, run: SamplingSettings, most: int = MAX_SAMPLES) -> None:
    if table.blank is not None:
        raise Mistake(f"{table.name}: sampling has no meaning with a blank. Leave out one of them.")
    if table.recording:
        check_samples_covered(table.name, table.recording, run)
    if run.count > most:
        raise SettingError("count", run.count, f"at most {most:,}")
    if run.steps > MAX_STEPS:
        raise SettingError("steps", run.steps, f"at most {MAX_STEPS}")
    choices = run.count * most_built(table, [method_for(BeamSettings(1, run.steps))]).candidates
    if choices > MAX_CHOICES:
        raise Mistake(
            f"{table.name}: drawing these samples could mean looking at {choices:,} tokens in"
            f" total, and the limit is {MAX_CHOICES:,}. Use a lower count, or fewer steps."
        )
    method = method_for(run)
    method.check(table)
    if not table.recording:
        check_allowed(table, method)
