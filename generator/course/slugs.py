"""Names that are safe in an address."""

import re
from unicodedata import category


def anchor_for(heading: str) -> str:
    return re.sub(r"[\W]+", "-", heading.lower()).strip("-")[:60] or "table"


def _is_vowel_sign(letter: str) -> bool:
    """A mark of a script such as Devanagari, and not a Latin accent or a variation selector."""
    return category(letter).startswith("M") and "\u0370" <= letter < "\ufe00"


def slug(stem: str) -> str:
    """A name that is safe as a folder and in a link. Scripts keep their vowel signs."""
    signs = "".join(filter(_is_vowel_sign, stem))
    return re.sub(rf"[^\w{signs}]+", "-", stem.lower()).strip("-")[:60] or "table"
