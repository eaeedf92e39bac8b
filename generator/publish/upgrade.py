"""Moving a project to the running beambook. What may be its owner's work is set aside, not lost."""

import codecs
from contextlib import suppress
from itertools import count
from pathlib import Path

import yaml

from ..course.project import OWN_TABLE, is_beambook, is_project, is_unedited, old_files
from ..mistake import Mistake
from .files import write_tree
from .old_project import GENERATOR, schema_version, theme_files
from .scaffold import PINNED, REQUIREMENTS, check_not_half_written, pinned_files, starter_files

SITE = "content/site.yml"
ASIDE = "before-upgrade"


def upgrade_project(project: Path) -> list[str]:
    """Upgrade, and say what was done. An upgrade that was cut short can be run again."""
    if is_beambook(project):
        raise Mistake(f"{project} is beambook itself. Give the folder of a project.")
    if not is_project(project):
        raise Mistake(f"{project} is not a project: it has no {SITE}. Give the folder of one.")
    check_not_half_written(project)
    retired = _old_copies(project)
    new: dict[str, bytes] = {}
    if retired or not (project / PINNED).exists():  # later, a missing starter file is a choice
        for name, content in starter_files().items():
            if name in retired or not (project / name).exists():
                new[name] = content
    pinned = pinned_files()
    held = _found(project, f"{PINNED}/beambook-*.whl", REQUIREMENTS)
    same = [name for name in held if (project / name).read_bytes() == pinned.get(name)]
    retired += [name for name in held if name not in same]
    new |= {name: content for name, content in pinned.items() if name not in same}
    if schema_version(project) < 2:
        new[SITE] = _with_version(project / SITE)
    if not new and not retired:
        return ["The project has this beambook already."]
    _check_the_way(project, [*retired, *new])

    kept = [name for name in retired if not is_unedited(project, name)]
    folders = (project / (f"{ASIDE}-{n}" if n > 1 else ASIDE) for n in count(1))
    aside = next(folder for folder in folders if not folder.exists())
    write_tree(aside, {name: (project / name).read_bytes() for name in kept})
    write_tree(project, new)
    for name in retired:
        if name not in new:
            _remove(project, name)
    return [
        *(f"Moved {name} to {aside / name}" for name in kept),
        *(f"Wrote {name}" for name in new),
        "Upgraded the project. Build it, look at the pages, and commit.",
    ]


def _found(project: Path, *patterns: str) -> list[str]:
    paths = (path for pattern in patterns for path in project.glob(pattern) if path.is_file())
    return sorted(path.relative_to(project).as_posix() for path in paths)


def _old_copies(project: Path) -> list[str]:
    """What an old project holds of beambook. An edited README or own-table page still serves."""
    prose = [name for name in old_files() if name == "README.md" or name.startswith(OWN_TABLE)]
    workflows = _found(project, ".github/workflows/*")
    return [
        *theme_files(project),
        *(name for name in prose if is_unedited(project, name)),
        *(name for name in workflows if GENERATOR.encode() in (project / name).read_bytes()),
        *(name for name in _found(project, f"{GENERATOR}/**/*") if "/__pycache__/" not in name),
    ]


def _check_the_way(project: Path, names: list[str]) -> None:
    """Another project may share a linked folder, and still need what is in it."""
    for name in names:
        for folder in Path(name).parents[:-1]:
            if (project / folder).is_symlink():
                raise Mistake(
                    f"{project / folder} is a link, and an upgrade would change what it leads to."
                    " Put a copy in its place."
                )


def _remove(project: Path, name: str) -> None:
    path = project / name
    path.unlink()
    if path.suffix == ".py":
        for compiled in path.parent.glob(f"__pycache__/{path.stem}.*.pyc"):
            compiled.unlink()
    for folder in [Path(name).with_name("__pycache__"), *Path(name).parents[:-1]]:
        with suppress(OSError):  # it is not there, or still holds something
            (project / folder).rmdir()


def _with_version(path: Path) -> bytes:
    """site.yml at schema_version 2, with its comments, layout and line ends as they are."""
    content = path.read_bytes() if path.exists() else b""
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    text = content.removeprefix(mark).decode()
    newline = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, yaml.BaseLoader)
    if not isinstance(root, yaml.MappingNode):  # it holds only comments
        start, end, field = 0, 0, f"schema_version: 2{newline}"
    elif given := [value for key, value in root.value if key.value == "schema_version"]:
        start, end, field = given[0].start_mark.index, given[0].end_mark.index, "2"
    elif root.flow_style:
        start = end = root.start_mark.index + 1
        field = "schema_version: 2, "
    else:
        start = end = root.start_mark.index
        field = f"schema_version: 2{newline}{' ' * root.start_mark.column}"
    return mark + f"{text[:start]}{field}{text[end:]}".encode()
