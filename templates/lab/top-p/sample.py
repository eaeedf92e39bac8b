"""Write sample. handout.html explains how, in three stages.

Try it:    python sample.py
Check it:  beambook check --task top-p sample.py
"""

END = "</s>"


def sample(next_tokens, draws, temperature, top_p):
    """Draw one token for each number in `draws`, or stop sooner after the end token.

    The result is a list of (token, chance) pairs, in the order in which they were drawn.
    `next_tokens(tokens)` returns a dict that maps each possible next token to its probability.
    """
    drawn = []
    # Your code goes here.
    return drawn


TABLE = {
    (): {"fresh": 0.1, "apple": 0.5, "ice": 0.4},
    ("apple",): {"tart": 0.25, "pie": 0.4, "cake": 0.35},
    ("ice",): {"cream": 0.9, "pops": 0.1},
    ("fresh",): {"fruit": 0.7, "figs": 0.3},
}

if __name__ == "__main__":
    for temperature, top_p in ((1, 1), (0.5, 1), (1, 0.7)):
        print(f"temperature {temperature}, top-p {top_p}:")
        drawn = sample(lambda tokens: TABLE[tuple(tokens)], [0.05, 0.22], temperature, top_p)
        for token, chance in drawn:
            print(f"  {token}: chance {chance:.3f}")
