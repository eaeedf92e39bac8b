"""Choosing by agreement: the result that is most like the others goes first."""
