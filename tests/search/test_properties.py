"""What holds on any table. Small counts make ties common."""

from dataclasses import replace
from itertools import product
from math import log
from random import Random

import oracle
import pytest
from beambook import beam_search
from beambook.methods.beam.decoder import Beam, search
from beambook.methods.beam.settings import BeamSettings
from beambook.search.model import Conventions
from beambook.search.viterbi import optimum
from beambook.search.witnesses import exhaustive, greedy
from support import table, toolkit_options

STEPS = 4


class Case:
    """A random table, both as beambook reads it and as the oracle does, and random settings."""

    def __init__(self, seed):
        random = Random(seed)
        self.match = ("suffix", "prefix", "position")[seed % 3]
        self.end = {"</s>"} if random.random() < 0.6 else set()
        contexts = [c for length in range(STEPS) for c in product("abc", repeat=length)]
        keep = {0: 1, 1: 0.9, 2: 0.3, 3: 0.1} if self.match == "suffix" else [1, 0.9, 0.9, 0.9]
        contexts = [c for c in contexts if random.random() < keep[len(c)]]
        if self.match == "position":
            contexts = [(str(step + 1),) for step in range(STEPS)]
        tokens = [*"abc", *self.end]
        self.rows = {
            context: {t: random.randint(1, 4) for t in random.sample(tokens, random.randint(1, 3))}
            for context in contexts
        }
        self.table = table(self.rows, values="counts", match=self.match)
        self.settings = BeamSettings(
            width=random.randint(1, 5),
            steps=STEPS,
            finish=random.choice(["shrink", "refill"]),
            alpha=random.choice([0, 0.7, 1, 2]),
            rp=random.choice([None, None, 0.5, 0.8, 1]),
            ap=random.choice([None, None, 0.3, 1]),
            rpl=random.choice([None, None, 0.25, 0.5, 1]),
            mc=random.choice([None, None, 1, 2]),
        )
        self.further = replace(self.settings, **toolkit_options(random, STEPS))

    def row(self, tokens):
        keys = {
            "position": [(str(len(tokens) + 1),)],
            "prefix": [tokens],
            "suffix": [tokens[start:] for start in range(len(tokens))] or [()],
        }[self.match]
        counts = next((self.rows[key] for key in keys if key in self.rows), {})
        return {token: log(count / sum(counts.values())) for token, count in counts.items()}


@pytest.fixture(params=range(6))
def cases(request):
    return [Case(seed) for seed in range(40 * request.param, 40 * request.param + 40)]


def outline(trace):
    return [[(c.id, c.tokens, step.fate(c)) for c in step.candidates] for step in trace.steps]


def test_every_fate_is_as_the_oracle_has_it(cases):
    for case, settings in ((c, each) for c in cases for each in (c.settings, c.further)):
        row = oracle.constrained(case.row, case.end, (), vars(settings))
        if not row(()):
            continue
        trace = search(case.table, settings)
        steps, results = oracle.search(row, case.end, **vars(settings))
        assert outline(trace) == [[(n.id, n.tokens, n.fate) for n in step] for step in steps]
        assert [each.tokens for each in trace.results] == [node.tokens for node in results]
        assert [each.score for each in trace.results] == pytest.approx([n.score for n in results])
        ousted = {n.id: n.ousted for nodes in steps for n in nodes if n.ousted <= STEPS}
        assert {
            each.id: step.number for step in trace.steps for each in step.having("pushed-out")
        } == ousted


def test_the_bound_stops_only_when_going_on_would_change_no_result(cases):
    for case in cases:
        bound = replace(case.settings, finish="refill", stop="bound")
        trace = search(case.table, bound)
        beam = Beam(bound, Conventions(case.table.end))
        while beam.stop in (None, "no-hope") and len(beam.steps) < STEPS:
            beam.advance([case.table.choices(each.tokens) for each in beam.live])
        assert [r.tokens for r in beam.trace().results] == [r.tokens for r in trace.results]


def test_the_best_sequence_obeys_the_constraints(cases):
    for case in cases:
        given = replace(case.further, min_length=2, no_repeat_ngram=2)
        row = oracle.constrained(case.row, case.end, (), vars(given))
        if row(()):
            best = beam_search(case.table, **vars(given)).truth.best
            listed = oracle.every_sequence(row, case.end, STEPS, given.alpha)
            assert best.final_score == pytest.approx(oracle.final(listed[0], given.alpha))
            assert best.tokens in [node.tokens for node in listed]


def test_width_1_is_greedy(cases):
    for case in cases:
        (result,) = search(case.table, replace(case.settings, width=1)).results
        assert result.tokens == greedy(case.table, STEPS).tokens


def test_a_wide_enough_beam_is_exhaustive(cases):
    for case in cases:
        wide = replace(case.settings.unpruned, width=4**STEPS)
        found = {each.tokens: each.score for each in search(case.table, wide).results}
        assert found == pytest.approx({p.tokens: p.score for p in exhaustive(case.table, STEPS)})


def test_no_rule_drops_the_best_of_a_step(cases):
    for case in cases:
        for step in search(case.table, case.settings).steps:
            assert step.fate(step.candidates[0]) in ("kept", "finished")


def test_slack_thresholds_change_nothing(cases):
    for case in cases:
        plain = case.settings.unpruned
        slack = replace(plain, ap=1000, rpl=1e-9, mc=3)
        assert outline(search(case.table, slack)) == outline(search(case.table, plain))
        # A best score of exactly 0 leaves no rp slack, since 0 / rp is 0.
        if len(case.rows.get((), case.rows.get(("1",)))) > 1:
            slack = replace(slack, rp=1e-9)
            assert outline(search(case.table, slack)) == outline(search(case.table, plain))


def test_each_score_is_the_sum_of_its_steps(cases):
    for case in cases:
        for step in search(case.table, case.settings).steps:
            for each in step.candidates:
                logs = [case.row(each.tokens[:n])[token] for n, token in enumerate(each.tokens)]
                assert each.score == pytest.approx(sum(logs))


def test_viterbi_finds_what_listing_finds(cases):
    for case in cases:
        alpha = case.settings.alpha
        listed = exhaustive(case.table, STEPS, alpha)
        top = pytest.approx(listed[0].score / len(listed[0].tokens) ** alpha)
        best = [p.tokens for p in listed if p.score / len(p.tokens) ** alpha == top]
        found = optimum(case.table, STEPS, alpha)
        assert found.final.candidate.tokens in best
        assert (found.ties, found.sequences) == (len(best), len(listed))
        for step in search(case.table, case.settings).steps:
            for each in step.candidates:
                begins = any(tokens[: step.number] == each.tokens for tokens in best)
                assert found.begins_with(each) == begins


def test_viterbi_gives_up_when_its_budget_is_spent():
    assert optimum(Case(0).table, STEPS, 0, budget=5) is None
