import subprocess
import sys
from pathlib import Path

import pytest

# Presses Ctrl+C as a module is imported, and then acts as libraries do: it raises its own error.
PROGRAM = """
import runpy, signal, sys

class Interrupting:
    def find_spec(self, name, *_):
        if name == "{module}":
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise {error}

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupting())
runpy.run_module("beambook", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "error"),
    [
        ("beambook.interrupts", "KeyboardInterrupt"),
        ("beambook.mistake", "RuntimeError"),
        ("click", "RuntimeError"),
        ("beambook.search.settings", "RuntimeError"),
        ("pydantic", "RuntimeError"),
    ],
)
def test_ctrl_c_at_start_up_prints_no_traceback(module, error):
    command = [sys.executable, "-c", PROGRAM.format(module=module, error=error), "build"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode != 0
    assert done.stderr in ("", "Aborted!\n")
    assert not Path("site").exists()
