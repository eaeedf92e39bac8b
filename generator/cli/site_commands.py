"""`build` and `new`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from ..archive import zipped
from ..course.course import Course, course_for, load_course
from ..course.project import FOLDERS, find_project
from ..export.decks import need_extra
from ..pages.site import Progress, render_site
from ..publish.files import check_zip, write_whole
from ..publish.folder import check_folder, write_site
from ..publish.old_project import build_with_own_generator, survey
from . import options as shared
from .options import PATH, SAMPLING, SEARCH, TABLE, given, tell

LONG_BUILD = 15_000  # candidates


def _base_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url and not (url.startswith(("http://", "https://")) and urlsplit(url).netloc):
        raise click.BadParameter(
            "give the site's full address, such as https://example.org/course/."
        )
    return url


@contextmanager
def _progress(course: Course, slow: bool) -> Iterator[Progress]:
    lessons = course.lessons
    if not slow and sum(run.nodes for lesson in lessons for run in lesson.runs) < LONG_BUILD:
        yield lambda _: None
        return
    from tqdm import tqdm  # slow to import, and a short build has no use for it

    with tqdm(desc="Building", unit=" steps", mininterval=0.5) as bar:
        bar.total = sum(run.last + 1 for lesson in lessons for run in lesson.runs)
        yield bar.update


def _warn(warning: str) -> None:
    shared.warn([warning])


class _KeepsArguments(click.Command):
    """An old project's own generator is given the arguments as they were typed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["arguments"] = list(args)
        return super().parse_args(ctx, args)


@click.command(cls=_KeepsArguments)
@click.argument("table", type=PATH, required=False)
@click.option("--out", type=PATH, default="site", show_default=True, help="The site's folder.")
@click.option("--zip", "archive", type=PATH, help="Also write the site as one archive.")
@click.option("--base-url", callback=_base_url, help="Where the site will be hosted.")
@click.option("--decks", is_flag=True, help="Add each run's slides as PowerPoint and PDF.")
@shared.widths_option(None, "One run for each of these widths.  [default: 1,2,3,4]")
@shared.search_options
@shared.sampling_options
@shared.table_options
def build(
    table: Path | None,
    out: Path,
    archive: Path | None,
    base_url: str | None,
    decks: bool,
    widths: list[int] | None,
    **options: Any,
) -> None:
    """Build a site for TABLE, a JSON, CSV or TSV file.

    With no TABLE, build the project in this folder, or else the bundled lessons.
    """
    project = find_project(Path())
    leftovers = survey(project)
    if leftovers.notice:
        tell(leftovers.notice)
    if leftovers.needs_own_generator:
        context = click.get_current_context()
        context.exit(build_with_own_generator(project, context.meta["arguments"]))
    check_folder(out, [*filter(None, [table]), *(project / name for name in FOLDERS)])
    if decks:
        need_extra()
    if archive:
        check_zip(archive)
    if table:
        course = course_for(project, shared.open_lesson(project, table, widths, options))
    elif stray := [*given(options, SEARCH + SAMPLING + TABLE), *["widths"] * bool(widths)]:
        flag = stray[0].replace("_", "-")
        raise click.UsageError(f"--{flag} needs a TABLE. A lesson sets it in its own file.")
    else:
        course = load_course(project)
    shared.warn(course.warnings)
    with _progress(course, decks) as progress:
        files = render_site(course, base_url, progress, _warn if decks else None)
    write_site(out, files)
    if archive:
        write_whole(archive, zipped(files))
    pages = sum(address.endswith(".html") for address in files)
    tell(f"Built {pages:,} pages. Open {out / 'index.html'}")


@click.command()
@click.argument("folder", type=PATH)
@click.option("--upgrade", is_flag=True, help="Move the project in FOLDER to this beambook.")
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
        tell(f"Wrote {folder}. Go into it and run: beambook build")
