"""Projects from before schema_version 2. Marks put into their files show what built a site."""

import codecs
import shutil
from hashlib import sha256
from importlib.metadata import requires
from pathlib import Path

import pytest
from beambook.course.project import FOLDERS, OLD_PROJECT, old_files
from packaging.requirements import Requirement
from support import ROOT, beambook, contents, refusal, write

UPGRADE = "beambook new --upgrade ."
MARK = "zebra-crossing"
COPIES = ["templates", "content/phrases", "content/own-table"]


def append(name, text):
    write(name, Path(name).read_text("utf-8") + text)


def marked(folder="site"):
    return {name for name, content in contents(folder).items() if MARK.encode() in content}


def mark_the_generator():
    append(".github/generator/beambook/__init__.py", "open('carried-ran', 'w').close()\n")


def edit_a_phrase():
    text = Path("content/phrases/pages.html").read_text("utf-8")
    write("content/phrases/pages.html", text.replace(": worksheet", f": {MARK}"))


def built_without_the_copies(*arguments):
    for name in (*COPIES, ".github"):
        shutil.rmtree(name)
    write("content/site.yml", "schema_version: 2\n" + Path("content/site.yml").read_text("utf-8"))
    assert UPGRADE not in beambook("build", *arguments, "--out", "plain").stderr
    return contents("plain")


def test_the_archive_never_changes():
    """Projects are compared with it, so a change would make their templates look edited."""
    assert sha256(OLD_PROJECT.read_bytes()).hexdigest().startswith("98d9dcbad3d19a83")


def test_beambook_still_installs_all_that_the_old_generator_imports():
    old = old_files()[".github/generator/requirements.txt"].decode().split()
    now = [Requirement(line) for line in requires("beambook")]
    always_installed = {requirement.name for requirement in now if not requirement.marker}
    assert {Requirement(line).name for line in old} <= always_installed


def test_the_whole_unedited_course_is_built_by_this_generator(whole_old_project):
    mark_the_generator()
    before = contents(".")
    said = beambook("build", "--out", "../site").stderr
    assert said.count(UPGRADE) == 1
    assert contents(".") == before
    for lesson in Path("content/lessons").glob("*.md"):
        assert Path("../site", lesson.stem, "index.html").exists()


def test_the_whole_course_is_built_with_an_edited_template_and_phrase(whole_old_project):
    append("templates/chapter.html", MARK)
    edit_a_phrase()
    Path("content/phrases").rename("templates/phrases")  # the old generator looks there first
    said = beambook("build").stderr
    assert said.count(UPGRADE) == 1
    assert "you edited templates/chapter.html and " in said
    chapters = {"index.html", "basics/index.html", "translation/index.html"}
    assert chapters | {"basics/k2/worksheet.html"} <= marked()


@pytest.mark.parametrize("arguments", [[], ["data/t.json"]], ids=["course", "table"])
def test_what_windows_adds_is_no_edit(old_project, arguments):
    mark_the_generator()
    for folder in COPIES:
        for path in Path(folder).iterdir():
            path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    write("templates/Thumbs.db", "")
    assert UPGRADE in beambook("build", *arguments).stderr
    assert not Path("carried-ran").exists()
    assert contents("site") == built_without_the_copies(*arguments)


def test_deleting_a_template_is_no_edit(old_project):
    mark_the_generator()
    Path("templates/step.html").unlink()
    assert UPGRADE in beambook("build").stderr
    assert not Path("carried-ran").exists()


def delete_all_but_the_edited_phrase():
    edit_a_phrase()
    shutil.rmtree("templates")
    shutil.rmtree("content/own-table")
    for path in Path("content/phrases").iterdir():
        if path.name != "pages.html":
            path.unlink()


def test_the_carried_generator_gets_the_same_options_and_what_was_deleted(old_project):
    mark_the_generator()
    delete_all_but_the_edited_phrase()
    options = ["--widths=2", "--out", "my site", "--zip", "s.zip", "--base-url", "https://x.test/"]
    said = beambook("build", "data/t.json", *options).stderr
    assert "you edited content/phrases/pages.html. " in said
    assert Path("carried-ran").exists()
    assert "t/k2/worksheet.html" in marked("my site")
    assert [path.name for path in Path("my site/t").glob("k*")] == ["k2"]
    assert "https://x.test/" in Path("my site/sitemap.xml").read_text("utf-8")
    assert Path("s.zip").exists()


def test_an_edited_phrase_builds_when_even_the_generator_is_deleted(old_project):
    delete_all_but_the_edited_phrase()
    shutil.rmtree(".github")
    before = contents(".")
    said = beambook("build", "data/t.json", "--widths", 2, "--out", "../site").stderr
    assert said.count(UPGRADE) == 1
    assert "t/k2/worksheet.html" in marked("../site")
    assert contents(".") == before


def test_the_carried_generator_s_refusal_fails_the_build(old_project, capfd):
    write("templates/chapter.html", "\n{% if %}")
    assert UPGRADE in refusal("build")
    assert "chapter.html, line 2" in capfd.readouterr().err
    assert not Path("site").exists()


def test_only_an_edited_own_table_page_is_read(old_project, tmp_path, monkeypatch):
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, tmp_path / "new" / folder)
    for name in ("index", "lesson"):
        write(tmp_path / f"new/content/own-table/{name}.md", "---\ntitle: New\n---\nnewer-prose\n")
    monkeypatch.setattr("beambook.course.project.BUNDLED", tmp_path / "new")
    mark_the_generator()
    append("content/own-table/lesson.md", f"\n{MARK}\n")
    beambook("build", "data/t.json")
    assert marked() == {"t/index.html"}
    assert "newer-prose" in Path("site/index.html").read_text("utf-8")
    assert not Path("carried-ran").exists()


@pytest.mark.parametrize(
    ("kept", "deleted"), [("templates", "content/phrases"), ("content/phrases", "templates")]
)
def test_a_newer_project_is_warned_of_a_folder_that_is_not_read(old_project, kept, deleted):
    mark_the_generator()
    edit_a_phrase()
    append("templates/chapter.html", MARK)
    shutil.rmtree(deleted)
    write("content/site.yml", "schema_version: 2\n")
    assert f"Warning: {kept}/ is not read" in beambook("build").stderr
    assert not Path("carried-ran").exists()


@pytest.mark.parametrize("site_yml", ["schema_version: 2\n", "title: T\n"])
def test_another_checkout_of_beambook_is_no_old_project(old_project, site_yml):
    write("content/site.yml", site_yml)
    for name in ("pyproject.toml", "generator/course/project.py"):
        write(name, "")
    assert beambook("build").stderr.startswith("Built")


def test_this_checkout_is_no_old_project(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    said = beambook(
        "build", "docs/my-example.csv", "--widths", 1, "--out", tmp_path / "site"
    ).stderr
    assert UPGRADE not in said
    assert "not read" not in said
