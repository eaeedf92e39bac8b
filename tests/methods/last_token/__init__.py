"""A search that ranks by the last token only. It shows how little a method needs."""
