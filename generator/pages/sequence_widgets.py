"""The placeholders that follow one sequence, token by token."""

from collections.abc import Callable
from typing import Any

from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..course.expressions import ExpressionError, Functions
from ..course.kinds import checked
from ..figures import along
from ..words.voice import Voice
from . import inline
from .prose import Block
from .widgets import Widgets


def _check_length(*sequences: Seq) -> None:
    if not sequences or not all(0 < each.length <= along.MOST_TOKENS for each in sequences):
        raise ExpressionError(f"it needs sequences of 1 to {along.MOST_TOKENS} tokens.")


class SequenceWidgets:
    def __init__(self, widgets: Widgets) -> None:
        self.say, self.parts = widgets.say, widgets.parts

    @property
    def functions(self) -> Functions:
        offered: tuple[Callable[..., Any], ...] = (self.chances, self.ranks)
        return {each.__name__: checked(each) for each in offered}

    def chances(self, *sequences: Seq, caption: str = "", cycle: int = 0) -> Block:
        _check_length(*sequences)
        voice, widths = Voice.of(self.say, sequences[0].source), (along.WIDE, along.NARROW)
        wide, narrow = (along.chances(voice, sequences, abs(cycle), each) for each in widths)
        return Block(self.parts.figure(*inline.twins(wide, narrow), caption, "whole"))

    def ranks(self, run: Run, narrower: int, caption: str = "") -> Block:
        _check_length(run.answer)
        if not 0 < narrower < run.width:
            raise ExpressionError(f"NARROWER must be a width below the run's {run.width}.")
        figure = along.ranks(Voice.of(self.say, run.source), run, narrower)
        return Block(
            self.parts.figure(inline.picture(figure), inline.key(figure.key), caption, "chart")
        )
