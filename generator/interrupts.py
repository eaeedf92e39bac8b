"""Ctrl+C while a library is being imported."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """Within this, Ctrl+C ends the process without a word. Use it where there is nothing to undo.

    Otherwise Python raises KeyboardInterrupt in the middle of an import. Libraries turn that into
    errors of their own, and each of those prints a traceback.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # Ctrl+C does not reach this code, or the caller has its own plans for it
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
