"""Single files that a command writes: archives, tables and measurements."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from ..mistake import Mistake


def write_whole(path: Path, content: bytes) -> None:
    """Write `path` in full, or leave it as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_new(path: Path, force: bool, content: bytes | None = None) -> None:
    """Refuse to replace a file with something else, unless told to."""
    if path.is_dir():
        raise Mistake(f"{path} is a folder. Give --out the name of a file.")
    if path.exists() and not force and path.read_bytes() != content:
        raise Mistake(f"{path} exists already. Give --out another name, or add --force.")


def check_zip(path: Path) -> None:
    if path.exists() and not zipfile.is_zipfile(path):
        raise Mistake(f"{path} exists, and is not a zip archive. Give --zip another name.")


def read_tree(folder: Path) -> dict[str, bytes]:
    """The files under `folder` by relative name, less hidden ones and Python's caches."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        write_whole(folder / name, content)
