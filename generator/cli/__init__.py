"""The command line. It reads options, calls the rest, and reports mistakes without a traceback."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from ..interrupts import stopping_at_once
from ..mistake import Mistake

# Each command's module, which is loaded only when that command runs, and its line in the help.
COMMANDS = {
    "build": ("site_commands", "Build the course, or a site for your own table."),
    "serve": ("serve_command", "Preview the site, and rebuild it after every change."),
    "new": ("site_commands", "Write an editable copy of the course."),
    "slides": ("slides_command", "Write a run or a lecture as PowerPoint, PDF or pictures."),
    "decode": ("run_commands", "Print one run of beam search."),
    "sample": ("run_commands", "Draw sequences at random."),
    "ngram": ("table_commands", "Make a table of counts from plain text."),
    "puzzle": ("table_commands", "Make a new table that is small enough to solve on paper."),
    "exam": ("exam_command", "Write an exam, with a variant for each student."),
    "lab": ("lab_commands", "Write a lab's starter file and handout."),
    "check": ("lab_commands", "Test students' decoders, and explain their mistakes."),
    "record": ("model_commands", "Record a real model's search as a table."),
    "measure": ("model_commands", "Measure what pruning saves on a corpus."),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with stopping_at_once():
            module = import_module(f".{COMMANDS[cmd_name][0]}", __name__)
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        with stopping_at_once():
            from ..search.settings import SettingError

        try:
            return super().invoke(ctx)
        except (Mistake, SettingError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader of its output goes away
        except OSError as error:
            problem = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
            raise click.ClickException(
                f"{problem} Check the file's name, its permissions and the free disk space."
            ) from error


@click.group(cls=Commands)
@click.version_option(package_name="beambook")
def main() -> None:
    """Build a site that explains beam search, with a page for every width and step."""
    # Nearly all that a command makes lives to its end, so frequent collections find nothing.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
