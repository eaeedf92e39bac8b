"""Single files that a command writes: archives, tables and measurements."""

import re
import secrets
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..archive import is_site_archive
from ..course.project import is_project
from ..mistake import Mistake
from .folder import MANIFEST
from .swap import write_together

DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9¹²³])(\..*)?", re.IGNORECASE)


def write_whole(path: Path, content: bytes) -> None:
    """Write `path` in full, or leave it as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A random name, so that nobody can have put a link there.
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_new(path: Path, force: bool, content: bytes | None = None) -> None:
    """Refuse to replace a file, unless `force` is set or it holds `content` already."""
    if path.is_dir():
        raise Mistake(f"{path} is a folder. Use the name of a file for --out.")
    if path.exists() and not force and path.read_bytes() != content:
        raise Mistake(
            f"{path} exists already. Choose another --out, or add --force to replace the file."
        )


def check_not_input(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse to replace a file that the command reads, under any of its names, even by force."""
    for path in inputs:
        if out.exists() and path.exists() and out.samefile(path):
            raise Mistake(
                f"writing {out} would replace {path}, which this command reads. Choose another"
                " --out."
            )


def check_private(folder: Path) -> None:
    """Refuse a place from which a build would publish what lies there."""
    resolved = folder.resolve()
    for place in (resolved, *resolved.parents):
        is_source = place.name in ("content", "site") and is_project(place.parent)
        if is_source or (place / MANIFEST).exists():
            raise Mistake(
                f"{folder} is part of a site, so the answer key would be published. Choose another"
                " --out."
            )


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files into `folder`. Refuse if one would replace something different."""
    if folder.exists() and not folder.is_dir():
        raise Mistake(f"{folder} is a file. Give the name of a new folder.")
    for name, content in files.items():
        path = folder / name
        if path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise Mistake(
                f"{path} exists already, and this command never replaces a file. Give the name of"
                " a new folder."
            )
    write_together(folder, files)


def check_zip(path: Path, project: Path) -> None:
    """Refuse a place for the site's archive where the build reads, or someone's file lies."""
    own_files = project / "content" / "files"
    if path.resolve().is_relative_to(own_files.resolve()):
        raise Mistake(
            f"{path} is inside {own_files}, which the build reads. Choose another place for --zip."
        )
    if path.exists() and not is_site_archive(path):
        kind = "an archive that beambook wrote" if zipfile.is_zipfile(path) else "a zip archive"
        raise Mistake(f"{path} exists, and is not {kind}. Choose another name for --zip.")


def unportable(addresses: Iterable[str]) -> list[str]:
    """The names of files and folders in the addresses that Windows keeps for its devices."""
    names = {part for address in addresses for part in address.split("/")}
    return sorted(name for name in names if DEVICE.fullmatch(name))


def read_tree(folder: Path) -> dict[str, bytes]:
    """The files under `folder` by relative name, without hidden ones and Python's caches."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
        if path.is_file() and not is_hidden:
            files[name.as_posix()] = path.read_bytes()
    return files


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files under `folder`, one after another."""
    for name, content in files.items():
        write_whole(folder / name, content)
