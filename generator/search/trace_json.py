"""A trace as JSON, version 1. Numbers are rounded, so every machine writes the same bytes."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from ..methods.beam.pruning import lines_at
from ..methods.sampling.sampler import Draw, Sample, SamplingSettings
from .candidate import START
from .trace import Entry, Outlook, Step, Trace

SCHEMA_VERSION = 1


def trace_json(trace: Trace) -> str:
    document = {
        "schema_version": SCHEMA_VERSION,
        "width": trace.settings.width,
        "settings": trace.settings.written,
        "nodes_built": trace.nodes_built,
        "stop": trace.stop,
        "steps": trace.steps,
        "dead_ends": [each.id for each in trace.dead_ends],
        "results": [
            {
                "id": result.final.id,
                "tokens": result.tokens,
                "score": _score(result.score),
                "final_score": _score(result.final_score),
                "finished": result.finished,
            }
            for result in trace.results
        ],
    }
    if trace.blocked:
        document["blocked"] = _blocked(trace.blocked)
    # Each step is converted only when its turn comes, since a trace can have a million candidates.
    # The text is ASCII, so that no token can act on a terminal that it is printed to.
    return json.dumps(document, default=_step) + "\n"


def _candidate(entry: Entry) -> dict[str, object]:
    candidate = entry.candidate
    return {
        "id": candidate.id,
        "parent": (candidate.parent or START).id,
        "token": candidate.token,
        "probability": _probability(candidate.choice.probability),
        "score": _score(candidate.score),
        "fate": entry.fate,
    }


def samples_json(settings: SamplingSettings, samples: Iterable[Sample]) -> str:
    document = {
        "schema_version": SCHEMA_VERSION,
        "settings": asdict(settings),
        "samples": [
            {
                "tokens": each.sequence.tokens,
                "score": _score(each.sequence.score),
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
        "choices": {each.choice.token: _probability(each.chance) for each in draw.odds.kept},
        "dropped": {each.choice.token: each.dropped for each in entries if each.dropped},
        "row_sum": _probability(draw.odds.total),
        "draw": draw.number,
        "token": draw.sequence.token,
    }


def _step(step: Step) -> dict[str, object]:
    optional = {
        "blocked": _blocked(step.blocked),
        "held": [each.id for each in step.having("held")],
        "pushed_out": [each.id for each in step.having("pushed-out")],
        "outlook": _outlook(step.outlook) if step.outlook else None,
    }
    return {
        "step": step.number,
        "fan_out": step.fan_out,
        "room": step.room,
        "thresholds": {
            rule: _probability(line) if rule == "rpl" else _score(line)
            for rule, line in lines_at(step).items()
        },
        "dead_ends": [each.id for each in step.dead_ends],
        "candidates": [_candidate(step.entry(each)) for each in step.candidates],
        **{name: value for name, value in optional.items() if value},
    }


def _blocked(blocks: Iterable[Entry]) -> list[dict[str, object]]:
    return [
        {
            "parent": each.parent.id if each.parent else None,
            "token": each.token,
            "probability": _probability(each.choice.probability),
            "by": constraint,
        }
        for each, _, constraint, *_ in blocks
    ]


def _outlook(outlook: Outlook) -> dict[str, object]:
    return {
        "live": outlook.hope.id,
        "length": outlook.hope.length,
        "hope": _score(outlook.hope.score),
        "finished": outlook.results[-1].id,
        "to_beat": _score(outlook.results[-1].score),
        "goes_on": outlook.goes_on,
    }


def _score(number: float) -> float:
    return round(number, 10) + 0.0  # adding 0.0 turns -0.0 into 0.0


def _probability(number: float) -> float:
    return float(f"{number:.10g}")
