"""Recording a CTC model: the probability of each token in each frame of a sound."""

from pathlib import Path

import torch
import transformers

from ..mistake import Mistake
from ..tables.frames import MAX_FRAMES, as_frames
from ..tables.limits import MAX_BYTES
from ..tables.recording import Sound
from ..tables.table import Row, Table
from . import sound
from .network import device_named, load, public_name
from .pieces import readable_pieces
from .whole_rows import DECIMALS

FRAMES_IN_A_SECOND = 50  # of wav2vec 2.0 and its relatives
BYTES_BESIDE_A_TOKEN = 14  # in the table's file, for its number and the punctuation


def record_frames(name: str, path: Path, device: str, table_name: str) -> Table:
    sound.check_length(path, name, MAX_FRAMES / FRAMES_IN_A_SECOND)
    model, tokenizer = load(name, transformers.AutoModelForCTC)
    extractor = transformers.AutoFeatureExtractor.from_pretrained(name)
    rate = extractor.sampling_rate
    heard = extractor(sound.samples(path, rate), sampling_rate=rate, return_tensors="pt")
    on = device_named(device)
    with torch.inference_mode():
        (logs,) = model.to(on)(**heard.to(on)).logits.log_softmax(-1)

    between_words = getattr(tokenizer, "word_delimiter_token", None)
    pieces = readable_pieces(tokenizer, logs.shape[1])
    tokens = [" " if piece == between_words and " " not in pieces else piece for piece in pieces]
    row_bytes = sum(len(token.encode()) + BYTES_BESIDE_A_TOKEN for token in tokens)
    if len(logs) * row_bytes > MAX_BYTES:
        raise Mistake(
            f"{path}: {len(logs):,} frames of {len(tokens):,} tokens would not fit in a table of"
            f" {MAX_BYTES >> 20} MB. Cut the sound."
        )
    rows = []
    for number, frame in enumerate(logs.tolist(), 1):
        # Adding zero turns -0.0 into 0.0.
        numbers = (repr(round(log, DECIMALS) + 0.0) for log in frame)
        rows.append(
            Row(number, (str(number),), False, dict(zip(tokens, numbers, strict=True)), "ln")
        )
    public, revision = public_name(name)
    seconds = round(sound.seconds_of(path), 2)
    origin = Sound(model=public, revision=revision, file=path.name, seconds=seconds)
    table = Table(table_name, rows, match="position", values="ln", sound=origin)
    return as_frames(table, tokens[model.config.pad_token_id])
