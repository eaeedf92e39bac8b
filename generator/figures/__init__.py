"""Figures, laid out as typed shapes."""
