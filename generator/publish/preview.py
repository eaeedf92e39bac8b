"""A site served from memory, to this machine alone."""

import mimetypes
import os
from collections.abc import Callable, Iterable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from ..mistake import Mistake

HOST = "127.0.0.1"
NAMES = (HOST, "localhost")
# Gives the file at an address, if there is one. It raises `Mistake` while the site has one.
FileAt = Callable[[str], bytes | None]


def state_of(inputs: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    """It changes whenever one of these files does, or a file in one of these folders."""
    state = {}
    for top in inputs:
        for path in (top, *top.rglob("*")):
            try:
                status = path.stat()
            except OSError:  # an editor is just replacing it
                continue
            state[path] = status.st_mtime_ns, status.st_size
    return state


class Preview(ThreadingHTTPServer):
    # Elsewhere this lets a server restart at once. On Windows it lets it take a port in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.file_at: FileAt = lambda _: None

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        # A page of another site could reach this one under a name of its own.
        if self.headers.get("Host", HOST).partition(":")[0].lower() not in NAMES:
            self._send(HTTPStatus.FORBIDDEN, ".txt", b"Use the address that beambook printed.")
            return
        try:
            self._send_file(urlsplit(self.path).path)
        except Mistake as mistake:  # the browser asks again each second, until it is mended
            text = f"Error: {mistake}".encode()
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, ".txt", text, Refresh="1")

    do_HEAD = do_GET

    def _send_file(self, path: str) -> None:
        file_at = self.server.file_at
        address = unquote(path).lstrip("/")
        if path.endswith("/"):
            address += "index.html"
        content = file_at(address)
        if content is not None:
            self._send(HTTPStatus.OK, address, content)
        elif file_at(f"{address}/index.html") is not None:
            self._send(HTTPStatus.FOUND, ".txt", b"", Location=f"/{path.lstrip('/')}/")
        else:
            self._send(HTTPStatus.NOT_FOUND, ".html", file_at("404.html") or b"")

    def _send(self, status: HTTPStatus, name: str, content: bytes, **headers: str) -> None:
        kind = mimetypes.types_map.get("." + name.rpartition(".")[2].lower(), "text/plain")
        if kind.startswith("text/"):
            kind += "; charset=utf-8"
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass
