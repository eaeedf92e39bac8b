"""The commands `lab`, which hands out the lab, and `check`, which marks it."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..course.language import catalogue
from ..course.project import BUNDLED
from ..export.spreadsheet import csv_file
from ..lab.diagnosis import Passed
from ..lab.feedback import Feedback
from ..lab.gradebook import gradebook, gradescope_results, why_unmarked
from ..lab.marking import Mark, mark_all
from ..lab.submissions import NOBODY, Submissions, gather
from ..lab.tasks import FIRST_TASK, TASKS
from ..mistake import Mistake
from ..pages.handout import handout
from ..publish.files import write_new, write_whole
from .options import PATH, tell, warn

task_option = click.option(
    "--task",
    type=click.Choice(TASKS),
    default=FIRST_TASK,
    show_default=True,
    help="The course has a solution to beam-search, and none to the others.",
)


@click.command()
@click.argument("folder", type=PATH)
@task_option
def lab(folder: Path, task: str) -> None:
    """Write a starter file and its handout into FOLDER."""
    originals = BUNDLED / "templates" / "lab" / task
    starter = f"{TASKS[task].function}.py"
    page = handout(catalogue(), originals / "handout.md")
    write_new(folder, {starter: (originals / starter).read_bytes(), "handout.html": page.encode()})
    option = "" if task == FIRST_TASK else f" --task {task}"
    tell(
        f"Wrote {folder}. Give both files to your students. To mark what they hand in, run:"
        f" beambook check{option} --csv marks.csv FOLDER"
    )


@click.command()
@click.argument("files", type=PATH, nargs=-1, required=True)
@task_option
@click.option("--csv", "table", type=PATH, help="Write a gradebook, with a line for each student.")
@click.option("--force", is_flag=True, help="Replace the gradebook, if the file exists.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each program.")
@click.option(
    "--gradescope",
    is_flag=True,
    help="Print Gradescope's results.json. All the files are then one student's.",
)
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
def check(
    files: tuple[Path, ...],
    task: str,
    table: Path | None,
    force: bool,
    as_json: bool,
    gradescope: bool,
    seconds: float,
    site: str,
) -> None:
    """Mark the lab's scripts and notebooks in the given files, folders and zips.

    This runs the files with your own permissions. It is not a sandbox.
    """
    if gradescope and (table or as_json):
        raise Mistake("--gradescope is for one student. Leave out --csv and --json.")
    if table:
        _check_gradebook(table, force)
    feedback = Feedback(catalogue(), TASKS[task], site.rstrip("/") + "/" if site else "")
    with TemporaryDirectory(prefix="beambook-", ignore_cleanup_errors=True) as scratch:
        submissions = gather(files, feedback.task.function, Path(scratch))
        if gradescope:
            _print_for_gradescope(feedback, submissions, seconds)
            return
        if table:
            _check_task(submissions)
        marks = []
        for mark in mark_all(feedback.task, submissions, seconds):
            _print(feedback, mark, as_json)
            marks.append(mark)

    verdicts = [tried.verdict for mark in marks for tried in mark.tried]
    unmarked = [file for mark in marks for file in mark.unmarked]
    for file in unmarked:
        tell(why_unmarked(feedback, file))
    if not verdicts:
        raise Mistake(f"{files[0]}: there is no Python file here that can be marked.")
    passed = sum(isinstance(verdict, Passed) for verdict in verdicts)
    if len(verdicts) > 1:
        tell(f"{passed} of {len(verdicts)} files pass.")
    if table:
        _write_gradebook(table, feedback, marks)
    elif passed < len(verdicts) or any(file.may_hide_a_solution for file in unmarked):
        click.get_current_context().exit(1)


def _check_gradebook(table: Path, force: bool) -> None:
    """Refuse at once what would fail after the marking, or would lose a file."""
    if table.is_dir() or table.suffix.lower() != ".csv":
        raise Mistake(f"--csv {table}: give the name of the gradebook, such as marks.csv.")
    if table.exists() and not force:
        raise Mistake(f"{table} exists already. Choose another name, or add --force to replace it.")


def _check_task(submissions: Submissions) -> None:
    """With the wrong task, a whole class would get no points."""
    files = [file for own in submissions.values() for file in own]
    if any(file.has_function for file in files):
        return
    for task in TASKS.values():
        if any(file.program.has(task.function) for file in files if file.program):
            raise Mistake(f"These files have the function {task.function}. Add --task {task.name}.")


def _print(feedback: Feedback, mark: Mark, as_json: bool) -> None:
    for tried in mark.tried:
        if as_json:
            text = json.dumps(feedback.as_json(mark.student, tried)) + "\n"
        else:
            text = feedback.as_text(tried)
        click.echo(text.encode(), nl=False)


def _print_for_gradescope(feedback: Feedback, submissions: Submissions, seconds: float) -> None:
    files = [file for own in submissions.values() for file in own]
    (mark,) = mark_all(feedback.task, {NOBODY: files}, seconds)
    click.echo(json.dumps(gradescope_results(feedback, mark), indent=1))


def _write_gradebook(table: Path, feedback: Feedback, marks: Sequence[Mark]) -> None:
    write_whole(table, csv_file(gradebook(feedback, marks)))
    students = [mark for mark in marks if mark.student != NOBODY]
    # Where a platform has told several students apart, it can be trusted.
    warn(
        f"{mark.student.name} has {len(mark.tried)} programs, and the best one counts. If they are"
        " by different students, give each student a file or folder of their own."
        for mark in students
        if len(mark.tried) > 1 and not (mark.student.id and len(students) > 1)
    )
    groups = {mark.student.name.rpartition("/")[0] for mark in students} - {""}
    if groups:
        warn([f"each of these folders is taken for several students: {', '.join(sorted(groups))}."])
    without_points = [mark.student.name for mark in students if mark.points is None]
    if without_points:
        warn([f"these have no points yet, and their notes say why: {', '.join(without_points)}."])
    tell(f"Wrote {table}, with {len(students):,} students.")
