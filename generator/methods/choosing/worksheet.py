"""A worksheet that gives the results, and asks for their overlaps."""

from ...analysis.run import Run
from ...mistake import printable
from ...parts.listing import ListedRow, ListedToken, Listing
from ...parts.worksheet import Blank, Worksheet
from ...search.trace import Result
from ...words.numbers import percent, score
from ...words.phrase import Text, styled
from ...words.voice import Voice
from ..reranked import result_names, values_of
from .agreement import compared, overlap, units

MOST_RESULTS = 16  # on a sheet
MOST_LINES = 6  # of the matrix. Of a larger one, the sheet asks for only the first two


def mean_with_its_working(run: Run, result: Result) -> Text:
    """The overlaps are in percent, and in the order of the matrix."""
    mean = percent(values_of(run)[result])
    own = units(run.source, result.tokens)
    others = [other for other in compared(run.trace) if other is not result]
    if not 2 <= len(others) < MOST_RESULTS:
        return mean
    overlaps = [overlap(own, units(run.source, other.tokens)) for other in others]
    terms = " + ".join(score(100 * float(share), 0) for share in overlaps)
    return styled("plain", styled("aside", f"({terms}) ÷ {len(others)} ≈ "), mean)


def _shown(voice: Voice, word: str) -> Text:
    return printable(word) if voice.source.recording else voice.names.token(word)


def worksheet(voice: Voice, run: Run) -> Worksheet:
    say = voice.say
    results = compared(run.trace)
    names = [result_names(run)[result] for result in results]
    rows = []
    for name, result in zip(names, results, strict=True):
        words = units(run.source, result.tokens)
        entries = [ListedToken(_shown(voice, word), "", "", 0) for word in words]
        rows.append(ListedRow(0, name, entries))
    is_whole = len(results) <= MOST_LINES
    lines = [
        [name, *("–" if other == name else "" for other in names), ""]
        for name in (names if is_whole else names[:2])
    ]
    headings: list[Text] = [say("choosing-column-name"), *names, say("choosing-mean")]
    unit = say("choosing-words" if run.source.recording else "choosing-tokens")
    return Worksheet(
        task=[say("choosing-task" if is_whole else "choosing-task-two", n=len(results))],
        moves=[
            say("choosing-move-shared", units=unit),
            say("choosing-move-overlap", units=unit),
            say("choosing-move-mean", n=len(results) - 1),
            say("choosing-move-choose"),
        ],
        rows=Listing(say("choosing-column-name"), say("choosing-column-units", units=unit), rows),
        blanks=[Blank("blank roomy matrix", "", headings, lines)],
        only_results=True,
    )
