"""Zip archives."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

UNIX, PLAIN_FILE = 3, 0o100644 << 16
IN_EVERY_SITE = {"index.html", "links.html", "style.css", ".nojekyll"}


Content = bytes | Path  # of a file, or another file that holds it


def as_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def zipped(files: Mapping[str, Content]) -> bytes:
    """An archive with no dates or owners in it, so the same site gives the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for address in sorted(files):
            entry = zipfile.ZipInfo(address)
            entry.create_system, entry.external_attr = UNIX, PLAIN_FILE
            archive.writestr(entry, as_bytes(files[address]), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def is_site_archive(path: Path) -> bool:
    """Whether `zipped` wrote it, from a site, and nothing has been added to it since."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries, names = archive.infolist(), archive.namelist()
    except (zipfile.BadZipFile, OSError):
        return False
    marks = {(each.date_time, each.create_system, each.external_attr) for each in entries}
    ours = zipfile.ZipInfo().date_time, UNIX, PLAIN_FILE
    return marks == {ours} and names == sorted(names) and set(names) >= IN_EVERY_SITE
