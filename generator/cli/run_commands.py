"""`decode` and `sample`, which print a run."""

import secrets
from pathlib import Path
from typing import Any

import click

from ..analysis.run import Run
from ..course.language import catalogue
from ..course.project import BUNDLED
from ..export.terminal import run_text
from ..methods.registry import SEARCH_SETTINGS, method_for, with_files_read
from ..methods.sampling.settings import SamplingSettings
from ..tables.limits import MAX_SAMPLES
from ..tables.load import read_table
from ..tables.runs import sampling_for
from . import options as shared
from .options import PATH, SAMPLING, SHARED, TABLE, given, tell


@click.command()
@click.argument("table", type=PATH)
@shared.setting_option("width", SEARCH_SETTINGS["width"], required=True)
@shared.search_options
@shared.table_options
@click.option(
    "--json", "as_json", is_flag=True, help="Print only the trace of the search, as JSON."
)
def decode(table: Path, width: int, as_json: bool, **options: Any) -> None:
    """Print one run of beam search on TABLE."""
    (run,) = shared.open_lesson(BUNDLED, table, [width], options).runs
    _print(run, as_json)


@click.command()
@click.argument("table", type=PATH)
@shared.sampling_options
@shared.search_options_named(SHARED)
@shared.table_options
@click.option(
    "--json", "as_json", is_flag=True, help="Print only the trace of every draw, as JSON."
)
def sample(table: Path, as_json: bool, **options: Any) -> None:
    """Draw sequences from TABLE at random. Without --seed, a new seed is chosen and printed."""
    chosen = with_files_read(given(options, (*SAMPLING, *SHARED)))
    SamplingSettings(**chosen)  # before a long read
    reading = read_table(table, **given(options, TABLE))
    if not reading.table.recording:  # which can only show its own samples again
        chosen.setdefault("seed", secrets.randbelow(10**6))
    method = method_for(sampling_for(reading.table, chosen, MAX_SAMPLES))
    tell(reading.summary())
    shared.warn(reading.warnings())
    _print(Run("sampled", method, method.truth(reading.table)), as_json)


def _print(run: Run, as_json: bool) -> None:
    text = run.method.trace_json(run.trace) if as_json else run_text(catalogue(), run)
    # As bytes, since a console's own code page may have no room for a table's tokens.
    click.echo(text.encode(), nl=False)
