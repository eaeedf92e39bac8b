"""The dashed line under the last candidate that a ranking keeps."""

from .shapes import Label, Line, Mark
from .text import text_width


def cut_line(left: float, right: float, y: float, words: str) -> list[Mark]:
    """Its words stand at its right end."""
    end = right - text_width(words, True) - 8
    return [
        Line([(left, y), (end, y)], "ink", 1.5, dashed=True),
        Label(right, y, words, "ink", "end", True),
    ]
