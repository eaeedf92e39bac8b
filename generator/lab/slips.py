"""The mistakes that the checker can name, and the page of the course that explains each."""

from typing import Literal

from ..exercises.sampling_ways import SamplingSlip
from ..exercises.ways import Slip

# The catalogue explains each as mistake-NAME.
LabSlip = Literal[
    Slip,
    SamplingSlip,
    # Of the program.
    "untouched",
    "wrong-shape",
    "no-function",
    "crashes",
    "never-returns",
    # Of the sequences that it returns.
    "wrong-context",
    "shared-list",
    "repeats",
    "candidates-not-cleared",
    "stops-early",
    "stops-at-first-end",
    "stops-when-best-ends",
    "only-the-best",
    "too-few-results",
    "wrong-order",
    "wrong-key",
    "wrong-beam",
    "wrong-width",
    "prunes-too-little",
    "prunes-too-much",
    "wrong-token",
    "wrong-length",
    # Of their numbers.
    "wrong-scores",
    "scores-pile-up",
    "normalises-too-early",
    "length-without-end",
    "not-the-sum",
    "wrong-chances",
    "unknown",
]

CUT_PAGE = "words/k2/step-1.html"
SCORES_PAGE = "words/k2/step-2.html"
ENDINGS_PAGE = "endings/raw/step-3.html"
LENGTH_PAGE = "endings/index.html#alpha"
PRUNING_PAGE = "pruning/ap/step-2.html"
DRAW_PAGE = "sampling/index.html#draw"
TEMPERATURE_PAGE = "sampling/index.html#temperature"
TOP_P_PAGE = "sampling/index.html#filters"
CODE_PAGE = "code.html"
MOVES_PAGE = "code.html#moves"
# A slip that is not here gets the page of the stage that fails.
PAGES: dict[LabSlip, str] = {
    "one-child-per-parent": "wider/k2/step-2.html",
    "last-token-only": SCORES_PAGE,
    "adds-probabilities": SCORES_PAGE,
    "scores-pile-up": SCORES_PAGE,
    "greedy": CUT_PAGE,
    "keeps-worst": CUT_PAGE,
    "too-narrow": CUT_PAGE,
    "too-wide": CUT_PAGE,
    "never-cuts": CUT_PAGE,
    "wrong-key": CUT_PAGE,
    "wrong-width": CUT_PAGE,
    "wrong-context": "code.html#model",
    "shared-list": MOVES_PAGE,
    "candidates-not-cleared": MOVES_PAGE,
    "extends-finished": ENDINGS_PAGE,
    "drops-finished": ENDINGS_PAGE,
    "stops-at-first-end": ENDINGS_PAGE,
    "stops-when-best-ends": ENDINGS_PAGE,
    "wrong-beam": "endings/index.html#finished",
    "repeats": "code.html#ends",
    "normalises-too-early": LENGTH_PAGE,
    "length-without-end": LENGTH_PAGE,
    "no-temperature": TEMPERATURE_PAGE,
}
# These say nothing of the method, so in the first task they get the page that shows the program.
PROGRAM_SLIPS: tuple[LabSlip, ...] = ("wrong-shape", "no-function", "crashes", "never-returns")
