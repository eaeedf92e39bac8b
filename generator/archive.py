"""Zip archives."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

# What each entry says of its origin. It is fixed, so that every system writes the same bytes.
UNIX = 3
PLAIN_FILE = 0o100644 << 16
IN_EVERY_SITE = {"index.html", "links.html", "style.css", ".nojekyll"}

Content = bytes | Path  # a file's bytes, or the path of another file that holds them


def as_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def _archive(files: Iterable[tuple[str, Content]], compression: int) -> bytes:
    """It has no dates or owners in it, so the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for address, content in files:
            entry = zipfile.ZipInfo(address)
            entry.create_system = UNIX
            entry.external_attr = PLAIN_FILE
            archive.writestr(entry, as_bytes(content), compression, compresslevel=9)
    return buffer.getvalue()


def zipped(files: Mapping[str, Content]) -> bytes:
    return _archive(sorted(files.items()), zipfile.ZIP_DEFLATED)


def stored(files: Mapping[str, Content]) -> bytes:
    """In the given order, and not compressed, since each system's zlib gives other bytes."""
    return _archive(files.items(), zipfile.ZIP_STORED)


def is_site_archive(path: Path) -> bool:
    """Whether `zipped` wrote it, from a site, and nothing has been added to it since."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, OSError):
        return False
    names = [entry.filename for entry in entries]
    is_site = IN_EVERY_SITE.issubset(names)
    return is_site and names == sorted(names) and all(_is_ours(entry) for entry in entries)


def _is_ours(entry: zipfile.ZipInfo) -> bool:
    """Whether the entry has the date, system and permissions that `zipped` gives."""
    has_no_date = entry.date_time == zipfile.ZipInfo().date_time
    return has_no_date and entry.create_system == UNIX and entry.external_attr == PLAIN_FILE
