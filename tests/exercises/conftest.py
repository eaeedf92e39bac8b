"""A few small exams. Each is made once, and all the tests that only read it share it."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from support import beambook

SEED = 123456789012
# Each of these tokens means something to a spreadsheet, to HTML, to Moodle or to Canvas.
ODD_TOKENS = "=1+1 <b> {1:SA:=x} a~b#c} 5*\\ [answer_score]"
OPTIONS = {
    "plain": ["--count", 5],
    "endings": ["--count", 3, "--kind", "endings"],
    "pruning": ["--count", 1, "--kind", "pruning"],
    "wide": ["--count", 2, "--width", 3, "--tokens", 7],
    "odd-tokens": ["--count", 3, "--tokens", ODD_TOKENS, "--title", "A/B <i>"],
    "capitals": ["--count", 3, "--tokens", "a,A,b,B"],
}


class Exam(NamedTuple):
    folder: Path
    key: dict[str, dict[str, str]]  # the lines of key.csv, by code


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
        return Exam(folder, read_key(folder))

    return exam
