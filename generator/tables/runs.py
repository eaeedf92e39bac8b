"""The settings of the runs on a table: what is asked for, over what the table says."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import islice
from typing import Any

from ..methods.beam.toolkits import spelled_out
from ..methods.registry import search_settings, with_files_read
from ..methods.sampling.settings import SamplingSettings
from ..methods.speech.settings import SpeechSettings
from ..mistake import Mistake
from ..search.settings import DEFAULT_STEPS, SettingError, Settings, declared
from .limits import MAX_WIDTH, check_sampling
from .table import Table

DEFAULT_WIDTHS = (1, 2, 3, 4)


def settings_for(table: Table, width: int, options: Mapping[str, Any]) -> Settings:
    if table.blank is not None:
        return _speech_settings(table, width, {"blank": table.blank, **options})
    if table.recording:
        return search_settings(options, defaults=asdict(table.recording.run_at(width)))
    defaults = {"width": width, "steps": table.steps or DEFAULT_STEPS}
    return search_settings(options, defaults)


def _speech_settings(table: Table, width: int, options: Mapping[str, Any]) -> Settings:
    for name in options:
        if name not in declared(SpeechSettings):
            raise Mistake(
                f"{name} has no meaning with a blank. Leave it out. Speech takes only a width, a"
                " blank, words and a pattern."
            )
    frames = len(table.rows)
    if options.get("steps", frames) != frames:
        raise SettingError("steps", options["steps"], f"the number of frames, {frames}, or unset")
    if options["blank"] != table.blank:
        raise SettingError("blank", options["blank"], f"{table.blank!r}, as in the other runs")
    return search_settings(options, {"width": width, "steps": frames})


def default_runs(
    table: Table, widths: list[int] | None, options: Mapping[str, Any]
) -> dict[str, Settings]:
    options = with_files_read(options)  # once, and not for each width
    if table.recording and not widths:
        recorded = table.recording.runs.items()
        return {
            name: search_settings(run.written | spelled_out(options), {}) for name, run in recorded
        }
    chosen = widths or _default_widths(table, options)
    return {f"k{width}": settings_for(table, width, options) for width in chosen}


def _default_widths(table: Table, options: Mapping[str, Any]) -> Sequence[int]:
    """For a method that does not allow the usual widths, the first two that it does."""

    def is_allowed(width: int) -> bool:
        try:
            settings_for(table, width, options)
        except SettingError as error:
            return error.name != "width"
        return True

    if all(map(is_allowed, DEFAULT_WIDTHS)):
        return DEFAULT_WIDTHS
    return list(islice(filter(is_allowed, range(1, MAX_WIDTH + 1)), 2)) or DEFAULT_WIDTHS


def recorded_samples(table: Table) -> dict[str, SamplingSettings]:
    recorded = table.recording.samples if table.recording else None
    return {name: run.settings for name, run in (recorded or {}).items()}


def sampling_for(table: Table, options: Mapping[str, Any], most: int) -> SamplingSettings:
    defaults: dict[str, Any] = {"steps": table.steps or DEFAULT_STEPS}
    if recorded := recorded_samples(table):
        defaults = next(iter(recorded.values())).written
    if options.get("choose"):
        defaults.pop("judge", None)
    if options.get("judge"):
        defaults.pop("choose", None)
    settings = SamplingSettings(**(defaults | with_files_read(options)))
    check_sampling(table, settings, most)
    return settings
