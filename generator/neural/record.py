"""Recording a model's search as a table that replays without the model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..methods.sampling.sampler import sample
from ..methods.sampling.settings import SamplingSettings
from ..mistake import Mistake, quoted
from ..search.candidate import Candidate
from ..search.model import Choice, Conventions, Tokens
from ..search.trace import Trace
from ..tables.recording import Recording, entries_needed
from ..tables.table import Row, Table
from .batch import search_batch
from .network import Network
from .samples import draw_samples
from .whole_rows import as_written, search_whole_rows

# Even greedy search should show what it passes over.
FEWEST_ENTRIES = 4
# A run that has one of these settings is named after the first that it has.
KINDS = {
    "groups": "groups",
    "judge": "judged",
    "require": "steered",
    "pattern": "steered",
    "words": "steered",
    "choose": "chosen",
}


def record(
    network: Network,
    text: str,
    runs: Mapping[str, BeamSettings],
    name: str,
    sampling: SamplingSettings | None = None,
) -> Table:
    """Make each of the runs on the model, and return a table of all the rows that they read."""
    steps = max(run.steps for run in runs.values())
    misfit = network.misfit(text, steps)
    if misfit:
        raise Mistake(f"--text: {misfit}")
    model = network.conventions(text)
    steered = [run for run in runs.values() if _reads_whole_rows(run, model)]
    usual = [run for run in runs.values() if run not in steered]
    widest = max(run.width for run in runs.values())
    rows, entries, traces = _top_rows(network, text, usual, widest)
    for run in steered:
        needed = entries_needed(replace(run, width=widest), len(model.end))
        needed += len(run.constraints(model).awaited)
        traces.append(search_whole_rows(network, text, run, rows, entries, needed, widest == 1))
    texts = {
        "".join(result.tokens): network.text(result.tokens)
        for trace in traces
        for result in trace.results
    }
    phrases = [phrase for run in steered for phrase in getattr(run, "require", ())]
    recording = Recording(
        samples={"sampled": draw_samples(network, text, sampling)} if sampling else None,
        model=network.name,
        revision=network.revision,
        input=text,
        entries=entries,
        runs=dict(runs),
        texts=texts,
        applied=network.applied or None,
        chat=network.use.chat or None,
        source_language=network.use.source_language,
        prompt=model.prompt if any(run.no_repeat_ngram for run in runs.values()) else None,
        phrases={phrase: network.tokens_of(phrase) for phrase in phrases} or None,
    )
    table = Table(
        name=name,
        rows=_table_rows(rows),
        steps=steps,
        match="prefix",
        values="ln",
        end=network.end,
        recording=recording,
    )
    if sampling:
        for drawn in sample(table, sampling).pool:
            recording.texts["".join(drawn.tokens)] = network.text(drawn.tokens)
    return table


def _reads_whole_rows(run: BeamSettings, model: Conventions) -> bool:
    """A judge sees each row as it is recorded, so it has to come after the rows are complete."""
    return bool(run.constraints(model).rules) or hasattr(run, "judge")


def _top_rows(
    network: Network, text: str, runs: Sequence[BeamSettings], widest: int
) -> tuple[dict[Tokens, list[Choice]], int, list[Trace]]:
    """The rows that the runs read, how many top tokens of each they need, and their traces."""
    model = network.conventions(text)
    barred = max(run.constraints(model).most_barred(run.steps) for run in runs)
    entries = max(FEWEST_ENTRIES, *(entries_needed(run, len(model.end)) for run in runs))
    rows: dict[Tokens, list[Choice]] = {}

    def noted(parent: Candidate, row: list[Choice]) -> list[Choice]:
        written = [as_written(choice.token, choice.log) for choice in row]
        return rows.setdefault(parent.tokens, written)

    traces = []
    used = entries
    for run in runs:
        (trace,) = search_batch(network, [text], run, entries + barred, noted, widest)
        traces.append(trace)
        used = max(used, _entries_used(run, trace, rows, model))
    if not rows[()]:
        raise Mistake(
            f"{network.name}'s own rules allow no first token. To turn them off, use --raw."
        )
    return {context: row[:used] for context, row in rows.items()}, used, traces


def _table_rows(rows: Mapping[Tokens, list[Choice]]) -> list[Row]:
    """The rows as a table holds them: numbered from 1, with the shortest contexts first."""
    contexts = sorted(rows, key=lambda context: (len(context), context))
    table_rows = []
    for number, context in enumerate(contexts, 1):
        written = {choice.token: repr(choice.log) for choice in rows[context]}
        table_rows.append(Row(number, context, True, written, "ln"))
    return table_rows


def exceeds_certainty(table: Table) -> bool:
    """Whether any ln p is above 0. A rule that adds a bonus, such as a watermark, can do that."""
    return any(log > 0 for row in table.rows for log in row.logs.values())


def greedy_warnings(
    network: Network, text: str, table: Table, runs: Mapping[str, BeamSettings]
) -> Iterator[str]:
    """Warn if the recording's width 1 differs from the model's true greedy search.

    A table has one row for each sequence, so beside a wider run, width 1 gets a beam's rows.
    """
    if "k1" not in runs or not network.scaling_rules:
        return
    recorded = BeamSearch(runs["k1"]).decode(table).results[0].tokens
    greedy = search_batch(network, [text], runs["k1"])[0].results[0].tokens
    if recorded != greedy:
        yield (
            "width 1 in this recording differs from the greedy search of transformers' generate,"
            f" which writes {quoted(network.text(greedy))}. generate applies"
            f" {network.scaling_rules[0]} differently at width 1 than at other widths, and a table"
            " can hold only one set of probabilities. To record that greedy search, use --widths 1"
            " with no other width."
        )


def _entries_used(
    settings: BeamSettings,
    trace: Trace,
    rows: Mapping[Tokens, list[Choice]],
    model: Conventions,
) -> int:
    """How far down a row the run had to read, to find enough tokens that are not blocked."""
    constraints = settings.constraints(model)
    needed = entries_needed(settings, len(model.end))
    furthest = needed
    for step in trace.steps:
        for parent in step.parents:
            barred = constraints.barred(parent.tokens)
            row = rows[parent.tokens]
            open_places = [
                place for place, choice in enumerate(row, 1) if choice.token not in barred
            ]
            furthest = max([furthest, *open_places[:needed]])
    return furthest


def named_runs(runs: list[BeamSettings]) -> dict[str, BeamSettings]:
    """The runs to record, by name: each width unpruned, pruned, unconstrained, and varied."""
    named: dict[str, BeamSettings] = {}
    for run in runs:
        if kinds := [kind for name, kind in KINDS.items() if getattr(run, name, None)]:
            named[f"k{run.width}-{kinds[0]}"] = run
            continue
        named[f"k{run.width}"] = run.unpruned
        if run.rules and run.width > 1:
            named[f"k{run.width}-pruned"] = run
        if run.min_length or run.no_repeat_ngram:
            named[f"k{run.width}-free"] = replace(run.unpruned, min_length=0, no_repeat_ngram=0)
    return named
