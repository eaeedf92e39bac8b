"""Trying a student's file in a process of its own, with a limit on its time."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..search.model import Tokens
from .cases import Case

HARNESS = Path(__file__).with_name("harness.py")
Scored = list[tuple[Tokens, float]]


class Reply(NamedTuple):
    """What came of one call. Of the first four, at most one is set."""

    results: Scored | None = None
    error: str | None = None
    shape: str | None = None  # what it returned, where that was no list of pairs
    missing: bool = False  # the file has no such function
    line: int | None = None  # of the error


def _reply(line: str) -> Reply:
    reply = Reply(**json.loads(line))
    return reply._replace(results=reply.results and [(tuple(t), s) for t, s in reply.results])


def replies(file: Path, cases: Sequence[Case], seconds: float) -> tuple[list[Reply], int | None]:
    """For as many cases as it got through. Also its exit status, or None if time ran out."""
    with TemporaryDirectory(prefix="beambook-", ignore_cleanup_errors=True) as folder:
        given, out, work = (Path(folder, name) for name in ("cases.json", "replies", "work"))
        given.write_text(json.dumps([each[1:] for each in cases]))
        out.touch()
        work.mkdir()
        command = [sys.executable, "-B", "-P", "-X", "utf8", HARNESS, file.resolve(), given, out]
        nothing = subprocess.DEVNULL
        process = subprocess.Popen(
            list(map(str, command)),
            stdin=nothing,
            stdout=nothing,
            stderr=nothing,
            cwd=work,
            start_new_session=True,
        )
        try:
            status: int | None = process.wait(seconds)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            if sys.platform != "win32":  # with whatever it has started
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
        return list(map(_reply, out.read_text().split("\n")[:-1])), status
