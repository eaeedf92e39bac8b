"""The settings of a beam search that a judge ranks."""

from dataclasses import dataclass
from typing import Annotated, Any

from ...search.judge_file import JUDGE
from ..beam.settings import RULES, BeamSettings


@dataclass(frozen=True, kw_only=True)
class JudgedSettings(BeamSettings):
    judge: Annotated[Any, JUDGE]  # a `Judge`, once it has been read

    def __post_init__(self) -> None:
        reason = "with a judge. The beam shrinks, and only the judge decides what is best"
        self.refuse(("finish", "stop", "alpha", "choose", *RULES), reason)
        super().__post_init__()

    @property
    def written(self) -> dict[str, Any]:
        return super().written | {"judge": self.judge.written}
