"""beambook away from its checkout: installed, and copied into a new project."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution, distributions, version
from pathlib import Path

import pytest
from support import ROOT, beambook, contents, refusal, soup, text, write

BUNDLED = ["content", "data", "templates"]
PIP_INSTALL = ["-m", "pip", "--quiet", "--disable-pip-version-check", "install", "--no-compile"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def python(*arguments, cwd=None, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | environment, cwd=cwd)


def install(requirement, cwd=None):
    python(*PIP_INSTALL, *OFFLINE, "--target", Path("installed").resolve(), requirement, cwd=cwd)


def run_installed(*arguments, cwd=None):
    """Run the beambook that `install` has installed, and no other."""
    installed = Path("installed").resolve()
    code = "import beambook.cli as cli; print(cli.__file__, flush=True); cli.main()"
    where = python("-c", code, *arguments, cwd=cwd, PYTHONPATH=str(installed))
    assert Path(where.decode().strip()).is_relative_to(installed)


def sources(folder, prefix=""):
    files = contents(folder)
    return {prefix + name: files[name] for name in files if "__pycache__" not in name}


def assert_every_file_is_installed():
    expected = sources(ROOT / "generator")
    for folder in BUNDLED:
        expected |= sources(ROOT / folder, f"{folder}/")
    assert "methods/beam/decoder.py" in expected
    installed = sources("installed/beambook")
    assert installed.keys() == expected.keys()
    assert installed == expected
    assert list(Path("installed").glob("*/beambook*")), "the command is missing"


def copy_of_the_checkout():
    """What to give pip for it: a git URL, or the folder itself where there is no git."""
    copy = Path("source").resolve()
    for folder in ("generator", *BUNDLED):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    if not shutil.which("git"):
        return copy
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
        subprocess.run([*git, *command], cwd=copy, check=True)
    return f"git+{copy.as_uri()}"


@pytest.mark.programs
def test_installed_by_pip_it_has_every_file_and_works_as_the_checkout(cut_down, monkeypatch):
    install(copy_of_the_checkout())
    assert_every_file_is_installed()

    cut_down("installed/beambook")
    Path("empty").mkdir()
    run_installed("build", cwd="empty")
    monkeypatch.chdir("installed/beambook")
    beambook("build")
    assert Path("site/mine/index.html").exists()
    assert contents("../../empty/site") == contents("site")


@pytest.mark.programs
def test_a_project_s_own_wheel_is_sound_and_is_the_whole_of_beambook():
    beambook("new", "mine")
    _, wheel, *_ = Path("mine/.github/beambook/requirements.txt").read_text("utf-8").splitlines()
    python("-m", "wheel", "unpack", "--dest", "../unpacked", wheel, cwd="mine")  # checks each hash
    install(wheel, cwd="mine")
    assert_every_file_is_installed()
    (installed,) = distributions(path=["installed"])
    assert installed.requires == distribution("beambook").requires

    run_installed("new", "again")
    assert contents("again") == contents("mine")


def test_a_new_project_holds_the_course_and_no_part_of_the_generator():
    beambook("new", "mine")
    held = contents("mine")
    ours = ("content/phrases/", "content/words/", "content/own-table/", "content/style.css")
    bundled = sources(ROOT / "content", "content/") | sources(ROOT / "data", "data/")
    course = {name: content for name, content in bundled.items() if not name.startswith(ours)}
    assert course.items() <= held.items()
    assert b"schema_version: 2" in held["content/site.yml"]
    assert re.fullmatch(rb"/\*[^*]*\*/\n", held["content/style.css"])
    assert held.keys() - course.keys() == {
        "README.md",
        ".gitignore",
        "content/style.css",
        ".github/workflows/pages.yml",
        ".github/beambook/requirements.txt",
        f".github/beambook/beambook-{version('beambook')}-py3-none-any.whl",
    }


@pytest.mark.parametrize("deletes_the_files", [False, True])
def test_a_new_project_s_readme_can_be_followed(monkeypatch, deletes_the_files):
    beambook("new", "mine")
    monkeypatch.chdir("mine")
    assert "deploy-pages" in Path(".github/workflows/pages.yml").read_text()
    lesson, index = re.findall(r"```markdown\n(.*?)```", Path("README.md").read_text("utf-8"), re.S)
    bundled = [*Path("content").glob("*.md"), *Path("content/lessons").glob("*.md")]
    names = {path.stem for path in bundled} - {"index"}
    lectures = list(Path("content/lectures").glob("*.md"))
    bundled += lectures
    names |= {f"lectures/{path.stem}" for path in lectures}
    (example,) = re.findall(r"leave_out: \[(.*)\]", Path("README.md").read_text("utf-8"))
    assert set(example.split(", ")) <= names
    if deletes_the_files:
        for path in bundled:
            path.unlink()
    else:
        write("content/site.yml", f"leave_out: [{', '.join(sorted(names))}]\n")
    write("content/lessons/mine.md", lesson)
    write("content/index.md", index)
    shutil.copy(ROOT / "docs" / "my-example.csv", "data/mine.csv")
    assert beambook("build").stderr.startswith("Built")
    assert "Width 2 gives the sun shines" in text(soup("site/mine/index.html"))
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
