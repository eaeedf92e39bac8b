"""`serve`."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, Thread
from typing import Any

import click

from ..course.course import Course
from ..mistake import Mistake
from ..pages.on_demand import SiteOnDemand
from ..publish.old_project import UPGRADE, survey
from ..publish.preview import Preview, state_of
from ..search.settings import SettingError
from .options import PATH, tell
from .site_commands import course_options, inputs_of, open_course, project_for, what_is_built

PAUSE = 0.25  # seconds between looks at the files
QUIET = 1.5  # seconds with no edit and no request, before the rest of the site is rendered


class LiveSite:
    """The site as its files are at this moment. The server's threads take turns with it."""

    def __init__(
        self, load: Callable[[], Course], inputs: Sequence[Path], name: str, address: str
    ) -> None:
        self.load = load
        self.inputs = inputs
        self.name = name
        self.address = address
        self.turn = Lock()
        self.state: object = None  # of the inputs, when they were last read
        self.site: SiteOnDemand | None = None  # None while there is a mistake
        self.mistake: list[str] = []
        self.must_check_all = False
        self.last_used = time.monotonic()

    def file_at(self, address: str) -> bytes | None:
        self.last_used = time.monotonic()
        with self.turn:
            with self._keeping_any_mistake():
                self._read_if_changed()
                if self.site:
                    return self.site.file(address)
            raise Mistake(self.mistake)

    def work_while_idle(self) -> bool:
        """Renders a little more, to find mistakes on other pages. False if there is no work."""
        with self.turn, self._keeping_any_mistake():
            self._read_if_changed()
            is_quiet = time.monotonic() - self.last_used > QUIET
            if self.site and not self.site.is_finished and is_quiet:
                self.must_check_all = True  # it stays so if this finds a mistake
                self.site.do_a_little()
                self.must_check_all = False
                if self.site.is_finished:
                    tell(f"Built every page of {self.address} and checked its links.")
                return True
        return False

    def _read_if_changed(self) -> None:
        state = state_of(self.inputs)
        if state != self.state:
            self.state = state
            self.site = SiteOnDemand(self.load(), self.address)
            # Or a mistake that only the whole site shows would seem to be fixed by any edit.
            while self.must_check_all and not self.site.is_finished:
                self.site.do_a_little()
            self.must_check_all = False
            self.last_used = time.monotonic()
            tell(f"Serving {self.name}. Open {self.address} or reload it. Press Ctrl+C to stop.")

    @contextmanager
    def _keeping_any_mistake(self) -> Iterator[None]:
        """It is shown in place of every page, until a file changes."""
        try:
            yield
        except (Mistake, SettingError, OSError) as error:
            self.site = None
            self.mistake = error.problems if isinstance(error, Mistake) else [str(error)]
            for line in f"Error: {error}".split("\n"):
                tell(line)
            tell(f"Still serving at {self.address}")


@click.command()
@click.argument("table", type=PATH, required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to use.",
)
@course_options
def serve(table: Path | None, port: int, widths: list[int] | None, **options: Any) -> None:
    """Preview the site on this machine, and rebuild it after every change. No files are written."""
    project = project_for(table)
    if survey(project).needs_own_generator:
        raise Mistake(
            "This project has its own templates, which beambook serve cannot use. Use beambook"
            f" build, or upgrade the project with: {UPGRADE}"
        )
    try:
        server = Preview(port)
    except OSError as error:
        raise Mistake(
            f"Port {port} cannot be used ({error.strerror}). Choose another with --port."
        ) from error

    def load() -> Course:
        return open_course(project, table, widths, options)

    live = LiveSite(load, inputs_of(project, table), what_is_built(project, table), server.address)
    server.file_at = live.file_at
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        while True:
            if not live.work_while_idle():
                time.sleep(PAUSE)
    except KeyboardInterrupt:
        tell("Stopped.")
    finally:
        server.shutdown()
        server.server_close()
