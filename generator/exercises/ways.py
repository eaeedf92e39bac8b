"""The ways in which students decode, right and wrong, as one small search with switches.

It works in floats and keeps no trace, so that thousands of tables can be tried in a second.
"""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Literal, NamedTuple

from ..search.model import Tokens
from ..tables.markers import END
from .bigrams import Bigrams

Slip = Literal[
    "greedy",
    "one-child-per-parent",
    "last-token-only",
    "adds-probabilities",
    "keeps-worst",
    "one-step-short",
    "one-step-long",
    "too-narrow",
    "too-wide",
    "never-cuts",
    "extends-finished",
    "drops-finished",
]
# With `vacate`, a finished sequence's place is empty for one step. With `collect`, every candidate
# that has an end token finishes, whatever its rank.
Finishing = Literal["shrink", "refill", "stay", "vacate", "collect"]


class Way(NamedTuple):
    slip: Slip | None = None
    finish: Finishing = "shrink"
    stops: bool = True  # once `width` have finished
    live_join: Literal["always", "if-too-few", "if-none"] = "always"  # at the limit of steps
    alpha: float = 0
    ap: float = math.inf


class Path(NamedTuple):
    tokens: Tokens
    score: float
    merit: float  # what it is ranked by

    @property
    def finished(self) -> bool:
        return self.tokens[-1:] == (END,)


class Decoded(NamedTuple):
    results: list[Path]
    made: list[int]  # the candidates of each step
    pruned: int
    closest: float  # of all the comparisons that decide something
    closest_ranks: float  # of any two neighbours in a ranking


_MERITS: dict[Slip | None, Callable[[Path, float], float]] = {
    "last-token-only": lambda _, p: math.log(p),
    "adds-probabilities": lambda parent, p: parent.merit + p,
    "keeps-worst": lambda parent, p: parent.merit - math.log(p),
}


def _best_first(paths: list[Path]) -> list[Path]:
    return sorted(paths, key=lambda each: -each.merit)


def _gaps(ranking: list[Path]) -> list[float]:
    return [first.merit - second.merit for first, second in pairwise(ranking)]


def _children(rows: Bigrams, parent: Path, slip: Slip | None) -> list[Path]:
    row, merit = rows.get(parent.tokens[-1] if parent.tokens else "", {}), _MERITS.get(slip)
    return [
        Path((*parent.tokens, token), score, merit(parent, p) if merit else score)
        for token, p in row.items()
        for score in (parent.score + math.log(p),)
    ]


def _kept(ranking: list[Path], room: int, finish: Finishing) -> list[Path]:
    if finish not in ("refill", "collect"):
        return ranking[:room]
    going = [each for each in ranking if not each.finished][:room]
    ending = ranking if finish == "collect" else ranking[:room]
    return [each for each in ranking if each in going or (each.finished and each in ending)]


def decode(rows: Bigrams, width: int, steps: int, way: Way) -> Decoded:
    slip, live, finished = way.slip, [Path((), 0, 0)], list[Path]()
    width += {"greedy": 1 - width, "too-narrow": -(width > 1), "too-wide": 1}.get(slip or "", 0)
    steps += {"one-step-short": -1, "one-step-long": 1}.get(slip or "", 0)
    made, pruned, decisive, every = list[int](), 0, [math.inf], [math.inf]
    while live and len(made) < steps:
        if way.stops and len(finished) >= width:
            live = []
            break
        families = [_best_first(_children(rows, each, slip)) for each in live]
        made.append(sum(map(len, families)))
        if slip == "one-child-per-parent" and made[1:]:
            decisive += [gap for family in families for gap in _gaps(family)[:1]]
            families = [family[:1] for family in families]
        carried, finished = (finished, []) if way.finish == "stay" else ([], finished)
        ranking = _best_first([*carried, *(each for family in families for each in family)])
        room = (
            len(ranking)
            if slip == "never-cuts"
            else width - len(finished) * (way.finish == "shrink")
        )
        kept, gaps = _kept(ranking, room, way.finish), _gaps(ranking)
        decisive += gaps[room - 1 : max(room, len(kept))]
        every += gaps
        if kept and way.ap < math.inf:
            line = kept[0].score - way.ap
            decisive += [abs(each.score - line) for each in kept]
            pruned += len(kept) - len(kept := [each for each in kept if each.score > line])
        live = [each for each in kept if slip == "extends-finished" or not each.finished]
        finished += [each for each in kept if each not in live and slip != "drops-finished"]
    joins = {"always": True, "if-too-few": len(finished) < width, "if-none": not finished}
    pool = finished + (live if joins[way.live_join] else [])
    if way.alpha:
        pool = [each._replace(merit=each.merit / len(each.tokens) ** way.alpha) for each in pool]
    gaps = _gaps(pool := _best_first(pool))
    closest = min(decisive + gaps[:1])
    return Decoded(pool[:width], made, pruned, closest, min(closest, *every, *gaps))
