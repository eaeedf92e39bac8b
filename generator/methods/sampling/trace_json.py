"""A sampled run as JSON, version 1. It goes sample by sample, where a search goes step by step."""

import json

from ...arithmetic import add_up
from ...search.trace import Trace
from ...search.trace_json import rounded_probability, rounded_score
from .sampler import Draw, draws_by_sample, ending_of

SCHEMA_VERSION = 1


def samples_json(trace: Trace) -> str:
    samples = {
        result: {
            "tokens": result.tokens,
            "score": rounded_score(result.score),
            "ending": ending_of(trace, sample),
            "steps": [_draw(draw) for draw in draws],
        }
        for sample, (result, draws) in enumerate(
            zip(trace.pool, draws_by_sample(trace), strict=True)
        )
    }
    if trace.reranking:
        for place, (result, fields) in enumerate(samples.items(), 1):
            fields |= {"drawn": place, **trace.chosen_by(result)}
    in_order = [samples[result] for result in dict.fromkeys([*trace.results, *trace.pool])]
    settings = trace.settings.written
    document = {"schema_version": SCHEMA_VERSION, "settings": settings, "samples": in_order}
    return json.dumps(document) + "\n"


def _draw(draw: Draw) -> dict[str, object]:
    odds = draw.odds
    named = [stretch for stretch in odds.stretches if not stretch.lumped]
    kept = [stretch for stretch in named if not stretch.dropped]
    fields: dict[str, object] = {
        "choices": {stretch.choice.token: rounded_probability(stretch.chance) for stretch in kept},
        "dropped": {stretch.choice.token: stretch.dropped for stretch in named if stretch.dropped},
        "row_sum": rounded_probability(odds.total),
        "draw": draw.number,
        "token": draw.sequence.token,
    }
    if odds.is_abridged:
        unnamed = add_up(stretch.chance for stretch in odds.stretches if stretch.lumped)
        fields["unnamed"] = rounded_probability(unnamed)
    return fields
