"""Tasks on every core, where a process can be forked. Their results are the same either way."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
MOST_WORKERS = 4
_tasks: Sequence[Callable[[], Any]] = ()  # a worker inherits them, since they cannot be pickled


def _run(number: int) -> Any:
    return _tasks[number]()


def _leave_ctrl_c_to_the_parent() -> None:
    """Ctrl+C reaches every process, and a worker that is waiting would print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def results(tasks: Sequence[Callable[[], T]], at_once: bool) -> Iterator[T]:
    """In the order of the tasks."""
    global _tasks
    # Elsewhere, and beside other threads, forking is unsafe.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    workers = min(MOST_WORKERS, len(os.sched_getaffinity(0))) if at_once and can_fork else 1
    if workers == 1:
        yield from (task() for task in tasks)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    _tasks = tasks
    gc.freeze()  # or a collection would copy every page of memory that the workers share
    pool = ProcessPoolExecutor(workers, get_context("fork"), _leave_ctrl_c_to_the_parent)
    try:
        yield from pool.map(_run, range(len(tasks)))
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()
        _tasks = ()
