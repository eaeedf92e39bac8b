"""Trying a student's file in a process of its own, with a limit on its time."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .programs import Program
from .task import Results, Task

HARNESS = Path(__file__).with_name("harness.py")
# Write no bytecode, keep the harness's folder off the import path, and read files as UTF-8.
PYTHON_OPTIONS = ("-B", "-P", "-X", "utf8")


class Reply(NamedTuple):
    """What came of one call of a student's function."""

    results: Results | None = None
    error: str | None = None
    shape: str | None = None  # what it returned, if that was not a list of pairs
    missing: bool = False  # the file has no such function
    package: str | None = None  # the function needs it, and it is not installed
    context: str | None = None  # one that it gave the model, and that the table cannot make
    line: int | None = None  # of the error
    cell: int | None = None  # of the error; a script is one cell


class Trial(NamedTuple):
    """What came of running a student's file on the cases."""

    replies: list[Reply]  # in the order of the cases, and fewer if the process ended early
    timed_out: bool


def try_program(task: Task, program: Program, seconds: float) -> Trial:
    """Call the program's function on each case of the task, for at most `seconds` in all.

    If the time runs out before the first reply, the code around the function may be to blame. So
    the function gets a second try without that code.
    """
    trial = _try(task, program, seconds, only_definitions=False)
    if trial.timed_out and not trial.replies:
        second = _try(task, program, seconds, only_definitions=True)
        if any(reply.results is not None for reply in second.replies):
            return second
    return trial


def _try(task: Task, program: Program, seconds: float, only_definitions: bool) -> Trial:
    with TemporaryDirectory(prefix="beambook-", ignore_cleanup_errors=True) as folder:
        job = {
            "file": str(program.path.resolve()),
            "cells": program.cells,
            "function": task.function,
            "only_definitions": only_definitions,
            "returns_sequences": task.returns_sequences,
            "calls": [(case.bigrams, list(case.arguments.values())) for case in task.cases],
        }
        job_file = Path(folder, "job.json")
        job_file.write_text(json.dumps(job))
        replies_file = Path(folder, "replies")
        replies_file.touch()
        working_folder = Path(folder, "work")
        working_folder.mkdir()

        files = [HARNESS, job_file, replies_file]
        command = [sys.executable, *PYTHON_OPTIONS, *map(str, files)]
        in_time = _run(command, working_folder, seconds)

        # What follows the last line break is empty, or a reply that was cut off.
        lines = replies_file.read_text().split("\n")[:-1]
        return Trial([_read_reply(line) for line in lines], timed_out=not in_time)


def _run(command: list[str], folder: Path, seconds: float) -> bool:
    """Run a command with no input or output, and return whether it ended in time."""
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        start_new_session=True,
    )
    try:
        process.wait(seconds)
        return True
    except subprocess.TimeoutExpired:
        return False
    finally:
        if sys.platform != "win32":  # also end any process that it has started
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _read_reply(line: str) -> Reply:
    fields = json.loads(line)
    if "results" in fields:  # JSON has no tuples
        fields["results"] = [(tuple(tokens), score) for tokens, score in fields["results"]]
    return Reply(**fields)
