"""Changing many files of a folder together: either all of them change, or none does."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from ..archive import Content

STAGING = ".beambook-staging"


class Swap:
    """Moves files about within a folder, and remembers how to take each move back."""

    def __init__(self, top: Path, on_failure: Callable[..., object]) -> None:
        self.top = top
        self._on_failure = on_failure
        self._spares = 0

    def _spare(self) -> Path:
        """An unused path in the staging folder."""
        self._spares += 1
        return self.top / STAGING / str(self._spares)

    def _move(self, source: Path, target: Path) -> None:
        # The way back is noted first, since an interrupt can come at any point.
        self._on_failure(_move_back, target, source)
        source.replace(target)

    def stage(self, content: Content) -> Path:
        """Write a file where nobody sees it yet."""
        path = self._spare()
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            shutil.copyfile(content, path)
        return path

    def remove(self, name: str) -> None:
        """Move a file out of sight, if it exists. It is deleted once all has gone well."""
        with suppress(FileNotFoundError):
            self._move(self.top / name, self._spare())

    def put(self, staged: Path, name: str) -> None:
        """Move a staged file to a name that is free."""
        self._move(staged, self.top / name)

    def overwrite(self, name: str, content: bytes) -> None:
        """Replace a file in one move, so that it is never missing."""
        path = self.top / name
        if path.exists():
            self._on_failure(self.stage(path.read_bytes()).replace, path)
        else:
            self._on_failure(path.unlink, missing_ok=True)
        self.stage(content).replace(path)

    def make_folders(self, names: Iterable[str]) -> None:
        """Make the folders that files of these names will need."""
        for folder in folders_of(names):
            if not (self.top / folder).is_dir():
                self._on_failure(remove_if_empty, self.top / folder)
                (self.top / folder).mkdir()


def _move_back(source: Path, target: Path) -> None:
    if source.is_symlink() or source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


def folders_of(names: Iterable[str]) -> list[PurePosixPath]:
    """Every folder on the way to one of these files, outermost first."""
    folders: set[PurePosixPath] = set()
    for name in names:
        folders.update(PurePosixPath(name).parents[:-1])  # the last of them is "."
    return sorted(folders)


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def all_or_nothing(top: Path) -> Iterator[Swap]:
    """Give a `Swap` for the folder `top`, and undo all its moves after an error or Ctrl+C."""
    staging = top / STAGING
    if staging.exists():  # a command that was killed has left it
        shutil.rmtree(staging)
    staging.mkdir()
    try:
        with ExitStack() as undoing:
            yield Swap(top, undoing.callback)
            undoing.pop_all()
    finally:
        shutil.rmtree(staging)


def write_together(top: Path, files: Mapping[str, bytes], stale: Iterable[str] = ()) -> None:
    """Write `files` into the folder `top` and delete the `stale` ones, or else change nothing."""
    is_new = not top.exists()
    top.mkdir(parents=True, exist_ok=True)
    try:
        with all_or_nothing(top) as swap:
            staged = {name: swap.stage(content) for name, content in files.items()}
            for name in (*stale, *files):
                swap.remove(name)
            swap.make_folders(files)
            for name, path in staged.items():
                swap.put(path, name)
    except BaseException:
        if is_new:
            remove_if_empty(top)
        raise
