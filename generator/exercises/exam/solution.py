"""A variant's sheet, and all that its key says: the boxes, the working and the usual mistakes."""

from collections.abc import Mapping
from typing import NamedTuple

from ...parts.grid import NOTHING, Grid, GridLine, column
from ...parts.worksheet import Worksheet
from ...words.catalogue import Catalogue
from ...words.numbers import number, score
from ...words.phrase import Phrase, Text, joined, styled
from ...words.voice import Voice
from .marking import ANSWER, SCORE, Attempt, Written, wrong_boxes
from .request import ExamSlip, Kind
from .variants import Variant

VERDICTS: dict[Kind, str] = {
    "plain": "exam-verdict",
    "endings": "exam-verdict-final",
    "pruning": "exam-verdict",
    "sampling": "exam-verdict-samples",
}


class Astray(NamedTuple):
    """The work of a student who makes one of the usual mistakes."""

    attempt: Attempt
    wrong_boxes: list[str]
    explanation: Phrase

    @property
    def points(self) -> int:
        return len(self.attempt.boxes) - len(self.wrong_boxes)


class Solution(NamedTuple):
    code: str
    settings: Phrase
    sheet: Worksheet
    labels: Mapping[str, Phrase]  # of the boxes, by name
    right: Attempt
    slips: dict[ExamSlip, Astray]
    # The same, as the key shows it.
    entries: dict[str, Text]  # of the right boxes
    verdict: Phrase
    scheme: Grid
    mistakes: Grid
    steps: list[Grid]


def solve(say: Catalogue, variant: Variant) -> Solution:
    task = variant.task
    request = task.request
    run = task.run(variant.code, variant.table)
    voice = Voice.of(say, run.source)
    labels = task.labels(say)
    right = task.right(run)
    slips = {}
    for slip in request.slips:
        attempt = task.attempt(variant.bigrams, slip)
        lost = wrong_boxes(attempt, right, request.tolerance)
        slips[slip] = Astray(attempt, lost, say(f"mistake-{slip}"))
    entries = {name: _shown(voice, written) for name, written in right.boxes.items()}
    who = entries[ANSWER]
    tolerance = number(request.tolerance)
    return Solution(
        code=variant.code,
        settings=task.settings_line(voice, run),
        sheet=task.sheet(voice, run),
        labels=labels,
        right=right,
        slips=slips,
        entries=entries,
        verdict=say(VERDICTS[request.kind], who=who, score=entries[SCORE], tolerance=tolerance),
        scheme=_scheme(say, labels, entries),
        mistakes=_mistakes(voice, labels, slips),
        steps=task.working(voice, run),
    )


def _shown(voice: Voice, written: Written) -> Text:
    if not isinstance(written, tuple):
        return score(written)
    sequences = [voice.names.whole(tokens) for tokens in written]
    return joined(sequences, ", ") if sequences else NOTHING


def _scheme(say: Catalogue, labels: Mapping[str, Phrase], entries: Mapping[str, Text]) -> Grid:
    columns = [
        column(say, "column-box", "name"),
        column(say, "column-right", "text"),
        column(say, "column-points"),
    ]
    lines = []
    for name, shown in entries.items():
        lines.append(GridLine([labels[name], shown, "1"], "answer" if name == ANSWER else "row"))
    return Grid("beside scheme", columns, lines)


def _mistakes(voice: Voice, labels: Mapping[str, Phrase], slips: dict[ExamSlip, Astray]) -> Grid:
    say = voice.say
    columns = [
        column(say, "column-mistake", "text"),
        column(say, "column-wrong-boxes", "text"),
        column(say, "column-points"),
    ]
    lines = []
    for astray in slips.values():
        entries = []
        for name in astray.wrong_boxes:
            written = _shown(voice, astray.attempt.boxes[name])
            entries.append(styled("line", styled("aside", labels[name]), " ", written))
        points = say("points-of", points=astray.points, most=len(labels))
        lines.append(GridLine([astray.explanation, joined(entries), points]))
    return Grid("mistakes", columns, lines, say("usual-mistakes"))
