"""What each setting costs and how well it translates, measured on a corpus."""

import gc
import math
import os
import platform
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from random import Random
from typing import Any

import torch
from tqdm import tqdm

from ..mistake import Mistake, at
from ..search.settings import Rule, Settings
from .arms import EARLY_STOPPING, Arm, GenerateArm
from .corpus import Judge, Sentence, batches, read_corpus
from .network import Network
from .report import report
from .tuning import MOST_BLEU_LOST, MOST_CHANGED, Tuner, with_rules

SCHEMA_VERSION = 1
# What other implementations give as the paper's settings for beam 5.
UNTUNED: dict[Rule, float] = {"rp": 0.6, "ap": 2.5, "rpl": 0.02, "mc": 3}
PARITY_SENTENCES = 100


@dataclass(frozen=True)
class Plan:
    source: Path
    reference: Path
    runs: Sequence[Settings]  # one for each width, unpruned
    rules: Mapping[Rule, float]  # thresholds to use as they are, instead of tuning
    prefix: str = ""
    language: str = ""
    tune: int = 100
    sentences: int = 300
    batch: int = 32
    seed: int = 0
    generate: bool = True


def measure(network: Network, plan: Plan) -> dict[str, Any]:
    if plan.generate and (stop := plan.runs[0].stop) not in EARLY_STOPPING:
        raise Mistake(f"transformers' generate has no stopping rule {stop}. Give --no-generate.")
    tuning, test = _split(network, plan)
    Arm("warm-up", plan.runs[0]).run(network, test[:2])
    gc.freeze()  # or every full collection would walk all of torch, on the clock

    arms: list[Arm] = []
    trials: list[dict[str, object]] = []
    for run in plan.runs:
        arms.append(Arm("none", run))
        if run.width == 1:
            continue  # the best candidate is never dropped, so there is nothing to prune
        alone = together = dict(plan.rules or UNTUNED)
        if tuning:
            tuner = Tuner(
                run,
                lambda settings: _whole(network, Arm("tuning", settings), tuning, plan.batch),
                Judge(tuning, plan.language),
            )
            alone, together = tuner.pick()
            trials += tuner.log()
        arms += _pruned_arms(run, alone, together)

    wide = [replace(run, finish="refill", alpha=1.0) for run in plan.runs if run.width > 1]
    comparison = None
    if plan.generate and wide:
        widest, narrowest = (pick(wide, key=lambda run: run.width) for pick in (max, min))
        timings = _generate_timings(network, widest, tuning or test, plan.batch)
        best = min(timings, key=timings.__getitem__)
        arms.append(GenerateArm("generate", widest, batch=best))
        comparison = {
            "seconds_by_batch_size": timings,
            "batch_size": best,
            "parity": _parity(network, narrowest, (tuning or test)[:PARITY_SENTENCES], plan.batch),
        }

    _interleave(network, arms, batches(test, plan.batch), plan.seed)
    judge = Judge(test, plan.language)
    unpruned = {arm.settings.width: arm for arm in arms if arm.name == "none"}
    return {
        "schema_version": SCHEMA_VERSION,
        "arms": [report(arm, unpruned[arm.settings.width], judge) for arm in arms],
        "generate": comparison,
        "tuning": trials,
        "method": _method(network, plan, len(tuning), len(test)) | judge.signatures,
    }


def _split(network: Network, plan: Plan) -> tuple[list[Sentence], list[Sentence]]:
    """The tuning and the test sentences, each by length, so that batches need little padding."""
    if not network.translates:
        raise Mistake(f"{network.name} is a causal model. measure needs an encoder-decoder one.")
    corpus = read_corpus(plan.source, plan.reference, plan.prefix, plan.seed)
    tune = 0 if plan.rules or all(run.width == 1 for run in plan.runs) else plan.tune
    if len(corpus) <= tune:
        raise Mistake(
            f"{plan.source} has {len(corpus)} sentences, and {tune} are set aside for tuning, so"
            " none is left to measure. Add sentences, or lower --tune."
        )
    chosen = corpus[: tune + plan.sentences]
    for sentence in chosen:
        if misfit := network.misfit(sentence.source, plan.runs[0].steps):
            raise Mistake(at(plan.source, sentence.line, misfit))
    tuning, test = (
        sorted(part, key=lambda each: len(network.tokenizer(each.source).input_ids))
        for part in (chosen[:tune], chosen[tune:])
    )
    return tuning, test


def _pruned_arms(run: Settings, alone: dict[Rule, float], together: dict[Rule, float]) -> list[Arm]:
    arms = [Arm(rule, with_rules(run, {rule: value})) for rule, value in alone.items()]
    if len(together) > 1:
        arms.append(Arm("all", with_rules(run, together)))
    if alone.get("rp", 1) < 1:
        arms.append(Arm("rp-on-probabilities", replace(run, ap=-math.log(alone["rp"]))))
    return arms


def _whole(network: Network, arm: Arm, sentences: Sequence[Sentence], batch: int) -> Arm:
    rules = "".join(f" {rule} {value}" for rule, value in arm.settings.rules.items())
    label = f"{arm.name}: beam {arm.settings.width}{rules}"
    for part in tqdm(batches(sentences, batch), desc=label, unit="batch", leave=False):
        arm.run(network, part)
    return arm


def _generate_timings(
    network: Network, run: Settings, sentences: Sequence[Sentence], batch: int
) -> dict[int, float]:
    """What `generate` takes at each batch size, on one batch of middling length."""
    start = max(0, (len(sentences) - batch) // 2)
    sample = sentences[start : start + batch]
    sizes = [2**power for power in range(len(sample).bit_length())]
    arms = {size: GenerateArm(f"generate, {size} at a time", run, batch=size) for size in sizes}
    return {n: round(_whole(network, arm, sample, batch).seconds[0], 2) for n, arm in arms.items()}


def _parity(
    network: Network, run: Settings, sentences: Sequence[Sentence], batch: int
) -> dict[str, object]:
    ours = _whole(network, Arm("refill", run), sentences, batch)
    theirs = _whole(network, GenerateArm("generate", run, batch=batch), sentences, batch)
    return {
        "width": run.width,
        "sentences": len(sentences),
        "differing_lines": [sentences[index].line for index in ours.differences(theirs)],
    }


def _interleave(
    network: Network, arms: Sequence[Arm], parts: Sequence[Sequence[Sentence]], seed: int
) -> None:
    """Every arm takes each batch in turn, in a fresh order, so a busy spell falls on all alike."""
    random = Random(seed)
    turns = [(arm, part) for part in parts for arm in random.sample(arms, len(arms))]
    for arm, part in tqdm(turns, desc="measuring", unit="batch"):
        arm.run(network, part)


def _method(network: Network, plan: Plan, tuned_on: int, sentences: int) -> dict[str, object]:
    run = plan.runs[0]
    return {
        "model": network.name,
        "revision": network.revision,
        "prefix": plan.prefix,
        "files": {
            p.name: sha256(p.read_bytes()).hexdigest() for p in (plan.source, plan.reference)
        },
        "seed": plan.seed,
        "tuning_sentences": tuned_on,
        "most_bleu_lost": MOST_BLEU_LOST,
        "most_changed": MOST_CHANGED,
        "sentences": sentences,
        "batch": plan.batch,
        "steps": run.steps,
        "finish": run.finish,
        "alpha": run.alpha,
        **run.extras,
        "machine": f"{platform.machine()}, {os.cpu_count()} cores",
        "threads": torch.get_num_threads(),
        "versions": {name: version(name) for name in ("torch", "transformers", "sacrebleu")},
    }
