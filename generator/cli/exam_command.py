"""The command `exam`."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click

from ..course.language import catalogue
from ..course.project import find_project
from ..exercises.exam import DEFAULT_STEPS, Kind, Request, Variant
from ..exercises.random_tables import SYLLABLES
from ..exercises.solution import key_table, solve
from ..exercises.variants import make_variants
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
            raise click.BadParameter(f"give a number from 3 to {len(SYLLABLES)}, or the tokens.")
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
@click.option("--count", type=click.IntRange(1, MOST_VARIANTS), required=True, help="Of variants.")
@click.option("--out", type=PATH, required=True, help="A new folder, outside any site.")
@click.option(
    "--seed", type=click.IntRange(0), help="By default a random one, told only in the key."
)
@click.option("--kind", type=click.Choice(get_args(Kind)), default="plain")
@click.option("--width", type=click.IntRange(2, 4), default=2)
@click.option("--steps", type=click.IntRange(1, 6), help="[default: 3 if plain, or else 4]")
@click.option("--branches", type=click.IntRange(2, 5), default=3, help="The tokens in a row.")
@click.option("--tokens", default="6", callback=_tokens, help='How many, or which: "a b c d".')
@click.option("--title", help="For the head of each sheet, and the quiz's name.")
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
    """Write an exam: a sheet for each student, the key, and quizzes for Moodle and Canvas."""
    request = Request(kind, width, steps or DEFAULT_STEPS[kind], branches, tokens)
    check_private(out)
    say = catalogue(find_project(Path()), language)
    if seed is None:
        seed = secrets.randbits(64)
    elif seed < GUESSABLE:
        warn(["a student could guess a seed this small, and rebuild the key. Leave out --seed."])
    from tqdm import tqdm  # slow to import

    drawn = make_variants(request, seed, count)
    variants = list(tqdm(drawn, "Drawing", count, leave=False, disable=None, delay=1))
    with say.in_use():
        files = _files(say, request, variants, seed, printable(title or say.text("exam-title")))
    write_new(out, files)
    tell(f"Wrote {count:,} variants. Print {out / 'sheets.html'}, and keep the rest to yourself.")
