"""The command line. It reads options, calls the rest, and reports mistakes without a traceback."""

import gc
from typing import Any

import click

from ..mistake import Mistake
from ..search.settings import SettingError
from .class_commands import check, exam, lab
from .model_commands import measure, record
from .serve_command import serve
from .site_commands import build, new
from .slides_command import slides
from .table_commands import decode, ngram, puzzle, sample


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Mistake, SettingError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader of its output goes away
        except OSError as error:
            problem = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
            raise click.ClickException(
                f"{problem} Check the name, its rights and the free space."
            ) from error


@click.group(
    cls=Commands,
    commands=[
        build,
        serve,
        slides,
        decode,
        sample,
        ngram,
        new,
        puzzle,
        exam,
        lab,
        check,
        record,
        measure,
    ],
)
@click.version_option(package_name="beambook")
def main() -> None:
    """Build a site that explains beam search, with a page for every width and step."""
    # Nearly all that a command makes lives to its end, so frequent collections find nothing.
    gc.set_threshold(200_000)
