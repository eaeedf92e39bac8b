"""Moving a project to the running beambook. What may be its owner's work is set aside, not lost."""

import codecs
from pathlib import Path

import yaml

from ..course.project import OWN_TABLE, is_beambook, is_project, is_unedited, old_files
from ..mistake import Mistake
from .files import write_tree
from .old_project import GENERATOR, schema_version, theme_files
from .scaffold import PINNED, REQUIREMENTS, check_not_half_written, pinned_files, starter_files
from .swap import remove_if_empty

SITE = "content/site.yml"
ASIDE = "before-upgrade"


def upgrade_project(project: Path) -> list[str]:
    """Upgrade the project, and return lines that say what was done.

    An upgrade that was cut short can be run again.
    """
    if is_beambook(project):
        raise Mistake(f"{project} is beambook itself. Give the folder of a project.")
    if not is_project(project):
        raise Mistake(
            f"{project} is not a project: it has no {SITE}. Give the folder of a project."
        )
    check_not_half_written(project)
    retired, new = _changes(project)
    if not new and not retired:
        return ["The project already uses this version of beambook."]
    _check_the_way(project, [*retired, *new])

    edited = [name for name in retired if not is_unedited(project, name)]
    aside = _unused_aside_folder(project)
    write_tree(aside, {name: (project / name).read_bytes() for name in edited})
    write_tree(project, new)
    for name in retired:
        if name not in new:
            _remove(project, name)
    return [
        *(f"Moved {name} to {aside / name}" for name in edited),
        *(f"Wrote {name}" for name in new),
        "Upgraded the project. Now build it, check the pages, and commit the changes.",
    ]


def _changes(project: Path) -> tuple[list[str], dict[str, bytes]]:
    """The names of the files that an upgrade retires, and the files that it writes."""
    retired = _old_copies(project)
    new: dict[str, bytes] = {}
    # In a project that is current, a starter file is missing only because its owner deleted it.
    if retired or not (project / PINNED).exists():
        for name, content in starter_files().items():
            if name in retired or not (project / name).exists():
                new[name] = content

    pinned = pinned_files()
    new |= pinned
    for name in _found(project, f"{PINNED}/beambook-*.whl", REQUIREMENTS):
        if (project / name).read_bytes() == pinned.get(name):
            del new[name]
        else:
            retired.append(name)

    if schema_version(project) < 2:
        new[SITE] = _with_version(project / SITE)
    return retired, new


def _unused_aside_folder(project: Path) -> Path:
    folder = project / ASIDE
    number = 1
    while folder.exists():
        number += 1
        folder = project / f"{ASIDE}-{number}"
    return folder


def _found(project: Path, *patterns: str) -> list[str]:
    """The names of the project's files that match any of the patterns."""
    names = []
    for pattern in patterns:
        for path in project.glob(pattern):
            if path.is_file():
                names.append(path.relative_to(project).as_posix())
    return sorted(names)


def _old_copies(project: Path) -> list[str]:
    """The files that an earlier beambook copied into the project, and that now have to go.

    A README or an own-table page that was edited is still of use, and stays.
    """
    prose = [name for name in old_files() if name == "README.md" or name.startswith(OWN_TABLE)]
    workflows = _found(project, ".github/workflows/*")
    return [
        *theme_files(project),
        *(name for name in prose if is_unedited(project, name)),
        *(name for name in workflows if GENERATOR.encode() in (project / name).read_bytes()),
        *(name for name in _found(project, f"{GENERATOR}/**/*") if "/__pycache__/" not in name),
    ]


def _check_the_way(project: Path, names: list[str]) -> None:
    """Refuse to change files in a linked folder, since another project may share it."""
    for name in names:
        for folder in Path(name).parents[:-1]:
            if (project / folder).is_symlink():
                raise Mistake(
                    f"{project / folder} is a link, so an upgrade would change the folder that it"
                    " points to. Replace the link with a copy of that folder."
                )


def _remove(project: Path, name: str) -> None:
    """Delete a file, its compiled copies, and the folders that this leaves empty."""
    path = project / name
    path.unlink()
    if path.suffix == ".py":
        for compiled in path.parent.glob(f"__pycache__/{path.stem}.*.pyc"):
            compiled.unlink()
    for folder in [Path(name).with_name("__pycache__"), *Path(name).parents[:-1]]:
        remove_if_empty(project / folder)


def _with_version(path: Path) -> bytes:
    """site.yml at schema_version 2, with its comments, layout and line ends as they are."""
    content = path.read_bytes() if path.exists() else b""
    byte_order_mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    text = content.removeprefix(byte_order_mark).decode()
    return byte_order_mark + _set_version(text).encode()


def _set_version(text: str) -> str:
    """Edit the YAML as text, at the places that its parser reports."""
    newline = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, yaml.BaseLoader)
    if not isinstance(root, yaml.MappingNode):  # it holds only comments
        return f"schema_version: 2{newline}{text}"
    for key, value in root.value:
        if key.value == "schema_version":
            return f"{text[: value.start_mark.index]}2{text[value.end_mark.index :]}"
    if root.flow_style:
        after_brace = root.start_mark.index + 1
        return f"{text[:after_brace]}schema_version: 2, {text[after_brace:]}"
    first_key = root.start_mark.index
    indent = " " * root.start_mark.column
    return f"{text[:first_key]}schema_version: 2{newline}{indent}{text[first_key:]}"
