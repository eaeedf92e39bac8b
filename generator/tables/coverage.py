"""Whether a table holds what a run needs of it."""

from ..analysis.truth import Truth
from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..methods.method import Method
from ..methods.sampling.settings import SamplingSettings
from ..mistake import Mistake, quoted
from ..search.constraints import Constraints
from .recording import RECORDED, Recording, as_options, entries_needed
from .table import Table

KINDS = (BeamSettings, *RECORDED.values())


def check_covered(table: Table, method: Method) -> None:
    constraints = method.truth(table).constraints
    if table.recording:
        if not isinstance(method, BeamSearch) or type(method.settings) not in KINDS:
            raise Mistake(
                f"{table.name}: a recording holds only the rows that beam search visits, so"
                " it cannot be used with another method. Use a table that is not a recording."
            )
        if reason := _gap(table, table.recording, method, constraints):
            raise table.recording.refusal(table.name, reason)
    if constraints.rescales and table.values == "weights":
        raise Mistake(
            f"{table.name}: this table holds weights, not probabilities, so a row cannot be"
            " rescaled when a token is blocked. Set blocked to drop."
        )
    check_allowed(table, method)


def check_allowed(table: Table, method: Method) -> None:
    """Refuse constraints that leave no first token, or no sequence at all."""
    truth = method.truth(table)
    constraints = truth.constraints
    if not constraints:
        return
    allowed, blocked = constraints.sift((), table.choices(()))
    if not allowed:
        rules = " and ".join(dict.fromkeys(rule for _, rule in blocked))
        raise Mistake(
            f"{table.name}: every token of the start row is blocked by {rules}, so the search"
            f" cannot take a step. {_advice(constraints)}"
        )
    if not constraints.rules:
        return
    best = Truth(table, truth.steps, truth.alpha, constraints).best
    if best and constraints.broken_by(best.tokens):
        asked = " together with ".join(
            f"{rule.name} ({', '.join(map(quoted, rule.given[:3]))})" for rule in constraints.rules
        )
        raise Mistake(
            f"{table.name}: the setting {asked} cannot be met. Within"
            f" {truth.steps} steps, this table has no complete sequence that the settings allow."
            f" No search gets further than {quoted(' '.join(best.tokens))}. Ask for less, or"
            " change the number of steps. A text is its tokens, with one space between them."
        )


def _advice(constraints: Constraints) -> str:
    if constraints.rules:
        return "Allow more, or add a token to that row. A text is its tokens, with spaces between."
    return "Lower min_length, raise no_repeat_ngram, or add a token to that row."


def check_samples_covered(name: str, recording: Recording, settings: SamplingSettings) -> None:
    recorded = list((recording.samples or {}).values())
    if any(run.covers(settings) for run in recorded):
        return
    problem = "a recording cannot be sampled anew, because its rows hold only the likeliest tokens."
    advice = "Record the samples that you want, with: beambook record --samples N"
    if recorded:
        problem += f" This one holds the samples of {as_options(recorded[0].settings.written)}."
    raise Mistake(f"{name}: {problem} {advice}")


def _gap(
    table: Table, recording: Recording, method: BeamSearch, constraints: Constraints
) -> str | None:
    """What the run does that the recording is not enough for, if anything."""
    if constraints.rules and recording.holds(method.settings):
        return None
    awaited = constraints.awaited
    needed = entries_needed(method.settings, len(table.end)) + len(awaited)
    if missing := awaited.difference(table.rows[0].entries):
        return _lacks(missing)
    too_few = f"needs more than the top {recording.entries} tokens of each row"
    if needed > recording.entries:
        return too_few
    if constraints.rescales:
        return "rescales rows, so it needs the probability of every blocked token"
    if constraints.ngram and recording.prompt is None:
        return "blocks repeated n-grams, so it needs the tokens of the input"
    if not constraints:
        return None
    for sequence in method.decode(table).asked_about:
        row = table.choices(sequence.tokens)
        if missing := awaited.difference(choice.token for choice in row):
            return _lacks(missing)
        allowed, blocked = constraints.sift(sequence.tokens, row[: recording.entries])
        is_whole = len(row) < recording.entries  # the model allowed no more
        if blocked and len(allowed) < needed and not is_whole:
            return too_few
    return None


def _lacks(tokens: frozenset[str]) -> str:
    return f"needs the required token {quoted(min(tokens))} in every row"
