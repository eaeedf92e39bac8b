"""A sound file, as the samples that a model takes."""

from pathlib import Path
from typing import Any

import soundfile
import soxr

from ..mistake import Mistake, at

SHORTEST = 0.1  # seconds


def seconds_of(path: Path) -> float:
    """It reads only the file's header, so that a wrong file is refused before a model is loaded."""
    if path.suffix.lower() == ".raw":
        raise Mistake(at(path, None, "a raw sound does not say what its rate is. Save it as WAV."))
    try:
        with path.open("rb") as file:
            seconds = float(soundfile.info(file).duration)
    except OSError as error:
        raise Mistake(at(path, None, f"cannot read this file ({error.strerror}).")) from error
    except soundfile.LibsndfileError as error:
        raise _unreadable(path, error) from error
    if seconds < SHORTEST:
        raise Mistake(at(path, None, f"this sound is shorter than {SHORTEST} seconds."))
    return seconds


def _unreadable(path: Path, error: Any) -> Mistake:
    cause = error.error_string.rstrip(".")
    problem = f"this sound cannot be read ({cause}). Save it as WAV, FLAC, MP3 or Ogg."
    return Mistake(at(path, None, problem))


def check_length(path: Path, model: str, most_seconds: float) -> None:
    seconds = seconds_of(path)
    if seconds > most_seconds:
        raise Mistake(
            f"{path}: this sound is {seconds:.1f} seconds long, and a recording of {model} can hold"
            f" {most_seconds:g}. Cut the sound."
        )


def samples(path: Path, rate: int) -> Any:
    """One channel, with `rate` samples in a second."""
    try:
        with path.open("rb") as file:
            channels, own_rate = soundfile.read(file, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise _unreadable(path, error) from error
    mono = channels.mean(axis=1)
    return mono if own_rate == rate else soxr.resample(mono, own_rate, rate)
