"""Placeholders that show a project's own material: tables, measurements, code and chapters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

from ...addresses import relative
from ...course.course import Chapter
from ...figures.amounts import MOST_BARS, amounts
from ...figures.quality import quality
from ...mistake import printable, quoted
from ...parts.blocks import Code, Contents, ContentsLine, Grids, Illustration
from ...parts.context import Context
from ...parts.grid import Grid
from ...parts.listing import Listing
from ...parts.measured import measurements, tuning
from ...text import read_text
from ...words.numbers import number
from .. import code
from ..data import whole_table
from ..output import Output
from .runs import saved_chart


@dataclass(frozen=True)
class MaterialPlaceholders:
    context: Context
    output: Output
    chapter: Chapter

    @property
    def offered(self) -> list[Callable[..., object]]:
        return [
            self.rows,
            self.bar_chart,
            self.quality_chart,
            self.measurements,
            self.tuning,
            self.source,
            self.code,
            self.contents,
        ]

    def rows(self, count: int | None = None) -> Listing:
        if count is not None and count < 1:
            raise ValueError("COUNT must be 1 or more.")
        table = whole_table(self.context.voice())
        return table._replace(lines=table.lines[:count])

    def bar_chart(self, values: Mapping[str, float], caption: str = "") -> Illustration:
        are_amounts = (
            isinstance(value, int | float) and 0 <= value < inf for value in values.values()
        )
        if not all(are_amounts) or not 0 < len(values) <= MOST_BARS:
            raise ValueError(f"it needs 1 to {MOST_BARS} names, each with a number of 0 or more.")
        named = {printable(str(name)): value for name, value in values.items()}
        say = self.context.say
        listed = [
            say("slide-alt-row", who=name, detail=number(value)) for name, value in named.items()
        ]
        return Illustration(amounts(say.plain(say.commas(listed)), named), caption, "chart")

    def quality_chart(self, measured: Mapping[str, Any], caption: str = "") -> Illustration:
        figure = quality(self.context.say, measured["arms"])
        return saved_chart(self.context, self.output, "quality.svg", figure, caption)

    def measurements(self, measured: Mapping[str, Any], width: int = 0) -> Grids:
        """With no width, it shows them all."""
        arms = [arm for arm in measured["arms"] if width in (0, arm["width"])]
        if not arms:
            raise ValueError(f"width {width} was not measured.")
        return Grids(measurements(self.context.say, arms), side_by_side=False)

    def tuning(self, measured: Mapping[str, Any], width: int) -> Grid:
        if not any(trial["width"] == width for trial in measured["tuning"]):
            raise ValueError(f"no thresholds were tried at width {width}.")
        return tuning(self.context.say, measured, width)

    def source(self, *names: str) -> Code:
        """Parts of the decoder, as they run."""
        return Code(code.of_the_decoder(names))

    def code(self, file: str, *names: str) -> Code:
        folder = self.output.course.project / "content" / "files"
        if not (folder / file).is_file() or ".." in file or file.startswith("/"):
            raise ValueError(f"there is no file {quoted(file)} in {folder}.")
        return Code(code.of_a_file(read_text(folder / file), names))

    def contents(self) -> Contents:
        """The other chapters in their groups, each with its description."""
        groups: dict[str, list[ContentsLine]] = {}
        for other in self.output.course.listed:
            description = other.fields.description or ""
            if "{{" in description:  # only its own page can fill that in
                description = ""
            if other is not self.chapter:
                link = relative(self.context.folder, other.address)
                place = self.output.course.number(other)
                title = printable(other.fields.title)
                entry = ContentsLine(place, link, title, printable(description))
                groups.setdefault(printable(other.fields.group or ""), []).append(entry)
        return Contents(groups)
