"""The settings of diverse beam search."""

from dataclasses import dataclass
from typing import Annotated

from ...search.settings import Range, Setting, SettingError, declared
from ..beam.settings import RULES, BeamSettings

MOST_DIVERSITY = 1000
GROUPS = Range(
    int, "a whole number, 2 or more", lambda value: isinstance(value, int) and value >= 2
)
PENALTY = Range(float, f"from 0 to {MOST_DIVERSITY}", lambda value: 0 <= value <= MOST_DIVERSITY)


@dataclass(frozen=True)
class GroupSettings(BeamSettings):
    groups: Annotated[
        int, Setting(GROUPS, "Diverse beam search: share the width among this many groups.")
    ] = 2
    diversity: Annotated[
        float,
        Setting(
            PENALTY,
            "What a candidate loses for each survivor of an earlier group that took the same token"
            " in this step. With --groups, the default is 1.",
        ),
    ] = 1.0

    def __post_init__(self) -> None:
        reason = "with groups. Each group is a shrinking beam, with no pruning"
        self.refuse(("finish", "stop", *RULES), reason)
        super().__post_init__()
        if self.width % self.groups:
            allowed = f"a multiple of {self.groups}, so that the {self.groups} groups can share it"
            raise SettingError("width", self.width, allowed)

    @property
    def plain(self) -> BeamSettings:
        """The same, with no groups."""
        return BeamSettings(**{name: getattr(self, name) for name in declared(BeamSettings)})

    @property
    def group_width(self) -> int:
        return self.width // self.groups
