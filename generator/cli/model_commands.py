"""`record` and `measure`. They import torch only when they run."""

import json
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any, get_args

import click
from click.core import ParameterSource

from ..course.language import catalogue
from ..export.terminal import measurement_text
from ..interrupts import stopping_at_once
from ..methods.beam.settings import RULES, BeamSettings, Rule
from ..methods.beam.toolkits import spelled_out
from ..methods.registry import check_option, search_settings, with_files_read
from ..methods.sampling.settings import SamplingSettings
from ..methods.variety.settings import GroupSettings
from ..mistake import Mistake
from ..publish.files import check_new, check_not_input, write_whole
from ..search.settings import Choose, declared
from ..tables.json_table import table_json
from ..tables.limits import MAX_SAMPLES_WITH_PAGES, check_size
from ..tables.table import Table
from . import options as shared
from .options import BEAM, PATH, SAMPLING, SHARED, given, tell

if TYPE_CHECKING:
    from ..neural.network import Network

COUNT = click.IntRange(1)
# The options that say how the model is to be run.
USE = ("device", "chat", "source_language", "target_language", "raw")
MODULES_OF_EXTRAS = {
    "model": ("torch", "transformers", "sacrebleu"),
    "audio": ("soundfile", "soxr"),
}
# With any of these, a search is recorded beside the plain one of its width.
VARIED = ("groups", "diversity", "require", "pattern", "words", "choose", "judge")
DRAWS = tuple(name for name in SAMPLING if name != "count")
TUNING_ORDER: tuple[Rule, ...] = ("rp", "ap", "rpl", "mc")
RENORMALISED = (
    "the model's own rules give some tokens a probability above 1, which a table cannot hold. So"
    " each row is rescaled to sum to 1, as transformers' generate does with"
    " renormalize_logits=True."
)
model_options = shared.together(
    click.option(
        "--model", required=True, help="The name of a model on huggingface.co, or a model's folder."
    ),
    click.option(
        "--device", default="cpu", help="The PyTorch device to run on. Only cpu is tested."
    ),
    click.option(
        "--source-language", help="For a multilingual model: its code for the input language."
    ),
    click.option(
        "--target-language",
        help="For a multilingual model: its code for the output language, such as de or deu_Latn.",
    ),
    click.option(
        "--raw", is_flag=True, help="Do not apply the rules in the model's generation_config."
    ),
)


def _need_extra(extra: str = "model") -> None:
    if not all(find_spec(module) for module in MODULES_OF_EXTRAS[extra]):
        raise Mistake(
            f"This command needs optional packages (the {extra} extra). In a clone of beambook,"
            f' run: pip install ".[{extra}]"'
        )


def _model_files(model: str) -> list[Path]:
    """The files in a model's folder, but for recordings and measurements that were put there."""
    folder = Path(model)
    if not folder.is_dir():
        return []
    return [path for path in folder.iterdir() if path.is_file() and not _is_ours(path)]


def _is_ours(path: Path) -> bool:
    """Whether `record` or `measure` wrote the file."""
    with path.open("rb") as file:
        return path.suffix == ".partial" or b'"schema_version"' in file.read(100)


def _load_network(model: str, options: dict[str, Any], audio: Path | None = None) -> "Network":
    """Load the model, and tell the user which of its own rules apply."""
    with stopping_at_once():  # transformers imports most of itself only as it loads a model
        from ..neural.network import Network, Use

        use = Use(**given(options, USE), replaced=tuple(given(options, BEAM)))
        if audio:
            from ..neural.whisper import Whisper

        network = Whisper(model, use, audio) if audio else Network(model, use)
    shared.warn(network.warnings())
    if network.applied:
        rules = ", ".join(
            shorten(f"{name}={value}", 60, placeholder=" ...")
            for name, value in network.applied.items()
        )
        tell(f"Applying the model's own rules: {rules}. To turn them off, use --raw.")
    return network


def _tried(_context: click.Context, _option: click.Parameter, text: str) -> list[Rule]:
    """Read --rules, such as "rp,mc"."""
    names = {name.strip() for name in text.split(",")}
    if not names <= set(RULES):
        raise click.BadParameter(f"give one or more of {', '.join(RULES)}, separated by commas.")
    return [rule for rule in TUNING_ORDER if rule in names]


def _runs(
    widths: list[int], defaults: dict[str, Any], options: dict[str, Any]
) -> list[BeamSettings]:
    """The settings for each width: the command's defaults, and then the user's options."""
    chosen = defaults | spelled_out(given(options, BEAM))
    runs = [BeamSettings(width, **chosen) for width in widths]
    for run in runs:
        check_size(run)
    return runs


@click.command()
@model_options
@click.option("--text", help="The model's input. For T5, include the task prefix.")
@click.option("--audio", type=PATH, help="A sound file, as the input of Whisper or a CTC model.")
@click.option(
    "--chat", is_flag=True, help="Send the text as a message, using the model's chat template."
)
@click.option("--out", type=PATH, required=True, help="The table to write, as JSON.")
@shared.widths_option(
    "1,2,3,4",
    "The beam widths to record. If you set a pruning rule, each width is recorded with and without"
    " pruning.",
)
@shared.beam_options
@shared.search_options_named(VARIED)
@click.option(
    "--samples",
    type=click.IntRange(1, MAX_SAMPLES_WITH_PAGES),
    help="Also draw this many samples from the model's whole rows.",
)
@shared.together(*(shared.setting_option(name, declared(SamplingSettings)[name]) for name in DRAWS))
@shared.force_option
def record(
    model: str,
    text: str | None,
    audio: Path | None,
    out: Path,
    widths: list[int],
    force: bool,
    **options: Any,
) -> None:
    """Record a model's search as a table. By default, the search takes at most 30 steps.

    For a CTC model, the table holds every frame of the sound, and serves any width.
    """
    if (text is None) == (audio is None):
        raise click.UsageError("give the model one input: either --text or --audio.")
    _need_extra()
    runs = _runs(widths, {"steps": 30}, options)
    varied = with_files_read(given(options, VARIED))
    runs += _varied(runs, varied)
    sampling = _sampling(runs[0].steps, options | varied)
    check_not_input(out, [*_model_files(model), *filter(None, [audio])])
    check_new(out, force)
    if audio and _is_ctc(model, audio):
        table = _record_frames(model, audio, out, options)
    else:
        network = _load_network(model, options, audio)
        table = _record_searches(network, audio.name if audio else str(text), runs, sampling, out)
    write_whole(out, table_json(table).encode())
    tell(
        f"Wrote {len(table.rows):,} rows to {out}. To build its pages, run:"
        f" {shared.build_hint(out)}"
    )


def _varied(runs: list[BeamSettings], options: dict[str, Any]) -> list[BeamSettings]:
    """The same runs with these options. Groups get only the widths that they can share."""
    if not options:
        return []
    if options.keys() & {"groups", "diversity"}:
        groups = options.get("groups", GroupSettings.groups)
        check_option("groups", groups)
        runs = [run for run in runs if run.width % groups == 0] or runs
    varied = [search_settings(options, defaults=asdict(run)) for run in runs]
    return [run for run in varied if isinstance(run, BeamSettings)]


def _sampling(steps: int, options: dict[str, Any]) -> SamplingSettings | None:
    chosen = given(options, DRAWS)
    if options["samples"]:
        chosen |= given(options, SHARED) | {"steps": steps}
        return SamplingSettings(count=options["samples"], **chosen)
    for name in chosen:
        raise click.UsageError(f"--{name.replace('_', '-')} is for samples. Add --samples.")
    return None


def _is_ctc(model: str, audio: Path) -> bool:
    """A sound that cannot be read is refused here, and so is a model that cannot listen."""
    _need_extra("audio")
    with stopping_at_once():
        from ..neural.sound import seconds_of

        seconds_of(audio)
        from ..neural.network import kind_of

        kind = kind_of(model)
    if kind not in ("ctc", "whisper"):
        raise Mistake(f"{model} is neither Whisper nor a CTC model. Give it --text, not --audio.")
    return kind == "ctc"


def _record_frames(model: str, audio: Path, out: Path, options: dict[str, Any]) -> Table:
    context = click.get_current_context()
    for name in ("widths", "samples", *BEAM, *VARIED, *USE):
        if name != "device" and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise Mistake(
                f"--{name.replace('_', '-')} has no meaning for recording a CTC model, since no"
                " search is made. Leave it out. You choose the widths when you build the pages."
            )
    with stopping_at_once():
        from ..neural.ctc import record_frames

        return record_frames(model, audio, options["device"], out.name)


def _record_searches(
    network: "Network",
    text: str,
    runs: list[BeamSettings],
    sampling: SamplingSettings | None,
    out: Path,
) -> Table:
    with stopping_at_once():
        from ..neural import record as recorder

    named = recorder.named_runs(runs)
    table = recorder.record(network, text, named, out.name, sampling)
    if recorder.exceeds_certainty(table):
        shared.warn([RENORMALISED])
        network.renormalise()
        table = recorder.record(network, text, named, out.name, sampling)
    shared.warn(recorder.greedy_warnings(network, text, table, named))
    return table


@click.command(context_settings={"show_default": True})
@model_options
@click.option(
    "--source", type=PATH, required=True, help="A file of sentences to translate, one per line."
)
@click.option(
    "--reference",
    type=PATH,
    required=True,
    help="A file of their reference translations, in the same order.",
)
@click.option("--out", type=PATH, default="measurement.json", help="The JSON file to write.")
@click.option(
    "--prefix",
    default="",
    help='Text to put before each sentence, such as "translate English to German: ".',
)
@click.option(
    "--language",
    default="",
    help="The code of the output language, such as zh. It selects the tokenizer for BLEU.",
)
@click.option(
    "--tune",
    type=click.IntRange(0),
    default=100,
    help="How many sentences to use for choosing the thresholds.",
)
@click.option(
    "--sentences", type=COUNT, default=300, help="How many other sentences to measure on."
)
@click.option(
    "--batch", type=COUNT, default=32, help="How many sentences to translate in one batch."
)
@click.option("--seed", type=int, default=0, help="The random seed for choosing the sentences.")
@click.option("--generate/--no-generate", default=True, help="Compare with transformers.")
@click.option("--ctranslate2", is_flag=True, help="Compare with CTranslate2, in float32 and int8.")
@click.option(
    "--int8", is_flag=True, help="Also run the chosen pruning setting with 8-bit weights."
)
@click.option(
    "--rules", "tried", default="rp,ap,rpl,mc", callback=_tried, help="The pruning rules to try."
)
@click.option(
    "--choose",
    type=click.Choice(get_args(Choose)),
    help="Also measure choosing among each search's results, by their words and by chrF.",
)
@shared.widths_option("1,5,14", "The beam widths to measure.")
@shared.beam_options
@shared.force_option
def measure(model: str, out: Path, widths: list[int], force: bool, **options: Any) -> None:
    """Measure how pruning changes speed and translation quality on a corpus.

    By default, the search takes at most 128 steps, with alpha 1. If you set a pruning threshold
    yourself, no thresholds are tuned. After an interruption, run the same command to continue.
    """
    _need_extra()
    runs = _runs(widths, {"steps": 128, "alpha": 1.0}, options)
    journal = out.with_name(f"{out.name}.partial")
    for written in (out, journal):
        check_not_input(written, [options["source"], options["reference"], *_model_files(model)])
    check_new(out, force)
    with stopping_at_once():
        from ..measuring.measure import Measurement
        from ..measuring.plan import Plan

    rest = {name: value for name, value in options.items() if name not in BEAM + USE}
    unpruned = [run.unpruned for run in runs]
    plan = Plan(journal=journal, force=force, runs=unpruned, rules=runs[0].rules, **rest)
    measurement = Measurement(_load_network(model, options), plan)
    done = len(measurement.journal.done)
    if done:
        tell(f"Continuing from {journal}, which holds {done:,} translated batches.")
    measured = measurement.make()
    write_whole(out, (json.dumps(measured, indent=1) + "\n").encode())
    journal.unlink()
    click.echo(measurement_text(catalogue(), measured["arms"]), nl=False)
    tell(f"Wrote {out}.")
