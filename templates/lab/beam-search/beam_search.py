"""Write beam_search. handout.html explains how, in three stages.

Try it:    python beam_search.py
Check it:  beambook check beam_search.py
"""

import math

END = "</s>"


def beam_search(next_tokens, width, steps):
    """Return the best `width` sequences of at most `steps` tokens.

    The result is a list of (tokens, score) pairs, with the best first.
    `next_tokens(tokens)` returns a dict that maps each possible next token to its probability.
    A score is the natural logarithm of a sequence's probability.
    """
    beam = [((), 0.0)]  # the empty sequence: its probability is 1, and ln 1 is 0
    # Your code goes here.
    return beam


TABLE = {
    (): {"apple": 0.5, "ice": 0.4, "fresh": 0.1},
    ("apple",): {"pie": 0.4, "cake": 0.35, "tart": 0.25},
    ("ice",): {"cream": 0.9, "pops": 0.1},
    ("fresh",): {"fruit": 0.7, "figs": 0.3},
}

if __name__ == "__main__":
    for width in (1, 2):
        print(f"width {width}:")
        for tokens, score in beam_search(lambda tokens: TABLE[tuple(tokens)], width, steps=2):
            print(f"  {' '.join(tokens)}: score {score:.3f}, probability {math.exp(score):.2f}")
