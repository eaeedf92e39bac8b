import errno
import os
import shutil
import subprocess
import sys
import zipfile
from itertools import count
from pathlib import Path

import pytest
from beambook.publish import folder
from support import beambook, contents, link, refusal, table_file, write

OLD = {"index.html": b"old", "a/x.html": b"old", "a/gone.html": b"old", "b/gone.html": b"old"}
NEW = {"index.html": b"new", "a/x.html": b"new", "c/d/new.html": b"new"}
MOVES = 9  # that it takes to turn OLD into NEW


def fail_at(monkeypatch, method, call, trouble):
    """Make that call of a method of Path fail, and no other."""
    real = getattr(Path, method)
    calls = count(1)

    def failing(*arguments):
        if next(calls) == call:
            raise trouble
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)


def everything(top="site"):
    return contents(top), sorted(Path(top).rglob("*"))


@pytest.mark.parametrize(
    "trouble", [KeyboardInterrupt(), OSError(errno.EACCES, "locked")], ids=repr
)
def test_trouble_at_any_move_puts_the_last_site_back(monkeypatch, trouble):
    folder.write_site(Path("site"), OLD)
    before = everything()
    for move in range(1, MOVES + 1):
        with monkeypatch.context() as patch:
            fail_at(patch, "replace", move, trouble)
            with pytest.raises(type(trouble)):
                folder.write_site(Path("site"), NEW)
        assert everything() == before
    fail_at(monkeypatch, "replace", MOVES + 1, trouble)  # there is no such move
    folder.write_site(Path("site"), NEW)
    assert contents("site").keys() - NEW.keys() == {".beambook"}


def test_builds_into_one_folder_take_turns():
    code = """
import sys
from pathlib import Path
from beambook.publish.folder import write_site

name = sys.argv[1]
shared = [f"{number % 7}/{number}" for number in range(60)]
own = [address + name for address in shared]
for _ in range(8):
    write_site(Path("site"), dict.fromkeys(shared + own, name.encode()))
"""
    builds = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    files = contents("site")
    assert sorted(files.pop(".beambook").decode().split()) == sorted(files)
    assert len(files) == 120
    assert len(set(files.values())) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot delete a file that is open")
def test_a_waiting_build_and_a_later_one_lock_the_same_file():
    folder.write_site(Path("site"), OLD)
    with Path("site", folder.LOCK).open() as waiting:
        folder.write_site(Path("site"), NEW)
        assert os.path.samestat(os.fstat(waiting.fileno()), Path("site", folder.LOCK).stat())


@pytest.mark.parametrize("name", [".beambook-staging/1", ".beambook-lock", ".site.zip.part"])
def test_no_link_that_lies_in_wait_is_followed(table, name):
    beambook("build", table, "--widths", 1)
    Path("site", name).parent.mkdir(exist_ok=True)
    Path("site", name).unlink(missing_ok=True)
    link(Path("site", name), write("mine.txt", "mine").resolve())
    run = refusal if "lock" in name else beambook
    run("build", table, "--widths", 1, "--zip", "site/site.zip")
    assert Path("mine.txt").read_text() == "mine"


@pytest.mark.parametrize(
    "line", [r"C:\mine.txt", r"..\mine.txt", r"\mine.txt", r"a\..\..\x", "C:x", ".. /x"]
)
def test_the_list_cannot_lead_outside_on_windows_either(line):
    write("site/.beambook", f"{line}\nindex.html\n")
    assert folder._owned(Path("site")) == {"index.html"}


def test_a_name_may_change_in_case_alone():
    folder.write_site(Path("site"), {"files/a.png": b"x"})
    if not Path("site/files/A.png").exists():  # make it one file, as on Windows and macOS
        os.link("site/files/a.png", "site/files/A.png")
    folder.write_site(Path("site"), {"files/A.png": b"x"})
    assert [path.name for path in Path("site/files").iterdir()] == ["A.png"]


def test_zip_replaces_only_an_archive_that_beambook_wrote(table):
    beambook("build", table, "--widths", 2, "--zip", "ours.zip")
    beambook("build", table, "--widths", 1, "--zip", "ours.zip")
    with zipfile.ZipFile(shutil.copy("ours.zip", "added.zip"), "a") as archive:
        archive.write(write("notes.txt", "mine"))
    shutil.make_archive("rezipped", "zip", "site")
    for name in ("added.zip", "rezipped.zip"):
        before = Path(name).read_bytes()
        assert "not an archive that beambook wrote" in refusal("build", table, "--zip", name)
        assert Path(name).read_bytes() == before


def test_a_build_says_when_it_replaces_another_site_and_a_puzzle_s_hint_does_not(table):
    for _ in range(2):
        assert "Note" not in beambook("build", table, "--widths", 1).stderr
    before = contents("site")
    hint = beambook("puzzle", "--seed", 7, "--out", "exam.json").stderr
    beambook(*hint.partition("run: beambook ")[2].split())
    assert contents("site") == before
    assert Path("exam-site/exam").is_dir()
    assert "removed these lessons: t." in beambook("build", "exam.json", "--widths", 1).stderr


def project(lesson="mine", site=""):
    table_file({"": {"a": 1}}, "course/data/t.json")
    write("course/content/site.yml", f"schema_version: 2\n{site}")
    write("course/content/index.md", "---\ntitle: Home\n---\n")
    write(f"course/content/lessons/{lesson}.md", "---\ntitle: Mine\ntable: t.json\n---\n")


def test_a_build_from_inside_a_project_builds_that_project(monkeypatch):
    project()
    top = Path("course").resolve()
    monkeypatch.chdir("course/content/lessons")
    assert f"from the project in {top}" in beambook("build").stderr
    assert (top / "site/mine").is_dir()
    assert not Path("site").exists()


def test_a_name_that_windows_keeps_is_not_passed_in_silence():
    command = ["build", table_file({"": {"a": 1}}, "Con!.json"), "--widths", 1]
    said = refusal(*command) if os.name == "nt" else beambook(*command).stderr
    assert 'Windows reserves the name "con"' in said


def test_a_hindi_name_keeps_its_vowel_signs_and_a_faint_colour_gets_a_warning(monkeypatch):
    project("हिन्दी पाठ", 'accent: "#ffcc00"\n')
    monkeypatch.chdir("course")
    said = beambook("build").stderr
    assert Path("site/हिन्दी-पाठ/index.html").is_file()
    assert "accent #ffcc00 has a contrast of 1.5 to 1" in said
    assert said.count("contrast") == 1


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError(errno.ENOSPC, "full")], ids=repr)
@pytest.mark.parametrize(
    ("command", "method", "call"),
    [
        ("new made", "write_bytes", 20),
        ("new made", "replace", 70),
        ("lab made", "write_bytes", 2),
        ("exam --count 1 --out made", "replace", 9),
    ],
)
def test_a_command_that_fails_leaves_no_half_of_a_folder(
    monkeypatch, command, method, call, trouble
):
    fail_at(monkeypatch, method, call, trouble)
    refusal(*command.split())
    assert list(Path().iterdir()) == []
    assert "Wrote" in beambook(*command.split()).stderr


def test_a_project_that_a_killed_new_left_is_not_called_whole():
    write("mine/.beambook-staging/1", "")
    beambook("new", "mine")  # nothing had been moved into place yet
    write("mine/.beambook-staging/1", "")
    assert "an incomplete project" in refusal("new", "--upgrade", "mine")
    assert "an incomplete project" in refusal("new", "mine")


@pytest.mark.parametrize(
    "command",
    [
        "ngram story.txt --out story.txt",
        "ngram story.txt --out model/../story.txt",
        "ngram story.txt --out twin.txt",
        "measure --model m --source story.txt --reference a.partial --out story.txt",
        "measure --model m --source a.partial --reference story.txt --out story.txt",
        "measure --model m --source story.txt --reference a.partial --out a",
        "measure --model model --source story.txt --reference story.txt --out model/config.json",
        "record --model model --text a --out model/config.json",
    ],
)
def test_no_command_replaces_its_own_input(monkeypatch, command):
    monkeypatch.setattr("beambook.cli.model_commands.find_spec", lambda _: True)
    for name in ("story.txt", "a.partial", "model/config.json"):
        write(name, "Once upon a time.")
    os.link("story.txt", "twin.txt")
    before = contents(".")
    assert "which this command reads" in refusal(*command.split(), "--force")
    assert contents(".") == before


def test_the_archive_may_not_become_one_of_the_site_s_own_files(monkeypatch):
    project()
    monkeypatch.chdir("course")
    assert "which the build reads" in refusal("build", "--zip", "content/files/site.zip")
