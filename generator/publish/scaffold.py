"""A new project: the course's content and data, with all that it needs to deploy."""

from importlib.metadata import distribution
from pathlib import Path

from ..course.project import BUNDLED, FOLDERS, OWN_TABLE, PACKAGE, is_project
from ..mistake import Mistake
from .files import read_tree
from .pins import CONSTRAINTS, runtime_pins
from .swap import STAGING, write_together
from .wheel import wheel, wheel_name

STARTER = BUNDLED / "templates" / "new-project"
STARTER_FILES = {
    "README.md": "README.md",
    ".gitignore": "gitignore",
    ".github/workflows/pages.yml": "pages.yml",
    "content/style.css": "style.css",
}
# What beambook says on any site. A copy in the project would keep an upgrade from reaching it.
NOT_COPIED = ("content/phrases/", "content/words/", f"{OWN_TABLE}/")
PINNED = ".github/beambook"
REQUIREMENTS = f"{PINNED}/requirements.txt"


def new_project(folder: Path) -> None:
    """Write a new project into a folder that is empty or does not exist yet."""
    check_not_half_written(folder)
    if folder.exists() and not _is_empty_folder(folder):
        problem = f"{folder} exists and is not an empty folder. Give another name"
        if is_project(folder):
            problem += ", or add --upgrade to upgrade that project to this version of beambook"
        raise Mistake(f"{problem}.")
    own_folders = [PACKAGE, *(BUNDLED / name for name in FOLDERS)]
    if any(folder.resolve().is_relative_to(own) for own in own_folders):
        raise Mistake(f"{folder} is inside beambook itself. Choose a folder elsewhere.")
    write_together(folder, _course_files() | starter_files() | pinned_files())


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and {entry.name for entry in path.iterdir()} <= {".git", STAGING}


def check_not_half_written(folder: Path) -> None:
    """Refuse a project that a killed command has left. It may lack some of its files."""
    if (folder / STAGING).exists() and is_project(folder):
        raise Mistake(
            f"{folder} may be an incomplete project. It contains {STAGING}, which means that a"
            " command was killed while writing there. If that command was beambook new, delete the"
            f" project and run the command again. Otherwise, delete only {folder / STAGING}."
        )


def _course_files() -> dict[str, bytes]:
    files = {
        f"{folder}/{name}": content
        for folder in ("content", "data")
        for name, content in read_tree(BUNDLED / folder).items()
    }
    return {name: content for name, content in files.items() if not name.startswith(NOT_COPIED)}


def starter_files() -> dict[str, bytes]:
    """The files that a project begins with beside the course, such as its workflow."""
    return {name: (STARTER / source).read_bytes() for name, source in STARTER_FILES.items()}


def pinned_files() -> dict[str, bytes]:
    """The wheel and the pins that a project's workflow installs.

    With these, the pages change only when their owner chooses.
    """
    installed = distribution("beambook")
    name = f"{PINNED}/{wheel_name(installed)}"
    lines = [
        "# Install this from the project's folder. `beambook new --upgrade .` replaces it.",
        f"./{name}",
        *runtime_pins(installed.requires or (), CONSTRAINTS.read_text("utf-8")),
    ]
    requirements = "".join(f"{line}\n" for line in lines)
    return {name: wheel(installed), REQUIREMENTS: requirements.encode()}
