"""Recording a model's search as a table that replays without the model."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..methods.sampling.sampler import sample
from ..methods.sampling.settings import SamplingSettings
from ..methods.variety.settings import GroupSettings
from ..mistake import Mistake, quoted
from ..search.candidate import Candidate
from ..search.model import Choice, Conventions, Tokens
from ..search.trace import Trace
from ..tables.recording import Recording, entries_needed
from ..tables.table import Row, Table
from .batch import search_batch
from .network import Network
from .samples import draw_samples

DECIMALS = 4
# Even greedy search should show what it passes over.
FEWEST_ENTRIES = 4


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
    end = network.end
    model = network.conventions(text)
    barred = max(run.constraints(model).most_barred(steps) for run in runs.values())
    entries = max(FEWEST_ENTRIES, *(entries_needed(run, len(end)) for run in runs.values()))
    rows: dict[Tokens, list[Choice]] = {}

    def as_written(parent: Candidate, row: list[Choice]) -> list[Choice]:
        # The search runs on the very numbers that the table will hold, so a replay cannot differ.
        # Adding zero turns -0.0 into 0.0.
        rounded = [Choice(choice.token, round(choice.log, DECIMALS) + 0.0) for choice in row]
        return rows.setdefault(parent.tokens, rounded)

    widest = max(run.width for run in runs.values())
    traces = [
        search_batch(network, [text], run, entries + barred, as_written, widest)[0]
        for run in runs.values()
    ]
    entries = max(
        entries,
        *(
            _entries_used(run, trace, rows, model)
            for run, trace in zip(runs.values(), traces, strict=True)
        ),
    )
    if not rows[()]:
        raise Mistake(
            f"{network.name}'s own rules allow no first token. To turn them off, use --raw."
        )
    rows = {context: row[:entries] for context, row in rows.items()}
    texts = {
        "".join(result.tokens): network.text(result.tokens)
        for trace in traces
        for result in trace.results
    }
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
        for drawn in sample(table, sampling).results:
            recording.texts["".join(drawn.tokens)] = network.text(drawn.tokens)
    return table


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
    """The runs to record, by name: each width unpruned, pruned, unconstrained, and in groups."""
    named: dict[str, BeamSettings] = {}
    for run in runs:
        if isinstance(run, GroupSettings):
            named[f"k{run.width}-groups"] = run
            continue
        named[f"k{run.width}"] = run.unpruned
        if run.rules and run.width > 1:
            named[f"k{run.width}-pruned"] = run
        if run.min_length or run.no_repeat_ngram:
            named[f"k{run.width}-free"] = replace(run.unpruned, min_length=0, no_repeat_ngram=0)
    return named
