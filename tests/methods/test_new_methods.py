"""A new method needs one folder and one line. The two beside this file are put into a copy."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, soup, table_file, text, write

HERE = Path(__file__).parent
NEW = ["last_token", "two_beams"]
# By score, "a x" (0.30) and "a y" (0.24) lead. By the last token, "c x" (0.9) and "b y" (0.7) do.
ROWS = {
    "": {"a": 0.6, "b": 0.3, "c": 0.1},
    "a": {"x": 0.5, "y": 0.4},
    "b": {"x": 0.2, "y": 0.7},
    "c": {"x": 0.9, "y": 0.1},
}
LESSON = """---
title: New methods
table: t.json
runs:
  plain: {width: 3}
  last: {width: 3, rank-by: last-token, label: Last token}
  two: {width: 2, part-at: 1, label: Two beams}
---

{{ compare() }}

{{ ranking(last, 2) }}
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python in a built project, with a beambook that has the new methods."""
    top = tmp_path_factory.mktemp("methods")
    package = shutil.copytree(ROOT / "generator", top / "path" / "beambook")
    for folder in ("content", "templates"):
        shutil.copytree(ROOT / folder, package / folder)
    registry = package / "methods" / "registry.py"
    for name in NEW:
        shutil.copytree(HERE / name, package / "methods" / name)
        listed = registry.read_text("utf-8").replace("\n]\n", f'\n    "{name}",\n]\n', 1)
        registry.write_text(listed, "utf-8")
    table_file(ROWS, top / "data" / "t.json", steps=2)
    write(top / "content" / "index.md", "---\ntitle: Home\n---\n")
    write(top / "content" / "lessons" / "new.md", LESSON)

    def run(*arguments, fails=False):
        environment = os.environ | {"PYTHONPATH": str(package.parent)}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=top, env=environment, capture_output=True)
        assert bool(done.returncode) == fails, done.stderr
        return (done.stderr if fails else done.stdout).decode()

    run("-m", "beambook", "build")
    run.lesson = top / "site" / "new"
    return run


def lines(table, *columns):
    cells = [line.select("td") for line in table.select("tbody tr[data-fate]")]
    return [tuple(text(line[column]) for column in columns) for line in cells]


def test_the_smallest_method_is_under_a_hundred_lines():
    files = (HERE / "last_token").glob("*.py")
    assert 0 < sum(len(path.read_text("utf-8").splitlines()) for path in files) < 100


@pytest.mark.parametrize("run", ["last", "two"])
def test_it_gets_the_files_of_any_run(python, run):
    usual = {path.name for path in (python.lesson / "plain").iterdir()}
    assert {"step-2.html", "slides.html", "worksheet.html", "answers.html"} < usual
    assert {path.name for path in (python.lesson / run).iterdir()} == usual


@pytest.mark.parametrize("page", ["last/step-2.html", "index.html"])
def test_a_term_is_one_more_column_beside_the_model_s_score(python, page):
    table = soup(python.lesson / page).select_one("table.ranking")
    assert text(table.select_one("th.terms")) == "last ln p"
    assert lines(table, 1, 3, 5, 6)[:4] == [
        ("C c x", "−2.408", "−0.105361", "kept"),
        ("B b y", "−1.561", "−0.356675", "kept"),
        ("A a x ★", "−1.204", "−0.693147", "← answer"),
        ("A a y", "−1.427", "−0.916291", "cut"),
    ]


def test_slides_and_worksheet_follow_the_sort_key(python):
    slide = text(soup(python.lesson / "last/slides.html").select_one("#step-2-rank svg"))
    assert slide.index("last ln p") < slide.index("−0.105") < slide.index("−0.693")
    sheet = soup(python.lesson / "last/worksheet.html")
    assert "by the ln p of their last tokens" in text(sheet.select_one(".moves"))
    assert [len(blank.select("tbody tr")) for blank in sheet.select(".blank")] == [3, 9, 3]


def test_each_group_has_a_ranking_and_a_cut_of_its_own(python):
    front, back = soup(python.lesson / "two/step-2.html").select("table.ranking")
    assert lines(front, 0, 1, 5) == [("1", "A a x ★", "← answer"), ("2", "A a y", "cut")]
    assert lines(back, 0, 1, 5) == [("1", "B b y", "kept"), ("2", "B b x", "cut")]
    assert text(back.caption).startswith("Back · One sequence gives two")
    slide = soup(python.lesson / "two/slides.html").select_one("#step-2-keep svg")
    heights = {text(label): float(label["y"]) for label in slide.select("text")}
    down = ["a x", "Front · keep 1", "a y", "b y", "Back · keep 1", "b x"]
    assert sorted(down, key=heights.get) == down


def test_the_trace_holds_terms_and_groups(python):
    last, two = (
        json.loads((python.lesson / run / "trace.json").read_bytes()) for run in ("last", "two")
    )
    assert last["settings"]["rank_by"] == "last-token"
    assert last["steps"][1]["candidates"][0]["terms"] == {"last ln p": pytest.approx(-0.1053605)}
    assert two["steps"][0]["groups"] == [
        {"label": "Front", "room": 1, "ranking": [1]},
        {"label": "Back", "room": 1, "ranking": [2, 3]},
    ]


def test_the_terminal_and_the_api_take_its_option(python):
    decode = "-m", "beambook", "decode", "data/t.json", "--width=3"
    printed = [line.split() for line in python(*decode, "--rank-by=last-token").splitlines()]
    assert ["1", "c", "x", "0.90", "-2.303", "-", "0.105", "-2.408", "-0.105361", "kept"] in printed
    assert printed[1][-4:] == ["last", "ln", "p", "status"]
    in_groups = python(*decode, "--part-at=1").splitlines()
    assert [line.split()[0] for line in in_groups[1:6]] == ["Front", "rank", "1", "Back", "rank"]
    code = """import beambook
run = beambook.beam_search(beambook.load_table("data/t.json"), 2, part_at=1)
print([result.tokens for result in run.results], "<details" in run._repr_html_())"""
    assert python("-c", code).strip() == "[('a', 'x'), ('b', 'y')] True"


def test_options_that_no_method_takes_together_are_refused_by_name(python):
    options = "--width=2", "--part-at=1", "--alpha=1"
    said = python("-m", "beambook", "decode", "data/t.json", *options, fails=True)
    assert "No method takes alpha and part_at together" in said


def test_real_models_and_their_recordings_refuse_its_option(python):
    record = "record", "--model=none", "--text=a", "--out=r.json"
    assert "No such option" in python("-m", "beambook", *record, "--part-at=1", fails=True)
    decode = "decode", ROOT / "data" / "translation.v1.json", "--width=2"
    said = python("-m", "beambook", *decode, "--rank-by=last-token", fails=True)
    assert "it cannot be used with another method" in said
