"""From what a platform hands over to a line for each student."""

import csv
import json
import subprocess
from itertools import cycle
from pathlib import Path

import pytest
from beambook.archive import zipped
from lab.checking import check
from lab.decoders import COURSE, GREEDY, LOOPS, SAVES_TWICE, edit, notebook
from support import needs, refusal, write

HELPED = "from helpers import log" + edit(LOOPS, "from math import log", "")
HELPER = "from math import log"
# What a student hands in, with the points and the mistake that it gets.
KINDS = [
    ({"lab.py": LOOPS}, "3", ""),
    ({"lab.ipynb": notebook("%matplotlib inline", COURSE)}, "3", ""),
    ({"lab.py": GREEDY, "report.pdf": "%PDF"}, "1", "greedy"),
    ({"lab.py": HELPED, "helpers.py": HELPER}, "3", ""),
    ({"a_draft.py": GREEDY, "final.ipynb": notebook(SAVES_TWICE)}, "2", "repeats"),
    ({"work.zip": zipped({"lab1.py/lab.py": LOOPS.encode(), "__MACOSX/._lab.py": b"\0"})}, "3", ""),
    ({"lab.py": "import no_such as m" + edit(LOOPS, "log(p)", "m.log(p)")}, "", "missing-package"),
    ({"lab.docx": "PK"}, "", "not-marked"),
    ({"lab.py": edit(LOOPS, "seq and seq", "seq")}, "0", "crashes"),
    ({"lab.txt": LOOPS}, "3", ""),
]
# From a student's number and a file's name to its place in the download, and the student's name.
PLATFORMS = {
    "moodle": ("Zoë {0}_7{0}_assignsubmission_file/{1}", "Zoë {}"),
    "old-moodle": ("Zoë {0}_7{0}_assignsubmission_file_/{1}", "Zoë {}"),
    "flat-moodle": ("Zoë {0}_7{0}_assignsubmission_file_{1}", "Zoë {}"),
    "canvas": ("doe{0}_7{0}_9{2}_{1}", "doe{}"),
    "folders": ("lab 1/student{0}/{1}", "student{}"),
}


def download(platform, count):
    """The zip of a class, and each student's name, points and mistake."""
    place, name = PLATFORMS[platform]
    files = {}
    expected = {}
    for number, (own, points, mistake) in zip(range(count), cycle(KINDS)):
        for file, content in own.items():
            as_bytes = content if isinstance(content, bytes) else content.encode()
            files[place.format(number, file, len(files))] = as_bytes
        expected[name.format(number)] = (points, mistake)
    Path("class.zip").write_bytes(zipped({**files, "__MACOSX/._x.py": b"\0", ".DS_Store": b""}))
    return expected


def gradebook(*given):
    run = check("--csv", "marks.csv", *given)
    assert run.exit_code == 0, run.stderr
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file)), run.stderr


def marks(lines):
    assert len({line["student"] for line in lines}) == len(lines)
    return {line["student"]: (line["points"], line["mistake"]) for line in lines}


@pytest.mark.parametrize(
    ("platform", "count"),
    [
        ("canvas", len(KINDS)),
        ("moodle", len(KINDS)),
        *(pytest.param(platform, 120, marks=pytest.mark.whole_class) for platform in PLATFORMS),
    ],
)
def test_a_mixed_class_becomes_a_gradebook_in_one_command(platform, count):
    expected = download(platform, count)
    lines, said = gradebook("class.zip")
    assert marks(lines) == expected
    by_number = [next(line for line in lines if line["student"] == name) for name in expected]
    stages = ["greedy", "beam", "end-tokens"]
    assert [by_number[4][stage] for stage in stages] == ["1", "1", "0"]
    assert [by_number[6][stage] for stage in stages] == ["", "", ""]
    assert by_number[4]["file"].endswith("final.ipynb")
    assert "a_draft.py was tried too" in by_number[4]["note"]
    assert "Line 8: IndexError" in by_number[8]["note"]
    assert "needs the package no_such" in by_number[6]["note"]
    assert by_number[4]["id"] == ("" if platform == "folders" else "74")
    for name in ("report.pdf", "helpers.py", "lab.docx", "__MACOSX", ".DS_Store"):
        assert f"{name}: not marked." in said


def test_in_a_plain_folder_each_file_or_folder_is_a_student_and_a_helper_is_none():
    write("class/ann.py", HELPED)
    write("class/helpers.py", HELPER)
    write("class/bob.py", "def search(): pass")
    write("class/lab1.py/mine.py", GREEDY)
    write("class/lab1.py/.ipynb_checkpoints/old.py", LOOPS)
    write("class/=cy.py", LOOPS)
    Path("class/dee").mkdir()
    expected = {
        "'=cy": ("3", ""),
        "ann": ("3", ""),
        "bob": ("0", "no-function"),
        "dee": ("", "not-marked"),
        "lab1.py": ("1", "greedy"),
    }
    assert marks(gradebook("class")[0]) == expected
    assert marks(gradebook("--force", *Path("class").iterdir())[0]) == expected


@pytest.mark.parametrize(
    ("files", "students", "warning"),
    [
        ("x/a x/b x/c y/a y/b", "x/a x/b x/c y/a y/b", "taken for several students: x, y"),
        ("x/a x/b x/c y/a z/a", "x y z", "x has 3 programs, and the best one counts"),
    ],
)
def test_folders_are_never_merged_or_split_without_a_word(files, students, warning):
    for name in files.split():
        write(f"class/{name}.py", LOOPS)
    lines, said = gradebook("class")
    assert list(marks(lines)) == students.split()
    assert warning in said


def test_a_file_that_cannot_be_read_leaves_the_points_open_unless_another_passes():
    for student, source in (("ann", GREEDY), ("bob", LOOPS)):
        write(f"class/{student}/old.py", source)
        write(f"class/{student}/final.tar.gz", "")
    assert marks(gradebook("class")[0]) == {"ann": ("", "not-marked"), "bob": ("3", "")}


@pytest.mark.parametrize(
    "names",
    [("lab_1_2_ann", "lab_1_2_bob"), ("lab_1_101_ann", "lab_1_102_bob", "lab_1_103_cy")],
)
def test_names_that_only_look_like_those_of_canvas_stay_apart(names):
    for name in names:
        write(f"class/{name}.py", LOOPS)
    assert tuple(marks(gradebook("class")[0])) == names


@pytest.mark.parametrize("names", [("ann", "bob"), ("ann_1_7_lab", "bob_2_8_lab")])
def test_the_folder_of_a_class_is_no_student_whatever_its_name(names):
    for name in names:
        write(f"cs101_2026_1_lab/{name}.py", LOOPS)
    assert list(marks(gradebook("cs101_2026_1_lab")[0])) == ["ann", "bob"]


def test_canvas_marks_late_and_repeated_and_anonymous_work():
    write("class/doejo_LATE_12_345_lab-1.py", HELPED)
    write("class/doejo_LATE_12_346_helpers-2.py", HELPER)
    write("class/doejo_13_text.html", "<p>Sorry</p>")
    write("class/anon_aB3x9_347_lab.py", GREEDY)
    lines = {line["id"]: line for line in gradebook("class")[0]}
    assert {id: line["points"] for id, line in lines.items()} == {"12": "3", "13": "", "aB3x9": "1"}
    assert lines["12"]["note"].startswith("Handed in late.")


def test_a_gradebook_for_the_wrong_task_is_refused():
    write("class/ann.py", LOOPS)
    assert "Add --task beam-search" in refusal("check", "--task=top-p", "--csv=marks.csv", "class")
    assert not Path("marks.csv").exists()


def test_a_gradebook_replaces_no_file_unasked():
    write("a.py", LOOPS)
    write("marks.csv", "mine")
    assert "add --force" in refusal("check", "--csv", "marks.csv", "a.py")
    assert "such as marks.csv" in refusal("check", "--csv", "a.py", "a.py", "--force")
    assert Path("marks.csv").read_text() == "mine"


def test_a_zip_that_is_too_large_is_not_unpacked(monkeypatch):
    monkeypatch.setattr("beambook.lab.unpacking.MOST_UNPACKED", 100)
    Path("class.zip").write_bytes(zipped({"a.py": LOOPS.encode()}))
    run = check("class.zip")
    assert "class.zip: not marked. It is too large" in run.stderr
    assert run.exit_code == 1


@pytest.mark.parametrize(("kind", "scores"), [(3, [1, 1, 1]), (4, [1, 1, 0]), (7, [0, 0, 0])])
def test_gradescope_gets_a_test_for_each_stage(kind, scores):
    files, _, mistake = KINDS[kind]
    for name, content in files.items():
        write(f"submission/{name}", content)
    run = check("--gradescope", "submission")
    results = json.loads(run.stdout)
    assert run.exit_code == 0
    assert results["score"] == sum(scores)
    assert [(test["score"], test["max_score"]) for test in results["tests"]] == [
        (n, 1) for n in scores
    ]
    assert results["tests"][2]["name"] == "Stage 3: end-tokens"
    assert ("returned twice" in results["tests"][2].get("output", "")) == (mistake == "repeats")
    assert results["extra_data"]["marked"] == (mistake != "not-marked")
    assert ("was tried too" if kind == 4 else "not marked") in results["output"]


@pytest.mark.programs
def test_a_spreadsheet_reads_the_names_and_the_points(tmp_path):
    write("class/Zoë.py", LOOPS)
    write("class/=1+1.py", GREEDY)
    gradebook("class")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    in_utf8 = "--infilter=CSV:44,34,76"
    command = [
        needs("soffice"),
        profile,
        "--headless",
        in_utf8,
        "--convert-to",
        "fods",
        "marks.csv",
    ]
    subprocess.run(command, check=True, capture_output=True)
    sheet = Path("marks.fods").read_text("utf-8")
    assert "Zoë" in sheet
    assert 'office:value="3"' in sheet
    assert "table:formula" not in sheet
