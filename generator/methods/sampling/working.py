"""The arithmetic that turns a row into the chances of a draw, in the order of a worksheet.

Probabilities are held as logarithms, highest first, since a low temperature makes them tiny.
"""

import math
from collections.abc import Sequence

from ...words.catalogue import Catalogue
from ...words.numbers import number, probability
from ...words.phrase import Phrase, Text, joined, styled
from ...words.spelling import GAP
from .odds import Odds
from .settings import Filter

MOST_TERMS = 8
AT_EACH_END = 3  # of a longer list


def working(say: Catalogue, odds: Odds) -> list[Phrase]:
    """The sentences for the temperature, and then for each filter. A plain draw needs none."""
    row = [stretch.choice.log for stretch in odds.stretches]
    logs = _normalised(sorted(row, reverse=True))
    if len(logs) == 1 or odds.is_abridged:
        return []
    said = []
    if blocked := set(odds.blocked):
        allowed = [stretch.choice.log for stretch in odds.stretches if stretch not in blocked]
        allowed.sort(reverse=True)
        share = _log_of_sum(allowed) - _log_of_sum(sorted(row, reverse=True))
        said.append(say("worked-divide", total=_shown(share)))
        logs = _normalised(allowed)
    temperature = odds.filters.temperature
    if temperature != 1:
        said.append(_temperature(say, logs, temperature))
        logs = _normalised([log / temperature for log in logs])
    for rule, value in odds.filters.rules.items():
        dropped = [stretch for stretch in odds.stretches if stretch.dropped == rule]
        count = len(logs) - len(dropped)
        said += _filter(say, rule, value, logs, count)
        if dropped:
            said.append(say("worked-divide", total=_shown(_log_of_sum(logs[:count]))))
        logs = _normalised(logs[:count])
    return said


def _temperature(say: Catalogue, logs: Sequence[float], temperature: float) -> Phrase:
    power = number(1 / temperature)
    equations = [
        Phrase((_shown(log), styled("power", power), " = ", _shown(log / temperature)))
        for log in logs
    ]
    return say(
        "worked-temperature",
        value=number(temperature),
        power=power,
        powers=_listed(say, equations),
        total=_shown(_log_of_sum([log / temperature for log in logs])),
    )


def _filter(
    say: Catalogue, rule: Filter, value: float, logs: Sequence[float], count: int
) -> list[Phrase]:
    """How `rule` comes to keep the first `count`."""
    if rule == "top-k":
        return [say("worked-top-k", value=number(value), n=count)]
    if rule == "top-p":
        sums = [_shown(log) for log in _running_sums(logs[:count])]
        return [say("worked-top-p", value=number(value), sums=_listed(say, sums), n=count)]
    least = _shown(logs[0] + math.log(value)) if value else number(0)
    said = [say("worked-min-p", value=number(value), highest=_shown(logs[0]), least=least)]
    if count < len(logs):
        said.append(say("worked-min-p-drops", p=_shown(logs[count])))
    return said


def _shown(log: float) -> str:
    return probability(log, 4)


def _listed(say: Catalogue, terms: Sequence[Text]) -> Phrase:
    if len(terms) > MOST_TERMS:
        terms = [*terms[:AT_EACH_END], GAP, *terms[-AT_EACH_END:]]
    return joined(terms, say("between-numbers"))


def _running_sums(logs: Sequence[float]) -> list[float]:
    """The logarithm of the first probability, of the sum of the first two, and so on."""
    highest = logs[0]
    total = 0.0
    sums = []
    for log in logs:
        total += math.exp(log - highest)
        sums.append(highest + math.log(total))
    return sums


def _log_of_sum(logs: Sequence[float]) -> float:
    return _running_sums(logs)[-1]


def _normalised(logs: Sequence[float]) -> list[float]:
    """Each probability, divided by the sum of them all."""
    total = _log_of_sum(logs)
    return [log - total for log in logs]
