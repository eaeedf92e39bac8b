"""`serve`."""

import time
from pathlib import Path
from threading import Thread
from typing import Any

import click

from ..archive import as_bytes
from ..course.project import FOLDERS
from ..mistake import Mistake
from ..pages.site import render_site
from ..publish.old_project import UPGRADE, survey
from ..search.settings import SettingError
from .options import PATH, tell
from .site_commands import course_options, open_course, project_for, what_is_built

PAUSE = 0.25  # seconds between looks at the files


@click.command()
@click.argument("table", type=PATH, required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@course_options
def serve(table: Path | None, port: int, widths: list[int] | None, **options: Any) -> None:
    """Show the site on this machine, and rebuild it whenever a file changes. It writes nothing."""
    from ..publish.preview import HOST, Preview, state_of  # a build has no use for a web server

    project = project_for(table)
    if survey(project).needs_own_generator:
        raise Mistake(
            f"This project has templates of its own, which only build reads. Run: {UPGRADE}"
        )
    try:
        server = Preview(port)
    except OSError as error:
        raise Mistake(
            f"Port {port} cannot be used ({error.strerror}). Give --port another."
        ) from error
    address = f"http://{HOST}:{server.server_port}/"
    inputs, built = [*filter(None, [table]), *(project / name for name in FOLDERS)], None

    def rebuild() -> None:
        try:
            course = open_course(project, table, widths, options)
            made = render_site(course, address)
            server.files, server.mistake = {a: as_bytes(each) for a, each in made.items()}, None
            tell(
                f"Built {what_is_built(project, table)}. Open {address} or reload it. Ctrl+C stops."
            )
        except (Mistake, SettingError, OSError) as error:
            server.mistake = f"Error: {error}"
            for line in (*server.mistake.split("\n"), f"Still serving at {address}"):
                tell(line)

    Thread(target=server.serve_forever, daemon=True).start()
    try:
        while True:
            if (state := state_of(inputs)) != built:
                with server.building:
                    built = state
                    rebuild()
            time.sleep(PAUSE)
    except KeyboardInterrupt:
        tell("Stopped.")
    finally:
        server.shutdown()
        server.server_close()
