"""The running beambook as a wheel. Its bytes do not depend on how beambook was installed.

A build back end cannot make it, since an installed package has no pyproject.toml.
"""

from collections.abc import Mapping
from importlib.metadata import Distribution
from io import BytesIO

from installer.records import Hash, RecordEntry
from installer.utils import Scheme, construct_record_file, copyfileobj_with_hashing
from packaging.metadata import RFC822Message

from ..archive import zipped
from ..course.project import BUNDLED, FOLDERS, PACKAGE
from .files import read_tree

TAG = "py3-none-any"
WHEEL = f"Wheel-Version: 1.0\nGenerator: beambook\nRoot-Is-Purelib: true\nTag: {TAG}\n"
# The other fields vary with the version of setuptools that installed beambook.
FIELDS = (
    "Name",
    "Version",
    "Summary",
    "License-Expression",
    "License-File",
    "Requires-Python",
    "Provides-Extra",
    "Requires-Dist",
)


def wheel_name(installed: Distribution) -> str:
    return f"beambook-{installed.version}-{TAG}.whl"


def wheel(installed: Distribution) -> bytes:
    """The bytes of a wheel that holds beambook's code, content, data and templates."""
    files = _under("beambook", read_tree(PACKAGE))
    for folder in FOLDERS:
        files |= _under(f"beambook/{folder}", read_tree(BUNDLED / folder))
    info = f"beambook-{installed.version}.dist-info"
    files[f"{info}/METADATA"] = _metadata(installed)
    files[f"{info}/WHEEL"] = WHEEL.encode()
    files[f"{info}/entry_points.txt"] = _entry_points(installed)
    files[f"{info}/licenses/LICENSE"] = _licence(installed)
    files[f"{info}/RECORD"] = _record(files, f"{info}/RECORD")
    return zipped(files)


def _under(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _metadata(installed: Distribution) -> bytes:
    metadata = RFC822Message()
    metadata["Metadata-Version"] = "2.4"
    for field in FIELDS:
        for value in installed.metadata.get_all(field, []):
            metadata[field] = value
    return metadata.as_bytes()


def _entry_points(installed: Distribution) -> bytes:
    scripts = "".join(f"{script.name} = {script.value}\n" for script in installed.entry_points)
    return f"[console_scripts]\n{scripts}".encode()


def _licence(installed: Distribution) -> bytes:
    text = installed.read_text("licenses/LICENSE")
    if not text:  # in a checkout, the metadata may be an .egg-info folder, which holds no licence
        text = (BUNDLED / "LICENSE").read_text("utf-8")
    return text.encode()


def _record(files: Mapping[str, bytes], own_name: str) -> bytes:
    """The wheel's list of its files, with the hash and size of each but the list itself."""
    entries = [RecordEntry(own_name, None, None)]
    for name, content in files.items():
        digest, size = copyfileobj_with_hashing(BytesIO(content), BytesIO(), "sha256")
        entries.append(RecordEntry(name, Hash("sha256", digest), size))
    with construct_record_file((Scheme("purelib"), entry) for entry in entries) as record:
        return record.read()
