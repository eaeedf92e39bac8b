"""A frame in trace.json."""

from ...search.trace import Entry, Step
from ...search.trace_json import Fields, rounded_score
from .texts import NEVER, prefixes


def frame_fields(step: Step) -> Fields:
    (group,) = step.groups
    return {
        "step": step.number,
        "fan_out": step.fan_out,
        "room": step.room,
        "candidates": [_candidate(entry) for entry in (*group.entries, *group.blocked)],
        "unrecorded": step.unrecorded - len(group.blocked),
    }


def _sum(log: float) -> float | None:
    return None if log == NEVER else rounded_score(log)


def _candidate(entry: Entry) -> Fields:
    (prefix,) = prefixes([entry.candidate])
    ways = [
        {
            "parent": way.parent.id,
            "token": way.token,
            "adds": way.parent.text is not prefix.text,
            "score": rounded_score(way.score),
        }
        for way in prefix.ways
    ]
    return {
        "id": prefix.id,
        "ways": ways,
        "ends_in_blank": _sum(prefix.in_blank),
        "ends_in_token": _sum(prefix.in_token),
        "score": rounded_score(prefix.score),
        "fate": entry.fate,
    }
