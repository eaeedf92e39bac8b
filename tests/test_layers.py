import re
import subprocess
import sys

import pytest
from support import ROOT

MAY_IMPORT = {
    "search": set(),
    "tables": {"search"},
    "neural": {"search", "tables"},
    "analysis": {"search"},
    "words": {"search", "analysis"},
    "exercises": {"search", "tables", "analysis", "words"},
    "figures": {"search", "analysis", "words"},
    "course": {"search", "tables", "analysis", "words"},
    "slides": {"search", "analysis", "words", "figures", "exercises"},
    "export": {"search", "analysis", "words", "figures", "slides"},
    "pages": {"search", "analysis", "words", "figures", "exercises", "course", "slides", "export"},
    "lab": {"search", "tables", "words", "exercises", "export"},
    "publish": {"course"},
}
LAYERS = {*MAY_IMPORT, "cli", "api"}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator" / layer).rglob("*.py"))
    assert "from ." in source
    assert set(re.findall(r"from \.\.+(\w+)", source)) & LAYERS <= MAY_IMPORT[layer]


def test_the_command_line_starts_without_torch():
    code = "import sys, beambook.cli; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
