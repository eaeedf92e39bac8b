"""What each setting costs and how well it translates, measured on a corpus."""

import gc
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tqdm import tqdm

from ..methods.beam.settings import BeamSettings
from ..neural.network import Network
from . import peers
from .arms import UNPRUNED, Arm, Engine, own_engine
from .choosers import CHOOSERS
from .corpus import Sentence, batches
from .journal import Journal
from .plan import Plan
from .quality import QualityMeter
from .report import against_peer, reports
from .tuning import Picked, Tuner, as_given, with_rules

SCHEMA_VERSION = 1
PARITY_SENTENCES = 100


class Measurement:
    """Carries out a plan: it tunes the thresholds, runs every arm, and reports on them."""

    def __init__(self, network: Network, plan: Plan) -> None:
        self.network = network
        self.plan = plan
        self.ours = own_engine(network)
        self.tuning, self.test = plan.split(network)
        self.conditions = plan.conditions(network, len(self.tuning), len(self.test))
        self.other_engines: dict[str, Engine] = {}  # they join in at every width above 1
        if plan.int8:
            in_int8 = Network(network.path, replace(network.use, precision="int8"))
            self.other_engines["int8"] = own_engine(in_int8)
        if plan.ctranslate2:
            for precision, engine in peers.ctranslate2_engines(network).items():
                self.other_engines[f"ctranslate2-{precision}"] = engine
        self.journal = Journal(plan.journal, self.conditions, plan.force)
        self.trials: list[dict[str, object]] = []

    def make(self) -> dict[str, Any]:
        """Measure, and return what goes into the JSON file."""
        plan = self.plan
        meter = QualityMeter(self.test, plan.language, plan.prefix)
        self._warm_up()
        # At width 1 there is nothing to prune, since the best candidate is never dropped.
        picks = {run.width: self._pick(run) for run in plan.runs if run.width > 1}
        arms: list[Arm] = []
        for run in plan.runs:
            arms += self._arms(run, picks.get(run.width))
        about_generate = None
        if plan.generate and picks:
            generate_arm, about_generate = self._prepare_generate()
            arms.append(generate_arm)
        self._interleave(arms)
        return {
            "schema_version": SCHEMA_VERSION,
            "arms": list(reports(arms, meter)),
            "headline": {str(width): picked.headline for width, picked in picks.items()},
            "against_peers": [
                against_peer(arm, peer, meter) for arm, peer in _peer_pairs(arms, picks)
            ],
            "generate": about_generate,
            "tuning": self.trials,
            "method": self.conditions | meter.signatures,
        }

    def _warm_up(self) -> None:
        sources = [sentence.source for sentence in self.test[:2]]
        for engine in (self.ours, *self.other_engines.values()):
            engine(self.plan.runs[-1], sources)
        gc.freeze()  # or every full collection would walk all of torch, on the clock

    def _pick(self, run: BeamSettings) -> Picked:
        """The thresholds for one width. They are tuned if there are sentences to tune on."""
        if not self.tuning:
            return as_given(self.plan.rules, self.plan.tried)

        def try_out(settings: BeamSettings) -> Arm:
            return self._translate(Arm("tuning", settings, self.ours), self.tuning)

        tuner = Tuner(run, try_out, QualityMeter(self.tuning, self.plan.language))
        picked = tuner.pick(self.plan.tried)
        self.trials += tuner.log()
        return picked

    def _arms(self, run: BeamSettings, picked: Picked | None) -> Iterator[Arm]:
        """The arms of one width."""
        yield Arm(UNPRUNED, run, self.ours)
        if picked is None:
            return
        if self.plan.choose:
            for name, chooser in CHOOSERS.items():
                yield Arm(name, run, own_engine(self.network, chooser))
        for name, rules in picked.rule_sets.items():
            yield Arm(name, with_rules(run, rules), self.ours)
        if "rp" in picked.rule_sets:
            rp = picked.rule_sets["rp"]["rp"]
            if rp < 1:
                yield Arm("rp-on-probabilities", replace(run, ap=-math.log(rp)), self.ours)
        headline = with_rules(run, picked.rule_sets.get(picked.headline, {}))
        for name, engine in self.other_engines.items():
            yield Arm(name, headline if name == "int8" else run, engine)

    def _translate(self, arm: Arm, sentences: Sequence[Sentence]) -> Arm:
        """Have the arm translate all the sentences, and return it."""
        rules = "".join(f" {rule} {value}" for rule, value in arm.settings.rules.items())
        label = f"{arm.name}: beam {arm.settings.width}{rules}"
        for batch in tqdm(batches(sentences, self.plan.batch), label, unit="batch", leave=False):
            self.journal.run(arm, batch)
        return arm

    def _generate_arm(self, name: str, run: BeamSettings, batch_size: int) -> Arm:
        return Arm(name, run, peers.generate_engine(self.network, batch_size))

    def _prepare_generate(self) -> tuple[Arm, dict[str, object]]:
        """An arm for transformers' `generate` at the widest beam, and a report of its trials."""
        runs = [replace(run, finish="refill") for run in self.plan.runs if run.width > 1]
        narrowest = runs[0]
        widest = runs[-1]
        sentences = self.tuning or self.test
        seconds = self._time_batch_sizes(widest, sentences)
        fastest = min(seconds, key=lambda size: seconds[size])
        report = {
            "seconds_by_batch_size": seconds,
            "batch_size": fastest,
            "early_stopping": peers.EARLY_STOPPING[narrowest.stop],
            "parity": self._parity(narrowest, sentences[:PARITY_SENTENCES]),
        }
        return self._generate_arm("generate", widest, fastest), report

    def _time_batch_sizes(
        self, run: BeamSettings, sentences: Sequence[Sentence]
    ) -> dict[int, float]:
        """Time `generate` on one batch of middling length: whole, in halves and in quarters."""
        start = max(0, (len(sentences) - self.plan.batch) // 2)
        sample = sentences[start : start + self.plan.batch]
        sizes = {math.ceil(len(sample) / parts) for parts in (1, 2, 4)}
        seconds = {}
        for size in sorted(sizes):
            arm = self._generate_arm(f"generate, {size} at a time", run, size)
            self._translate(arm, sample)
            seconds[size] = round(arm.seconds[0], 2)
        return seconds

    def _parity(self, run: BeamSettings, sentences: Sequence[Sentence]) -> dict[str, object]:
        """Check that our search and `generate` give the same translations."""
        ours = self._translate(Arm("refill", run, self.ours), sentences)
        theirs = self._translate(self._generate_arm("parity", run, self.plan.batch), sentences)
        return {
            "width": run.width,
            "sentences": len(sentences),
            "differing_lines": [sentences[index].line for index in ours.differences(theirs)],
        }

    def _interleave(self, arms: Sequence[Arm]) -> None:
        """Run the test. The arms take each batch in a new order, so a busy spell hits all alike."""
        random = Random(self.plan.seed)
        turns = []
        for batch in batches(self.test, self.plan.batch):
            for arm in random.sample(arms, len(arms)):
                turns.append((arm, batch))
        for arm, batch in tqdm(turns, desc="measuring", unit="batch"):
            self.journal.run(arm, batch)


def _peer_pairs(arms: Sequence[Arm], picks: Mapping[int, Picked]) -> Iterator[tuple[Arm, Arm]]:
    """Each of our arms that has a counterpart in CTranslate2, with that counterpart."""
    for width, picked in picks.items():
        by_name = {arm.name: arm for arm in arms if arm.settings.width == width}
        for ours, peer in (
            (UNPRUNED, "ctranslate2-float32"),
            (picked.headline, "ctranslate2-int8"),
            ("int8", "ctranslate2-int8"),
        ):
            if ours in by_name and peer in by_name:
                yield by_name[ours], by_name[peer]
