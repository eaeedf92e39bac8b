"""Beam search on a small table. Run it with: python beam_search.py"""

import math

TABLE = {
    (): {"apple": 0.5, "ice": 0.4, "fresh": 0.1},
    ("apple",): {"pie": 0.4, "cake": 0.35, "tart": 0.25},
    ("ice",): {"cream": 0.9, "pops": 0.1},
    ("fresh",): {"fruit": 0.7, "figs": 0.3},
}


def next_tokens(tokens):
    return TABLE.get(tuple(tokens), {})


def beam_search(next_tokens, width, steps):
    beam, finished = [((), 0.0)], []  # start: no tokens, score ln 1
    for _ in range(steps):
        candidates = [  # extend, and score
            ((*tokens, token), score + math.log(p))
            for tokens, score in beam
            for token, p in next_tokens(tokens).items()
            if p > 0
        ]
        if not candidates:
            return best_first(finished or beam)
        kept = best_first(candidates)[: width - len(finished)]  # rank, and keep
        finished += [each for each in kept if each[0][-1] == "</s>"]
        beam = [each for each in kept if each[0][-1] != "</s>"]
    return best_first(finished + beam)


def best_first(sequences):
    return sorted(sequences, key=lambda each: each[1], reverse=True)


if __name__ == "__main__":
    for width in (1, 2):
        tokens, score = beam_search(next_tokens, width, steps=2)[0]
        print(f"width {width}: {' '.join(tokens)}, probability {math.exp(score):.2f}")
