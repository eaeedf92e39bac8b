"""Placeholders that list sequences, or follow one token by token."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ...analysis.run import Run
from ...analysis.sequence import Seq
from ...figures import along, products
from ...figures.shapes import PHONE_WIDTH
from ...mistake import printable
from ...parts import comparison
from ...parts.blocks import Grids, Illustration, Twins
from ...words.catalogue import Catalogue
from ...words.voice import Voice


def _check_length(*sequences: Seq) -> None:
    lengths = [sequence.length for sequence in sequences]
    if not lengths or min(lengths) < 1 or max(lengths) > along.MOST_TOKENS:
        raise ValueError(f"it needs sequences of 1 to {along.MOST_TOKENS} tokens.")


@dataclass(frozen=True)
class SequencePlaceholders:
    say: Catalogue

    @property
    def offered(self) -> list[Callable[..., object]]:
        return [self.beside, self.chances, self.products, self.ranks]

    def beside(self, lists: Mapping[str, Sequence[Seq]]) -> Grids:
        grids = []
        for caption, listed in lists.items():
            if not all(isinstance(item, Seq) for item in listed):
                raise ValueError("each caption needs a list of sequences.")
            grids.append(comparison.sequences(self.say, printable(str(caption)), listed))
        return Grids(grids, side_by_side=True)

    def chances(self, *sequences: Seq, caption: str = "", cycle: int = 0) -> Illustration:
        _check_length(*sequences)
        voice = Voice.of(self.say, sequences[0].source)
        wide = along.chances(voice, sequences, abs(cycle), along.WIDE)
        narrow = along.chances(voice, sequences, abs(cycle), PHONE_WIDTH)
        return Illustration(Twins(wide, narrow), caption, "whole")

    def products(self, sequences: Sequence[Seq], caption: str = "") -> Illustration:
        if not all(isinstance(item, Seq) for item in sequences):
            raise ValueError("it needs a list of sequences.")
        fits = all(0 < sequence.length <= products.MOST_TOKENS for sequence in sequences)
        if not fits or not 0 < len(sequences) <= products.MOST_SEQUENCES:
            raise ValueError(
                f"it can draw 1 to {products.MOST_SEQUENCES} sequences, of up to"
                f" {products.MOST_TOKENS} tokens."
            )
        voice = Voice.of(self.say, sequences[0].source)
        wide = products.products(voice, sequences, wide=True)
        narrow = products.products(voice, sequences, wide=False)
        return Illustration(Twins(wide, narrow), caption, "whole")

    def ranks(self, run: Run, narrower: int, caption: str = "") -> Illustration:
        _check_length(run.answer)
        if not run.method.has_one_ranking:
            raise ValueError("it needs a run with one ranking, by the score.")
        if not 0 < narrower < run.width:
            raise ValueError(f"NARROWER must be a width below the run's {run.width}.")
        figure = along.ranks(Voice.of(self.say, run.source), run, narrower)
        return Illustration(figure, caption, "chart")
