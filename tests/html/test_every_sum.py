"""Every sum, headline, tally, node and edge, held to the oracle."""

import shutil
from pathlib import Path

import pytest
from reader import Lesson
from sheets import check_sheet
from support import beambook, random_case, table_file

LESSONS = ["words", "basics", "wider", "endings", "pruning", "translation", "toolkits", "sampling"]
LESSONS += ["curse", "repetition", "repetition-beam", "repetition-name", "repetition-empty"]


def check(folder):
    lesson = Lesson(folder)
    lesson.check_data()
    assert lesson.runs
    for run in lesson.runs:
        lesson.check_run(run)
        check_sheet(lesson, run)


@pytest.mark.parametrize("name", LESSONS)
def test_every_page_of_the_course_is_what_its_table_makes_it(site, name):
    check(site / name)


@pytest.mark.parametrize("seed", range(45))
def test_every_page_of_a_random_table_is_what_that_makes_it(seed):
    rows, options = random_case(seed)
    beambook("build", table_file(rows, values="counts"), *options)
    check(Path("site/t"))


STEP = "k2/step-3.html"


@pytest.mark.parametrize(
    ("address", "right", "wrong"),
    [
        ("data.html", ">ra</span> <b>0.35</b>", ">ra</span> <b>0.30</b>"),
        (STEP, "<td>−2.541</td>", "<td>−2.542</td>"),
        (STEP, ">− 0.799<", ">− 0.789<"),
        (STEP, 'data-fate="cut"', 'data-fate="kept"'),
        (STEP, "#row-13", "#row-12"),
        (STEP, "--share:71", "--share:17"),
        (STEP, "<i>B</i>", "<i>A</i>"),
        (STEP, "six are cut", "two are cut"),
        (STEP, "ranks 3rd here", "ranks 4th here"),
        (STEP, "class=j", "class=k"),
        (STEP, "stroke-width=5.5", "stroke-width=2"),
        ("k2/step-5.html", "only the 2nd best</h1>", "the best sequence</h1>"),
        ("k2/step-5.html", "37 nodes built", "36 nodes built"),
        ("k2/answers.html", "lost at step 3", "lost at step 2"),
        ("k2/worksheet.html", "</b> the best 2", "</b> the best 3"),
        ("k2/worksheet.html", "<small>−0.598</small>", "<small>−0.958</small>"),
    ],
)
def test_a_changed_table_or_a_wrong_page_is_caught(site, tmp_path, address, right, wrong):
    folder = tmp_path / "basics"
    shutil.copytree(
        site / "basics", folder, ignore=shutil.ignore_patterns("k1", "k3", "k4", "*.svg")
    )
    page = (folder / address).read_text("utf-8")
    assert right in page
    (folder / address).write_text(page.replace(right, wrong), "utf-8")
    lesson = Lesson(folder)
    with pytest.raises(AssertionError):
        lesson.check_data()
        check_sheet(lesson, "k2")
        lesson.check_run("k2")
