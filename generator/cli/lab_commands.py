"""`lab` and `check`."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from ..course.language import catalogue
from ..course.project import BUNDLED
from ..lab import feedback
from ..lab.cases import cases
from ..lab.diagnosis import Diagnosis, diagnose
from ..lab.running import replies
from ..mistake import Mistake
from ..pages.handout import handout
from ..publish.files import write_new
from .options import PATH, tell


@click.command()
@click.argument("folder", type=PATH)
def lab(folder: Path) -> None:
    """Write a starter file and its handout into FOLDER."""
    starter = (BUNDLED / "templates" / "lab" / "beam_search.py").read_bytes()
    write_new(folder, {"beam_search.py": starter, "handout.html": handout(catalogue()).encode()})
    tell(f"Wrote {folder}. Give students both files, and mark with: beambook check FILE...")


@click.command()
@click.argument("files", type=PATH, nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.1, 600),
    default=10,
    show_default=True,
    help="For each file.",
)
@click.option("--site", default="", help="The course's address, to put before each link.")
def check(files: tuple[Path, ...], as_json: bool, seconds: float, site: str) -> None:
    """Try the function beam_search in each file, or in each .py file under a folder.

    This runs the files with your rights. It is no sandbox.
    """
    paths = [
        each for top in files for each in (sorted(top.rglob("*.py")) if top.is_dir() else [top])
    ]
    if absent := [path for path in paths if not path.is_file()] or files[: not paths]:
        raise Mistake(f"{path}: there is no Python file here. Check the name." for path in absent)
    say, tried, site = catalogue(), cases(), site and site.rstrip("/") + "/"

    def examine(path: Path) -> Diagnosis:
        found, status = replies(path, tried, seconds)
        return diagnose(found, status is None)

    passed = 0
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for path, found in zip(map(str, paths), pool.map(examine, paths), strict=True):
            passed += found.fault is None
            text = (
                json.dumps(feedback.as_json(path, found, site)) + "\n"
                if as_json
                else feedback.as_text(say, path, found, site)
            )
            click.echo(text.encode(), nl=False)
    finally:
        pool.shutdown(cancel_futures=True)
    if paths[1:]:
        tell(f"{passed} of {len(paths)} files pass.")
    click.get_current_context().exit(passed < len(paths))
