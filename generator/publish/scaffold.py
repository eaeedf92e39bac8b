"""A new project: an editable copy of the course, with all that it needs to deploy."""

import shutil
from importlib.metadata import requires
from pathlib import Path

from ..course.project import BUNDLED, FOLDERS, PACKAGE
from ..mistake import Mistake

STARTER = BUNDLED / "templates" / "new-project"
STARTER_FILES = {
    "README.md": "README.md",
    "gitignore": ".gitignore",
    "pages.yml": ".github/workflows/pages.yml",
}


def new_project(folder: Path) -> None:
    if folder.exists() and (folder.is_file() or {p.name for p in folder.iterdir()} - {".git"}):
        raise Mistake(f"{folder} exists and is not an empty folder. Give another name.")
    if any(
        folder.resolve().is_relative_to(each) for each in (PACKAGE, *map(BUNDLED.joinpath, FOLDERS))
    ):
        raise Mistake(f"{folder} lies inside beambook itself. Give a folder elsewhere.")
    for name in FOLDERS:
        shutil.copytree(BUNDLED / name, folder / name, ignore=shutil.ignore_patterns(STARTER.name))
    # The workflow builds with this copy of the generator, so that it needs no other repository
    # and the published pages change only when their owner chooses.
    generator = folder / ".github" / "generator"
    shutil.copytree(
        PACKAGE, generator / "beambook", ignore=shutil.ignore_patterns("__pycache__", *FOLDERS)
    )
    needed = [each for each in requires("beambook") or () if "extra ==" not in each]
    (generator / "requirements.txt").write_text("".join(f"{each}\n" for each in needed), "utf-8")
    (folder / ".github" / "workflows").mkdir()
    for source, target in STARTER_FILES.items():
        shutil.copyfile(STARTER / source, folder / target)
