"""The command `exam`."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click

from ..course.language import catalogue
from ..course.project import find_project
from ..exercises.exam.request import DEFAULT_STEPS, Kind, Request, Variant
from ..exercises.exam.solution import key_table, solve
from ..exercises.exam.variants import make_variants
from ..exercises.random_tables import SYLLABLES
from ..export.moodle import moodle_xml
from ..export.qti import qti_zip
from ..export.spreadsheet import csv_file
from ..mistake import printable
from ..pages.exam import key_page, sheets_page
from ..pages.quiz import questions
from ..publish.files import check_private, write_new
from ..tables.json_table import table_json
from ..words.catalogue import Catalogue
from ..words.voice import Voice
from .options import PATH, language_option, tell, warn

MOST_VARIANTS = 1000
GUESSABLE = 10**9  # a student could try all the seeds below this


def _tokens(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    """Read --tokens: a number of syllables, or tokens between spaces, or tokens between commas."""
    text = text.strip()
    if text.isdecimal():
        count = int(text)
        if not 3 <= count <= len(SYLLABLES):
            raise click.BadParameter(
                f"give a number from 3 to {len(SYLLABLES)}, or a list of tokens."
            )
        return list(SYLLABLES[:count])
    if " " in text:  # a token may then hold a comma
        return text.split()
    return text.replace(",", " ").split()


def _files(
    say: Catalogue, request: Request, variants: Sequence[Variant], seed: int, title: str
) -> dict[str, bytes]:
    solutions = [solve(say, request, variant) for variant in variants]
    quiz = questions(say, request, solutions)
    run = variants[0].run
    settings = run.method.settings_line(Voice.of(say, run.source), run)
    files = {
        "sheets.html": sheets_page(say, title, solutions).encode(),
        "key.html": key_page(say, title, solutions, settings, seed).encode(),
        "key.csv": csv_file(key_table(request, solutions)),
        "moodle.xml": moodle_xml(title, quiz),
        "qti.zip": qti_zip(title, quiz),
    }
    for variant in variants:
        files[f"tables/{variant.code}.json"] = table_json(variant.table).encode()
    return files


@click.command(context_settings={"show_default": True})
@click.option(
    "--count",
    type=click.IntRange(1, MOST_VARIANTS),
    required=True,
    help="How many variants to make.",
)
@click.option(
    "--out",
    type=PATH,
    required=True,
    help="A new folder for the exam. It must not be inside a site.",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    help="The random seed. By default a new one is chosen, and is shown only in the answer key.",
)
@click.option(
    "--kind",
    type=click.Choice(get_args(Kind)),
    default="plain",
    help="endings adds end tokens and length normalisation. pruning adds the rule ap.",
)
@click.option("--width", type=click.IntRange(2, 4), default=2, help="The beam width.")
@click.option(
    "--steps",
    type=click.IntRange(1, 6),
    help="The number of steps.  [default: 3 for --kind plain, otherwise 4]",
)
@click.option(
    "--branches",
    type=click.IntRange(2, 5),
    default=3,
    help="How many tokens can follow each context.",
)
@click.option(
    "--tokens",
    default="6",
    callback=_tokens,
    help='The number of tokens, or your own tokens, such as "a b c d".',
)
@click.option("--title", help="The heading of each sheet, and the name of the quiz.")
@language_option
def exam(
    count: int,
    out: Path,
    seed: int | None,
    kind: Kind,
    width: int,
    steps: int | None,
    branches: int,
    tokens: list[str],
    title: str | None,
    language: str | None,
) -> None:
    """Write an exam: a sheet for each student, an answer key, and Moodle and Canvas quizzes."""
    request = Request(kind, width, steps or DEFAULT_STEPS[kind], branches, tokens)
    check_private(out)
    say = catalogue(find_project(Path()), language)
    if seed is None:
        seed = secrets.randbits(64)
    elif seed < GUESSABLE:
        warn(
            [
                "a student could guess a seed this small, and use it to make the answer key. Leave"
                " out --seed."
            ]
        )
    from tqdm import tqdm  # slow to import

    drawn = make_variants(request, seed, count)
    variants = list(tqdm(drawn, "Drawing", count, leave=False, disable=None, delay=1))
    with say.in_use():
        files = _files(say, request, variants, seed, printable(title or say.text("exam-title")))
    write_new(out, files)
    tell(
        f"Wrote {count:,} variants. Print {out / 'sheets.html'}, and keep the other files private."
    )
