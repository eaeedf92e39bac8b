"""Search with a judge, which gives a value to each sequence."""
