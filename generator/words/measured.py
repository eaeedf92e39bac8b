"""The names of a measurement's searches."""

from collections.abc import Mapping
from typing import Any

from ..mistake import printable
from .catalogue import Catalogue
from .phrase import Phrase
from .voice import rules

ON_PROBABILITIES = "rp-on-probabilities"


def arm_name(say: Catalogue, arm: Mapping[str, Any]) -> Phrase:
    if arm["name"] in ("none", "generate", "ctranslate2-float32", "ctranslate2-int8"):
        return say(f"arm-{arm['name']}")
    values = {
        rule: round(value, 2) if value > 0.1 else value for rule, value in arm["rules"].items()
    }
    named = rules(say, values)
    if arm["name"] == "int8":
        return say("arm-int8", rules=named)
    return say("arm-on-probabilities", rules=named) if arm["name"] == ON_PROBABILITIES else named


def arm_label(say: Catalogue, arm: Mapping[str, Any]) -> str:
    """Short enough for a chart."""
    if arm["name"] == "none":
        return say.text("arm-beam", width=arm["width"])
    if arm["name"] in ("all", ON_PROBABILITIES):
        return say.text(f"arm-short-{arm['name']}", width=arm["width"])
    return f"{arm['width']} {printable(arm['name'])}"
