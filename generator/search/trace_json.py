"""A search's trace as JSON, version 1. Numbers are rounded, so every machine writes the same."""

import json
from collections.abc import Callable, Iterable

from .candidate import START, Candidate
from .trace import Entry, Group, Outlook, Step, Trace

SCHEMA_VERSION = 1
Fields = dict[str, object]


def search_json(trace: Trace, step_fields: Callable[[Step], Fields]) -> str:
    document = {
        "schema_version": SCHEMA_VERSION,
        "width": trace.settings.width,
        "settings": trace.settings.written,
        "nodes_built": trace.nodes_built,
        "stop": trace.stop,
        "steps": trace.steps,
        "dead_ends": _ids(trace.dead_ends),
        "results": [
            {
                "id": result.candidate.id,
                "tokens": result.tokens,
                "score": rounded_score(result.score),
                "final_score": rounded_score(result.final_score),
                "finished": result.finished,
                **trace.chosen_by(result),
            }
            for result in trace.results
            if trace.is_allowed
        ],
    }
    if trace.blocked:
        document["blocked"] = [_blocked(entry) for entry in trace.blocked]
    # Each step is converted only when its turn comes, since a trace can have a million candidates.
    # The text is ASCII, so that no token can act on a terminal that it is printed to.
    return json.dumps(document, default=step_fields) + "\n"


def tree_fields(step: Step) -> Fields:
    """Of a step in which each candidate has one parent."""
    always: Fields = {
        "step": step.number,
        "fan_out": step.fan_out,
        "room": step.room,
        "thresholds": {},
        "dead_ends": _ids(step.dead_ends),
        "candidates": [_candidate(step.entry(candidate)) for candidate in step.candidates],
    }
    where_needed = {
        "groups": [_group(group) for group in step.groups if group.label],
        "blocked": [_blocked(entry) for entry in step.blocked],
        "held": _ids(step.having("held")),
        "pushed_out": _ids(step.having("pushed-out")),
        "outlook": _outlook(step.outlook) if step.outlook else None,
    }
    return always | {name: value for name, value in where_needed.items() if value}


def _group(group: Group) -> Fields:
    ranking = _ids(entry.candidate for entry in group.entries)
    return {"label": group.label, "room": group.room, "ranking": ranking}


def _candidate(entry: Entry) -> Fields:
    candidate = entry.candidate
    fields: Fields = {
        "id": candidate.id,
        "parent": (candidate.parent or START).id,
        "token": candidate.token,
        "probability": rounded_probability(candidate.choice.probability),
        "score": rounded_score(candidate.score),
        "fate": entry.fate,
    }
    if entry.terms:
        fields["terms"] = {term.name: rounded_score(term.value) for term in entry.terms}
    return fields


def _blocked(entry: Entry) -> Fields:
    candidate = entry.candidate
    return {
        "parent": (candidate.parent or START).id,
        "token": candidate.token,
        "probability": rounded_probability(candidate.choice.probability),
        "by": entry.reason,
    }


def _outlook(outlook: Outlook) -> Fields:
    return {
        "live": outlook.hope.id,
        "length": outlook.hope.length,
        "hope": rounded_score(outlook.hope.score),
        "finished": outlook.results[-1].id,
        "to_beat": rounded_score(outlook.results[-1].score),
        "goes_on": outlook.goes_on,
    }


def _ids(candidates: Iterable[Candidate]) -> list[int]:
    return [candidate.id for candidate in candidates]


def rounded_score(number: float) -> float:
    return round(number, 10) + 0.0  # adding 0.0 turns -0.0 into 0.0


def rounded_probability(number: float) -> float:
    return float(f"{number:.10g}")
