"""Puzzles, worksheets and their keys, as data."""
