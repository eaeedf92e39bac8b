"""Whether a table holds what a run needs of it."""

from ..methods.beam.decoder import search
from ..methods.beam.settings import BeamSettings
from ..mistake import Mistake
from ..search.constraints import Constraints
from ..source import tokens_before
from .recording import Recording, entries_needed
from .table import Table


def check_covered(table: Table, run: BeamSettings) -> None:
    constraints = run.constraints(table.end, tokens_before(table))
    if table.recording and (reason := _gap(table, table.recording, run, constraints)):
        raise table.recording.refusal(table.name, reason)
    if constraints.rescales and table.values == "weights":
        raise Mistake(
            f"{table.name}: its weights do not sum to 1, so a row cannot be rescaled when a token"
            " is blocked. Set blocked to drop."
        )
    if constraints and not constraints.sift((), table.choices(())).allowed:
        raise Mistake(
            f"{table.name}: every token of the start row is blocked, so the search cannot take a"
            " step. Loosen min_length or no_repeat_ngram, or add a token to that row."
        )


def _gap(table: Table, made: Recording, run: BeamSettings, constraints: Constraints) -> str | None:
    needed = entries_needed(run, len(table.end))
    too_few = f"needs more than the top {made.entries} tokens of each row"
    if needed > made.entries:
        return too_few
    if constraints.rescales:
        return "rescales rows, and so needs the probability of every blocked token"
    if constraints.ngram and made.prompt is None:
        return "blocks repeats, and so needs the input's tokens"
    if not constraints:
        return None
    trace = search(table, run, constraints.prompt)
    parents = [each for step in trace.steps for each in (*step.parents, *step.dead_ends)]
    for each in (*parents, *trace.dead_ends):
        allowed, blocked = constraints.sift(each.tokens, table.choices(each.tokens))
        is_whole = len(allowed) + len(blocked) < made.entries  # the model allowed no more
        if blocked and len(allowed) < needed and not is_whole:
            return too_few
    return None
