"""A step's beam laid along an axis, with each threshold as a line across it."""

from dataclasses import dataclass

from ..analysis.moment import Moment
from ..search.trace import Fate
from .charts import Scale
from .figure import mono_width, sans_width
from .formats import threshold
from .spelling import spelling

LENGTH = 250
PITCH = 22


@dataclass(frozen=True)
class Axis:
    quantity: str  # "score", or "p" of the last token
    scale: Scale
    lines: list[tuple[int, int, str]]  # each threshold's x, the x of its label, and the label
    rows: list[tuple[str, int, Fate]]  # each candidate's text, x and fate
    top: int

    @property
    def bottom(self) -> int:
        return self.top + PITCH * len(self.rows)


def axes(moment: Moment) -> list[Axis]:
    """One for the rules on scores and one for the rule on last tokens, where each is on."""
    spell, thresholds = spelling(moment.run.table), moment.step.thresholds
    texts = [spell.short(each.tokens, 16) for each in moment.beam]
    left = max(map(mono_width, texts)) + 24
    found: list[Axis] = []
    for quantity, rules in (("score", ("rp", "ap")), ("p", ("rpl",))):
        limits = {rule: line for rule, line in thresholds.items() if rule in rules}
        if not limits:
            continue
        on_scores = quantity == "score"
        values = [each.score if on_scores else each.choice.probability for each in moment.beam]
        scale = Scale.over([*values, *limits.values()], left, left + LENGTH, most=4)
        lines = []
        for rule, limit in limits.items():
            label = f"{rule}: {threshold(limit, rule)}"
            lines.append((scale.at(limit), max(scale.at(limit), sans_width(label) // 2), label))
        rows = [
            (text, scale.at(value), moment.step.fate(each))
            for text, value, each in zip(texts, values, moment.beam, strict=True)
        ]
        top = (found[-1].bottom + 52 if found else 0) + 18 * len(lines) + 4
        found.append(Axis(quantity, scale, lines, rows, top))
    return found
