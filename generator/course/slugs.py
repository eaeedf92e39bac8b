"""Names that are safe in an address."""

import re
from unicodedata import category


def anchor_for(heading: str) -> str:
    return re.sub(r"[\W]+", "-", heading.lower()).strip("-")[:60] or "table"


def slug(stem: str) -> str:
    """A name that is safe as a folder and in a link. Scripts keep their vowel signs."""
    signs = "".join(
        each for each in stem if category(each)[0] == "M" and "\u0370" <= each < "\ufe00"
    )
    return re.sub(rf"[^\w{signs}]+", "-", stem.lower()).strip("-")[:60] or "table"
