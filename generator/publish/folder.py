"""The output folder. A list in it says which files are beambook's; the others are never touched."""

import filecmp
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from ..archive import Content
from ..mistake import Mistake
from ..text import read_text

MANIFEST = ".beambook"
STAGING = ".beambook-staging"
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


def _folders(addresses: Iterable[str]) -> list[PurePosixPath]:
    """Every folder on the way to one of `addresses`, outermost first."""
    innermost = {address.rpartition("/")[0] for address in addresses}
    return sorted({each for name in innermost for each in PurePosixPath(name, "_").parents[:-1]})


def _refuse(blocked: Iterable[Path]) -> None:
    if paths := sorted(blocked):
        raise Mistake(
            f"{path} is in the way of the site, and beambook did not write it. Move it elsewhere."
            for path in paths
        )


def _check_the_way(out: Path, files: Mapping[str, Content], owned: set[str]) -> None:
    folders = [out / STAGING, *(out / each for each in _folders({*files, *owned}))]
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


class _Swap:
    """Moves files about, and remembers how to take each move back."""

    def __init__(self, out: Path, undo: Callable[..., object]) -> None:
        self.out, self.undo, self.staged = out, undo, 0

    def _spare(self) -> Path:
        self.staged += 1
        return self.out / STAGING / str(self.staged)

    def stage(self, content: Content) -> Path:
        path = self._spare()
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            shutil.copyfile(content, path)
        return path

    def _move(self, source: Path, target: Path) -> None:
        self.undo(_move_back, target, source)  # first, since an interrupt can come at any point
        source.replace(target)

    def remove(self, address: str) -> None:
        with suppress(FileNotFoundError):
            self._move(self.out / address, self._spare())

    def put(self, staged: Path, address: str) -> None:
        self._move(staged, self.out / address)

    def list(self, addresses: Iterable[str]) -> None:
        """In one move, so that the folder is never without its list."""
        path = self.out / MANIFEST
        if path.exists():
            self.undo(self.stage(path.read_bytes()).replace, path)
        else:
            self.undo(path.unlink, missing_ok=True)
        self.stage("".join(f"{a}\n" for a in sorted(addresses)).encode()).replace(path)

    def folder(self, folder: PurePosixPath) -> None:
        if not (self.out / folder).is_dir():
            self.undo(_remove_if_empty, self.out / folder)
            (self.out / folder).mkdir()


def _move_back(source: Path, target: Path) -> None:
    if source.is_symlink() or source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _holds(path: Path, content: Content) -> bool:
    if isinstance(content, bytes):
        return path.is_file() and path.read_bytes() == content
    return path.is_file() and filecmp.cmp(path, content, shallow=False)


def _replace(out: Path, files: Mapping[str, Content], owned: set[str]) -> None:
    same = {a for a in owned & files.keys() if _holds(out / a, files[a])}
    stale = owned - files.keys()
    with ExitStack() as undoing:
        swap = _Swap(out, undoing.callback)
        staged = {address: swap.stage(files[address]) for address in files if address not in same}
        swap.list({*owned, *files})  # so that a build that is killed can be mended by the next
        for address in sorted(stale):
            swap.remove(address)
        for folder in reversed(_folders(stale)):
            _remove_if_empty(out / folder)
        for folder in _folders(staged):
            swap.folder(folder)
        for address, path in staged.items():
            if address in owned or address in HARMLESS:
                swap.remove(address)
            swap.put(path, address)
        swap.list(files)
        undoing.pop_all()


def write_site(out: Path, files: Mapping[str, Content]) -> list[str]:
    """If anything fails, the last site is put back. Gives the lessons that are gone."""
    with _alone_in(out):
        owned, staging = _owned(out), out / STAGING
        _check_the_way(out, files, owned)
        if staging.exists():
            shutil.rmtree(staging)
        staging.mkdir()
        try:
            _replace(out, files, owned)
        finally:
            shutil.rmtree(staging)
    tables = (PurePosixPath(address) for address in owned - files.keys())
    return sorted(each.parts[0] for each in tables if each.parts[1:] == ("table.json",))
