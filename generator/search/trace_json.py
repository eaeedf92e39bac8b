"""A trace as JSON, version 1. Numbers are rounded, so every machine writes the same bytes."""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from ..methods.sampling.sampler import Draw, Sample, SamplingSettings
from .candidate import Candidate
from .model import Choice
from .trace import Block, Outlook, Step, Trace

SCHEMA_VERSION = 1


def trace_json(trace: Trace) -> str:
    return "".join(trace_parts(trace))


def trace_parts(trace: Trace) -> Iterator[str]:
    """A step at a time, since a trace can have a million candidates."""
    document = {
        "schema_version": SCHEMA_VERSION,
        "width": trace.settings.width,
        "settings": trace.settings.written,
        "nodes_built": trace.nodes_built,
        "stop": trace.stop,
        "steps": [],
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
    # ASCII, so that no token can act on a terminal that the trace is printed to.
    before, gap, after = json.dumps(document).partition('"steps": [')
    yield before + gap
    entries: dict[int, str] = {}
    for step in trace.steps:
        head, gap, tail = json.dumps(_step(step)).partition('"candidates": [')
        yield ", " * (step.number > 1) + head + gap + ", ".join(_candidates(step, entries)) + tail
    yield after + "\n"


def _candidates(step: Step, entries: dict[int, str]) -> list[str]:
    """As json.dumps would write them, in a fifth of its time. `entries` remembers each choice."""

    def entry(choice: Choice) -> str:
        chance = _probability(math.exp(choice.log))
        entries[id(choice)] = f'"token": {json.dumps(choice.token)}, "probability": {chance!r}'
        return entries[id(choice)]

    fate, known = dict(step.fates).get, entries.get
    parents: dict[Candidate | None, str] = {each: str(each.id) for each in step.parents}
    return [
        f'{{"id": {each.id}, "parent": {parents[each.parent]},'
        f" {known(id(each.choice)) or entry(each.choice)},"
        f' "score": {_score(each.score)!r}, "fate": "{fate(each, "cut")}"}}'
        for each in step.candidates
    ]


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
        "held": [each.id for each in step.held],
        "pushed_out": [each.id for each in step.ousted],
        "outlook": _outlook(step.outlook) if step.outlook else None,
    }
    return {
        "step": step.number,
        "fan_out": step.fan_out,
        "room": step.room,
        "thresholds": {
            rule: _probability(line) if rule == "rpl" else _score(line)
            for rule, line in step.thresholds.items()
        },
        "dead_ends": [each.id for each in step.dead_ends],
        "candidates": [],
        **{name: value for name, value in optional.items() if value},
    }


def _blocked(blocks: Iterable[Block]) -> list[dict[str, object]]:
    return [
        {
            "parent": each.parent.id if each.parent else None,
            "token": each.token,
            "probability": _probability(each.choice.probability),
            "by": constraint,
        }
        for each, constraint in blocks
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
