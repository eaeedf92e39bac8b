"""Write pruned_search. handout.html explains how, in three stages.

Try it:    python pruned_search.py
Check it:  beambook check --task pruning pruned_search.py
"""

import math

END = "</s>"


def pruned_search(next_tokens, width, steps, alpha, ap):
    """Return the results of a beam search with length normalisation and pruning.

    The result is a list of (tokens, final score) pairs, with the best first.
    `next_tokens(tokens)` returns a dict that maps each possible next token to its probability.
    """
    beam = [((), 0.0)]  # the empty sequence: its probability is 1, and ln 1 is 0
    # Your code goes here.
    return beam


TABLE = {
    (): {"thanks": 0.6, "thank": 0.4},
    ("thanks",): {END: 0.7, "again": 0.3},
    ("thank",): {"you": 0.9, "them": 0.1},
    ("thanks", "again"): {END: 1.0},
    ("thank", "you"): {END: 0.9, "all": 0.1},
    ("thank", "them"): {END: 1.0},
}

if __name__ == "__main__":
    for alpha, ap in ((0, math.inf), (1, math.inf), (0, 0.3)):
        print(f"alpha {alpha}, ap {ap}:")
        for tokens, score in pruned_search(lambda tokens: TABLE[tuple(tokens)], 2, 3, alpha, ap):
            print(f"  {' '.join(tokens)}: final score {score:.3f}")
