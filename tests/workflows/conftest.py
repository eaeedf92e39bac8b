import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import pytest

SUB_PATH = "a-repository"


class Pages(NamedTuple):
    base_url: str  # with no slash at its end, as GitHub gives it
    folder: Path


class AsGitHubPages(SimpleHTTPRequestHandler):
    def send_error(self, code, *_):
        """Every missing address gets the site's own 404 page."""
        page = Path(self.directory, SUB_PATH, "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, *_):
        pass


@pytest.fixture
def pages(tmp_path):
    """A server on this machine that has a site under a sub-path, once one is deployed."""
    handler = partial(AsGitHubPages, directory=tmp_path / "served")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        base_url = f"http://127.0.0.1:{server.server_port}/{SUB_PATH}"
        yield Pages(base_url, tmp_path / "served" / SUB_PATH)
        server.shutdown()
