import errno
import shutil
from pathlib import Path

import pytest
import yaml
from support import ROOT, beambook, contents, link, refusal, write

WORKFLOW = ".github/workflows/pages.yml"
REQUIREMENTS = ".github/beambook/requirements.txt"


def upgrade(folder="."):
    return beambook("new", "--upgrade", folder).stderr


def test_an_unedited_old_project_becomes_a_new_one_with_its_own_content(whole_old_project):
    write(".github/generator/beambook/__pycache__/api.cpython-311.pyc", "")
    before = contents(".")
    upgrade()
    beambook("new", "../fresh")
    own = {
        name: content
        for name, content in before.items()
        if name.startswith(("data/", "content/", ".gitignore"))
        and not name.startswith(("content/phrases/", "content/own-table/"))
    }
    own["content/site.yml"] = b"schema_version: 2\n" + before["content/site.yml"]
    fresh = contents("../fresh")
    ours = [
        name for name in fresh if name.startswith((".github/", "README.md", "content/style.css"))
    ]
    assert contents(".") == own | {name: fresh[name] for name in ours}
    assert not Path("templates").exists()
    assert not Path(".github/generator").exists()


def test_edits_to_an_old_project_are_set_aside_or_left(old_project):
    aside = ["templates/step.html", "content/phrases/step.html", WORKFLOW]
    aside += [".github/generator/beambook/api.py", ".github/generator/.notes"]
    left = ["README.md", ".gitignore", "content/style.css", "content/own-table/index.md"]
    left += [".github/workflows/mine.yml", ".github/CODEOWNERS", "before-upgrade/earlier.txt"]
    for name in aside:
        write(name, f"my {name}, for .github/generator")
    for name in left:
        write(name, f"my {name}")
    before = contents(".")
    said = upgrade()
    assert contents("before-upgrade-2") == {name: before[name] for name in aside}
    assert all(f"Moved {name} to" in said for name in aside)
    assert all(Path(name).read_bytes() == before[name] for name in left)
    assert REQUIREMENTS in Path(WORKFLOW).read_text("utf-8")
    assert beambook("build").stderr.startswith("Built")


def test_a_newer_project_gets_the_wheel_and_the_pins_and_nothing_else():
    beambook("new", "mine")
    write("mine/content/lessons/mine.md", "mine")
    write(f"mine/{WORKFLOW}", "mine")
    Path("mine/content/style.css").unlink()
    expected = contents("mine")
    assert "already" in upgrade("mine")
    assert contents("mine") == expected
    next(Path("mine/.github/beambook").glob("*.whl")).unlink()
    earlier = [".github/beambook/beambook-0.9-py3-none-any.whl", REQUIREMENTS]
    for name in earlier:
        write(f"mine/{name}", "earlier")
    upgrade("mine")
    set_aside = {f"before-upgrade/{name}": b"earlier" for name in earlier}
    assert contents("mine") == expected | set_aside


def test_a_project_of_an_earlier_release_builds_before_and_after_its_upgrade(cut_down, monkeypatch):
    beambook("new", "mine")
    monkeypatch.chdir("mine")
    cut_down(".")
    next(Path(".github/beambook").glob("*.whl")).unlink()
    write(".github/beambook/beambook-0.9-py3-none-any.whl", "earlier")
    assert beambook("build", "--out", "../before").stderr.startswith("Built")
    upgrade()
    beambook("build", "--out", "../after")
    assert Path("../after/mine/index.html").exists()
    assert contents("../after") == contents("../before")


@pytest.mark.parametrize(
    "text",
    [
        "# Ours\n---\ntitle: Ours # kept\n",
        "\ufeff# Ours\r\ntitle: Ours\r\n",
        "  title: Ours\n",
        "{title: Ours}",
        "title: Ours\nschema_version: 1\n",
        "# Ours",
    ],
)
def test_site_yml_gains_its_version_and_keeps_the_rest(text):
    path = write("content/site.yml", text)
    upgrade()
    after = path.read_bytes().decode()
    assert yaml.safe_load(after) == (yaml.safe_load(text) or {}) | {"schema_version": 2}
    assert all(after.count(mark) == text.count(mark) for mark in "#\ufeff")
    assert "\r" not in text or after.count("\r\n") == after.count("\n")


def test_an_upgrade_that_fills_the_disk_can_be_run_again(old_project, monkeypatch):
    write("templates/step.html", "mine")
    shutil.copytree(".", "../whole")
    upgrade("../whole")
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if data.startswith(b"PK"):
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return write_bytes(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        assert "No space left" in refusal("new", "--upgrade", ".")
    assert Path("templates/step.html").read_text() == "mine"
    upgrade()
    shutil.rmtree("before-upgrade-2")
    assert contents(".") == contents("../whole")


def test_templates_that_another_project_may_share_are_left(old_project):
    Path("templates").rename("../shared")
    link("templates", "../shared")
    before = contents("..")
    assert "templates is a link" in refusal("new", "--upgrade", ".")
    assert contents("..") == before


def test_only_a_project_is_upgraded():
    write("thesis/notes.txt", "mine")
    assert "is not a project" in refusal("new", "--upgrade", "thesis")
    for name in ("pyproject.toml", "generator/course/project.py", "content/site.yml"):
        write(f"clone/{name}", (ROOT / name).read_text("utf-8"))
    before = contents(".")
    assert "is beambook itself" in refusal("new", "--upgrade", "clone")
    assert contents(".") == before
