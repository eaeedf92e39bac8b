"""The command that writes an exam."""

import shlex
import shutil
from pathlib import Path

import pytest
from support import ROOT, beambook, contents, refusal, soup, table_file, text

# Written by the release that had only the first edition, with these options.
OLD_EXAM = ROOT / "tests/exercises/old-exam"
OLD_OPTIONS = ["--count", 2, "--seed", 123456789012]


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
            "--tokens 3 --branches 3",
            "at least 4 tokens, because a token never follows itself. Use more --tokens",
        ),
        ("--tokens a,b,c,a", '"a" appears twice'),
        ("--tokens a,b,c,A", '"a" and "A" differ only by capital letters'),
        ("--tokens 2", "give a number from 3 to 16"),
        ("--width 4 --branches 5 --steps 6", "would not fit on the two sides of one sheet"),
        ("--kind pruning --steps 3", "Try more --steps"),
        ("--kind sampling --edition 1", "Edition 1 has no --kind sampling"),
    ],
)
def test_what_cannot_be_met_is_refused(options, message, monkeypatch):
    if "pruning" in options:  # to give up sooner
        monkeypatch.setattr("beambook.exercises.exam.second_edition.TRIES", 5)
    assert message in refusal("exam", "--count", 3, "--seed", 1, "--out", "exam", *options.split())
    assert not Path("exam").exists()


@pytest.mark.parametrize(
    "tokens", ["red, cats, run", "red,cats , run,", "red cats run", "red,cats,run"]
)
def test_commas_and_spaces_both_part_tokens(tokens):
    beambook("exam", "--count", 1, "--seed", 1, "--out", "exam", "--tokens", tokens)
    contexts = [text(cell) for cell in soup("exam/sheets.html").select(".rows tbody th")]
    assert contexts == ["the start", "red", "cats", "run"]


def test_tokens_with_both_commas_and_spaces_between_them_are_refused():
    said = refusal("exam", "--count", 1, "--out", "exam", "--tokens", "New York, is, very, big")
    assert "A token cannot hold a space or a comma" in said


@pytest.mark.parametrize("name", ["odd-tokens", "first-wide", "wide-sampling"])
def test_the_command_in_the_key_rebuilds_it(exams, name):
    folder = exams(name).folder
    _, *arguments = shlex.split(soup(folder / "key.html").pre.text)
    beambook(*arguments)
    assert Path("exam/key.csv").read_bytes() == (folder / "key.csv").read_bytes()


def test_a_sheet_has_lines_for_a_name_and_a_number(exams):
    sheet = soup(exams("plain").folder / "sheets.html").article
    assert [text(line) for line in sheet.select(".write")] == ["Name:", "Student number:"]


def test_a_size_with_too_few_patterns_gets_a_warning():
    said = beambook("exam", "--count", 15, "--seed", 10**12, "--out", "a", "--steps", 3).stderr
    assert "gives the answer to 8 of the 15 variants. Use more --steps" in said
    assert "Warning" not in beambook("exam", "--count", 15, "--seed", 10**12, "--out", "b").stderr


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
        ("first", "GGGGS LCTSR KMCGP TBMNV NPJVK"),
        ("first-endings", "SCNNT JNMHF TDDCJ"),
        ("first-pruning", "RJMRF"),
        ("first-wide", "TTCGP KKGTR"),
        ("plain", "PBKRD STLGC HMLKS CNFLG TDPLS LMPCC"),
        ("endings", "JRMNC RGFGJ"),
        ("pruning", "FSNVL"),
        ("sampling", "HSPJN HKHFP CHFFM"),
    ],
)
def test_a_seed_gives_the_same_exam_in_every_release(exams, name, codes):
    """A printed exam must keep its key. A code is a hash of a table, so it pins the table."""
    assert list(exams(name).key) == codes.split()


def test_a_seed_whose_climb_meets_the_rare_flaws_gives_the_same_exam_too():
    options = "--steps 4 --branches 2 --tokens 4 --edition 1"
    beambook("exam", "--count", 1, "--seed", 6, "--out", "exam", *options.split())
    assert list(contents("exam/tables")) == ["DVNFR.json"]


def test_the_first_edition_gives_the_old_tables_and_key_and_says_so():
    beambook("exam", *OLD_OPTIONS, "--out", "exam", "--edition", 1)
    assert contents("exam/tables") == contents(OLD_EXAM / "tables")
    assert Path("exam/key.csv").read_bytes() == (OLD_EXAM / "key.csv").read_bytes()
    assert "of edition 1" in text(soup("exam/key.html").p)
    said = beambook("exam", *OLD_OPTIONS, "--out", "new").stderr
    assert "add --edition 1" in said
    assert "of edition 2" in text(soup("new/key.html").p)


def test_the_first_edition_keeps_a_comma_in_its_token():
    beambook("exam", *OLD_OPTIONS, "--out", "exam", "--edition", 1, "--tokens", "a, b, c, d")
    assert text(soup("exam/sheets.html").select(".rows tbody th")[1]) == "a,"


@pytest.mark.parametrize("lost", ["key.csv", "tables"])
def test_a_folder_with_an_old_exam_keeps_it_and_gets_its_lost_files_back(lost):
    shutil.copytree(OLD_EXAM, "exam")
    Path("exam", lost).rename("lost")
    said = beambook("exam", *OLD_OPTIONS, "--out", "exam").stderr
    assert "of edition 1, so no file was replaced" in said
    assert contents(OLD_EXAM).items() < contents("exam").items()
    assert "never replaces" in refusal("exam", *OLD_OPTIONS, "--out", "exam", "--edition", 2)


def test_the_first_edition_is_not_refused_for_its_layout():
    options = [*OLD_OPTIONS, "--out", "exam", "--title", "Long " * 200]
    assert "would not fit" in refusal("exam", *options)
    beambook("exam", *options, "--edition", 1)
    assert len(contents("exam/tables")) == 2


@pytest.mark.whole_class
@pytest.mark.parametrize(("edition", "code"), [("1", "JTMGG"), ("1b", "JCGSD")])
def test_the_old_editions_part_ways_where_their_releases_did(edition, code):
    options = ["--count", 53, "--seed", 987654321987, "--kind", "pruning", "--out", "exam"]
    beambook("exam", *options, "--edition", edition)
    assert text(soup("exam/sheets.html").select(".code")[-1]) == code
    assert f"of edition {edition}, so no file" in beambook("exam", *options).stderr
