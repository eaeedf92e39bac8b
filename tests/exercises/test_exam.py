"""An exam, as a student, a marker and a learning platform read it."""

import csv
import html
import json
import math
import re
import zipfile
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import oracle
import pytest
from bs4 import BeautifulSoup
from sheets import Student
from support import beambook, contents, refusal, soup, table_file, text

ODD = "=1+1 <b> {1:SA:=x} a~b#c} 5*\\ [answer_score]"


def exam(*options, count=6, out="exam"):
    beambook("exam", "--count", count, "--seed", 123456789012, "--out", out, *options)
    with Path(out, "key.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["code"]: row for row in csv.DictReader(file)}


def solved(key):
    """Each sheet's code, its student, and the grids and the ranking that she comes to."""
    sheets = soup("exam/sheets.html").select("article")
    assert [text(each.select_one(".code")) for each in sheets] == list(key)
    for sheet, row in zip(sheets, key.values(), strict=True):
        student = Student(BeautifulSoup(str(sheet), "html.parser"))
        grids, (best, *_) = student.solve()
        assert " ".join(best["tokens"]) == row["answer"].removeprefix("'")
        assert (
            abs(round(float(student.final(best)), 3) - float(row["score"]))
            <= float(row["tolerance"]) + 1e-9
        )
        yield row, student, grids


def wrongly(student, mistake, width):
    """The answer of a student who makes that mistake, in a few lines of her own."""
    beam, done = [{"tokens": (), "score": 0}], []
    for step in range(student.steps):
        families = [
            sorted(
                student.extended(e["tokens"], e["score"], student.row(e["tokens"])),
                key=lambda c: -c["score"],
            )
            for e in beam
        ]
        only = 1 if mistake == "one-child-per-parent" and step else None
        by = "log" if mistake == "last-token-only" else "score"
        ranked = sorted((c for family in families for c in family[:only]), key=lambda c: -c[by])
        kept = ranked[: (1 if mistake == "greedy" else width) - len(done)]
        kept = kept[:1] + [each for each in kept[1:] if not student.pruned(each, kept)]
        done += [each for each in kept if each["tokens"][-1] in student.end]
        beam = [each for each in kept if each not in done]
    return " ".join(max(done + beam, key=lambda c: student.final(c | {"score": c[by]}))["tokens"])


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ("", 120),
        ("--kind endings", 12),
        ("--kind pruning", 12),
        ("--width 3 --tokens 7", 4),
    ],
)
def test_every_sheet_gives_its_key_for_the_same_work_and_the_mistakes_do_not(options, count):
    key, work, tables = exam(*options.split(), count=count), set(), set()
    worked = soup("exam/key.html")
    for row, student, grids in solved(key):
        work.add(tuple(map(len, grids.values())))
        tables.add(str(student.rows))
        part = worked.find(id=row["code"])
        for grid, table in zip(grids.values(), part.select(".worked tbody"), strict=False):
            assert [(" ".join(c["tokens"]), c["fate"]) for c in grid] == [
                (text(tr.span), text(tr.select("td")[-1])) for tr in table.select("tr")
            ]
            assert all(a["score"] - b["score"] > 0.005 for a, b in pairwise(grid))
        for mistake in ("greedy", "one-child-per-parent", "last-token-only"):
            assert wrongly(student, mistake, student.keep) == row[mistake] != row["answer"]
            assert row[mistake] in text(part.table)
        assert all(
            row[name] != row["answer"] for name in ("no-division", "no-pruning") if name in row
        )
    assert (len(work), len(tables)) == (1, count)


def test_the_tables_decode_to_the_key():
    for code, row in exam("--kind", "endings").items():
        table = json.loads(Path(f"exam/tables/{code}.json").read_bytes())
        rows = {
            tuple(r["context"]): {t: math.log(p) for t, p in r["next"].items()}
            for r in table["rows"]
        }
        _, (best, *_) = oracle.search(lambda t, rows=rows: rows[t[-1:]], {"</s>"}, 2, 4, alpha=1)
        assert (" ".join(best.tokens), round(oracle.final(best, 1), 3)) == (
            row["answer"],
            float(row["score"]),
        )


def test_only_the_key_has_the_seed_and_the_seed_gives_the_same_exam():
    said = beambook("exam", "--count", 3, "--out", "first").stderr
    seed = text(soup("first/key.html").code)
    files = contents("first")
    assert [name for name, data in files.items() if seed.encode() in data] == ["key.html"]
    assert len(seed) > 12 and seed not in said
    assert not soup("first/sheets.html").select("a, [id]")
    beambook("exam", "--count", 3, "--out", "again", "--seed", seed)
    assert contents("again") == files
    assert "could guess" in beambook("exam", "--count", 1, "--out", "small", "--seed", 7).stderr


def cloze(source):
    """Each blank's kind and alternatives, split as Moodle's manual says: at ~, # and }."""
    for kind, body in re.findall(r"\{\d*:([A-Z_]+):(.+?)(?<!\\)\}", source):
        parts = (
            re.fullmatch(r"(=|%\d+%)(.+?)(?:(?<![\\&])#(.*))?", each) for each in body.split("~")
        )
        yield kind, [(m[1] == "=", html.unescape(m[2]), html.unescape(m[3] or "")) for m in parts]


@pytest.mark.parametrize("options", [["--tokens", ODD], ["--kind", "endings"]])
def test_moodle_and_canvas_get_the_same_questions_and_tokens_stay_text(options):
    key = exam(*options, "--title", "A/B <i>")
    assert not any(cell[0] in "=+@" for row in key.values() for cell in row.values())
    category, *questions = ElementTree.parse("exam/moodle.xml").getroot()
    assert category.findtext("category/text") == "$course$/top/A//B <i>"
    with zipfile.ZipFile("exam/qti.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        quiz = ElementTree.fromstring(package.read(manifest.find(".//{*}file").get("href")))
    assert quiz.findtext(".//{*}selection_number") == "1"
    for (row, student, _), question, item in zip(
        solved(key), questions, quiz.iterfind(".//{*}item"), strict=True
    ):
        row = {name: cell.removeprefix("'") for name, cell in row.items()}
        assert question.findtext("name/text") == item.get("title") == row["code"]
        source, asked = (
            question.findtext("questiontext/text"),
            item.findtext("{*}presentation/{*}material/{*}mattext"),
        )
        for shown in (BeautifulSoup(each, "html.parser") for each in (source, asked)):
            entries = {
                text(tr.th): [text(c) for c in tr.select("code")] for tr in shown.select("tbody tr")
            }
            assert entries == {
                name: [each[0] for each in row] for name, row in student.rows.items()
            }
        (_, sequences), (_, scores) = cloze(source)
        typed = {(right, each.replace("\\*", "*")): said for right, each, said in sequences}
        assert {each for right, each in typed if right} == {
            row["answer"],
            row["answer"].removesuffix(" </s>"),
        }
        assert "greedy search" in typed[False, row["greedy"]]
        assert "last token alone" in typed[False, row["last-token-only"]]
        assert scores[0][:2] == (True, f"{float(row['score']):.3f}:{row['tolerance']}")
        assert re.findall(r"\[(\w+)\]", asked) == ["answer_sequence", "answer_score"]
        accepted = [
            [m.text for m in lid.iterfind(".//{*}response_label//{*}mattext")]
            for lid in item.iterfind(".//{*}response_lid")
        ]
        assert accepted[0][0] == row["answer"]
        assert f"{student.final(student.solve()[1][0]):.3f}" in accepted[1]
        assert f"{float(row['greedy-score']):.3f}" not in accepted[1]
        assert "greedy search" in item.findtext(
            "{*}itemfeedback[@ident='general_incorrect_fb']//{*}mattext"
        )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--steps 2", "Use --steps 3 or more"),
        ("--tokens 3", "Give more --tokens"),
        ("--tokens a,b,c,a", '"a" stands twice'),
        ("--width 4 --branches 5 --steps 6", "does not fit one page"),
        ("--width 4 --branches 2", "a lower --width"),
    ],
)
def test_what_cannot_be_met_is_refused(options, message):
    assert message in refusal("exam", "--count", 3, "--out", "exam", *options.split())
    assert not Path("exam").exists()


def test_it_never_writes_into_a_site_or_over_another_exam():
    beambook("build", table_file({"": {"a": 1}}))
    assert "part of a site" in refusal("exam", "--count", 1, "--out", "site/t/exam")
    exam(count=1)
    before = contents("exam")
    assert "never replaced" in refusal("exam", "--count", 1, "--out", "exam")
    assert contents("exam") == before
