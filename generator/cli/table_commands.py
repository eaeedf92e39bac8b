"""`puzzle` and `ngram`, which make a table."""

from pathlib import Path
from typing import Any, get_args

import click

from ..arithmetic import add_up
from ..exercises import puzzle as puzzles
from ..exercises.random_tables import SYLLABLES
from ..mistake import Mistake
from ..publish.files import check_new, check_not_input, write_whole
from ..tables import ngrams, prose
from ..tables.json_table import table_json
from ..tables.limits import MAX_BYTES, MAX_PROSE
from ..tables.load import check_bytes
from ..tables.sheets.workbook import WORKBOOKS
from ..text import not_text, read_text
from . import options as shared
from .options import PATH, tell


@click.command(context_settings={"show_default": True})
@click.option(
    "--seed",
    type=click.IntRange(0),
    required=True,
    help="The random seed. The same seed gives the same table.",
)
@click.option("--out", type=PATH, required=True, help="The table to write, as JSON.")
@click.option(
    "--tokens", type=click.IntRange(3, len(SYLLABLES)), default=6, help="The number of tokens."
)
@click.option(
    "--branches",
    type=click.IntRange(2, puzzles.MOST_BRANCHES),
    default=3,
    help="How many tokens can follow each context.",
)
@click.option(
    "--steps", type=click.IntRange(1, puzzles.MOST_STEPS), default=3, help="The number of steps."
)
@click.option(
    "--property",
    "properties",
    type=click.Choice(list(puzzles.PROPERTIES)),
    multiple=True,
    default=["width-2-misses"],
    help="What the table must show. Repeat this option to ask for several properties.",
)
@shared.force_option
def puzzle(out: Path, force: bool, **wanted: Any) -> None:
    """Make a new table that is small enough to solve on paper."""
    content = table_json(puzzles.make_puzzle(**wanted)).encode()
    check_new(out, force, content)
    write_whole(out, content)
    tell(f"Wrote {out}. To build its worksheets and answers, run: {shared.build_hint(out)}")


@click.command(context_settings={"show_default": True})
@click.argument("text", type=PATH)
@click.option("--out", type=PATH, required=True, help="The table to write, as JSON.")
@click.option(
    "--order",
    type=click.IntRange(2, ngrams.MOST_ORDER),
    default=2,
    help="The length of the n-grams. 2 counts pairs of tokens.",
)
@click.option(
    "--split",
    type=click.Choice(get_args(prose.Split)),
    help="Whether each sentence or each line is one sequence. By default this is guessed from the"
    " text.",
)
@click.option(
    "--unit",
    type=click.Choice(get_args(prose.Unit)),
    default="words",
    help="What counts as a token.",
)
@click.option("--keep-case", is_flag=True, help='Count "The" and "the" as different tokens.')
@click.option("--keep-punctuation", is_flag=True, help="Count each punctuation mark as a token.")
@click.option(
    "--tokenised/--no-tokenised",
    default=None,
    help="Whether spaces already separate all the tokens. By default this is guessed from the"
    " text.",
)
@click.option(
    "--language",
    default="en",
    help='The text\'s language, such as de. Its abbreviations, such as "Dr.", end no sentence.',
)
@click.option("--encoding", default="utf-8", help="The file's text encoding.")
@shared.force_option
def ngram(
    text: Path,
    out: Path,
    order: int,
    split: prose.Split | None,
    unit: prose.Unit,
    keep_case: bool,
    keep_punctuation: bool,
    tokenised: bool | None,
    language: str,
    encoding: str,
    force: bool,
) -> None:
    """Count which token follows which in TEXT, and write the counts as a table."""
    if out.suffix.lower() in (".csv", ".tsv", *WORKBOOKS):
        raise Mistake(
            f"{out}: the table is written as JSON. Use a name that ends in .json for --out."
        )
    check_not_input(out, [text])
    check_bytes(text, "Use a shorter text.", MAX_PROSE if unit == "words" else MAX_BYTES)
    written = read_text(text, encoding)
    if "\0" in written:
        raise Mistake(not_text(text, None, encoding))

    split = split or prose.usual_split(written)
    is_guessed = tokenised is None and unit == "words" and prose.looks_tokenised(written)
    is_tokenised = bool(tokenised) or is_guessed
    cutter = prose.Cutter(split, unit, language, is_tokenised, keep_case, keep_punctuation)
    table = ngrams.ngram_table(out.name, cutter.sequences(written), order)
    content = table_json(table).encode() if table else b""
    if table is None or len(content) > MAX_BYTES:
        raise Mistake(
            f"{text}: the table for this text would be over the limit of {MAX_BYTES >> 20} MB. Use"
            " less text, or a lower --order."
        )
    if not table.rows:
        raise Mistake(f"{text}: there are no words in this file. Check that it is the right one.")
    check_new(out, force, content)
    write_whole(out, content)

    # Each sequence adds 1 to the start row, which is the first.
    count = round(add_up(table.rows[0].numbers))
    noun = split if count > 1 else split.removesuffix("s")
    tell(f"Counted {count:,} {noun}, and wrote {len(table.rows):,} rows to {out}.")
    if is_guessed:
        tell("The text looks tokenised, so it is cut only at spaces. If not, use --no-tokenised.")
    elif not is_tokenised and not keep_punctuation:
        tell("Punctuation is left out. To count it, use --keep-punctuation.")
    tell(f"To build its pages, run: {shared.build_hint(out)}")
