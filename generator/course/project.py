"""Where content and data come from: a teacher's folder, or beambook's own."""

import codecs
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# Installed, the three folders lie inside the package. In a checkout they lie beside it.
BUNDLED = PACKAGE if (PACKAGE / "content").is_dir() else PACKAGE.parent
FOLDERS = ("content", "data", "templates")
# All that `beambook new` wrote before site.yml had a schema_version. It never changes.
OLD_PROJECT = PACKAGE / "project-v1.zip"
OWN_TABLE = "content/own-table"


def find_project(folder: Path) -> Path:
    """The project that `folder` is or lies in, or else beambook's own course."""
    if is_project(folder):
        return folder
    # With .., so that messages name the project as briefly as the user would.
    above = folder
    for _ in folder.resolve().parents:
        above = above / ".."
        if _is_surely_project(above):
            return above
    return BUNDLED


def _is_surely_project(folder: Path) -> bool:
    """Other site generators have a folder named content too."""
    return is_project(folder) and (folder / "data").is_dir() and not is_beambook(folder)


def is_project(folder: Path) -> bool:
    return (folder / "content" / "site.yml").exists() or (folder / "content" / "lessons").is_dir()


def is_beambook(folder: Path) -> bool:
    """Whether `folder` is the running beambook or any checkout, which hold a course too."""
    marks = ("pyproject.toml", "generator/course/project.py")
    return folder.resolve() == BUNDLED or all((folder / mark).is_file() for mark in marks)


def project_file(project: Path, name: str) -> Path:
    """The project's copy of a file, or beambook's if it has none, or just an old copy of ours."""
    path = project / name
    if not path.exists() or (name.startswith(f"{OWN_TABLE}/") and is_unedited(project, name)):
        return BUNDLED / name
    return path


@cache
def old_files() -> Mapping[str, bytes]:
    with zipfile.ZipFile(OLD_PROJECT) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def is_unedited(project: Path, name: str) -> bool:
    """Whether a file is as an old project began with it, but for what git or Notepad adds."""
    path = project / name
    if name not in old_files() or not path.is_file():
        return False
    content = path.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return content == old_files()[name]
