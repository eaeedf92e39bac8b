"""`slides`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..course.course import Chapter, Course, course_for, load_course
from ..course.project import find_project
from ..export import decks
from ..figures.palette import Palette, light
from ..methods.registry import SEARCH_SETTINGS
from ..mistake import Mistake, in_order, quoted
from ..pages.lectures.lecture import Lecture
from ..pages.output import Output
from ..publish.files import check_new, check_not_input, write_whole
from ..publish.swap import write_together
from ..slides.deck import deck, default_steps
from ..slides.slide import MOST_STEPS, Deck
from ..tables.fields import did_you_mean
from ..words.voice import Voice
from . import options as shared
from .options import PATH, SEARCH, TABLE, given, tell

if TYPE_CHECKING:
    from ..export.powerpoint.template import Template

WRITERS: dict[str, Callable[[Deck, Palette], bytes]] = {".pptx": decks.pptx, ".pdf": decks.pdf}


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


class _Made(NamedTuple):
    course: Course
    deck: Deck
    remark: str = ""  # for the user


def _of_a_run(course: Course, lesson: Lesson, run: Run, steps_shown: range | None) -> _Made:
    if steps_shown and steps_shown[-1] > run.last:
        last = steps_shown[-1]
        raise Mistake(f"--range reaches step {last}, but this run has steps 1 to {run.last}.")
    name = next(
        chapter.short for chapter, its_lesson in course.lesson_chapters if its_lesson is lesson
    )
    with course.say.in_use():
        made = _Made(
            course, deck(Voice.of(course.say, lesson.source), lesson, run, name, steps_shown)
        )
    steps = default_steps(run)
    if steps_shown or len(steps) == run.last:
        return made
    shown = f"They show steps {steps[0]} to {steps[-1]} of {run.last}."
    return made._replace(remark=f"{shown} To show other steps, use --range.")


def _of_a_lecture(course: Course, chapter: Chapter, steps_shown: range | None) -> _Made:
    if steps_shown:
        raise click.UsageError("--range is for a run. A lecture names its steps in its own file.")
    with course.say.in_use():
        lecture = Lecture(Output(course, None), chapter)
    shared.warn(lecture.warnings)
    if lecture.problems:
        raise Mistake(in_order(lecture.problems))
    return _Made(course, lecture.deck)


def _is_a_table(source: str) -> bool:
    path = Path(source)
    return path.suffix != ".md" and (path.is_file() or bool(path.suffix))


def _make(source: str, width: int | None, steps: range | None, options: dict[str, Any]) -> _Made:
    project = find_project(Path())
    if _is_a_table(source):
        if width is None:
            raise click.UsageError("slides for a table need a beam width. Add --width.")
        lesson = shared.open_lesson(project, Path(source), [width], options)
        course = course_for(project, lesson, options["language"])
        return _of_a_run(course, lesson, lesson.runs[0], steps)
    stray = given(options | {"width": width}, (*SEARCH, *TABLE, "width"))
    shared.refuse_table_options(stray, "table")
    course = load_course(project, options["language"])
    course.check()
    name = source.replace("\\", "/").strip("/")
    runs = {
        f"{lesson.name}/{run.name}": (lesson, run)
        for lesson in course.lessons
        for run in lesson.every_run
    }
    if name in runs:
        return _of_a_run(course, *runs[name], steps)
    for lecture in course.lectures:
        if name == lecture.name or lecture.document.path.resolve() == Path(source).resolve():
            return _of_a_lecture(course, lecture, steps)
    known = [*(lecture.name for lecture in course.lectures), *runs]
    hint = did_you_mean(name, known) or f" The course has {', '.join(known)}."
    raise Mistake(f"{quoted(source)} is not a table, a run of the course or a lecture.{hint}")


def _read_template(path: Path | None, out: Path) -> "Template | None":
    if path is None:
        return None
    if out.suffix.lower() != ".pptx":
        raise click.UsageError(
            "--template is for PowerPoint. Give --out a name that ends in .pptx."
        )
    from ..export.powerpoint.template import read_template  # it needs the slides extra

    return read_template(path)


def _tell_of_shrinking(template: "Template", made: Deck) -> None:
    scale = template.shrinking
    size = made.foot.size
    if round(scale, 2) < 1:
        tell(
            f"The template has less room for content, so the slides are drawn at {scale:.0%} of"
            f" their size. Type of {size:.0f} px has become {size * scale:.0f} px."
            " To get larger type, enlarge the content box of the template's layout."
        )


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
@click.option(
    "--template",
    "template_file",
    type=PATH,
    help="A .pptx or .potx file whose master, fonts and colours the slides get.",
)
@shared.setting_option("width", SEARCH_SETTINGS["width"])
@shared.search_options
@shared.table_options
@shared.language_option
@click.option("--force", is_flag=True, help="Replace the file, or all pictures of an older deck.")
def slides(
    source: str,
    out: Path,
    steps_shown: range | None,
    template_file: Path | None,
    width: int | None,
    force: bool,
    **options: Any,
) -> None:
    """Write a run or a lecture as slides: PowerPoint, PDF, or a folder of PNG and SVG.

    SOURCE is a run of the course, such as basics/k2, a lecture, such as lectures/beam-search,
    or a table with --width.
    """
    decks.need_extra()
    write = WRITERS.get(out.suffix.lower())
    if not write and not out.is_dir() and (out.exists() or out.suffix[1:].isalpha()):
        raise Mistake(
            f"{out} is not a .pptx file, a .pdf file or a folder. Use one of those for --out."
        )
    template = _read_template(template_file, out)
    course, made, remark = _make(source, width, steps_shown, options)
    palette = light(course.site.accent, course.site.highlight)
    inputs = [Path(source), *(course.project / "data").glob("*"), *filter(None, [template_file])]
    if write:
        content = decks.pptx(made, palette, template) if template else write(made, palette)
        check_not_input(out, inputs)
        check_new(out, force, content)
        write_whole(out, content)
    else:
        _write_pictures(out, decks.pictures(made, palette), force, inputs)
    tell(f"Wrote {len(made.slides)} slides to {out}.")
    if remark:
        tell(remark)
    if template:
        _tell_of_shrinking(template, made)
