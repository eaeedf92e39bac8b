"""An author's picture, in a form that both PDF and PowerPoint take."""

import io
from typing import NamedTuple

import resvg_py
from PIL import Image, ImageOps

from ..figures.bounds import Bounds
from ..mistake import Mistake, quoted
from ..slides.pieces import Picture
from .fonts import family_name

SVG_PIXELS = 2  # for each pixel of the slide


class Bitmap(NamedTuple):
    content: bytes
    frame: Bounds  # on the slide


def _opened(picture: Picture) -> Image.Image:
    content = picture.content
    if picture.link.lower().endswith(".svg"):
        family = family_name()
        content = resvg_py.svg_to_bytes(
            content.decode(),
            width=round(picture.width * SVG_PIXELS),
            dpi=96,
            font_family=family,
            sans_serif_family=family,
            serif_family=family,
        )
    return Image.open(io.BytesIO(content))


def bitmap(picture: Picture) -> Bitmap:
    """A photograph is turned upright, as a browser turns it."""
    try:
        opened = _opened(picture)
        upright = ImageOps.exif_transpose(opened)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise Mistake(
            f"the picture {quoted(picture.link)} cannot be read. Save it again, as PNG or JPEG."
        ) from error
    buffer = io.BytesIO()
    if opened.format in ("JPEG", "MPO"):
        upright.convert("RGB").save(buffer, "JPEG", quality=92)
    else:
        upright.convert("RGBA").save(buffer, "PNG")
    scale = min(picture.width / upright.width, picture.height / upright.height)
    width = upright.width * scale
    height = upright.height * scale
    left = picture.x + (picture.width - width) / 2
    top = picture.y + (picture.height - height) / 2
    return Bitmap(buffer.getvalue(), (left, top, left + width, top + height))
