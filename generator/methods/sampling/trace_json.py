"""A sampled run as JSON, version 1."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from ...search.trace_json import rounded_probability, rounded_score
from .sampler import Draw, Sample, SamplingSettings

SCHEMA_VERSION = 1


def samples_json(settings: SamplingSettings, samples: Iterable[Sample]) -> str:
    document = {
        "schema_version": SCHEMA_VERSION,
        "settings": asdict(settings),
        "samples": [
            {
                "tokens": each.sequence.tokens,
                "score": rounded_score(each.sequence.score),
                "ending": each.ending,
                "steps": list(map(_draw, each.draws)),
            }
            for each in samples
        ],
    }
    return json.dumps(document) + "\n"


def _draw(draw: Draw) -> dict[str, object]:
    entries = draw.odds.entries
    return {
        "choices": {each.choice.token: rounded_probability(each.chance) for each in draw.odds.kept},
        "dropped": {each.choice.token: each.dropped for each in entries if each.dropped},
        "row_sum": rounded_probability(draw.odds.total),
        "draw": draw.number,
        "token": draw.sequence.token,
    }
