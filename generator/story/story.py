"""Which events happen at a step of a search, and which of them matters most."""

from collections.abc import Iterator, Sequence

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import once_each
from . import events
from .event import Event, Headline, Story
from .outcome import Answer, BestLost, NarrowerWins


def story(
    moment: Moment,
    lesson: Lesson | None,
    own: Sequence[Event],
    keeps_finished: bool,
    hindsight: bool,
) -> Story:
    """`own` holds the events that only the run's method knows of.

    Without `hindsight`, the best sequence makes no headline until it is lost or found.
    """
    if not moment.number:
        return Story(moment, events.Start())
    own_headlines = [event for event in own if isinstance(event, Headline)]
    own_asides = [event for event in own if not isinstance(event, Headline)]
    headlines = [*own_headlines, *decisive(moment, lesson), *_notable(moment, keeps_finished)]
    if not hindsight:
        headlines = [event for event in headlines if not isinstance(event, events.ScrapesThrough)]
    headlines.sort(key=lambda event: event.weight)
    first, *others = headlines or [_ordinary(moment)]
    sequel = (*first.sequel, *_setback(moment, lesson))
    rest = [event for other in others for event in (other, *other.sequel)]
    return Story(moment, first, sequel, (*rest, *_asides(moment, own_asides)))


def decisive(moment: Moment, lesson: Lesson | None) -> Iterator[Headline]:
    run, loss = moment.run, moment.any_loss
    if loss and run.goal:
        yield BestLost(moment, loss, run.goal, _keepers(run, lesson))
    if moment.is_last:
        yield Answer(run, loss_is_told=loss is not None)


def _keepers(run: Run, lesson: Lesson | None) -> tuple[Run, ...]:
    """The runs to name where `run` loses the best sequence."""
    # A narrower run that does better is the greater surprise, and is told instead.
    if lesson is None or lesson.narrower_and_better(run):
        return ()
    keepers = lesson.keeper_in_vain(run), lesson.keeper(run)
    return tuple(keeper for keeper in keepers if keeper)


def _setback(moment: Moment, lesson: Lesson | None) -> Iterator[NarrowerWins]:
    """Told where the run drops the narrower one's answer, and again at its end."""
    narrower = lesson.narrower_and_better(moment.run) if lesson else None
    if narrower is None:
        return
    beginning = narrower.answer.tokens[: moment.number]
    parents = [parent for parent in moment.step.parents if parent.tokens == beginning[:-1]]
    children = (child for child in moment.step.candidates if child.parent in parents)
    same = next((child for child in children if child.tokens == beginning), None)
    dropped = None if same in moment.survivors else same
    if dropped or moment.is_last:
        yield NarrowerWins(narrower, dropped)


def _notable(moment: Moment, keeps_finished: bool) -> Iterator[Headline]:
    """Of two with the same weight, the earlier here matters more."""
    step, before = moment.step, moment.before
    if moment.block_matters:
        yield events.Blocked(step.blocked)
    if moment.finished:
        yield events.Finished(moment.finished, keeps_finished, step.because("refilled"))
    if step.dead_ends:
        yield events.DeadEnds(step.dead_ends)
    if moment.tie_at_cut:
        winner, loser = moment.tie_at_cut
        if loser is not moment.loss:
            yield events.TieAtCut(winner, loser, step.entry(loser).sort_key.score)
    if moment.scrapes_through and before and not before.scrapes_through:
        yield events.ScrapesThrough(moment.scrapes_through, moment.run.truth.has_one_best)
    if moment.new_leader and before:
        yield events.NewLeader(step.candidates[0], before.kept[0])
    if moment.childless:
        lost_a_child_to_a_rule = {candidate.parent for candidate in moment.pruned}
        by_the_cut = lost_a_child_to_a_rule.isdisjoint(moment.childless)
        yield events.Childless(moment.childless, by_the_cut)
    if moment.all_survive and moment.number == 1:
        yield _no_cut(moment)


def _no_cut(moment: Moment) -> Headline:
    candidates = len(moment.step.candidates)
    if moment.cuts_only_unrecorded:
        return events.RecordedFill(candidates)
    return events.AllSurvive(candidates, moment.step.room)


def _ordinary(moment: Moment) -> Headline:
    """For a step at which nothing notable happens."""
    if moment.all_survive:
        return _no_cut(moment)
    if moment.run.is_greedy:
        return events.GreedyPick(moment.kept[0])
    if moment.number == 1:
        return events.FirstCut(moment.kept)
    return events.LeaderGrows(moment.kept[0])


def _asides(moment: Moment, own: list[Event]) -> Iterator[Event]:
    """What never makes the headline. `own` holds those of the run's method."""
    step, trace = moment.step, moment.run.trace
    if step.blocked and not moment.block_matters:
        yield events.Blocked(step.blocked)
    yield from own
    if moment.tie and not step.because("tied"):
        first, second = moment.tie
        yield events.Tie(first, second, step.entry(first).sort_key.score)
    if moment.is_last and trace.dead_ends and trace.pool[0].finished:
        yield events.DeadEnds(trace.dead_ends)


def as_in_any_search(moment: Moment) -> Iterator[Event]:
    """For a search that tells its own story, since it has no single ranking by score."""
    step = moment.step
    if step.dead_ends:
        yield events.DeadEnds(once_each(step.dead_ends))
    if moment.finished:
        yield events.Finished(once_each(moment.finished), stay_in_the_beam=False, replacements=())
    if blocked := once_each(entry.candidate for entry in step.blocked):
        yield events.Blocked([step.entry(candidate) for candidate in blocked])
    if moment.tie_at_cut:
        winner, loser = moment.tie_at_cut
        yield events.TieAtCut(winner, loser, step.entry(loser).sort_key.score)
