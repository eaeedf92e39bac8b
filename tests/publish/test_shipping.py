"""beambook away from its checkout: installed, and copied into a new project."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from support import ROOT, beambook, contents, needs, refusal, soup, text, write

SOURCE = ["pyproject.toml", "README.md", "LICENSE", "generator", "content", "data", "templates"]
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def python(*arguments, path=None, cwd=None):
    env = os.environ | ({"PYTHONPATH": str(Path(path).resolve())} if path else {})
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=env, cwd=cwd, check=True, stdout=subprocess.PIPE).stdout


def run_with(copy, *arguments, cwd=None):
    """Run the beambook that is installed in the folder `copy`, and no other."""
    code = "import beambook.cli as c; print(c.__file__, flush=True); c.main()"
    where = python("-c", code, *arguments, path=copy, cwd=cwd)
    assert Path(where.decode().strip()).is_relative_to(Path(copy).resolve())


def assert_it_works_as_the_checkout(copy, site):
    Path("empty").mkdir()
    run_with(copy, "build", cwd="empty")
    assert contents("empty/site") == contents(site)
    run_with(copy, "new", "theirs")
    beambook("new", "ours")
    assert contents("theirs") == contents("ours")


@pytest.fixture
def source(tmp_path):
    Path("source").mkdir()
    for name in SOURCE:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, f"source/{name}")
    return tmp_path / "source"


def test_a_wheel_builds_the_course_in_an_empty_folder_and_starts_a_project(source, site):
    python(*PIP, "wheel", *OFFLINE, "--wheel-dir", "dist", source)
    python(*PIP, "install", *OFFLINE, "--target", "installed", *Path("dist").glob("*.whl"))
    assert_it_works_as_the_checkout("installed", site)


def test_a_git_url_builds_the_course_in_an_empty_folder(source, site):
    git = [needs("git"), "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
        subprocess.run([*git, *command], cwd=source, check=True)
    python(*PIP, "install", *OFFLINE, "--target", "installed", f"git+{source.as_uri()}")
    assert_it_works_as_the_checkout("installed", site)


def test_a_project_s_own_wheel_is_sound_and_is_the_whole_of_beambook(site):
    beambook("new", "mine")
    _, wheel, *_ = Path("mine/.github/beambook/requirements.txt").read_text("utf-8").splitlines()
    python("-m", "wheel", "unpack", "--dest", "../unpacked", wheel, cwd="mine")  # checks each hash
    python(*PIP, "install", *OFFLINE, "--target", "../installed", wheel, cwd="mine")
    assert list(Path("installed").glob("*/beambook*")), "the command is missing"
    assert_it_works_as_the_checkout("installed", site)


def test_a_new_project_holds_the_course_and_no_part_of_the_generator():
    beambook("new", "mine")
    held = contents("mine")
    ours = ("content/phrases/", "content/words/", "content/own-table/", "content/style.css")
    course = {
        f"{folder}/{name}": content
        for folder in ("content", "data")
        for name, content in contents(ROOT / folder).items()
        if not f"{folder}/{name}".startswith(ours) and "__pycache__" not in name
    }
    assert course.items() <= held.items()
    assert b"schema_version: 2" in held["content/site.yml"]
    assert re.fullmatch(rb"/\*[^*]*\*/\n", held["content/style.css"])
    assert held.keys() - course.keys() == {
        *("README.md", ".gitignore", "content/style.css", ".github/workflows/pages.yml"),
        ".github/beambook/requirements.txt",
        f".github/beambook/beambook-{version('beambook')}-py3-none-any.whl",
    }


def test_a_new_project_s_readme_can_be_followed(monkeypatch):
    beambook("new", "mine")
    monkeypatch.chdir("mine")
    assert "deploy-pages" in Path(".github/workflows/pages.yml").read_text()
    lesson, index = re.findall(r"```markdown\n(.*?)```", Path("README.md").read_text("utf-8"), re.S)
    write("content/lessons/mine.md", lesson)
    shutil.copy(ROOT / "docs" / "my-example.csv", "data/mine.csv")
    assert beambook("build").stderr.startswith("Built")
    assert "Width 2 gives the sun shines" in text(soup("site/mine/index.html"))
    for path in [*Path("content").glob("*.md"), *Path("content/lessons").glob("*.md")]:
        path.unlink()
    write("content/lessons/mine.md", lesson)
    write("content/index.md", index)
    beambook("build")
    assert [text(link) for link in soup("site/index.html").select("article li a")] == ["My example"]
    assert not Path("site/basics").exists()


def test_new_refuses_a_folder_that_holds_something():
    write("mine/notes.txt", "mine")
    assert "not an empty folder" in refusal("new", "mine")
    assert contents("mine") == {"notes.txt": b"mine"}


def test_new_refuses_a_folder_inside_beambook(tmp_path, monkeypatch):
    monkeypatch.setattr("beambook.publish.scaffold.PACKAGE", tmp_path / "package")
    assert "inside beambook itself" in refusal("new", "package/mine")
    assert not Path("package").exists()
