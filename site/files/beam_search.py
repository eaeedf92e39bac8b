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


def extend(beam, next_tokens):
    candidates = []
    for tokens, score in beam:
        for token, p in next_tokens(tokens).items():
            if p > 0:
                longer = tokens + (token,)
                new_score = score + math.log(p)
                candidates.append((longer, new_score))
    return candidates


def score_of(pair):
    return pair[1]


def best_first(sequences):
    return sorted(sequences, key=score_of, reverse=True)


def simple_beam_search(next_tokens, width, steps):
    beam = [((), 0.0)]  # start: no tokens, score 0
    for _ in range(steps):
        candidates = extend(beam, next_tokens)
        ranked = best_first(candidates)
        beam = ranked[:width]  # keep the best
    return beam


def beam_search(next_tokens, width, steps):
    beam = [((), 0.0)]
    finished = []
    for _ in range(steps):
        candidates = extend(beam, next_tokens)
        if not candidates:  # nothing can follow
            if finished:
                return best_first(finished)
            return beam
        places = width - len(finished)
        kept = best_first(candidates)[:places]
        beam = []
        for tokens, score in kept:
            if tokens[-1] == "</s>":
                finished.append((tokens, score))
            else:
                beam.append((tokens, score))
    return best_first(finished + beam)


if __name__ == "__main__":
    for width in (1, 2):
        results = simple_beam_search(next_tokens, width, 2)
        tokens, score = results[0]
        text = " ".join(tokens)
        p = math.exp(score)
        print(f"width {width}: {text}, probability {p:.2f}")
