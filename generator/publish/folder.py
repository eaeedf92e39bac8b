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
PATIENCE = 120  # seconds to wait for another build
# What a host or a file manager puts into a folder that is otherwise empty.
HARMLESS = {".git", "CNAME", ".nojekyll", ".DS_Store", STAGING, LOCK}


def check_folder(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse a folder that is not ours to fill. `inputs` are the files and folders to be read."""
    for path in inputs:
        if path.resolve().is_relative_to(out.resolve()):
            raise Mistake(f"{out} contains the input {path}. Choose another folder for --out.")
        if out.resolve().is_relative_to(path.resolve()):
            raise Mistake(f"{out} is inside the input {path}. Choose another folder for --out.")
    if out.exists() and not out.is_dir():
        raise Mistake(f"{out} is a file. Use a folder for --out.")
    names = {path.name for path in out.iterdir()} if out.exists() else set()
    if MANIFEST not in names and names - HARMLESS:
        raise Mistake(
            f"{out} is not empty, and beambook did not write it (it holds"
            f" {min(names - HARMLESS)}). Use a new or empty folder for --out."
        )


def _stays_inside(line: str) -> bool:
    """Whether a line of the list names a place inside the folder, on every system."""
    path = PureWindowsPath(line)  # it takes both kinds of slash, and knows of drives
    if not path.parts or path.anchor:
        return False
    return all(part.strip(". ") for part in path.parts)  # Windows reads ".. " as ".."


def _owned(out: Path) -> set[str]:
    """The addresses of the files that earlier builds wrote into the folder."""
    if not (out / MANIFEST).exists():
        return set()
    lines = read_text(out / MANIFEST).split("\n")
    return {str(PurePosixPath(line)) for line in lines if _stays_inside(line)}


def _in_the_way(paths: Iterable[Path]) -> Mistake:
    return Mistake(
        f"{path} is in the way: the site needs this path, and beambook did not write what is"
        " there. Move it elsewhere."
        for path in sorted(paths)
    )


def _files_of_others(out: Path, addresses: Iterable[str], owned: set[str]) -> Iterator[Path]:
    """What lies at these addresses already, and was not written by beambook."""
    # Where letter case does not count, a file that is renamed in case alone is still ours.
    ours_in_any_case = {address.casefold(): out / address for address in owned}
    for address in set(addresses) - owned - HARMLESS:
        path = out / address
        if not path.exists():
            continue
        twin = ours_in_any_case.get(address.casefold())
        is_ours = twin is not None and twin.exists() and twin.samefile(path)
        if not is_ours:
            yield path


def _check_the_way(out: Path, files: Mapping[str, Content], owned: set[str]) -> None:
    """Refuse to build if that would replace someone else's file, or write through a link."""
    obstacles = list(_files_of_others(out, files, owned))
    for folder in (PurePosixPath(STAGING), *folders_of({*files, *owned})):
        path = out / folder
        if path.is_symlink() or path.is_file():
            obstacles.append(path)
    for address in owned:
        if (out / address).is_dir():
            obstacles.append(out / address)
    if obstacles:
        raise _in_the_way(obstacles)


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    """Lock the folder, so that another build into it waits its turn.

    The lock's file stays afterwards. If it were deleted, a build that is waiting for the old file
    and one that makes a new file would both get a lock.
    """
    from filelock import FileLock, Timeout  # slow to import

    path = out / LOCK
    if path.is_symlink() or path.is_dir():
        raise _in_the_way([path])
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path, PATIENCE):
            yield
    except Timeout as error:
        raise Mistake(
            f"Another build is still writing to {out}. Wait for that build to finish, or stop it."
        ) from error


def _holds(path: Path, content: Content) -> bool:
    if not path.is_file():
        return False
    if isinstance(content, bytes):
        return path.read_bytes() == content
    return filecmp.cmp(path, content, shallow=False)


def _as_list(addresses: Iterable[str]) -> bytes:
    return "".join(f"{address}\n" for address in sorted(addresses)).encode()


def _replace(swap: Swap, files: Mapping[str, Content], owned: set[str]) -> None:
    """Turn the site of the `owned` files into that of `files`, changing only what differs."""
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
    """Write the site, and return the names of the lessons that it no longer has.

    If anything fails, the last site is put back.
    """
    with _alone_in(out):
        owned = _owned(out)
        _check_the_way(out, files, owned)
        with all_or_nothing(out) as swap:
            _replace(swap, files, owned)
    return _lessons_among(owned - files.keys())


def _lessons_among(addresses: Iterable[str]) -> list[str]:
    """The names of the lessons that these addresses show. Each lesson has a table.json."""
    lessons = []
    for address in addresses:
        folder, _, rest = address.partition("/")
        if rest == "table.json":
            lessons.append(folder)
    return sorted(lessons)
