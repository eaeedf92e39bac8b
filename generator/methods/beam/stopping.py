"""When a search is over."""

from collections.abc import Sequence

from ...search.candidate import Candidate, FinalScore
from ...search.exact import beats, rank
from ...search.trace import Ending, Outlook, Step
from .settings import BeamSettings


def outlook(
    settings: BeamSettings, step: int, live: Sequence[Candidate], finished: Sequence[Candidate]
) -> Outlook | None:
    """The comparison that `estimate` or `bound` makes after `step`, if it makes one."""
    due = live and len(finished) >= settings.width and step < settings.steps
    if settings.stop not in ("estimate", "bound") or not due:
        return None
    alpha = settings.alpha
    length = settings.steps if settings.stop == "bound" and alpha > 0 else step
    hope = FinalScore(live[0], length, alpha)
    results = rank(FinalScore.of(sequence, alpha) for sequence in finished)
    results = results[: settings.width]
    return Outlook(hope, tuple(results), goes_on=beats(hope, results[-1]))


def top_has_finished(steps: Sequence[Step]) -> bool:
    """Whether the best candidate of some step had an end token."""
    return any(step.fate(step.beam[0]) == "finished" for step in steps)


def ending(
    settings: BeamSettings, steps: Sequence[Step], live: int, finished: int
) -> Ending | None:
    """Why the search stops after `steps`, or None if it goes on."""
    if live and len(steps) == settings.steps:
        return "limit"
    if finished >= settings.width:
        if settings.stop == "count" or (settings.stop == "top" and top_has_finished(steps)):
            return "enough-finished"
        if steps[-1].outlook and not steps[-1].outlook.goes_on:
            return "no-hope"
    return None if live else "all-finished"
