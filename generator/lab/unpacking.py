"""The files in what a teacher has downloaded: a folder or a zip, perhaps with more zips inside."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import NamedTuple

MOST_UNPACKED = 1_000_000_000  # bytes, of all the zips together
MOST_ENTRIES = 100_000  # in one zip
MOST_NESTED = 5  # zips, one inside another
# Systems and editors add these. Names that begin with a dot are of the same kind.
LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
LITTER_PROBLEM = "unmarked-litter"
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class Found(NamedTuple):
    """A file, or a folder in which there is nothing to look for."""

    name: PurePosixPath  # within what was given; a zip counts as a folder
    path: Path  # where it can be read
    problem: str | None = None  # the message that says why it cannot be marked


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _is_litter(path: Path) -> bool:
    is_environment = (path / "pyvenv.cfg").is_file()
    return path.name.startswith(".") or path.name in LITTER or is_environment


class Unpacker:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.room = MOST_UNPACKED

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))

    def files_in(self, path: Path, name: PurePosixPath, depth: int = 0) -> Iterator[Found]:
        """`depth` counts the zips around `path`."""
        if is_zip(path):
            yield from self._files_in_zip(path, name, depth + 1)
        elif not path.is_dir():
            yield Found(name, path)
        else:
            yield from self._files_in_folder(path, name, depth)

    def _files_in_folder(self, folder: Path, name: PurePosixPath, depth: int) -> Iterator[Found]:
        try:
            paths = sorted(folder.iterdir())
        except OSError:
            yield Found(name, folder, "unmarked-cannot-open")
            return
        if all(_is_litter(path) for path in paths):
            yield Found(name, folder, "unmarked-empty")
        for path in paths:
            if _is_litter(path):
                yield Found(name / path.name, path, LITTER_PROBLEM)
            elif path.is_symlink() and path.is_dir():  # it may lead in a circle
                yield Found(name / path.name, path, "unmarked-link")
            else:
                yield from self.files_in(path, name / path.name, depth)

    def _files_in_zip(self, path: Path, name: PurePosixPath, depth: int) -> Iterator[Found]:
        folder = self.new_folder()
        try:
            with zipfile.ZipFile(path) as archive:
                entries = archive.infolist()
                size = sum(entry.file_size for entry in entries)
                if size > self.room or len(entries) > MOST_ENTRIES or depth > MOST_NESTED:
                    yield Found(name, path, "unmarked-too-large")
                    return
                self.room -= size
                archive.extractall(folder)  # it keeps every file inside the folder
        except ZIP_ERRORS:
            yield Found(name, path, "unmarked-bad-zip")
            return
        yield from self._files_in_folder(folder, name, depth)
