"""The commands that print a run on a table, or make a table."""

import secrets
from pathlib import Path
from typing import Any, get_args

import click

from ..analysis.sampled import SampledRun
from ..course.language import catalogue
from ..course.project import BUNDLED
from ..exercises import puzzle as puzzles
from ..exercises.drawing import SYLLABLES
from ..export.terminal import run_text, samples_text
from ..mistake import Mistake
from ..publish.files import check_new, write_whole
from ..search.sampling import Sampling
from ..search.settings import DECLARED
from ..search.trace_json import samples_json, trace_json
from ..tables import ngrams
from ..tables.json_table import table_json
from ..tables.limits import MAX_BYTES, MAX_SAMPLES
from ..tables.load import check_bytes, read_table
from ..tables.runs import sampling_for
from ..tables.sheets.cells import WORKBOOKS
from ..text import not_text, read_text
from . import options as shared
from .options import PATH, SAMPLING, TABLE, given, tell


@click.command()
@click.argument("table", type=PATH)
@shared.setting_option("width", DECLARED["width"], required=True)
@shared.search_options
@shared.table_options
@click.option("--json", "as_json", is_flag=True, help="Print the trace, and nothing else.")
def decode(table: Path, width: int, as_json: bool, **options: Any) -> None:
    """Print one run of beam search on TABLE."""
    (run,) = shared.open_lesson(BUNDLED, table, [width], options).runs
    # As bytes, since a console's own code page may have no room for a table's tokens.
    click.echo(
        (trace_json(run.trace) if as_json else run_text(catalogue(), run)).encode(), nl=False
    )


@click.command()
@click.argument("table", type=PATH)
@shared.sampling_options
@shared.setting_option("steps", DECLARED["steps"])
@shared.table_options
@click.option("--json", "as_json", is_flag=True, help="Print every draw, and nothing else.")
def sample(table: Path, as_json: bool, **options: Any) -> None:
    """Draw sequences from TABLE at random. Without --seed, a new seed is picked and told."""
    chosen = {"seed": secrets.randbelow(10**6)} | given(options, (*SAMPLING, "steps"))
    Sampling(**chosen)  # before a long read
    reading = read_table(table, **given(options, TABLE))
    run = SampledRun("", "", reading.table, sampling_for(reading.table, chosen, MAX_SAMPLES))
    tell(reading.summary())
    shared.warn(reading.warnings())
    text = samples_json(run.settings, run.samples) if as_json else samples_text(catalogue(), run)
    click.echo(text.encode(), nl=False)


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=click.IntRange(0), required=True, help="One table for each seed.")
@click.option("--out", type=PATH, required=True, help="The table to write, as JSON.")
@click.option("--tokens", type=click.IntRange(3, len(SYLLABLES)), default=6)
@click.option(
    "--branches",
    type=click.IntRange(2, puzzles.MOST_BRANCHES),
    default=3,
    help="How many tokens follow each.",
)
@click.option("--steps", type=click.IntRange(1, puzzles.MOST_STEPS), default=3)
@click.option(
    "--property",
    "properties",
    type=click.Choice(list(puzzles.PROPERTIES)),
    multiple=True,
    default=["width-2-misses"],
    help="What the table must show. Repeat it to ask for several.",
)
@shared.force_option
def puzzle(out: Path, force: bool, **wanted: Any) -> None:
    """Make a fresh table, small enough for pencil and paper."""
    content = table_json(puzzles.make_puzzle(**wanted)).encode()
    check_new(out, force, content)
    write_whole(out, content)
    tell(f"Wrote {out}. For its worksheets and answers, run: {shared.build_hint(out)}")


@click.command(context_settings={"show_default": True})
@click.argument("text", type=PATH)
@click.option("--out", type=PATH, required=True, help="The table to write, as JSON.")
@click.option(
    "--order", type=click.IntRange(2, ngrams.MOST_ORDER), default=2, help="2 counts pairs."
)
@click.option("--split", type=click.Choice(get_args(ngrams.Split)), help="Where a sequence ends.")
@click.option("--unit", type=click.Choice(get_args(ngrams.Unit)), default="words")
@click.option("--keep-case", is_flag=True, help='Tell "The" from "the".')
@click.option("--encoding", default="utf-8", help="The file's text encoding.")
@shared.force_option
def ngram(text: Path, out: Path, order: int, encoding: str, force: bool, **cutting: Any) -> None:
    """Count which token follows which in TEXT, and write the counts as a table."""
    if out.suffix.lower() in (".csv", ".tsv", *WORKBOOKS):
        raise Mistake(f"{out}: the table is written as JSON. Give --out a name that ends in .json.")
    check_bytes(text, "Use a part of it.")
    if "\0" in (read := read_text(text, encoding)):
        raise Mistake(not_text(text, None, encoding))
    cutting["split"] = cutting["split"] or ngrams.usual_split(read)
    table = ngrams.ngram_table(out.name, ngrams.sentences(read, **cutting), order)
    if not table.rows:
        raise Mistake(f"{text}: there are no words in it.")
    if len(content := table_json(table).encode()) > MAX_BYTES:
        raise Mistake(
            f"{text}: its table would pass the limit of {MAX_BYTES >> 20} MB. Use less text, or a"
            " lower --order."
        )
    check_new(out, force, content)
    write_whole(out, content)
    count = round(sum(table.rows[0].numbers))
    tell(f"Counted {count:,} {cutting['split']}, and wrote {len(table.rows):,} rows to {out}.")
    tell(f"For its pages, run: {shared.build_hint(out)}")
