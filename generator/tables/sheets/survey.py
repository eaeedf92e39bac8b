"""What a workbook's XML tells about a sheet, beyond the values that the library gives.

The library gives nothing for an error or for a formula with no value, does not tell percentages
from other numbers, and takes memory for every empty cell up to the farthest one.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ...mistake import Mistake, quoted
from ..draft import cell_name
from ..limits import MAX_CELLS, MAX_GAP


class Place(NamedTuple):
    """Both count from 0."""

    line: int
    column: int

    @property
    def name(self) -> str:
        return cell_name(self.line + 1, self.column)


class Style(NamedTuple):
    is_percentage: bool  # it shows 0.5 as 50%
    indent: float


CORNER = Place(0, 0)


@dataclass
class Survey:
    path: Path
    sheet: str
    texts: dict[Place, str] = field(default_factory=dict)  # of errors and of such formulas
    percentages: set[Place] = field(default_factory=set)
    indents: dict[Place, float] = field(default_factory=dict)  # in any unit
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # each first and last cell
    _lines: set[int] = field(default_factory=set)  # that have a filled cell
    _columns: set[int] = field(default_factory=set)
    _lowest: Place = CORNER
    _rightmost: Place = CORNER

    def count(self, place: Place) -> None:
        """Take note of a cell that is not empty."""
        self._lines.add(place.line)
        self._columns.add(place.column)
        if place.line > self._lowest.line or place.column > self._rightmost.column:
            self._lowest = max(self._lowest, place)
            self._rightmost = max(self._rightmost, place, key=lambda cell: cell.column)
            if self._area > MAX_CELLS:
                self.check_gaps()
                raise Mistake(
                    f"{self.path}: the sheet {quoted(self.sheet)} is over the limit of"
                    f" {MAX_CELLS:,} cells, counting the empty ones. Keep only the likeliest"
                    " tokens of each row, and write them as a list."
                )

    def note_style(self, place: Place, style: Style) -> None:
        if style.is_percentage:
            self.percentages.add(place)
        if style.indent:
            self.indents[place] = style.indent

    @property
    def _area(self) -> int:
        return (self._lowest.line + 1) * (self._rightmost.column + 1)

    def check_gaps(self) -> None:
        """Refuse a sheet that is mostly empty lines and columns."""
        if self._area - len(self._lines) * len(self._columns) <= MAX_GAP:
            return
        spread_down = self._lowest.line / len(self._lines)
        spread_across = self._rightmost.column / len(self._columns)
        farthest = self._lowest if spread_down > spread_across else self._rightmost
        raise Mistake(
            f"{self.path}: in the sheet {quoted(self.sheet)}, cell {farthest.name} lies too far"
            " from the other cells. Delete it, or move it next to them."
        )
