import os

import pytest

# Tests run in several processes, and torch slows to a crawl if each of them takes every core.
os.environ.setdefault("OMP_NUM_THREADS", "1")

pytest.register_assert_rewrite("reader", "drawings", "stories", "sheets", "support")

from support import ROOT, beambook  # noqa: E402


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled course, freshly built. Its archive lies beside it, as course.zip."""
    out = tmp_path_factory.mktemp("built") / "course"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        beambook("build", "--out", out, "--zip", out.with_suffix(".zip"))
    return out


def pytest_sessionfinish(session):
    """With BEAMBOOK_NO_SKIPS set, a skip for want of a browser, a model or a tool fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = [r for r in reporter.stats.get("skipped", []) if "public" not in r.nodeid]
    if skipped and os.environ.get("BEAMBOOK_NO_SKIPS"):
        reporter.write_line(f"\nBEAMBOOK_NO_SKIPS is set, and {len(skipped)} tests were skipped.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
