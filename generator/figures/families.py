"""The colour that a parent shares with its children at one step."""

from functools import lru_cache

from ..search.candidate import START, Candidate
from ..search.trace import Step
from .palette import TONES
from .shapes import Tone

GREY: Tone = "tone6"


@lru_cache(maxsize=16)
def parent_tones(step: Step) -> dict[Candidate, Tone]:
    """No two parents share a colour. If colours run out, those with the worst children are grey."""
    if len(step.parents) <= len(TONES):
        return dict(zip(step.parents, TONES, strict=False))
    colours = [tone for tone in TONES if tone != GREY]
    by_best_child = list(dict.fromkeys(child.parent or START for child in step.candidates))
    leaders = by_best_child[: len(colours)]
    in_the_order_of_the_beam = [parent for parent in step.parents if parent in leaders]
    all_grey = dict.fromkeys(step.parents, GREY)
    return all_grey | dict(zip(in_the_order_of_the_beam, colours, strict=False))
