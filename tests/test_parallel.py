import os
import subprocess
import sys

import pytest

# A process of its own, since the test runner has threads.
UNDER_A_PROGRESS_BAR = """
import os
from types import SimpleNamespace
from beambook.cli.site_commands import _progress
from beambook.pages.parallel import results

with _progress(SimpleNamespace(lessons=[]), slow=True):
    made = list(results([lambda n=n: (n, os.getpid()) for n in range(5)], at_once=True))
print([n for n, _ in made], os.getpid() in [pid for _, pid in made])
"""


def test_tasks_run_in_workers_and_come_back_in_order_while_progress_is_shown():
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        pytest.skip("a build forks only on Linux, with two cores or more")
    command = [sys.executable, "-c", UNDER_A_PROGRESS_BAR]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said == "[0, 1, 2, 3, 4] False\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")
def test_workers_leave_ctrl_c_to_the_parent():
    code = """import os, signal
from beambook.pages.parallel import results
os.sched_getaffinity = lambda _: {0, 1}
print(*results([lambda: signal.raise_signal(signal.SIGINT), lambda: "done"], True))"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("None done\n", "")
