"""Real speech models, on the sounds of Debian's package pocketsphinx-testdata."""

import json
from pathlib import Path

import pytest
from beambook import beam_search, load_table
from support import ROOT, beambook, refusal, soup, text, write

SOUNDS = Path("/usr/share/pocketsphinx/test/data")
CLIP = SOUNDS / "cards/002.wav"
CTC = "facebook/wav2vec2-base-960h"
WHISPER = "openai/whisper-tiny"


@pytest.fixture(autouse=True)
def soundfile(load):
    if not CLIP.exists():
        pytest.skip("pocketsphinx-testdata is not installed")
    return pytest.importorskip("soundfile", reason="the audio extra is not installed")


def record(model, sound, *options):
    beambook("record", "--model", model, "--audio", sound, "--out", "t.json", "--force", *options)
    return load_table("t.json")


def test_the_course_s_recording_can_be_made_again():
    table = record(CTC, CLIP)
    published = load_table(ROOT / "data/speech-cards.v1.json")
    assert (table.blank, table.sound) == (published.blank, published.sound)
    for row, its_twin in zip(table.rows, published.rows, strict=True):
        assert row.logs == pytest.approx(its_twin.logs, abs=0.02)
    assert str(CLIP.parent) not in Path("t.json").read_text("utf-8")


def test_the_course_s_survey_can_be_made_again():
    from speech_survey import survey

    assert survey() == json.loads((ROOT / "data/speech-survey.v1.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "rate"), [("a.flac", 44_100), ("a.mp3", 48_000), ("a.ogg", 22_050)]
)
def test_a_sound_can_have_any_rate_and_two_channels(soundfile, name, rate):
    import numpy
    import soxr

    samples, own_rate = soundfile.read(SOUNDS / "cards/003.wav")
    right = soxr.resample(samples, own_rate, rate)
    soundfile.write(name, numpy.stack([0 * right, right], axis=1), rate)
    assert "".join(beam_search(record(CTC, name), 2).answer.tokens).strip() == "SEVEN OF CLUBS"


@pytest.mark.parametrize(
    ("sound", "language"),
    [
        (CLIP, None),
        (CLIP, "de"),
        (SOUNDS / "librivox/sense_and_sensibility_01_austen_64kb-0890.wav", None),
    ],
)
def test_width_1_on_whisper_is_generate(soundfile, sound, language):
    from transformers import AutoProcessor, WhisperForConditionalGeneration

    options = ["--source-language", language] if language else []
    table = record(WHISPER, sound, "--widths", "1,3", *options)
    processor = AutoProcessor.from_pretrained(WHISPER)
    samples, rate = soundfile.read(sound)
    heard = processor(samples, sampling_rate=rate, return_tensors="pt")
    model = WhisperForConditionalGeneration.from_pretrained(WHISPER)
    (written,) = model.generate(**heard, max_new_tokens=30, language=language)
    ours = table.recording.text(beam_search(table, 1).answer.tokens, table.end)
    assert ours == processor.decode(written, skip_special_tokens=True).strip() != ""
    beambook("build", "t.json")
    assert sound.name in text(soup("site/t/data.html"))


def test_what_cannot_be_recorded_is_refused(soundfile):
    def refused(model, *options):
        return refusal("record", "--model", model, "--out", "t.json", *options)

    soundfile.write("long.wav", [0.0] * 8000 * 61, 8000)
    soundfile.write("short.wav", [0.0] * 10, 8000)
    assert "either --text or --audio" in refused(CTC)
    assert "is a speech model, and reads no text" in refused(CTC, "--text", "a")
    assert "neither Whisper nor a CTC model" in refused("google-t5/t5-small", "--audio", CLIP)
    assert "--widths has no meaning" in refused(CTC, "--audio", CLIP, "--widths", 2)
    assert "Save it as WAV" in refused(CTC, "--audio", write("a.m4a", "no sound"))
    assert "does not say what its rate is" in refused(CTC, "--audio", SOUNDS / "goforward.raw")
    assert "gone.wav: cannot read this file" in refused(CTC, "--audio", "gone.wav")
    assert "shorter than 0.1 seconds" in refused(CTC, "--audio", "short.wav")
    assert "61.0 seconds long" in refused(CTC, "--audio", "long.wav")
    assert "can hold 30" in refused(WHISPER, "--audio", "long.wav")
    assert 'no language "xx"' in refused(WHISPER, "--audio", CLIP, "--source-language", "xx")
    assert not Path("t.json").exists()
