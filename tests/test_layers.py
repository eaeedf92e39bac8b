import re
import subprocess
import sys

import pytest
from support import BASICS, ROOT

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


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], "torch jinja2 pydantic fluent yaml"),
        (["decode", str(BASICS), "--width=2"], "torch jinja2 markdown_it simpleeval tqdm"),
    ],
)
def test_a_command_loads_only_what_it_uses(arguments, unused):
    command = [sys.executable, "-X", "importtime", "-m", "beambook", *arguments]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    assert set(re.findall(r"\| +(\w+)", said)) & {"click", *unused.split()} == {"click"}
