"""The whole site, in memory and with its links checked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..archive import Content
from ..course.course import Course
from ..mistake import Mistake, in_order
from . import parallel
from .files import File
from .jobs import Job, jobs
from .links import broken_links
from .output import Output, Progress
from .site_map import write_site_maps

BOOK = ("book.html", "book.epub")
# Steps. With fewer, more processes cost more than they save, and with more, too much memory.
IN_PARALLEL = range(60, 1500)
MOST_ROWS_IN_PARALLEL = 1500  # of one table
MOST_NODES_IN_PARALLEL = 100_000


class _Done(NamedTuple):
    """What one job made. It has to come back from another process."""

    files: dict[str, File]
    warnings: list[str]
    problems: list[str]
    steps: int
    unwritten: tuple[str, ...] = ()  # how the addresses begin that a mistake kept it from


def render_site(
    course: Course,
    base_url: str | None = None,
    progress: Progress = lambda _: None,
    warn: Callable[[str], None] = lambda _: None,
    decks: bool = False,
    scratch: Path | None = None,
) -> dict[str, Content]:
    """With `decks`, runs get files of slides."""
    with course.say.in_use():
        output = Output(course, base_url, decks, scratch)
        _do_every_job(output, progress)
        for warning in output.warnings:
            warn(warning)
        finish(output)
    return {address: file.content for address, file in output.files.items()}


def write_book(output: Output) -> None:
    # Imported here, since it loads an HTML parser, and the site of one table has no book.
    from .book import editions

    editions.write_book(output)


def finish(output: Output, with_book: bool = True) -> None:
    """What can only be done when every job is. Without the book, its files are left empty."""
    course = output.course
    if course.has_book and with_book and not (course.problems or output.problems):
        write_book(output)
    elif course.has_book:
        output.file("book.epub", b"", "file-book-epub")
        output.file("book.html", b"", "file-book-page")
        output.unwritten += BOOK
    write_site_maps(output)
    output.file(".nojekyll", "", "file-own")
    problems = [*course.problems, *output.problems, *broken_links(output.files, output.unwritten)]
    if problems:
        raise Mistake(in_order(dict.fromkeys(problems)))


def _gains_from_more_cores(course: Course) -> bool:
    runs = [run for lesson in course.lessons for run in lesson.every_run]
    if any(len(lesson.source.rows) >= MOST_ROWS_IN_PARALLEL for lesson in course.lessons):
        return False
    if sum(run.nodes for run in runs) >= MOST_NODES_IN_PARALLEL:
        return False
    return sum(len(run.paged) for run in runs) in IN_PARALLEL


def _do(job: Job, output: Output, progress: Progress | None) -> _Done:
    """With no `progress` to tell of each step, the steps are counted for the caller to tell."""
    counted: list[int] = []
    output.files = {}
    output.warnings = []
    output.problems = []
    output.progress = progress or counted.append
    try:
        job.write(output)
    except Mistake as mistake:
        return _Done({}, [], mistake.problems, 0, job.addresses)
    return _Done(output.files, output.warnings, output.problems, sum(counted))


def _do_every_job(output: Output, progress: Progress) -> None:
    at_once = _gains_from_more_cores(output.course)
    every_job = jobs(output.course)
    tasks = [partial(_do, job, output, None if at_once else progress) for job in every_job]
    files: dict[str, File] = {}
    warnings: list[str] = []
    problems: list[str] = []
    for done in parallel.results(tasks, at_once):
        files |= done.files
        warnings += done.warnings
        problems += done.problems
        progress(done.steps)
        output.unwritten += done.unwritten
    output.files = files
    output.warnings = warnings
    output.problems = problems
