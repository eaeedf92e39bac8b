"""What a lesson's prose can compute and show of agreement."""

from dataclasses import dataclass

from ...analysis.run import Run
from ...analysis.sequence import Seq
from ...figures.shapes import PHONE_WIDTH
from ...parts.blocks import Illustration, Twins
from ...parts.context import Context
from ...words.voice import Voice
from ..reranked import ON_A_PAGE, WIDE
from . import agreement
from .agreement import units
from .matrix import Matrix

FEW_LINES = 6
ON_A_SLIDE = 720  # the widest figure that a lecture can show in its large type


def overlap(first: Seq, second: Seq) -> float:
    return float(agreement.overlap(*(units(one.source, one.tokens) for one in (first, second))))


def mean_overlap(sequence: Seq, results: list[Seq]) -> float:
    """With the other results."""
    if sequence not in results or not all(isinstance(result, Seq) for result in results):
        raise ValueError("RESULTS must be a list of sequences, and SEQUENCE one of them")
    texts = [units(result.source, result.tokens) for result in results]
    return float(agreement.agreements(texts, agreement.overlap)[results.index(sequence)])


@dataclass(frozen=True)
class ChoosingFigures:
    context: Context

    def agreement(
        self, run: object, lines: int = ON_A_PAGE.kept, caption: str = ""
    ) -> Illustration:
        """The run needs no pages, and need not choose by agreement itself."""
        if not isinstance(run, Run) or run.source.blank is not None:
            raise ValueError("it needs a run, searched or sampled, that is not on speech.")
        if not 2 <= lines <= ON_A_PAGE.kept:
            raise ValueError(f"LINES must be from 2 to {ON_A_PAGE.kept}.")
        voice = Voice.of(self.context.say, run.source)
        wide = Matrix(voice, run, ON_A_SLIDE if lines <= FEW_LINES else WIDE, lines).figure()
        narrow = Matrix(voice, run, PHONE_WIDTH, lines).figure()
        return Illustration(Twins(wide, narrow), caption, "whole")
