"""Some exams. Each is made once, and all the tests that only read it share it."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from exercises.sitting import SLIPS, Sheet
from support import beambook, soup

SEED = 123456789012
# Each of these tokens means something to a spreadsheet, to HTML, to Moodle or to Canvas.
ODD_TOKENS = "=1+1 <b> {1:SA:=x} a~b#c}& 5*\\ [answer_score]"
OPTIONS = {
    "plain": ["--count", 6],
    "endings": ["--count", 2, "--kind", "endings"],
    "pruning": ["--count", 1, "--kind", "pruning"],
    "sampling": ["--count", 3, "--kind", "sampling"],
    "odd-tokens": ["--count", 3, "--tokens", ODD_TOKENS, "--title", "A/B <i>"],
    "first": ["--count", 5, "--edition", 1],
    "first-endings": ["--count", 3, "--kind", "endings", "--edition", 1],
    "first-pruning": ["--count", 1, "--kind", "pruning", "--edition", 1],
    "first-wide": ["--count", 2, "--width", 3, "--tokens", 7, "--edition", 1],
    "first-capitals": ["--count", 3, "--tokens", "a,A,b,B", "--edition", 1],
}
for kind in SLIPS:
    OPTIONS[f"wide-{kind}"] = ["--count", 1, "--kind", kind, "--width", 3]
    OPTIONS[f"class-{kind}"] = ["--count", 120, "--kind", kind]
    OPTIONS[f"class-wide-{kind}"] = ["--count", 120, "--kind", kind, "--width", 3]


class Exam(NamedTuple):
    folder: Path
    kind: str
    key: dict[str, dict[str, str]]  # the lines of key.csv, by code
    sheets: list[Sheet]


def read_key(folder):
    """key.csv, without the apostrophes that keep a spreadsheet from running a cell."""
    key = {}
    with Path(folder, "key.csv").open(encoding="utf-8-sig", newline="") as file:
        for line in csv.DictReader(file):
            key[line["code"]] = {name: cell.removeprefix("'") for name, cell in line.items()}
    return key


@pytest.fixture(scope="session")
def exams(tmp_path_factory):
    """A function from a name in OPTIONS to that exam."""

    @cache
    def exam(name):
        folder = tmp_path_factory.mktemp("exams") / name
        beambook("exam", "--seed", SEED, "--out", folder, *OPTIONS[name])
        kind = next((kind for kind in SLIPS if kind in name), "plain")
        sheets = [Sheet(article) for article in soup(folder / "sheets.html").select("article")]
        return Exam(folder, kind, read_key(folder), sheets)

    return exam
