"""The figures and tables of a lesson's placeholders, as blocks of a slide."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..figures.shapes import Figure
from ..parts.blocks import (
    Card,
    Code,
    Contents,
    Findings,
    Grids,
    Illustration,
    Panels,
    Picture,
    Ranking,
    Twins,
)
from ..parts.grid import Grid
from ..parts.listing import Listing
from ..words.catalogue import Catalogue
from ..words.phrase import Text, joined, styled
from .blocks import Block, CodeBlock, Words
from .code import code_lines
from .excerpts import RankingBlock
from .figures import FigureBlock, shown
from .stack import Columns
from .tables import Cell, RowsBlock, TableBlock
from .text import Span, spans_of


def _twins(picture: Picture) -> Sequence[Figure]:
    return picture if isinstance(picture, Twins) else [picture]


@dataclass
class PartReader:
    """The longer explanations that a page has under its figures are collected for the notes."""

    say: Catalogue
    line: int
    notes: list[Text] = field(default_factory=list)

    def blocks(self, part: object) -> list[Block]:
        match part:
            case Illustration(picture, caption):
                return [
                    FigureBlock(self.line, [shown((), *_twins(picture))], self._spans(caption), ())
                ]
            case Panels():
                return [self._panels(part)]
            case Card():
                figure = shown((), *_twins(part.picture))
                return [FigureBlock(self.line, [figure], self._spans(part.said), ())]
            case Grid():
                return self._grid(part)
            case Grids(grids, side_by_side=True) if len(grids) == 2:
                return [Columns(self.line, self._grid(grids[0]), self._grid(grids[1]))]
            case Grids(grids):
                return [block for grid in grids for block in self._grid(grid)]
            case Listing():
                # A slide has no room for the logarithms that a page's heading names.
                message = "slide-chances" if part.holds_probabilities else "entries-plain"
                return [RowsBlock(self.line, self.say, part._replace(right=self.say(message)))]
            case Findings(sentences):
                return [Words(self.line, self._spans(sentence), 1, "•") for sentence in sentences]
            case Code(source):
                return [CodeBlock(self.line, code_lines(source, "python"))]
            case Ranking(moment=moment):
                if moment.number == 0:
                    raise ValueError("on a slide, step 0 has no ranking. The first step is 1.")
                return [RankingBlock(self.line, part)]
            case Contents():
                return [self._contents(part)]
        raise ValueError("this run is too large for this figure. Choose another figure or run.")

    def _spans(self, text: Text, style: Span | None = None) -> tuple[Span, ...]:
        spans = spans_of(self.say, text, style)
        return spans if any(span.text.strip() for span in spans) else ()

    def _panels(self, panels: Panels) -> FigureBlock:
        figures = []
        key = list(panels.key)
        for panel in panels.panels:
            figures.append(
                shown(self._spans(styled("strong", panel.title)), *_twins(panel.picture))
            )
            key += panel.key
            if any(map(self._spans, (panel.foot, *panel.notes))):
                said = joined(list(filter(self._spans, (panel.about, panel.foot, *panel.notes))))
                self.notes.append(self.say("notes-on", title=panel.title, said=said))
        if self._spans(panels.about):
            self.notes.append(panels.about)
        return FigureBlock(self.line, figures, self._spans(panels.caption), key)

    def _grid(self, grid: Grid) -> list[Block]:
        def cells(texts: Sequence[Text], style: Span | None = None) -> list[Cell]:
            return [
                Cell(self._spans(text, style), "end" if column.kind == "number" else "start")
                for text, column in zip(texts, grid.columns, strict=True)
            ]

        heading = cells([column.heading for column in grid.columns], Span("", "soft"))
        marked = (place for place, row in enumerate(grid.lines, 1) if row.kind == "answer")
        rows = [heading, *(cells(row.cells) for row in grid.lines)]
        blocks: list[Block] = [TableBlock(self.line, rows, frozenset(marked))]
        if grid.caption:
            blocks.insert(0, Words(self.line, self._spans(styled("strong", grid.caption))))
        for note in grid.notes:
            blocks.append(Words(self.line, self._spans(styled("aside", note)), is_aside=True))
        return blocks

    def _contents(self, contents: Contents) -> Columns:
        chapters = [chapter for group in contents.groups.values() for chapter in group]
        items = [
            Words(self.line, (Span(chapter.title, link=chapter.address),), 1, "•")
            for chapter in chapters
        ]
        half = (len(items) + 1) // 2
        return Columns(self.line, items[:half], items[half:])
