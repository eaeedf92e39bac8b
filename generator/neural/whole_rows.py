"""A search that may need tokens from far down a row: required ones, or those that a rule allows."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..methods.registry import method_for
from ..search.candidate import START
from ..search.constraints import Constraints
from ..search.model import Choice, Tokens
from ..search.trace import Trace
from .batch import Batch, Slots, follow
from .network import Network

DECIMALS = 4
AT_ONCE = 256  # tokens that are tested against the rules


def as_written(token: str, log: float) -> Choice:
    """The search runs on the very numbers that the table will hold, so a replay cannot differ."""
    return Choice(token, round(log, DECIMALS) + 0.0)  # adding zero turns -0.0 into 0.0


def likeliest_first(logs: Tensor, pieces: Sequence[str]) -> list[Choice]:
    """Every token that the model's own rules allow."""
    ordered, ids = logs.sort(descending=True, stable=True)
    count = int(ordered.isfinite().sum())
    pairs = zip(ids[:count].tolist(), ordered[:count].tolist(), strict=True)
    return [as_written(pieces[token_id], log) for token_id, log in pairs]


def _wanted(
    whole: Sequence[Choice], tokens: Tokens, constraints: Constraints, needed: int
) -> Iterator[Choice]:
    """The `needed` likeliest tokens that may follow, and all that are awaited."""
    awaited = constraints.awaited
    yield from (choice for choice in whole if choice.token in awaited)
    for start in range(0, len(whole), AT_ONCE):
        allowed = constraints.sift(tokens, whole[start : start + AT_ONCE]).allowed
        yield from allowed[:needed]
        needed -= len(allowed)
        if needed <= 0:
            return


def search_whole_rows(
    network: Network,
    text: str,
    settings: BeamSettings,
    rows: dict[Tokens, list[Choice]],
    entries: int,
    needed: int,
    as_greedy: bool,
) -> Trace:
    """It adds to `rows` what it reads: a new row's top `entries`, and the tokens that it wants."""
    method = method_for(settings)
    assert isinstance(method, BeamSearch)
    model = network.conventions(text)
    beam = method.begin(model)
    slots: Slots = {(beam, START): 0}
    with torch.inference_mode():
        room = BeamSettings(method.most_live(model), settings.steps)
        batch = Batch(network, [text], room, as_greedy)
        while True:
            logs = batch.whole_rows()
            for parent in beam.live:
                whole = likeliest_first(logs[slots[beam, parent]], network.pieces)
                row = rows.setdefault(parent.tokens, whole[:entries])
                known = {choice.token for choice in row}
                wanted = dict.fromkeys(_wanted(whole, parent.tokens, beam.constraints, needed))
                extra = [choice for choice in wanted if choice.token not in known]
                row += sorted(extra, key=lambda choice: -choice.log)
            beam.advance([rows[parent.tokens] for parent in beam.live])
            if beam.stop:
                return beam.trace()
            slots = follow(batch, [beam], slots, network)
