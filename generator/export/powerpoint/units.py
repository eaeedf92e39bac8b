"""Lengths and places as PowerPoint writes them."""

from ...figures.bounds import Bounds

EMUS = 9525  # PowerPoint's units of length in a pixel
HUNDREDTHS = 75  # hundredths of a point in a pixel
WHOLE = 100_000  # how DrawingML writes 100%


def emus(pixels: float) -> int:
    """A length in PowerPoint's unit."""
    return round(pixels * EMUS)


def type_size(pixels: float) -> int:
    return round(pixels * HUNDREDTHS)


def place(frame: Bounds, offset_tag: str = "off", extent_tag: str = "ext") -> str:
    left, top, right, bottom = map(emus, frame)
    offset = f'<a:{offset_tag} x="{left}" y="{top}"/>'
    extent = f'<a:{extent_tag} cx="{right - left}" cy="{bottom - top}"/>'
    return offset + extent
