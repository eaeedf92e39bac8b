"""A site as jobs that need nothing from each other. They can be done at once, or when asked for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..course.course import Chapter, Course
from .chapters import write_chapter
from .data import write_data
from .extras import EXTRAS, write_extras
from .lectures.pages import write_lecture
from .output import Output
from .runs import RunPages


class Job(NamedTuple):
    write: Callable[[Output], None]
    addresses: tuple[str, ...]  # how the addresses of its files begin


def jobs(course: Course) -> list[Job]:
    """The chapters come first, so that `serve` soon finds an author's mistakes."""
    found = [
        Job(partial(write_chapter, chapter=chapter), (chapter.address,))
        for chapter in course.chapters
    ]
    for lecture in course.lectures:
        found.append(Job(partial(write_lecture, chapter=lecture), (lecture.prefix,)))
    for chapter, lesson in course.lesson_chapters:
        for run in lesson.every_run:
            write_run = partial(_write_run, chapter=chapter, lesson=lesson, run=run)
            found.append(Job(write_run, (f"{lesson.name}/{run.name}/",)))
        data = f"{lesson.name}/data.html", f"{lesson.name}/table.json"
        found.append(Job(partial(write_data, chapter=chapter, lesson=lesson), data))
    return [*found, Job(write_extras, EXTRAS)]


def _write_run(output: Output, chapter: Chapter, lesson: Lesson, run: Run) -> None:
    RunPages(output, chapter, lesson, run).write()
