"""`slides`."""

import re
from pathlib import Path
from typing import Any

import click

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..course.course import Course, course_for, load_course
from ..course.project import find_project
from ..export import decks
from ..figures.palette import light
from ..methods.registry import SEARCH_SETTINGS
from ..mistake import Mistake, quoted
from ..publish.files import check_new, check_not_input, write_whole
from ..publish.swap import write_together
from ..slides.deck import deck, default_steps
from ..slides.slide import MOST_STEPS
from ..tables.fields import did_you_mean
from ..words.voice import Voice
from . import options as shared
from .options import PATH, SEARCH, TABLE, given, tell

WRITERS = {".pptx": decks.pptx, ".pdf": decks.pdf}


def _range(_context: click.Context, _option: click.Parameter, text: str | None) -> range | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?\s*", text)
    steps = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not steps or not steps[0] or len(steps) > MOST_STEPS:
        raise click.BadParameter(
            f"give a range of up to {MOST_STEPS} steps, such as 3-8. The first step is 1."
        )
    return steps


def _open(source: str, width: int | None, options: dict[str, Any]) -> tuple[Course, Lesson, Run]:
    project = find_project(Path())
    if Path(source).is_file() or Path(source).suffix:
        if width is None:
            raise click.UsageError("slides for a table need a beam width. Add --width.")
        lesson = shared.open_lesson(project, Path(source), [width], options)
        return course_for(project, lesson, options["language"]), lesson, lesson.runs[0]
    stray = given(options | {"width": width}, (*SEARCH, *TABLE, "width"))
    shared.refuse_table_options(stray, "table")
    course = load_course(project, options["language"])
    course.check()
    runs = {
        f"{lesson.name}/{run.name}": (lesson, run)
        for lesson in course.lessons
        for run in lesson.every_run
    }
    name = source.replace("\\", "/").strip("/")
    if name not in runs:
        hint = did_you_mean(name, list(runs)) or f" The runs are {', '.join(runs)}."
        raise Mistake(f"{quoted(source)} is neither a file nor a run of the course.{hint}")
    return course, *runs[name]


def _write_pictures(out: Path, pictures: dict[str, bytes], force: bool, tables: list[Path]) -> None:
    """An older deck in the folder is replaced whole, so that two decks are never mixed."""
    held = {path.name for path in out.iterdir() if path.is_file()} if out.exists() else set()
    older_deck = decks.pictures_among(held)
    older = sorted(older_deck - pictures.keys())
    if older and not force:
        raise Mistake(
            f"{out / older[0]} exists already. It is one of the {len(older_deck)} pictures of"
            " another deck. Choose another --out, or add --force to remove all those pictures."
        )
    for name in (*pictures, *older):
        check_not_input(out / name, tables)
        check_new(out / name, force, pictures.get(name))
    write_together(out, pictures, older)
    if older:
        tell(f"Removed {len(older)} pictures of an older deck from {out}.")


@click.command()
@click.argument("source")
@click.option(
    "--out", type=PATH, required=True, help="A .pptx file, a .pdf file, or a folder for pictures."
)
@click.option("--range", "steps_shown", callback=_range, help="Show only these steps, such as 3-8.")
@shared.setting_option("width", SEARCH_SETTINGS["width"])
@shared.search_options
@shared.table_options
@shared.language_option
@click.option("--force", is_flag=True, help="Replace the file, or all pictures of an older deck.")
def slides(
    source: str,
    out: Path,
    steps_shown: range | None,
    width: int | None,
    force: bool,
    **options: Any,
) -> None:
    """Write a run as slides: PowerPoint, PDF, or a folder of PNG and SVG.

    SOURCE is a run of the course, such as basics/k2, or a table with --width.
    """
    decks.need_extra()
    write = WRITERS.get(out.suffix.lower())
    if not write and not out.is_dir() and (out.exists() or out.suffix[1:].isalpha()):
        raise Mistake(
            f"{out} is not a .pptx file, a .pdf file or a folder. Use one of those for --out."
        )
    course, lesson, run = _open(source, width, options)
    if steps_shown and steps_shown[-1] > run.last:
        last = steps_shown[-1]
        raise Mistake(f"--range reaches step {last}, but this run has steps 1 to {run.last}.")
    name = next(
        chapter.short for chapter, its_lesson in course.lesson_chapters if its_lesson is lesson
    )
    voice = Voice.of(course.say, lesson.source)
    with course.say.in_use():
        made = deck(voice, lesson, run, name, steps_shown)
    palette = light(course.site.accent, course.site.highlight)
    tables = [Path(source), *(course.project / "data").glob("*")]
    if write:
        content = write(made, palette)
        check_not_input(out, tables)
        check_new(out, force, content)
        write_whole(out, content)
    else:
        _write_pictures(out, decks.pictures(made, palette), force, tables)
    tell(f"Wrote {len(made.slides)} slides to {out}.")
    steps = default_steps(run)
    if not steps_shown and len(steps) < run.last:
        tell(
            f"They show steps {steps[0]} to {steps[-1]} of {run.last}. To show other steps, use"
            " --range."
        )
