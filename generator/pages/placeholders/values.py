"""Values in a lesson's prose, and the placeholders that format them."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from ...analysis.run import Run
from ...analysis.sequence import Seq
from ...course.expressions import ExpressionError
from ...course.kinds import kind
from ...mistake import printable
from ...words import numbers
from ...words.catalogue import Catalogue
from ...words.phrase import Text
from ...words.voice import Voice
from ..inline import html


class Values:
    def __init__(self, say: Catalogue) -> None:
        self.catalogue = say

    @property
    def offered(self) -> list[Callable[..., object]]:
        return [
            self.score,
            self.percent,
            self.ordinal,
            self.words,
            self.plural,
            self.probability,
            self.product,
            self.say,
        ]

    def show(self, value: object) -> Markup:
        return value if isinstance(value, Markup) else html(self.as_text(value))

    def as_text(self, value: object) -> Text:
        match value:
            case Seq():
                return Voice.of(self.catalogue, value.source).names.whole(value.tokens)
            case Run():
                return printable(value.label)
            case str() if not isinstance(value, Markup):
                return printable(value)
            case int() | float() if not isinstance(value, bool):
                return numbers.number(value)
            case list() | tuple():
                return self.catalogue.series([self.as_text(item) for item in value])
        raise ExpressionError(
            f"it is {kind(value)}, and only numbers, text and sequences can be shown."
        )

    def say(self, id: str, **values: Any) -> Markup:
        """A message of the catalogue."""
        return html(self.catalogue(id, **values))

    def score(self, value: float, places: int = 3) -> str:
        return numbers.score(value, places)

    def percent(self, share: float, places: int = 0) -> str:
        return numbers.percent(share, places)

    def ordinal(self, place: int) -> str:
        return self.catalogue.ordinal(place)

    def words(self, count: int) -> str:
        return self.catalogue.words(count)

    def plural(self, count: int, one: str, many: str = "") -> str:
        noun = one if count == 1 else many or f"{one}s"
        return f"{self.words(count)} {noun}"

    def probability(self, sequence: Seq) -> str:
        return numbers.probability(sequence.score)

    def product(self, sequence: Seq) -> str:
        """Its tokens' probabilities, as a multiplication."""
        logs = (prefix.choice.log for prefix in sequence.candidate.lineage[1:])
        return "\N{NO-BREAK SPACE}× ".join(map(numbers.probability, logs))
