import re
import subprocess
import sys

import pytest
from support import BASICS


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
