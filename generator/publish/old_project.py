"""Building a project from before schema_version 2, which holds its own templates and generator."""

import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ..course.document import read_yaml
from ..course.front_matter import SiteFields
from ..course.project import OWN_TABLE, is_beambook, is_unedited, old_files
from .files import read_tree, write_tree

THEME = ("templates", "content/phrases")
GENERATOR = ".github/generator"
UPGRADE = "beambook new --upgrade ."


@dataclass(frozen=True)
class Leftovers:
    """What a project's old files mean for its build."""

    notice: str | None = None
    needs_own_generator: bool = False


def survey(project: Path) -> Leftovers:
    """Look for the files of an earlier beambook in a project, and decide how to build it."""
    old_folders = [name for name in (*THEME, OWN_TABLE, GENERATOR) if (project / name).is_dir()]
    if not old_folders or is_beambook(project):
        return Leftovers()
    if schema_version(project) > 1:
        return Leftovers(_warning_of_unread(old_folders))
    edited = [name for name in theme_files(project) if not is_unedited(project, name)]
    if not edited:
        return Leftovers(
            f"An earlier version of beambook created this project. To upgrade it, run: {UPGRADE}"
        )
    more = f" and {len(edited) - 1} more" if len(edited) > 1 else ""
    return Leftovers(
        "This project is built with an earlier version of beambook, because you edited"
        f" {edited[0]}{more}. An upgrade moves the edited files aside, and stops using them. To"
        f" upgrade, run: {UPGRADE}",
        needs_own_generator=True,
    )


def _warning_of_unread(old_folders: Sequence[str]) -> str | None:
    unread = [f"{name}/" for name in old_folders if name in THEME]
    if not unread:
        return None
    verb = "is" if len(unread) == 1 else "are"
    return (
        f"Warning: {' and '.join(unread)} {verb} not read by this version of beambook."
        " Put your CSS in content/style.css, and your wording in content/words/en.ftl."
    )


def schema_version(project: Path) -> int:
    """The version that the project's site.yml gives. An old project gives none, and has 1."""
    path = project / "content" / "site.yml"
    return read_yaml(path, SiteFields).fields.schema_version if path.exists() else 1


def theme_files(project: Path) -> list[str]:
    """The project's templates and phrases that the old generator asks for by name."""
    names = [name for name in old_files() if name.rpartition("/")[0] in THEME]
    # It looks for phrases/NAME in templates/ before content/.
    names += [name.replace("content/", "templates/") for name in names]
    return sorted({name for name in names if (project / name).is_file()})


def build_with_own_generator(project: Path, arguments: Sequence[str]) -> int:
    """Run `beambook build` as the project's workflow does, and return its exit status.

    The generator runs from a copy that is laid out as an installed package. So it finds there, as
    first written, whatever the project has deleted: a template, a phrase or the generator itself.
    """
    carried = f"{GENERATOR}/beambook"
    originals = {name.removeprefix(f"{carried}/"): content for name, content in old_files().items()}
    with TemporaryDirectory(prefix="beambook-") as scratch:
        write_tree(Path(scratch, "beambook"), originals | read_tree(project / carried))
        search_path = scratch
        if os.environ.get("PYTHONPATH"):
            search_path += os.pathsep + os.environ["PYTHONPATH"]
        # TMPDIR keeps its cache of compiled templates apart from ours, and -P keeps the project's
        # own folders from being imported.
        environment = os.environ | {"PYTHONPATH": search_path, "TMPDIR": scratch}
        command = [sys.executable, "-B", "-P", "-m", "beambook", "build", *arguments]
        return subprocess.run(command, env=environment, cwd=project, check=False).returncode
