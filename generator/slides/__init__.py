"""A run as 16:9 slides of typed shapes, from which every format is written."""
