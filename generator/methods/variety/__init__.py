"""Diverse beam search: groups that go in turn, and avoid the tokens of the earlier groups."""
