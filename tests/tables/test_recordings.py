"""A recording replays with no model, and refuses what it cannot know."""

import pytest
from support import ROOT, beambook, refusal, soup, text

RECORDING = ROOT / "data" / "translation.v1.json"


def test_a_recording_builds_the_runs_that_it_was_made_for():
    beambook("build", RECORDING)
    answers = soup("site/translation-v1/index.html").select(".compare tbody tr")
    assert [(text(row.td), text(row.bdi)) for row in answers] == [
        ("Width 1", "Die Kinder sind noch schlafen."),
        ("Width 5", "Die Kinder schlafen noch immer."),
        ("Width 5 pruned", "Die Kinder schlafen noch immer."),
    ]
    assert "google-t5/t5-small" in text(soup("site/translation-v1/data.html"))


@pytest.mark.parametrize(
    "options",
    [
        ["--width", 6],
        ["--width", 5, "--finish", "refill"],
        ["--width", 5, "--mc", 2],
        ["--width", 5, "--match", "suffix"],
        ["--width", 5, "--end", "."],
    ],
)
def test_a_run_that_it_does_not_cover_is_refused(options):
    message = refusal("decode", RECORDING, *options)
    assert "does not cover that run" in message
    assert "--width 5 --steps 30" in message
