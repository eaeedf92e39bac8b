"""`puzzle` and `ngram`, which make a table."""

from pathlib import Path
from typing import Any, get_args

import click

from ..arithmetic import add_up
from ..exercises import puzzle as puzzles
from ..exercises.random_tables import SYLLABLES
from ..mistake import Mistake
from ..publish.files import check_new, check_not_input, write_whole
from ..tables import ngrams
from ..tables.json_table import table_json
from ..tables.limits import MAX_BYTES
from ..tables.load import check_bytes
from ..tables.sheets.workbook import WORKBOOKS
from ..text import not_text, read_text
from . import options as shared
from .options import PATH, tell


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
def ngram(
    text: Path,
    out: Path,
    order: int,
    split: ngrams.Split | None,
    unit: ngrams.Unit,
    keep_case: bool,
    encoding: str,
    force: bool,
) -> None:
    """Count which token follows which in TEXT, and write the counts as a table."""
    if out.suffix.lower() in (".csv", ".tsv", *WORKBOOKS):
        raise Mistake(f"{out}: the table is written as JSON. Give --out a name that ends in .json.")
    check_not_input(out, [text])
    check_bytes(text, "Use a part of it.")
    prose = read_text(text, encoding)
    if "\0" in prose:
        raise Mistake(not_text(text, None, encoding))

    split = split or ngrams.usual_split(prose)
    sequences = ngrams.sentences(prose, split, unit, keep_case)
    table = ngrams.ngram_table(out.name, sequences, order)
    if not table.rows:
        raise Mistake(f"{text}: there are no words in it.")
    content = table_json(table).encode()
    if len(content) > MAX_BYTES:
        raise Mistake(
            f"{text}: its table would pass the limit of {MAX_BYTES >> 20} MB. Use less text, or a"
            " lower --order."
        )
    check_new(out, force, content)
    write_whole(out, content)

    # Each sequence adds 1 to the start row, which is the first.
    count = round(add_up(table.rows[0].numbers))
    tell(f"Counted {count:,} {split}, and wrote {len(table.rows):,} rows to {out}.")
    tell(f"For its pages, run: {shared.build_hint(out)}")
