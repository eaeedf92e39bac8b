"""The running beambook as a wheel. Its bytes do not depend on how beambook was installed.

A build back end cannot make it, since an installed package has no pyproject.toml.
"""

import csv
import io
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import Distribution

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
    folders = {"beambook": PACKAGE} | {f"beambook/{name}": BUNDLED / name for name in FOLDERS}
    files = {
        f"{place}/{name}": content
        for place, folder in folders.items()
        for name, content in read_tree(folder).items()
    }
    info = f"beambook-{installed.version}.dist-info"
    files |= {f"{info}/{name}": text.encode() for name, text in _description(installed).items()}
    return zipped(files | {f"{info}/RECORD": _record(files, f"{info}/RECORD")})


def _description(installed: Distribution) -> dict[str, str]:
    fields = [f"{key}: {each}\n" for key in FIELDS for each in installed.metadata.get_all(key, [])]
    scripts = [f"{each.name} = {each.value}\n" for each in installed.entry_points]
    return {
        "METADATA": "".join(["Metadata-Version: 2.4\n", *fields]),
        "WHEEL": WHEEL,
        "entry_points.txt": "".join(["[console_scripts]\n", *scripts]),
        # In a checkout, the metadata may be an .egg-info folder, which holds no licence.
        "licenses/LICENSE": installed.read_text("licenses/LICENSE")
        or (BUNDLED / "LICENSE").read_text("utf-8"),
    }


def _record(files: Mapping[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in sorted(files.items()):
        digest = urlsafe_b64encode(sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={digest}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()
