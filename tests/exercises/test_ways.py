"""The small search that imitates students."""

from math import log
from random import Random

import oracle
import pytest
from beambook.exercises.ways import Way, decode

END = "</s>"
# "a </s>" finishes second at step 2, and "b </s>" fourth. Two children of "a x" overtake both.
OVERTAKEN = {
    "": {"a": 0.8, "b": 0.2},
    "a": {"x": 0.75, END: 0.25},
    "b": {"y": 0.7, END: 0.3},
    "x": {"p": 0.6, "q": 0.4},
    "y": {END: 1},
}


def random_bigrams(seed):
    random = Random(seed)
    return {
        context: {token: random.random() for token in ("a", "b", "c", END)}
        for context in ("", "a", "b", "c")
    }


@pytest.mark.parametrize("finish", ["shrink", "refill", "stay"])
@pytest.mark.parametrize("alpha", [0, 1, 2])
def test_with_no_slip_it_agrees_with_the_oracle(finish, alpha):
    for seed in range(20):
        bigrams = random_bigrams(seed)

        def logs(tokens, bigrams=bigrams):
            row = bigrams[tokens[-1] if tokens else ""]
            return {token: log(probability) for token, probability in row.items()}

        rankings, expected = oracle.search(logs, {END}, 3, 4, finish, alpha)
        results, notes = decode(bigrams, 3, 4, Way(finish=finish, alpha=alpha))
        assert [result[:2] for result in results] == [
            (node.tokens, node.score) for node in expected
        ]
        assert notes.work == [len(ranking) for ranking in rankings]


@pytest.mark.parametrize(
    ("way", "expected"),
    [
        (Way(), "a x p, a </s>"),
        (Way(finish="vacate"), "a x p, a x q"),
        (Way(finish="vacate", joining="if-too-few"), "a x p, a x q"),
        (Way(finish="vacate", joining="if-none"), "a </s>"),
        (Way(finish="collect"), "a </s>, b </s>"),
        (Way(finish="collect", stops=False), "a x p, a x q"),
        (Way(finish="collect", stops=False, joining="if-too-few"), "a </s>, b y </s>"),
        (Way(finish="refill"), "a x p, a x q"),
        (Way(ap=0.5), "a x p, a x q"),
        (Way(ap=0.4), "a x p"),
    ],
)
def test_each_convention_gives_its_own_results(way, expected):
    results = decode(OVERTAKEN, 2, 3, way).results
    assert ", ".join(" ".join(result.tokens) for result in results) == expected


def test_the_notes_tell_a_gap_that_decides_from_one_that_only_orders():
    bigrams = {"": {"a": 0.5, "b": 0.3, "c": 0.101, "d": 0.099}}
    at_width_2 = decode(bigrams, 2, 1, Way()).notes
    assert at_width_2.closest_decision == pytest.approx(log(0.5 / 0.3))  # which is the answer
    assert at_width_2.closest_comparison == pytest.approx(log(0.101 / 0.099))
    at_width_3 = decode(bigrams, 3, 1, Way()).notes
    assert at_width_3.closest_decision == pytest.approx(log(0.101 / 0.099))  # which is cut
    pruned = decode(bigrams, 2, 1, Way(ap=0.5)).notes
    assert pruned.has_pruned
    assert pruned.closest_decision == pytest.approx(log(0.5 / 0.3) - 0.5)
    spared = decode(bigrams, 2, 1, Way(ap=0.52)).notes
    assert not spared.has_pruned
    assert spared.closest_decision == pytest.approx(0.52 - log(0.5 / 0.3))


def test_more_finished_sequences_than_the_width_are_enough_too():
    bigrams = {
        "": {"a": 0.5, "b": 0.4, END: 0.1},
        "a": {"a": 0.9, END: 0.1},
        "b": {"b": 0.9, END: 0.1},
    }
    assert decode(bigrams, 2, 5, Way(finish="collect")).notes.work == [3, 4]
    results = decode(bigrams, 2, 2, Way(finish="collect", joining="if-too-few")).results
    assert [result.tokens for result in results] == [(END,), ("a", END)]
