"""An exam's sheets as a student reads them, and the command that writes them."""

from itertools import pairwise
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from sheets import Student
from support import beambook, contents, refusal, soup, table_file, text


def students(exam):
    """For each sheet, a student who has it, and its line of key.csv."""
    sheets = soup(exam.folder / "sheets.html").select("article")
    assert [text(sheet.select_one(".code")) for sheet in sheets] == list(exam.key)
    for sheet, line in zip(sheets, exam.key.values(), strict=True):
        yield Student(BeautifulSoup(str(sheet), "html.parser")), line


@pytest.mark.parametrize("name", ["plain", "endings", "pruning", "wide", "odd-tokens"])
def test_every_sheet_gives_its_key_for_the_same_work(exams, name):
    exam = exams(name)
    key_page = soup(exam.folder / "key.html")
    work = set()
    tables = set()
    for student, line in students(exam):
        grids, (best, *_) = student.solve()
        assert " ".join(best["tokens"]) == line["answer"]
        error = abs(round(float(student.final(best)), 3) - float(line["score"]))
        assert error <= float(line["tolerance"]) + 1e-9
        worked = key_page.find(id=line["code"]).select(".worked tbody")
        for grid, printed in zip(grids.values(), worked[:-1], strict=True):
            assert [(" ".join(entry["tokens"]), entry["fate"]) for entry in grid] == [
                (text(row.span), text(row.select("td")[-1])) for row in printed.select("tr")
            ]
            assert all(high["score"] - low["score"] > 0.005 for high, low in pairwise(grid))
        candidates = [len(grid) for grid in grids.values()]
        assert student.lines == [3] + [3 * student.keep] * (student.steps - 1)
        work.add(tuple(candidates))
        tables.add(str(student.rows))
    assert len(work) == 1
    assert len(tables) == len(exam.key)


def test_only_the_key_has_the_seed_and_the_seed_gives_the_same_exam(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2**bits - 1)
    said = beambook("exam", "--count", 2, "--out", "first").stderr
    seed = text(soup("first/key.html").code)
    assert seed == str(2**64 - 1)
    files = contents("first")
    assert [name for name, content in files.items() if seed.encode() in content] == ["key.html"]
    assert seed not in said
    assert not soup("first/sheets.html").select("a, [id]")
    said = beambook("exam", "--count", 2, "--out", "again", "--seed", seed).stderr
    assert "could guess" not in said
    assert contents("again") == files


def test_a_small_seed_gets_a_warning():
    assert "could guess" in beambook("exam", "--count", 1, "--out", "exam", "--seed", 7).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--steps 2", "Use --steps 3 or more"),
        (
            "--tokens 3",
            "at least 4 tokens, because a token never follows itself. Use more --tokens",
        ),
        ("--tokens a,b,c,a", '"a" appears twice'),
        ("--width 4 --branches 5 --steps 6", "would not fit on one page"),
        ("--width 4 --branches 2", "a lower --width"),
    ],
)
def test_what_cannot_be_met_is_refused(options, message, monkeypatch):
    monkeypatch.setattr("beambook.exercises.exam.variants.TRIES", 5)  # to give up sooner
    assert message in refusal("exam", "--count", 3, "--seed", 1, "--out", "exam", *options.split())
    assert not Path("exam").exists()


def test_it_never_writes_into_a_site_or_over_another_exam():
    beambook("build", table_file({"": {"a": 1}}))
    assert "part of a site" in refusal("exam", "--count", 1, "--out", "site/t/exam")
    beambook("exam", "--count", 1, "--seed", 1, "--out", "exam")
    before = contents("exam")
    assert "never replaces a file" in refusal("exam", "--count", 1, "--seed", 2, "--out", "exam")
    assert contents("exam") == before


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("plain", "GGGGS LCTSR KMCGP TBMNV NPJVK"),
        ("endings", "SCNNT JNMHF TDDCJ"),
        ("pruning", "RJMRF"),
        ("wide", "TTCGP KKGTR"),
    ],
)
def test_a_seed_gives_the_same_exam_in_every_release(exams, name, codes):
    """A printed exam must keep its key. A code is a hash of a table, so it pins the table."""
    assert list(exams(name).key) == codes.split()


def test_a_seed_whose_climb_meets_the_rare_flaws_gives_the_same_exam_too():
    options = "--steps 4 --branches 2 --tokens 4"
    beambook("exam", "--count", 1, "--seed", 6, "--out", "exam", *options.split())
    assert list(contents("exam/tables")) == ["DVNFR.json"]
