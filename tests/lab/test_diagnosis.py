"""The diagnosis of replies that are made up here, so that no process has to run."""

import pytest
from beambook.exercises.ways import Way, decode
from beambook.lab.diagnosis import Passed, diagnose
from beambook.lab.running import Reply, Trial
from beambook.lab.search_task import SearchTask
from beambook.lab.tables import ALL_TIED

TASK = SearchTask()


def replies_of(way):
    replies = []
    for case in TASK.cases:
        results = decode(case.bigrams, case.arguments["width"], case.steps, way).results
        replies.append(Reply([(result.tokens, result.score) for result in results]))
    return replies


def verdict_on(replies):
    return diagnose(TASK, Trial(replies, timed_out=False))


@pytest.mark.parametrize("slip", ["too-narrow", "too-wide", "drops-finished"])
def test_a_slip_is_named(slip):
    assert verdict_on(replies_of(Way(slip))).slip == slip


def test_losing_finished_sequences_is_not_blamed_if_the_live_ones_are_wrong_too():
    replies = replies_of(Way("drops-finished"))
    replies[-1] = Reply([(("a", "quite", "wrong", "sequence"), -1.0)])
    verdict = verdict_on(replies)
    assert (verdict.slip, verdict.case.stage) == ("too-few-results", "end-tokens")


@pytest.mark.parametrize(("count", "slip"), [(3, "not-the-sum"), (4, "wrong-scores")])
def test_it_takes_four_replies_to_show_a_habit(count, slip):
    right = replies_of(Way())[:count]
    unscored = [Reply([(tokens, 0.0) for tokens, _ in reply.results]) for reply in right]
    assert verdict_on(unscored).slip == slip


def with_tied_results(*sequences):
    """Right replies, but with these sequences for one step on the table where all tie."""
    replies = replies_of(Way())
    index = [case.bigrams for case in TASK.cases].index(ALL_TIED)
    replies[index] = Reply([(tuple(sequence.split()), -0.693) for sequence in sequences])
    return replies


def test_ties_may_come_in_any_order():
    assert verdict_on(with_tied_results("tails", "heads")) == Passed(Way())


@pytest.mark.parametrize("second", ["heads", "tails tails", ""])
def test_tied_results_must_differ_and_have_the_right_length(second):
    assert verdict_on(with_tied_results("heads", second)).case.bigrams == ALL_TIED


@pytest.mark.parametrize("convention", TASK.conventions)
def test_every_convention_passes(convention):
    assert isinstance(verdict_on(replies_of(convention)), Passed)
