"""`build` and `new`."""

import math
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import click

from ..archive import zipped
from ..course.course import Course, course_for, load_course
from ..course.project import BUNDLED, FOLDERS, find_project, is_beambook, is_project
from ..export.decks import need_extra
from ..figures import palette
from ..mistake import Mistake, quoted
from ..pages.output import Progress
from ..pages.site import render_site
from ..publish.files import check_zip, unportable, write_whole
from ..publish.folder import check_folder, write_site
from ..publish.old_project import build_with_own_generator, survey
from . import options as shared
from .options import PATH, SAMPLING, SEARCH, TABLE, given, tell

LEAST_CONTRAST = 4.5
LONG_BUILD = 15_000  # candidates


def _base_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url and not (url.startswith(("http://", "https://")) and urlsplit(url).netloc):
        raise click.BadParameter("give the site's full URL, such as https://example.org/course/.")
    return url


@contextmanager
def _progress(course: Course, slow: bool) -> Iterator[Progress]:
    lessons = course.lessons
    steps = (step for lesson in lessons for run in lesson.runs for step in run.trace.steps)
    if not slow and sum(len(step.candidates) for step in steps) < LONG_BUILD:
        yield lambda _: None
        return
    from tqdm import tqdm  # slow to import, and a short build has no use for it

    tqdm.monitor_interval = 0  # its watching thread would keep the build from forking
    with tqdm(desc="Building", unit=" steps", mininterval=0.5) as bar:
        bar.total = sum(len(run.paged) for lesson in lessons for run in lesson.every_run)
        yield bar.update


def _warn(warning: str) -> None:
    shared.warn([warning])


class _KeepsArguments(click.Command):
    """An old project's own generator is given the arguments as they were typed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["arguments"] = list(args)
        return super().parse_args(ctx, args)


def _faint_colours(course: Course) -> Iterator[str]:
    for name in ("accent", "highlight", "accent_dark", "highlight_dark"):
        colour = getattr(course.site, name)
        on_dark = name.endswith("dark")
        paper = (palette.dark if on_dark else palette.light)(colour, colour)["paper"]
        found = palette.contrast(colour, paper)
        if found < LEAST_CONTRAST:
            yield (
                f"{course.project / 'content' / 'site.yml'}: {name} {colour} has a contrast of"
                f" {math.floor(found * 10) / 10} to 1 with the page's background. Text needs at"
                f" least {LEAST_CONTRAST} to 1. Choose a {'lighter' if on_dark else 'darker'}"
                " colour."
            )


def project_for(table: Path | None) -> Path:
    """A table takes its title and colours only from a project in this very folder."""
    return BUNDLED if table and not is_project(Path()) else find_project(Path())


def what_is_built(project: Path, table: Path | None) -> str:
    if table:
        return str(table)
    return "the bundled course" if is_beambook(project) else f"the project in {project.resolve()}"


def inputs_of(project: Path, table: Path | None) -> list[Path]:
    """The files and folders that a build reads."""
    folders = [project / name for name in FOLDERS]
    return [table, *folders] if table else folders


def open_course(
    project: Path, table: Path | None, widths: list[int] | None, options: dict[str, Any]
) -> Course:
    if table:
        lesson = shared.open_lesson(project, table, widths, options)
        course = course_for(project, lesson, options["language"])
    else:
        stray = given(options | {"widths": widths}, (*SEARCH, *SAMPLING, *TABLE, "widths"))
        shared.refuse_table_options(stray, "TABLE")
        course = load_course(project, options["language"])
    shared.warn([*course.warnings, *_faint_colours(course)])
    return course


def _check_names(files: Iterable[str]) -> None:
    problems = [
        f"Windows reserves the name {quoted(name)} for a device, so this site cannot be stored or"
        " unzipped on Windows. Rename the lesson, run or file."
        for name in unportable(files)
    ]
    if problems and os.name == "nt":
        raise Mistake(problems)
    shared.warn(problems)


course_options = shared.together(
    shared.widths_option(None, "The beam widths. Each width gets one run.  [default: 1,2,3,4]"),
    shared.search_options,
    shared.sampling_options,
    shared.table_options,
    shared.language_option,
)


@click.command(cls=_KeepsArguments)
@click.argument("table", type=PATH, required=False)
@click.option("--out", type=PATH, help="The folder to write the site into.  [default: site]")
@click.option("--zip", "archive", type=PATH, help="Also write the site as one zip file.")
@click.option("--base-url", callback=_base_url, help="The URL at which the site will be hosted.")
@click.option(
    "--decks", is_flag=True, help="Add each run's slides, and each lecture, as PowerPoint and PDF."
)
@course_options
def build(
    table: Path | None,
    out: Path | None,
    archive: Path | None,
    base_url: str | None,
    decks: bool,
    widths: list[int] | None,
    **options: Any,
) -> None:
    """Build a site for TABLE: a spreadsheet, a JSON file or an indented tree.

    With no TABLE, build the project that contains the current folder. Outside a project, build
    the bundled course.
    """
    project = project_for(table)
    out = out or (Path() if project == BUNDLED else project) / "site"
    leftovers = survey(project)
    if leftovers.notice:
        tell(leftovers.notice)
    if leftovers.needs_own_generator:
        context = click.get_current_context()
        context.exit(build_with_own_generator(project, context.meta["arguments"]))
    check_folder(out, inputs_of(project, table))
    if decks:
        need_extra()
    if archive:
        check_zip(archive, project)
    course = open_course(project, table, widths, options)
    with TemporaryDirectory(prefix="beambook-") as scratch:
        with _progress(course, decks) as progress:
            files = render_site(course, base_url, progress, _warn, decks, Path(scratch))
        _check_names(files)
        gone = write_site(out, files)
        if archive:
            write_whole(archive, zipped(files))
    if gone:
        tell(
            f"Note: this build replaced the site in {out}, and removed these lessons:"
            f" {', '.join(gone)}. To keep two sites, use a different --out for each."
        )
    pages = len([address for address in files if address.endswith(".html")])
    tell(f"Built {pages:,} pages from {what_is_built(project, table)}. Open {out / 'index.html'}")


@click.command()
@click.argument("folder", type=PATH)
@click.option(
    "--upgrade", is_flag=True, help="Upgrade the project in FOLDER to this version of beambook."
)
def new(folder: Path, upgrade: bool) -> None:
    """Write an editable copy of the course into FOLDER."""
    # Reading package metadata would slow every build.
    from ..publish.scaffold import new_project
    from ..publish.upgrade import upgrade_project

    if upgrade:
        for line in upgrade_project(folder):
            tell(line)
    else:
        new_project(folder)
        tell(f"Wrote {folder}. Go to that folder and run: beambook build")
