"""What a candidate's fate is called."""

from ..search.trace import COMMON_FATES
from .catalogue import Catalogue


def fate_id(fate: str) -> str:
    """As the catalogue and the pages' markup spell it. Projects rely on both."""
    return "ousted" if fate == "pushed-out" else fate


def fate_word(say: Catalogue, fate: str) -> str:
    """A pruning rule has the same name in every language."""
    return say.text(f"fate-{fate_id(fate)}") if fate in COMMON_FATES else fate
