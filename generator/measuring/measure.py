"""What each setting costs and how well it translates, measured on a corpus."""

import gc
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tqdm import tqdm

from ..methods.beam.settings import BeamSettings
from ..neural.network import Network
from . import peers
from .arms import Arm, Engine, own_engine
from .corpus import Sentence, batches
from .journal import Journal
from .plan import Plan
from .quality import QualityMeter
from .report import against_peer, reports
from .tuning import Picked, Tuner, as_given, with_rules

SCHEMA_VERSION = 1
PARITY_SENTENCES = 100


class Measurement:
    def __init__(self, network: Network, plan: Plan) -> None:
        self.network, self.plan, self.ours = network, plan, own_engine(network)
        self.tuning, self.test = plan.split(network)
        self.method = plan.method(network, len(self.tuning), len(self.test))
        self.engines: dict[str, Engine] = {}  # that join in at every width above 1
        if plan.int8:
            self.engines["int8"] = own_engine(
                Network(network.path, replace(network.use, precision="int8"))
            )
        for precision, engine in (
            peers.ctranslate2_engines(network).items() if plan.ctranslate2 else ()
        ):
            self.engines[f"ctranslate2-{precision}"] = engine
        self.journal = Journal(plan.journal, self.method, plan.force)
        self.trials: list[dict[str, object]] = []

    def make(self) -> dict[str, Any]:
        plan, meter = self.plan, QualityMeter(self.test, self.plan.language, self.plan.prefix)
        for engine in (self.ours, *self.engines.values()):  # to warm up
            engine(plan.runs[-1], [each.source for each in self.test[:2]])
        gc.freeze()  # or every full collection would walk all of torch, on the clock
        # At width 1 there is nothing to prune, since the best candidate is never dropped.
        picks = {run.width: self._pick(run) for run in plan.runs if run.width > 1}
        arms = [arm for run in plan.runs for arm in self._arms(run, picks.get(run.width))]
        comparison = self._add_generate(arms) if plan.generate and picks else None
        self._interleave(arms)
        named = {(arm.settings.width, arm.name): arm for arm in arms}
        pairs = [
            ((width, ours), (width, f"ctranslate2-{precision}"))
            for width, picked in picks.items()
            for ours, precision in (
                ("none", "float32"),
                (picked.headline, "int8"),
                ("int8", "int8"),
            )
        ]
        return {
            "schema_version": SCHEMA_VERSION,
            "arms": list(reports(arms, meter)),
            "headline": {str(width): picked.headline for width, picked in picks.items()},
            "against_peers": [
                against_peer(named[ours], named[peer], meter)
                for ours, peer in pairs
                if ours in named and peer in named
            ],
            "generate": comparison,
            "tuning": self.trials,
            "method": self.method | meter.signatures,
        }

    def _pick(self, run: BeamSettings) -> Picked:
        if not self.tuning:
            return as_given(self.plan.rules, self.plan.tried)
        tuner = Tuner(
            run,
            lambda settings: self._whole(Arm("tuning", settings, self.ours), self.tuning),
            QualityMeter(self.tuning, self.plan.language),
        )
        picked = tuner.pick(self.plan.tried)
        self.trials += tuner.log()
        return picked

    def _arms(self, run: BeamSettings, picked: Picked | None) -> Iterator[Arm]:
        yield Arm("none", run, self.ours)
        if picked is None:
            return
        for name, rules in picked.choices.items():
            yield Arm(name, with_rules(run, rules), self.ours)
        if (rp := picked.choices.get("rp", {}).get("rp", 1)) < 1:
            yield Arm("rp-on-probabilities", replace(run, ap=-math.log(rp)), self.ours)
        headline = with_rules(run, picked.choices.get(picked.headline, {}))
        for name, engine in self.engines.items():
            yield Arm(name, headline if name == "int8" else run, engine)

    def _whole(self, arm: Arm, sentences: Sequence[Sentence]) -> Arm:
        rules = "".join(f" {rule} {value}" for rule, value in arm.settings.rules.items())
        label = f"{arm.name}: beam {arm.settings.width}{rules}"
        for part in tqdm(batches(sentences, self.plan.batch), label, unit="batch", leave=False):
            self.journal.run(arm, part)
        return arm

    def _add_generate(self, arms: list[Arm]) -> dict[str, object]:
        """At the widest beam, with the batch size that is fastest on a batch of middling length."""
        wide = [replace(run, finish="refill") for run in self.plan.runs if run.width > 1]
        sentences, batch = self.tuning or self.test, self.plan.batch
        sample = sentences[max(0, (len(sentences) - batch) // 2) :][:batch]

        def arm(name: str, run: BeamSettings, size: int) -> Arm:
            return Arm(name, run, peers.generate_engine(self.network, size))

        timings = {
            size: round(
                self._whole(arm(f"generate, {size} at a time", wide[-1], size), sample).seconds[0],
                2,
            )
            for size in sorted({math.ceil(len(sample) / parts) for parts in (1, 2, 4)})
        }
        best = min(timings, key=timings.__getitem__)
        arms.append(arm("generate", wide[-1], best))
        checked = sentences[:PARITY_SENTENCES]
        ours = self._whole(Arm("refill", wide[0], self.ours), checked)
        differing = ours.differences(self._whole(arm("parity", wide[0], batch), checked))
        return {
            "seconds_by_batch_size": timings,
            "batch_size": best,
            "early_stopping": peers.EARLY_STOPPING[wide[0].stop],
            "parity": {
                "width": wide[0].width,
                "sentences": len(checked),
                "differing_lines": [checked[index].line for index in differing],
            },
        }

    def _interleave(self, arms: Sequence[Arm]) -> None:
        """The arms take each batch in a fresh order, so a busy spell falls on all alike."""
        random, parts = Random(self.plan.seed), batches(self.test, self.plan.batch)
        turns = [(arm, part) for part in parts for arm in random.sample(arms, len(arms))]
        for arm, part in tqdm(turns, desc="measuring", unit="batch"):
            self.journal.run(arm, part)
