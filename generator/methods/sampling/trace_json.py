"""A sampled run as JSON, version 1. It goes sample by sample, where a search goes step by step."""

import json

from ...search.trace import Trace
from ...search.trace_json import rounded_probability, rounded_score
from .sampler import Draw, draws_by_sample, ending_of

SCHEMA_VERSION = 1


def samples_json(trace: Trace) -> str:
    samples = [
        {
            "tokens": trace.pool[sample].tokens,
            "score": rounded_score(trace.pool[sample].score),
            "ending": ending_of(trace, sample),
            "steps": [_draw(draw) for draw in draws],
        }
        for sample, draws in enumerate(draws_by_sample(trace))
    ]
    settings = trace.settings.written
    document = {"schema_version": SCHEMA_VERSION, "settings": settings, "samples": samples}
    return json.dumps(document) + "\n"


def _draw(draw: Draw) -> dict[str, object]:
    odds = draw.odds
    dropped = [stretch for stretch in odds.stretches if stretch.dropped]
    return {
        "choices": {kept.choice.token: rounded_probability(kept.chance) for kept in odds.kept},
        "dropped": {stretch.choice.token: stretch.dropped for stretch in dropped},
        "row_sum": rounded_probability(odds.total),
        "draw": draw.number,
        "token": draw.sequence.token,
    }
