"""The command `exam`."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import get_args

import click

from ..course.language import catalogue
from ..course.project import find_project
from ..exercises.exam.key_table import key_table
from ..exercises.exam.layout import Layout, lay_out
from ..exercises.exam.request import (
    LATEST_EDITION,
    OLD_EDITIONS,
    Edition,
    Kind,
    Request,
    usual_branches,
    usual_steps,
)
from ..exercises.exam.solution import solve
from ..exercises.exam.variants import Variant, make_variants, most_with_one_pattern
from ..exercises.random_tables import SYLLABLES
from ..export.moodle import moodle_xml
from ..export.qti import qti_zip
from ..export.spreadsheet import csv_file
from ..mistake import Mistake, printable
from ..pages.exam import key_page, sheets_page
from ..pages.quiz import questions
from ..publish.exam_folder import codes_in, write_exam
from ..publish.files import check_private
from ..tables.json_table import table_json
from ..words.catalogue import Catalogue
from .options import PATH, language_option, tell, warn

MOST_VARIANTS = 1000
GUESSABLE = 10**9  # a student could try all the seeds below this
MOST_BY_ONE_PATTERN = 0.3  # of the variants
ENOUGH_TO_SPREAD = 14  # variants; fewer cannot be shared evenly among four patterns


def _tokens(text: str, edition: Edition) -> list[str]:
    """Read --tokens: a number of syllables, or tokens between spaces, or tokens between commas."""
    text = text.strip()
    if text.isdecimal():
        count = int(text)
        if not 3 <= count <= len(SYLLABLES):
            problem = f"give a number from 3 to {len(SYLLABLES)}, or a list of tokens."
            raise click.BadParameter(problem, param_hint="'--tokens'")
        return list(SYLLABLES[:count])
    words = text.split()
    if len(words) == 1:
        return text.replace(",", " ").split()
    # In the first edition a comma is part of its token, and so of the printed tables.
    if "," not in text or edition in OLD_EDITIONS:
        return words
    tokens = [token.strip() for token in text.split(",") if token.strip()]
    if any(len(token.split()) > 1 for token in tokens):
        raise Mistake(
            "--tokens: put a comma between all the tokens, or between none. A token cannot hold a"
            " space or a comma, because students write those between tokens and between sequences."
        )
    return tokens


def _edition_in(folder: Path, seed: int, request_for: Callable[[Edition], Request]) -> Edition:
    """An old edition, if the folder holds what this seed gave in it. Otherwise the latest."""
    held = codes_in(folder)
    for edition in OLD_EDITIONS:
        with suppress(Mistake):  # that edition has no such exam
            variants = islice(make_variants(request_for(edition), seed), len(held))
            if held and all(variant.code in held for variant in variants):
                return edition
    return LATEST_EDITION


def _files(
    say: Catalogue, variants: Sequence[Variant], layout: Layout, seed: int, title: str
) -> dict[str, bytes]:
    request = variants[0].task.request
    solutions = [solve(say, variant) for variant in variants]
    quiz = questions(say, request, solutions)
    files = {
        "sheets.html": sheets_page(say, title, solutions, layout).encode(),
        "key.html": key_page(say, title, request, solutions, seed).encode(),
        "key.csv": csv_file(key_table(request, solutions)),
        "moodle.xml": moodle_xml(title, quiz),
        "qti.zip": qti_zip(title, quiz),
    }
    for variant in variants:
        files[f"tables/{variant.code}.json"] = table_json(variant.table).encode()
    return files


def _doubts(request: Request, variants: Sequence[Variant], seed: int) -> list[str]:
    """The ways in which a student might get points without doing the work."""
    doubts = []
    if seed < GUESSABLE:
        doubts.append(
            "a student could guess a seed this small, and use it to make the answer key. Leave out"
            " --seed."
        )
    if request.lookalikes:
        doubts.append(request.lookalikes)
    most = most_with_one_pattern(variants)
    if len(variants) >= ENOUGH_TO_SPREAD and most > MOST_BY_ONE_PATTERN * len(variants):
        cure = "Use more --steps or --branches."
        if request.edition in OLD_EDITIONS:
            cure = f"For a new exam, use --edition {LATEST_EDITION}."
        doubts.append(
            f'one fixed pattern, such as "the likeliest token, then the second likeliest", gives'
            f" the answer to {most} of the {len(variants)} variants. {cure}"
        )
    return doubts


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
    help="endings adds end tokens and length normalisation. pruning adds the rule ap. sampling"
    " asks for temperature and top-p instead of a search.",
)
@click.option(
    "--width",
    type=click.IntRange(2, 4),
    default=2,
    help="The beam width, or the number of samples.",
)
@click.option(
    "--steps",
    type=click.IntRange(1, 6),
    help="The number of steps.  [default: 4, or 3 for sampling, or 5 for pruning at width 2]",
)
@click.option(
    "--branches",
    type=click.IntRange(2, 5),
    help="How many tokens can follow each context.  [default: 3, or 2 with three tokens]",
)
@click.option(
    "--tokens",
    default="6",
    help='The number of tokens, or your own tokens, such as "a b c d".',
)
@click.option("--title", help="The heading of each sheet, and the name of the quiz.")
@click.option(
    "--edition",
    type=click.Choice(get_args(Edition)),
    help="To rebuild a key, give its seed and its edition. A key that names no edition is of"
    f" edition 1 or 1b.  [default: {LATEST_EDITION}, or that of the exam in --out]",
)
@language_option
def exam(
    count: int,
    out: Path,
    seed: int | None,
    kind: Kind,
    width: int,
    steps: int | None,
    branches: int | None,
    tokens: str,
    title: str | None,
    edition: Edition | None,
    language: str | None,
) -> None:
    """Write an exam: a sheet for each student, an answer key, and Moodle and Canvas quizzes."""
    from tqdm import tqdm  # slow to import

    def request_for(edition: Edition) -> Request:
        vocabulary = _tokens(tokens, edition)
        return Request(
            kind=kind,
            width=width,
            steps=steps or usual_steps(kind, width, edition),
            branches=branches or usual_branches(vocabulary),
            tokens=vocabulary,
            edition=edition,
        )

    check_private(out)
    say = catalogue(find_project(Path()), language)
    title = printable(
        title or say.text("exam-title-sampling" if kind == "sampling" else "exam-title")
    )
    if seed is None:
        seed = secrets.randbits(64)
    elif edition is None:
        edition = _edition_in(out, seed, request_for)
        if edition not in OLD_EDITIONS:
            tell(
                f"Using edition {edition}. To rebuild a key that names no edition, add --edition 1."
            )
    request = request_for(edition or LATEST_EDITION)

    with say.in_use():
        drawn = make_variants(request, seed)
        first = next(drawn)
        layout = lay_out(request, title, solve(say, first).sheet, first.task.most_tokens())
        others = tqdm(
            islice(drawn, count - 1), "Drawing", count, leave=False, disable=None, delay=1
        )
        variants = [first, *others]
        files = _files(say, variants, layout, seed, title)
    warn(_doubts(request, variants, seed))
    if request.edition == "1" and not codes_in(out):
        tell("If the later codes are not those on your printed sheets, use --edition 1b.")
    kept = write_exam(out, files, {variant.code for variant in variants})
    if kept:
        missing = ", ".join(name for name in files if name not in kept) or "none"
        tell(
            f"{out} already holds these variants, of edition {request.edition}, so no file was"
            f" replaced. Missing files that were written: {missing}."
        )
        return
    sides = ", on both sides of the paper" if layout.pages == 2 else ""
    tell(
        f"Wrote {count:,} variants. Print {out / 'sheets.html'}{sides}, and keep the other files"
        " private."
    )
