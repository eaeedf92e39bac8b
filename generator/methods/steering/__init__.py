"""Grid beam search: a beam for each number of required tokens that a sequence has met."""
