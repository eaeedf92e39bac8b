"""The settings of the runs on a table: what is asked for, over what the table says."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..methods.beam.settings import BeamSettings
from ..methods.beam.toolkits import spelled_out
from ..methods.sampling.sampler import SamplingSettings
from ..search.settings import DEFAULT_STEPS
from .limits import check_sampling
from .table import Table

DEFAULT_WIDTHS = (1, 2, 3, 4)


def settings_for(table: Table, width: int, options: Mapping[str, Any]) -> BeamSettings:
    options = spelled_out(options)
    if table.recording:
        return replace(table.recording.run_at(width), **options)
    return BeamSettings(width, **{"steps": table.steps or DEFAULT_STEPS, **options})


def default_runs(
    table: Table, widths: list[int] | None, options: Mapping[str, Any]
) -> dict[str, BeamSettings]:
    if table.recording and not widths:
        given = spelled_out(options)
        return {name: replace(run, **given) for name, run in table.recording.runs.items()}
    return {f"k{width}": settings_for(table, width, options) for width in widths or DEFAULT_WIDTHS}


def sampling_for(table: Table, options: Mapping[str, Any], most: int) -> SamplingSettings:
    run = SamplingSettings(**{"steps": table.steps or DEFAULT_STEPS, **options})
    check_sampling(table, run, most)
    return run
