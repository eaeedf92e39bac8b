"""The events of one step, and which of them matters most."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..methods.beam.pruning import lines_at
from ..search.exact import tie
from ..source import has_ends
from . import events as e
from .lesson import Lesson
from .moment import Moment
from .run import Run


@dataclass(frozen=True)
class Story:
    headline: e.Headline
    sequel: tuple[e.Event, ...]  # what has to be read with the headline
    tally: e.Tally | None
    rest: tuple[e.Event, ...]


def story(moment: Moment, lesson: Lesson | None = None) -> Story:
    """Without a lesson, nothing is said of other runs."""
    run = moment.run
    if not moment.number:
        row = run.source.row(())
        first = run.trace.steps[0]
        start = e.Start(row.number if row else 0, len(first.candidates), run.width, first.blocked)
        return Story(start, (), None, ())
    threads = [*_decisive(moment, lesson), *((each, ()) for each in _notable(moment))]
    (headline, sequel), *others = threads or [(_ordinary(moment), ())]
    rest = [event for first, more in others for event in (first, *more)]
    sequel += tuple(_setback(moment, lesson) if lesson else ())
    return Story(headline, sequel, tally(moment), (*rest, *_asides(moment)))


def tally(moment: Moment) -> e.Tally:
    parents = moment.step.fan_out if moment.number > 1 else 0
    return e.Tally(parents, len(moment.kept), len(moment.finished), moment.dropped, moment.cut)


def pruned(moment: Moment) -> e.Pruned:
    by_rule = ((rule, tuple(moment.step.having(rule))) for rule in moment.run.settings.rules)
    return e.Pruned(tuple(pair for pair in by_rule if pair[1]), lines_at(moment.step))


def outcome(run: Run) -> tuple[e.Answer, tuple[e.BestMissed, ...]]:
    optimum, (first, *others) = run.truth.optimum, run.trace.pool
    answer = e.Answer(
        candidate=first.candidate,
        final_score=first.final_score,
        standing=_standing(run),
        rank=run.rank,
        sequences=optimum.sequences if optimum else 0,
        ties=optimum.ties if optimum else 0,
        basis=_basis(run),
        level_with=next((r.candidate for r in others[:1] if tie(first.final, r.final)), None),
    )
    if run.finds_best is False and run.goal and run.furthest:
        return answer, (e.BestMissed(run.goal, run.furthest, run.lost_at, _only_best(run)),)
    return answer, ()


def _standing(run: Run) -> e.Standing:
    optimum = run.truth.optimum
    if optimum is None:
        return "unknown"
    if not run.finds_best:
        return "worse" if run.complete else "dead-end"
    return "only" if optimum.sequences == 1 else "best" if optimum.ties == 1 else "joint-best"


def _basis(run: Run) -> e.Basis | None:
    source, optimum = run.source, run.truth.optimum
    if run.trace.pool[0].finished or not run.complete:
        return None
    if run.trace.ending == "dead-ends" and optimum is None:
        return "stuck"
    if run.trace.ending == "limit" and (has_ends(source) or run.truth.uncut_best):
        return "cut-off"
    if run.truth.without_row:
        return "longest"
    if optimum and optimum.dead_ends:
        return "longest-allowed"
    return "stuck" if has_ends(source) else None


def _only_best(run: Run) -> bool:
    return run.truth.optimum is not None and run.truth.optimum.ties == 1


def _decisive(
    moment: Moment, lesson: Lesson | None
) -> Iterator[tuple[e.Headline, tuple[e.Event, ...]]]:
    run, step = moment.run, moment.step
    narrower = lesson.narrower_and_better(run) if lesson else None
    if (loss := moment.any_loss) and run.goal:
        lost = e.BestLost(
            loss,
            step.entry(loss),
            step.group_of(loss).places.get(loss),
            step.group_of(loss).places[step.group_of(loss).last_in],
            step.room,
            run.goal,
            _only_best(run),
        )
        keeper = lesson.keeper(run) if lesson else None
        yield lost, (e.KeptElsewhere(loss, keeper),) if keeper and not narrower else ()
    if moment.is_last:
        answer, missed = outcome(run)
        yield answer, () if loss else missed


def _setback(moment: Moment, lesson: Lesson) -> Iterator[e.NarrowerWins]:
    """Told where the run drops the narrower one's answer, and again at its end."""
    if narrower := lesson.narrower_and_better(moment.run):
        step, start = moment.step, narrower.answer.tokens[: moment.number]
        parent = next((each for each in step.parents if each.tokens == start[:-1]), None)
        family = (each for each in step.candidates if each.parent is parent)
        same = next((each for each in family if each.tokens == start), None)
        dropped = None if same in moment.survivors else same
        if dropped or moment.is_last:
            yield e.NarrowerWins(narrower, dropped)


def _notable(moment: Moment) -> Iterator[e.Headline]:
    """In order of weight."""
    run, step = moment.run, moment.step
    if moment.pruned:
        yield pruned(moment)
    if moment.block_matters:
        yield e.Blocked(step.blocked)
    if moment.pushed_out:
        yield e.Ousted(tuple(moment.pushed_out))
    if len(moment.all_finished) >= run.width and not moment.is_last:
        yield e.GoesOn(len(moment.all_finished), moment.kept[0])
    if moment.finished:
        yield e.Finished(tuple(moment.finished))
    if step.dead_ends:
        yield e.DeadEnds(step.dead_ends)
    if moment.tie_at_cut and moment.tie_at_cut[1] is not moment.loss:
        yield e.TieAtCut(*moment.tie_at_cut)
    if moment.scrapes_through and moment.before and not moment.before.scrapes_through:
        yield e.ScrapesThrough(moment.scrapes_through, _only_best(run))
    if moment.new_leader and moment.before:
        yield e.NewLeader(step.candidates[0], moment.before.kept[0])
    if moment.childless:
        bereft = {each.parent for each in moment.pruned}
        yield e.Childless(tuple(moment.childless), bereft.isdisjoint(moment.childless))
    if moment.held:
        yield e.Held(tuple(moment.held))
    if not moment.cut and not moment.dropped and moment.number == 1:
        yield e.AllSurvive(len(step.candidates), step.room)


def _ordinary(moment: Moment) -> e.Headline:
    if not moment.cut and not moment.dropped:
        return e.AllSurvive(len(moment.step.candidates), moment.step.room)
    if moment.run.is_greedy:
        return e.GreedyPick(moment.kept[0])
    return e.FirstCut(tuple(moment.kept)) if moment.number == 1 else e.LeaderGrows(moment.kept[0])


def _asides(moment: Moment) -> Iterator[e.Event]:
    run, step = moment.run, moment.step
    if step.blocked and not moment.block_matters:
        yield e.Blocked(step.blocked)
    if late := step.because("late-end"):
        yield e.LateEnds(tuple(late), step.room)
    if moment.dropped and not moment.pruned:
        yield e.PrunedInVain()
    if moment.tie and not step.because("tied"):
        yield e.Tie(*moment.tie)
    if moment.is_last and run.trace.dead_ends and run.trace.pool[0].finished:
        yield e.DeadEnds(run.trace.dead_ends)
