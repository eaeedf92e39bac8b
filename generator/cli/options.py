"""Options that several commands share."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from ..analysis.lesson import Lesson
from ..course.language import catalogue
from ..course.lessons import lesson_on
from ..course.misgivings import misgivings
from ..course.slugs import slug
from ..methods.beam.settings import BeamSettings
from ..methods.registry import SEARCH_OPTIONS, check_option
from ..methods.sampling.settings import SamplingSettings
from ..mistake import printable
from ..search.settings import DEFAULT_STEPS, Setting, declared
from ..source import Leaves, Match
from ..tables.draft import Contexts, DecimalMark, Options, Stated, Totals
from ..tables.limits import MAX_SAMPLES_WITH_PAGES, check_size
from ..tables.load import read_table
from ..tables.runs import default_runs, recorded_samples, sampling_for

C = TypeVar("C", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
SEARCH = tuple(SEARCH_OPTIONS)
# The settings of a sampled run that a search has too, and those that only it has.
SHARED = tuple(name for name in declared(SamplingSettings) if name in SEARCH)
SAMPLING = tuple(name for name in declared(SamplingSettings) if name not in SEARCH)
# Those of the plain search, which is the one that `measure` runs on a real model.
BEAM = (
    *("steps", "finish", "alpha", "rp", "ap", "rpl", "mc", "stop"),
    *("min_length", "no_repeat_ngram", "blocked", "like"),
)
TABLE = tuple(Options.model_fields)


def together(*options: Callable[[Any], Any]) -> Callable[[C], C]:
    def decorate(command: C) -> C:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _tokens(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> object:
    return [token for text in given for token in text.split()] if given else None


def _widths(_context: click.Context, _option: click.Parameter, text: str | None) -> object:
    try:
        return None if text is None else sorted({int(part) for part in text.split(",")})
    except ValueError:
        raise click.BadParameter("give whole numbers separated by commas, such as 1,2,4.") from None


def _only_one(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> object:
    if len(set(given)) > 1:
        raise click.BadParameter("it was given more than once. Give only one.")
    return given[0] if given else None


def widths_option(default: str | None, help_text: str) -> Callable[[C], C]:
    return click.option(
        "--widths", default=default, show_default=True, callback=_widths, help=help_text
    )


def setting_option(name: str, setting: Setting, required: bool = False) -> Callable[[C], C]:
    words = get_args(setting.range.kind)
    kind = click.Choice(words) if words else setting.range.kind
    flag = "--" + name.replace("_", "-")
    is_text = kind is str
    metavar = "FILE" if setting.read else None
    return click.option(
        flag,
        type=kind,
        required=required,
        metavar=metavar,
        multiple=setting.repeats or is_text,
        callback=_only_one if is_text and not setting.repeats else None,
        help=setting.help,
    )


def search_options_named(names: Iterable[str]) -> Callable[[C], C]:
    return _options_for({name: SEARCH_OPTIONS[name] for name in names})


def _options_for(settings: Mapping[str, Setting]) -> Callable[[C], C]:
    return together(*(setting_option(name, setting) for name, setting in settings.items()))


search_options = _options_for(SEARCH_OPTIONS)
beam_options = search_options_named(BEAM)
sampling_options = _options_for({name: declared(SamplingSettings)[name] for name in SAMPLING})
table_options = together(
    click.option(
        "--match",
        type=click.Choice(get_args(Match)),
        help="How a sequence finds its row: by its last tokens (suffix), by all its tokens"
        " (prefix), or by the step number (position).",
    ),
    click.option(
        "--values",
        type=click.Choice(get_args(Stated)),
        help="The kind of numbers in the table.",
    ),
    click.option(
        "--running-totals/--no-running-totals",
        default=None,
        help="Whether each number is the total of a whole sequence so far, and not the number of"
        " its last token.",
    ),
    click.option(
        "--decimal",
        type=click.Choice(get_args(DecimalMark)),
        help="The decimal mark. It settles whether 1,200 is 1.2 or 1200.",
    ),
    click.option(
        "--totals",
        type=click.Choice(get_args(Totals)),
        help="What to do with numbers that look like totals. drop: leave them out. divide: divide"
        " each row by its total. keep: they belong to a token.",
    ),
    click.option(
        "--contexts",
        type=click.Choice(get_args(Contexts)),
        help="Whether a matrix has its contexts down the side or across the top.",
    ),
    click.option(
        "--end",
        multiple=True,
        callback=_tokens,
        help='The tokens that finish a sequence. Use "" for none.',
    ),
    click.option(
        "--prompt",
        multiple=True,
        callback=_tokens,
        help="Tokens that come before the sequence. They do not count in its score or length.",
    ),
    click.option(
        "--leaves",
        type=click.Choice(get_args(Leaves)),
        help="What happens to a sequence that has no row. drop: it is a dead end. finish: it is"
        " complete.",
    ),
    click.option(
        "--columns",
        metavar="CONTEXT,TOKEN,NUMBER",
        help="The columns to read. Give their headers, or their numbers counted from 1.",
    ),
    click.option(
        "--tokens",
        help="The tokens of a matrix that has no header: a .txt file with one on each line, a .json"
        " file, or a list with commas between them.",
    ),
    click.option("--sheet", help="The sheet to read, if the file is a workbook."),
    click.option("--encoding", help="The file's text encoding.  [default: utf-8]"),
)
language_option = click.option(
    "--language",
    help="The language of the generated text: en, de, zh, or one that the project adds.",
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def given(options: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: options[name] for name in names if options.get(name) not in (None, ())}


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def build_hint(table: Path) -> str:
    """The command for a table's pages, in a folder of their own so that no site is replaced."""
    out = table.with_name(f"{table.stem}-site")
    return f"beambook build {_for_a_shell(table)} --out {_for_a_shell(out)}"


def _for_a_shell(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def refuse_table_options(names: Iterable[str], table: str) -> None:
    """For options that were given with no table. `table` is how the command's help spells it."""
    for name in names:
        flag = name.replace("_", "-")
        raise click.UsageError(
            f"--{flag} needs a {table}. For a lesson, set this option in the lesson's file."
        )


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


def open_lesson(
    project: Path, path: Path, widths: list[int] | None, options: dict[str, Any]
) -> Lesson:
    """The runs that the options ask for on the table at `path`. Says how that was read."""
    settings = given(options, SEARCH)
    for name, value in settings.items():  # before a long read
        check_option(name, value)
    # A table with a blank has its own number of steps.
    steps = DEFAULT_STEPS if "blank" in settings else settings.get("steps", DEFAULT_STEPS)
    for width in widths or [1]:
        check_size(BeamSettings(width, steps))
    reading = read_table(path, **given(options, TABLE))
    runs = default_runs(reading.table, widths, settings)
    if sampling := given(options, SAMPLING):
        sampling |= given(options, SHARED)
        if "require" in settings:
            warn(["--require is only for the searches. The samples are drawn without it."])
        runs["sampled"] = sampling_for(reading.table, sampling, MAX_SAMPLES_WITH_PAGES)
    elif not widths:
        runs |= recorded_samples(reading.table)
    say = catalogue(project, options.get("language"))
    lesson = lesson_on(say, slug(path.stem), reading.table, runs)
    tell(reading.summary())
    steps_given = "steps" in settings or bool(reading.table.steps)
    warn([*reading.warnings(), *misgivings(lesson, path, steps_given, "--steps")])
    return lesson
