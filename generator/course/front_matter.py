"""The fields at the top of a page or a lesson, and those of site.yml."""

from typing import Annotated

from pydantic import Field

from ..search.settings import Finish
from ..tables.fields import Fields, shaped
from ..tables.numbers import Values
from ..tables.recording import RunName
from ..tables.table import Match

Colour = Annotated[str, shaped(r"#[0-9a-fA-F]{6}", 'a colour such as "#990000", in quotes')]
Name = Annotated[str, shaped(r"[A-Za-z][A-Za-z0-9_-]*", "a letter, then letters, digits, - and _")]
Text = Annotated[str, Field(min_length=1)]


class SiteFields(Fields):
    schema_version: Annotated[int, Field(ge=1, le=2)] = 1
    title: Text = "Beam search, step by step"
    accent: Colour = "#12579c"
    accent_dark: Colour = "#8dc0f5"
    highlight: Colour = "#9a4a00"
    highlight_dark: Colour = "#f5b461"


class ClaimFields(Fields):
    holds: Text
    evidence: Text


class PageFields(Fields):
    title: Text
    short: str | None = None
    description: str | None = None
    order: int = 100
    lesson: str | None = None
    let: dict[Name, str] = Field(default_factory=dict)
    claims: dict[Name, ClaimFields] = Field(default_factory=dict)


class SearchFields(Fields):
    steps: int | None = None
    finish: Finish | None = None
    alpha: float | None = None
    rp: float | None = None
    ap: float | None = None
    rpl: float | None = None
    mc: int | None = None


class RunFields(SearchFields):
    width: int
    label: str | None = None


class LessonFields(PageFields):
    table: Text
    match: Match | None = None
    values: Values | None = None
    end: list[str] | None = None
    prompt: list[str] | None = None
    encoding: str = "utf-8"
    settings: SearchFields | None = None
    runs: dict[RunName, RunFields] = Field(default_factory=dict)
