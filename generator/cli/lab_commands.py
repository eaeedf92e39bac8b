"""The commands `lab`, which hands out the lab, and `check`, which marks it."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from ..course.language import catalogue
from ..course.project import BUNDLED
from ..lab import feedback
from ..lab.cases import cases
from ..lab.diagnosis import Passed, Verdict, diagnose
from ..lab.running import try_file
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
    tell(
        f"Wrote {folder}. Give both files to your students. To test their solutions, run: beambook"
        " check FILE..."
    )


@click.command()
@click.argument("files", type=PATH, nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.1, 600),
    default=10,
    show_default=True,
    help="The time limit for each file.",
)
@click.option(
    "--site", default="", help="The URL of the course. Links in the feedback start with it."
)
def check(files: tuple[Path, ...], as_json: bool, seconds: float, site: str) -> None:
    """Test the function beam_search in each file, or in each .py file under a folder.

    This runs the files with your own permissions. It is not a sandbox.
    """
    paths = _python_files(files)
    if site:
        site = site.rstrip("/") + "/"
    say = catalogue()
    all_cases = cases()

    def examine(path: Path) -> Verdict:
        return diagnose(try_file(path, all_cases, seconds))

    passed = 0
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for path, verdict in zip(paths, pool.map(examine, paths), strict=True):
            if isinstance(verdict, Passed):
                passed += 1
            if as_json:
                text = json.dumps(feedback.as_json(str(path), verdict, site)) + "\n"
            else:
                text = feedback.as_text(say, str(path), verdict, site)
            click.echo(text.encode(), nl=False)
    finally:
        pool.shutdown(cancel_futures=True)
    if len(paths) > 1:
        tell(f"{passed} of {len(paths)} files pass.")
    if passed < len(paths):
        click.get_current_context().exit(1)


def _python_files(given: tuple[Path, ...]) -> list[Path]:
    """The given files, and the .py files under the given folders. There is at least one."""
    paths = []
    for path in given:
        if path.is_dir():
            paths += sorted(path.rglob("*.py"))
        else:
            paths.append(path)
    absent = [path for path in paths if not path.is_file()]
    if not paths:
        absent = [given[0]]
    if absent:
        raise Mistake(f"{path}: there is no Python file here. Check the name." for path in absent)
    return paths
