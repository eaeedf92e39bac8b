"""A site served from memory, to this machine alone."""

import mimetypes
import os
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock
from urllib.parse import unquote, urlsplit

HOST = "127.0.0.1"
NAMES = (HOST, "localhost")


def state_of(inputs: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    """It changes whenever one of these files does, or a file in one of these folders."""
    found = {}
    for path in (each for top in inputs for each in (top, *top.rglob("*"))):
        try:
            status = path.stat()
        except OSError:  # an editor is just replacing it
            continue
        found[path] = status.st_mtime_ns, status.st_size
    return found


class Preview(ThreadingHTTPServer):
    # Elsewhere this lets a server restart at once. On Windows it lets it take a port in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.files: Mapping[str, bytes] = {}
        self.mistake: str | None = None  # shown in place of every page, until it is mended
        self.building = Lock()


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        address = unquote(path).lstrip("/") + "index.html" * path.endswith("/")
        with self.server.building:
            files, mistake = self.server.files, self.server.mistake
        # A page of another site could reach this one under a name of its own.
        if self.headers.get("Host", HOST).partition(":")[0].lower() not in NAMES:
            self._send(HTTPStatus.FORBIDDEN, ".txt", b"Use the address that beambook printed.")
        elif mistake:
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, ".txt", mistake.encode(), Refresh="1")
        elif address in files:
            self._send(HTTPStatus.OK, address, files[address])
        elif f"{address}/index.html" in files:
            self._send(HTTPStatus.FOUND, ".txt", b"", Location=f"/{path.lstrip('/')}/")
        else:
            self._send(HTTPStatus.NOT_FOUND, ".html", files.get("404.html", b""))

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, name: str, content: bytes, **more: str) -> None:
        kind = mimetypes.types_map.get("." + name.rpartition(".")[2].lower(), "text/plain")
        kind += "; charset=utf-8" * kind.startswith("text/")
        self.send_response(status)
        fixed = {
            "Content-Type": kind,
            "Content-Length": str(len(content)),
            "Cache-Control": "no-store",
        }
        for header in (fixed | more).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content * (self.command == "GET"))

    def log_message(self, *_: object) -> None:
        pass
