"""The output folder. A list in it says which files are beambook's; the others are never touched."""

import filecmp
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from ..archive import Content
from ..mistake import Mistake
from ..text import read_text
from .swap import STAGING, Swap, all_or_nothing, folders_of, remove_if_empty

MANIFEST = ".beambook"
LOCK = ".beambook-lock"
PATIENCE = 120  # seconds
# What a host or a file manager puts into a folder that is otherwise empty.
HARMLESS = {".git", "CNAME", ".nojekyll", ".DS_Store", STAGING, LOCK}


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
    """A line that would lead out of the folder, on any system, is passed over."""
    listed = read_text(out / MANIFEST).split("\n") if (out / MANIFEST).exists() else []
    paths = {line: PureWindowsPath(line) for line in listed}
    return {
        str(PurePosixPath(line))
        for line, path in paths.items()
        if path.parts and not path.anchor and all(part.strip(". ") for part in path.parts)
    }


def _refuse(blocked: Iterable[Path]) -> None:
    if paths := sorted(blocked):
        raise Mistake(
            f"{path} is in the way of the site, and beambook did not write it. Move it elsewhere."
            for path in paths
        )


def _check_the_way(out: Path, files: Mapping[str, Content], owned: set[str]) -> None:
    folders = [out / STAGING, *(out / each for each in folders_of({*files, *owned}))]
    blocked = [each for each in folders if each.is_symlink() or each.is_file()]
    # Where letter case does not count, a file that is renamed in case alone is still ours.
    twins = {address.casefold(): out / address for address in owned}
    for path, twin in ((out / a, twins.get(a.casefold())) for a in files.keys() - owned - HARMLESS):
        if path.exists() and not (twin and twin.exists() and twin.samefile(path)):
            blocked.append(path)
    _refuse(blocked + [out / a for a in owned if (out / a).is_dir()])


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    """Another build into this folder waits its turn.

    The lock's file stays afterwards. If it were deleted, a build that is waiting for the old file
    and one that makes a new file would both get a lock.
    """
    from filelock import FileLock, Timeout  # slow to import

    path = out / LOCK
    if path.is_symlink() or path.is_dir():
        _refuse([path])
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path, PATIENCE):
            yield
    except Timeout as error:
        raise Mistake(
            f"Another build is still writing to {out}. Wait for it, or stop it."
        ) from error


def _holds(path: Path, content: Content) -> bool:
    if isinstance(content, bytes):
        return path.is_file() and path.read_bytes() == content
    return path.is_file() and filecmp.cmp(path, content, shallow=False)


def _as_list(addresses: Iterable[str]) -> bytes:
    return "".join(f"{address}\n" for address in sorted(addresses)).encode()


def _replace(swap: Swap, files: Mapping[str, Content], owned: set[str]) -> None:
    out = swap.top
    same = {address for address in owned & files.keys() if _holds(out / address, files[address])}
    stale = owned - files.keys()
    staged = {address: swap.stage(files[address]) for address in files if address not in same}
    # The list names both sites for now, so that the next build can finish one that is killed.
    swap.overwrite(MANIFEST, _as_list({*owned, *files}))
    for address in sorted(stale):
        swap.remove(address)
    for folder in reversed(folders_of(stale)):
        remove_if_empty(out / folder)
    swap.make_folders(staged)
    for address, path in staged.items():
        if address in owned or address in HARMLESS:
            swap.remove(address)
        swap.put(path, address)
    swap.overwrite(MANIFEST, _as_list(files))


def write_site(out: Path, files: Mapping[str, Content]) -> list[str]:
    """If anything fails, the last site is put back. Gives the lessons that are gone."""
    with _alone_in(out):
        owned = _owned(out)
        _check_the_way(out, files, owned)
        with all_or_nothing(out) as swap:
            _replace(swap, files, owned)
    tables = (PurePosixPath(address) for address in owned - files.keys())
    return sorted(each.parts[0] for each in tables if each.parts[1:] == ("table.json",))
