"""The output folder. A list in it says which files are beambook's; the others are never touched."""

import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ..mistake import Mistake
from ..text import read_text

MANIFEST = ".beambook"
STAGING = ".beambook-staging"
# What a host or a file manager puts into a folder that is otherwise empty.
HARMLESS = {".git", "CNAME", ".nojekyll", ".DS_Store", STAGING}


def check_folder(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse a folder that is not ours to fill. `inputs` are the files and folders to be read."""
    for path in inputs:
        if path.resolve().is_relative_to(out.resolve()):
            raise Mistake(f"{out} holds the input {path}. Give --out another folder.")
        if out.resolve().is_relative_to(path.resolve()):
            raise Mistake(f"{out} lies inside the input {path}. Give --out another folder.")
    if out.exists() and not out.is_dir():
        raise Mistake(f"{out} is a file. Give --out a folder.")
    names = {path.name for path in out.iterdir()} if out.exists() else set()
    if MANIFEST not in names and names - HARMLESS:
        raise Mistake(
            f"{out} is not empty, and beambook did not write it (it holds {min(names - HARMLESS)})."
            " Give --out a new or empty folder."
        )


def _owned(out: Path) -> set[str]:
    listed = read_text(out / MANIFEST).split("\n") if (out / MANIFEST).exists() else []
    paths = (PurePosixPath(line) for line in listed if line)
    return {str(path) for path in paths if not path.is_absolute() and ".." not in path.parts}


def _list(out: Path, addresses: Iterable[str]) -> None:
    (out / STAGING / MANIFEST).write_bytes("".join(f"{a}\n" for a in sorted(addresses)).encode())
    (out / STAGING / MANIFEST).replace(out / MANIFEST)


def _folders(addresses: Iterable[str]) -> list[PurePosixPath]:
    """Every folder on the way to one of `addresses`, outermost first."""
    innermost = {address.rpartition("/")[0] for address in addresses}
    return sorted({each for name in innermost for each in PurePosixPath(name, "_").parents[:-1]})


def _check_the_way(out: Path, files: Mapping[str, bytes], owned: set[str]) -> None:
    folders = [out / STAGING, *(out / each for each in _folders({*files, *owned}))]
    blocked = [each for each in folders if each.is_symlink() or each.is_file()]
    blocked += [out / a for a in files.keys() - owned - HARMLESS if (out / a).exists()]
    blocked += [out / a for a in owned if (out / a).is_dir()]
    if blocked:
        raise Mistake(
            f"{path} is in the way of the site, and beambook did not write it. Move it elsewhere."
            for path in sorted(blocked)
        )


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """All that can fail for want of space or rights happens before the old site is touched."""
    owned = _owned(out)
    _check_the_way(out, files, owned)
    changed = [a for a in files if not (out / a).is_file() or (out / a).read_bytes() != files[a]]
    staging = out / STAGING
    staging.mkdir(parents=True, exist_ok=True)
    try:
        for number, address in enumerate(changed):
            (staging / str(number)).write_bytes(files[address])
        _list(out, {*owned, *files})  # so that a build cut short here can still be mended
        for folder in _folders(changed):
            (out / folder).mkdir(exist_ok=True)
        for number, address in enumerate(changed):
            (staging / str(number)).replace(out / address)
        stale = owned - files.keys()
        for address in stale:
            (out / address).unlink(missing_ok=True)
        for folder in reversed(_folders(stale)):
            with suppress(OSError):  # it still holds something
                (out / folder).rmdir()
        _list(out, files)
    finally:
        shutil.rmtree(staging)
