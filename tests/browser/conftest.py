import shutil
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest
from support import awkward_table, beambook, square_rows, table_file

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not program:
        pytest.skip("Chromium is not installed")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser):
    pages = []

    def opened(width=1280, height=800, **options):
        pages.append(browser.new_page(viewport={"width": width, "height": height}, **options))
        return pages[-1]

    yield opened
    for page in pages:
        page.close()


@pytest.fixture(scope="session")
def sites(site, tmp_path_factory):
    """The course out of its archive, awkward tokens, a crowd, long sentences, and Arabic."""
    folder = tmp_path_factory.mktemp("sites")
    with zipfile.ZipFile(site.with_suffix(".zip")) as archive:
        archive.extractall(folder / "course")
    odd = awkward_table(folder / "odd.json")
    beambook("build", odd, "--out", folder / "odd", "--widths", "1,3", "--rp", 0.7, "--rpl", 0.3)
    big = table_file(square_rows(40), folder / "big.json", values="counts", steps=30)
    beambook("build", big, "--out", folder / "big", "--widths", "2,6")
    tale = {"": {"yesterday": 4, "today": 3, "once": 2}}
    tale |= {word: {"the": 3, "our": 2, "a": 1} for word in tale[""]}
    ending = [
        "patient",
        "teacher",
        "carefully",
        "explained",
        "beam",
        "search",
        "with",
        "worked",
        "examples",
    ]
    tale |= {word: {ending[0]: 1} for word in ("the", "our", "a")}
    tale |= {word: {following: 1} for word, following in pairwise([*ending, "</s>"])}
    tale_file = table_file(tale, folder / "tale.json", values="counts", steps=12)
    beambook("build", tale_file, "--out", folder / "tale", "--widths", 8)
    rtl = {"": {"قرأ": 0.6, "ذهب": 0.4}, "قرأ": {"الطالب": 1}, "الطالب": {"الكتاب": 1}}
    rtl |= {"الكتاب": {"</s>": 1}, "ذهب": {"</s>": 1}}
    beambook("build", table_file(rtl, folder / "rtl.json"), "--out", folder / "rtl", "--widths", 2)
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(params=["file", "http"])
def course(request, sites):
    """The address of the course: on disk, and under a sub-path of a server."""
    if request.param == "file":
        yield (sites / "course").as_uri() + "/"
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=sites)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/"
        server.shutdown()
