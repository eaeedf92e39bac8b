import os

import pytest
from filelock import FileLock

# Tests run in several processes, and torch slows to a crawl if each of them takes every core.
os.environ.setdefault("OMP_NUM_THREADS", "1")

pytest.register_assert_rewrite("reader", "drawings", "stories", "sheets", "support")

from support import ROOT, beambook  # noqa: E402


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The bundled course, freshly built. Its archive lies beside it, as course.zip.

    The first process that needs it builds it for all, so no test may change it.
    """
    shared = tmp_path_factory.getbasetemp()
    if hasattr(pytestconfig, "workerinput"):  # under xdist
        shared = shared.parent  # which is new for each run, and holds every worker's folder
    out, done = shared / "built" / "course", shared / "built.done"
    with FileLock(shared / "built.lock"), pytest.MonkeyPatch.context() as patch:
        if not done.exists():
            out.parent.mkdir(exist_ok=True)
            patch.chdir(ROOT)
            beambook("build", "--out", out, "--zip", out.with_suffix(".zip"))
            done.touch()
    return out


def pytest_sessionfinish(session):
    """With BEAMBOOK_NO_SKIPS set, a skip for want of a browser, a model or a tool fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = [r for r in reporter.stats.get("skipped", []) if "public" not in r.nodeid]
    if skipped and os.environ.get("BEAMBOOK_NO_SKIPS"):
        reporter.write_line(f"\nBEAMBOOK_NO_SKIPS is set, and {len(skipped)} tests were skipped.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
