"""Writes data/speech-survey.v1.json: what a search changes, on real recordings of speech.

It needs the model and audio extras, and Debian's package pocketsphinx-testdata.
"""

import json
import re
from pathlib import Path

from beambook import beam_search
from beambook.methods.speech.outcome import path_text
from beambook.neural.ctc import record_frames

MODEL = "facebook/wav2vec2-base-960h"
SOUNDS = Path("/usr/share/pocketsphinx/test/data")
DATA = Path(__file__).parent.parent / "data"
WIDTH = 8


def words(tokens):
    return " ".join("".join(tokens).split())


def clips(transcripts):
    """Each sound with a transcript, and what the searches make of it."""
    for said, name in re.findall(r"<s>(.*)</s> \((.*)\)", transcripts.read_text()):
        path = transcripts.with_name(f"{name}.wav")
        table = record_frames(MODEL, path, "cpu", path.name)
        clip = {
            "file": path.relative_to(SOUNDS).as_posix(),
            "said": words(said.upper()),
            "path": words(path_text(table)),
            "search": words(beam_search(table, WIDTH).answer.tokens),
        }
        if path.parent.name == "cards":
            listed = beam_search(table, WIDTH, words=DATA / "speech-cards.v1.txt")
            clip["with_words"] = words(listed.answer.tokens)
        yield clip


def survey():
    return {
        "model": MODEL,
        "width": WIDTH,
        "sounds": "pocketsphinx-testdata, by Carnegie Mellon University and Alpha Cephei (BSD-2)",
        "clips": [
            *clips(SOUNDS / "cards/cards.transcription"),
            *clips(SOUNDS / "librivox/transcription"),
        ],
    }


if __name__ == "__main__":
    (DATA / "speech-survey.v1.json").write_text(json.dumps(survey(), indent=1) + "\n")
