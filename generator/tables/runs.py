"""The settings of the runs on a table: what is asked for, over what the table says."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ..methods.registry import search_settings
from ..methods.sampling.settings import SamplingSettings
from ..search.settings import DEFAULT_STEPS, Settings
from .limits import check_sampling
from .table import Table

DEFAULT_WIDTHS = (1, 2, 3, 4)


def settings_for(table: Table, width: int, options: Mapping[str, Any]) -> Settings:
    if table.recording:
        return search_settings(options, defaults=asdict(table.recording.run_at(width)))
    defaults = {"width": width, "steps": table.steps or DEFAULT_STEPS}
    return search_settings(options, defaults)


def default_runs(
    table: Table, widths: list[int] | None, options: Mapping[str, Any]
) -> dict[str, Settings]:
    if table.recording and not widths:
        recorded = table.recording.runs
        return {name: search_settings(options, asdict(run)) for name, run in recorded.items()}
    return {f"k{width}": settings_for(table, width, options) for width in widths or DEFAULT_WIDTHS}


def sampling_for(table: Table, options: Mapping[str, Any], most: int) -> SamplingSettings:
    settings = SamplingSettings(**{"steps": table.steps or DEFAULT_STEPS, **options})
    check_sampling(table, settings, most)
    return settings
