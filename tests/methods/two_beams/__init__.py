"""A search with two groups in each step. It starts from `Search`, and not from beam search."""
