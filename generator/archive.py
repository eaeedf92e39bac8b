"""Zip archives."""

import io
import zipfile
from collections.abc import Mapping


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An archive with no dates or owners in it, so the same site gives the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for address in sorted(files):
            entry = zipfile.ZipInfo(address)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[address], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
