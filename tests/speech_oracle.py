"""CTC again, with none of beambook's code. Texts are tuples, and numbers are probabilities."""

import json
import math
from collections import defaultdict
from fractions import Fraction
from itertools import groupby, product
from random import Random

from support import write


def spell(path, blank):
    return tuple(token for token, _ in groupby(path) if token != blank)


def brute_force(frames, blank):
    texts = defaultdict(int)
    for path in product(*frames):
        chances = (frame[token] for frame, token in zip(frames, path, strict=True))
        texts[spell(path, blank)] += math.prod(chances)
    return {text: total for text, total in texts.items() if total}


def whole(frames, text, blank):
    """The textbook's forward algorithm, on the text with a blank around each token."""
    states = [blank, *(symbol for token in text for symbol in (token, blank))]
    sums = [frames[0].get(state, 0) if n < 2 else 0 for n, state in enumerate(states)]
    for frame in frames[1:]:
        before = sums
        sums = []
        for n, state in enumerate(states):
            skips = n > 1 and state != blank and state != states[n - 2]
            sums.append(sum(before[max(0, n - 1 - skips) : n + 1]) * frame.get(state, 0))
    return sum(sums[-2:])


def extend(beam, frame, blank):
    """For each text, its two sums. Texts stand in the order in which they are first reached."""
    after = {}

    def add(text, which, amount):
        if amount:
            after.setdefault(text, [0, 0])[which] += amount

    for text, (in_blank, in_token) in beam.items():
        for token, p in frame.items():
            if token == blank:
                add(text, 0, (in_blank + in_token) * p)
            elif text[-1:] == (token,):
                add(text, 1, in_token * p)
                add((*text, token), 1, in_blank * p)
            else:
                add((*text, token), 1, (in_blank + in_token) * p)
    return after


def is_allowed(text, words, is_whole):
    if not words:
        return True
    *finished, last = "".join(text).lower().split(" ")
    begins = any(word.startswith(last) for word in words)
    return all(w in ("", *words) for w in finished) and (
        last in ("", *words) if is_whole else begins
    )


def search(frames, width, blank, words=None):
    """For each frame: all the candidates with their sums, best first, and those that are kept."""
    beam = {(): (1, 0)}
    for number, frame in enumerate(frames, 1):
        made = dict(sorted(extend(beam, frame, blank).items(), key=lambda item: -sum(item[1])))
        allowed = [text for text in made if is_allowed(text, words, number == len(frames))]
        allowed = allowed or [text for text in made if is_allowed(text, words, False)]
        beam = {text: made[text] for text in allowed[:width]}
        if not beam:
            return
        yield made, beam


def random_frames(seed, tokens="ab _"):
    """A few frames in tenths and twentieths, which are apt to tie and to leave tokens out."""
    random = Random(seed)
    tokens = [*random.sample(tokens[:-1], random.randint(1, len(tokens) - 1)), tokens[-1]]
    random.shuffle(tokens)
    frames = []
    for _ in range(random.randint(1, 5)):
        parts = random.choice([10, 20])
        drawn = random.choices(tokens, k=parts)
        frames.append({token: Fraction(drawn.count(token), parts) for token in tokens})
    return frames


def frames_file(frames, name="t.json", **fields):
    rows = [
        {"context": [str(number)], "next": {token: float(p) for token, p in frame.items()}}
        for number, frame in enumerate(frames, 1)
    ]
    return write(name, json.dumps({"match": "position", **fields, "rows": rows}))
