import zipfile
from pathlib import Path

import pytest
from beambook.course.project import OLD_PROJECT
from support import table_file, write


@pytest.fixture
def whole_old_project(monkeypatch):
    """Work in a project from before schema_version 2, just as `beambook new` wrote it."""
    with zipfile.ZipFile(OLD_PROJECT) as archive:
        archive.extractall("old")
    monkeypatch.chdir("old")


@pytest.fixture
def cut_down():
    """A function that leaves a project with one small lesson, which builds in a moment."""

    def cut(project):
        content = Path(project, "content")
        for path in [
            *content.glob("*.md"),
            *content.glob("lessons/*.md"),
            *content.glob("lectures/*"),
        ]:
            path.unlink()
        table_file({"": {"a": 0.6, "b": 0.4}}, Path(project, "data/t.json"))
        write(content / "index.md", "---\ntitle: Home\n---\n")
        write(content / "lessons/mine.md", "---\ntitle: Mine\ntable: t.json\n---\n")

    return cut


@pytest.fixture
def old_project(whole_old_project, cut_down):
    """The same with one small lesson for its course."""
    cut_down(".")


@pytest.fixture
def table():
    return table_file({"": {"a": 0.6, "b": 0.4}})
