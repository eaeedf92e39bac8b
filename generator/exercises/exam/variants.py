"""An exam's variants: one table for each student."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ...mistake import Mistake
from ...tables.markers import END
from ...tables.table import Table
from ..bigrams import Bigrams, as_table
from .first_edition import FirstEdition
from .patterns import patterns_of
from .request import OLD_EDITIONS, Request
from .second_edition import sampling_tables, search_tables
from .tables import code_of
from .task import Task


class Variant(NamedTuple):
    code: str
    task: Task
    bigrams: Bigrams

    @property
    def table(self) -> Table:
        request = self.task.request
        table = as_table(f"{self.code}.json", self.bigrams)
        table = replace(table, title=self.code, steps=request.steps)
        if request.kind == "endings":
            return replace(table, end=frozenset([END]))
        return table


def make_variants(request: Request, seed: int) -> Iterator[Variant]:
    """The variants, without end. So with the same seed, a larger exam only adds more."""
    codes = set()
    for task, bigrams in _tables(request, Random(seed)):
        code = code_of(bigrams)
        if code not in codes:
            codes.add(code)
            yield Variant(code, task, bigrams)
    raise Mistake(
        "No table of that size was found on which every common mistake loses points. Try more"
        " --steps or --branches, or another --width or number of --tokens."
    )


def _tables(request: Request, random: Random) -> Iterator[tuple[Task, Bigrams]]:
    if request.edition in OLD_EDITIONS:
        return FirstEdition(request, random).tables()
    if request.kind == "sampling":
        return sampling_tables(request, random)
    return search_tables(request, random)


def most_with_one_pattern(variants: Sequence[Variant]) -> int:
    """How many of the variants a student answers who follows the best fixed pattern of ranks."""
    uses = Counter(
        patterns_of(bigrams, task.attempt(bigrams).answer) for _, task, bigrams in variants
    )
    return max(uses.values())
