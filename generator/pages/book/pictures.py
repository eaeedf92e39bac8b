"""The book's figures. Its parts hold only a slot for each, which every edition fills in its way."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from ...figures.shapes import Mark
from ...parts.blocks import Picture
from ..inline import Drawer

SLOT = re.compile(r'<slot name="(\d+)"></slot>')


class _Sample(NamedTuple):
    marks: Sequence[Mark]


class Slots:
    def __init__(self) -> None:
        self._contents: list[Picture | _Sample] = []
        self.drawer = Drawer(self._slot, lambda marks: self._slot(_Sample(marks)))

    def _slot(self, content: Picture | _Sample) -> Markup:
        self._contents.append(content)
        return Markup(f'<slot name="{len(self._contents) - 1}"></slot>')

    def filled(self, html: str, drawer: Drawer) -> Markup:
        def drawn(slot: re.Match[str]) -> str:
            content = self._contents[int(slot[1])]
            if isinstance(content, _Sample):
                return drawer.sample(content.marks)
            return drawer.picture(content)

        return Markup(SLOT.sub(drawn, str(html)))
