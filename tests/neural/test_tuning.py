from types import SimpleNamespace

import pytest
from beambook.methods.beam.settings import BeamSettings

pytestmark = pytest.mark.usefixtures("load")


def test_each_threshold_is_the_tightest_that_does_no_harm_alone_and_together():
    from beambook.measuring.arms import Arm
    from beambook.measuring.tuning import Tuner

    def run(settings):
        """Of a hundred translations, rp spoils more the tighter it is, and so does ap."""
        spoiled = {0.9: 9, 0.8: 3, 0.7: 1}.get(settings.rp, 0) + {1: 5, 1.25: 2}.get(settings.ap, 0)
        texts = ["bad"] * spoiled + ["good"] * (100 - spoiled)
        saved_by_mc = 1 if settings.mc else 0
        return Arm("trial", settings, None, texts, fan_out=1000 - 10 * spoiled - saved_by_mc)

    meter = SimpleNamespace(score=lambda _, translations: translations.count("good") / 10)
    rule_sets, headline = Tuner(BeamSettings(5), run, meter).pick(["rp", "ap", "rpl", "mc"])
    alone = {"rp": 0.8, "ap": 1.25, "rpl": 0.2, "mc": 2}
    assert rule_sets.pop("all") == alone | {"rp": 0.7}
    assert rule_sets == {rule: {rule: threshold} for rule, threshold in alone.items()}
    assert headline == "all"
    never = SimpleNamespace(score=lambda _, translations: -translations.count("bad"))

    def spoil(settings):
        return run(BeamSettings(5, rp=0.9 if settings.rules else None))

    assert Tuner(BeamSettings(5), spoil, never).pick(["ap"]).headline == "none"


def test_the_interval_is_narrow_for_steady_savings_and_wide_for_noisy_ones():
    from beambook.measuring.timing import time_ratio

    assert time_ratio([3, 6, 9], [4, 8, 12]) == (0.75, (0.75, 0.75), [])
    assert time_ratio([2, 4], [4, 4]).interval == (0.5, 1)
    assert time_ratio([3], [4]).interval is None


def test_one_slow_batch_on_either_side_is_set_aside():
    from beambook.measuring.timing import time_ratio

    unpruned = [2.458, 3.238, 4.308, 5.635, 6.783, 8.419, 10.247, 12.303, 15.416, 8.524]
    pruned = [1.461, 2.838, 2.932, 5.434, 5.907, 6.838, 21.792, 10.874, 13.471, 9.42]
    assert sum(pruned) > sum(unpruned)
    value, _, aside = time_ratio(pruned, unpruned)
    assert (round(1 - value, 2), aside) == (0.12, [7])
    assert time_ratio(unpruned, pruned).value == pytest.approx(1 / value)


def test_the_meter_pairs_its_bootstrap_and_knows_a_copy():
    from beambook.measuring.corpus import Sentence
    from beambook.measuring.quality import QualityMeter

    references = [f"das ist der Satz Nummer {number} hier" for number in range(40)]
    sentences = [
        Sentence(number + 1, f"go: this is sentence number {number}", reference)
        for number, reference in enumerate(references)
    ]
    meter = QualityMeter(sentences, "de", "go: ")
    half = references[:20] + ["ganz anders"] * 20
    assert meter.change("bleu", half, half) == [0, 0]  # an unpaired one would be wide
    for metric in ("bleu", "chrf"):
        low, high = meter.change(metric, half, references)
        assert low < meter.score(metric, half) - 100 < high < 0
    assert meter.length_ratio(half) == round(9 / 14, 3)
    copied = [*references[:39], "this is sentence number 39"]
    assert meter.copies(copied) == [40]
    assert meter.score("bleu", copied, without=[40]) == 100
