"""The fields at the top of a page or a lesson, and those of site.yml."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AliasChoices, Field, create_model

from ..methods.registry import SEARCH_OPTIONS
from ..methods.sampling.settings import SamplingSettings
from ..search.settings import Setting, declared
from ..tables.draft import Options
from ..tables.fields import Fields, shaped
from ..tables.recording import RunName

Colour = Annotated[str, shaped(r"#[0-9a-fA-F]{6}", 'a colour such as "#990000", in quotes')]
Name = Annotated[
    str, shaped(r"[A-Za-z][A-Za-z0-9_-]*", "a letter followed by letters, digits, - or _")
]
Text = Annotated[str, Field(min_length=1)]
DEFAULT_TITLE = "Beam search, step by step"


class SiteFields(Fields):
    schema_version: Annotated[int, Field(ge=1, le=2)] = 1
    title: Text = DEFAULT_TITLE
    language: str | None = None
    leave_out: list[str] = Field(default_factory=list)
    accent: Colour = "#1763ad"
    accent_dark: Colour = "#7fb8f5"
    highlight: Colour = "#b3123f"
    highlight_dark: Colour = "#ff8fa8"


class ClaimFields(Fields):
    holds: Text
    evidence: Text


class PageFields(Fields):
    title: Text
    short: str | None = None
    description: str | None = None
    group: str | None = None
    order: float = 100
    lesson: str | None = None
    let: dict[Name, str] = Field(default_factory=dict)
    claims: dict[Name, ClaimFields] = Field(default_factory=dict)
    terms: dict[Name, list[Text]] = Field(default_factory=dict)


class IndexFields(PageFields):
    title: Text = DEFAULT_TITLE  # which stands for the site's title


def _optional(name: str, settings: Mapping[str, Setting]) -> Any:
    """Each may be spelled as on the command line too, with - for _."""
    fields: dict[str, Any] = {}
    for field, setting in settings.items():
        spellings = AliasChoices(field, field.replace("_", "-"))
        kind = setting.range.kind
        if setting.repeats:
            kind |= list[kind]  # type: ignore[valid-type]
        fields[field] = kind | None, Field(None, validation_alias=spellings)
    return create_model(name, __base__=Fields, **fields)


if TYPE_CHECKING:

    class SearchFields(Fields): ...

    class SamplingFields(Fields): ...

else:
    SearchFields = _optional("SearchFields", SEARCH_OPTIONS)
    SamplingFields = _optional("SamplingFields", declared(SamplingSettings))


class SampleFields(SamplingFields):
    label: str | None = None


class RunFields(SearchFields):
    width: int
    label: str | None = None


class LessonFields(PageFields, Options):
    table: Text
    part_of: str | None = None  # the lesson for which this one holds a further table
    settings: SearchFields | None = None
    runs: dict[RunName, RunFields] = Field(default_factory=dict)
    samples: dict[RunName, SampleFields] = Field(default_factory=dict)

    @property
    def shared_settings(self) -> dict[str, Any]:
        """Those that are given for all the runs."""
        return self.settings.model_dump(exclude_none=True) if self.settings else {}
