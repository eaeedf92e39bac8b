"""The names of a measurement's arms. An arm is one of the searches that it compares."""

from collections.abc import Mapping
from typing import Any

from .catalogue import Catalogue
from .phrase import Phrase
from .voice import rules

ON_PROBABILITIES = "rp-on-probabilities"
# These arms have no pruning rules to be named by.
MESSAGES = {
    "none": "arm-none",
    "agreement": "arm-agreement",
    "agreement-chrf": "arm-agreement-chrf",
    "generate": "arm-generate",
    "ctranslate2-float32": "arm-ctranslate2-float32",
    "ctranslate2-int8": "arm-ctranslate2-int8",
}


def arm_name(say: Catalogue, arm: Mapping[str, Any]) -> Phrase:
    if arm["name"] in MESSAGES:
        return say(MESSAGES[arm["name"]])
    values = {
        rule: round(value, 2) if value > 0.1 else value for rule, value in arm["rules"].items()
    }
    named = rules(say, values)
    if arm["name"] == "int8":
        return say("arm-int8", rules=named)
    if arm["name"] == ON_PROBABILITIES:
        return say("arm-on-probabilities", rules=named)
    return named


def arm_label(say: Catalogue, arm: Mapping[str, Any]) -> str:
    """A name that is short enough for a chart."""
    if arm["name"] == "none":
        return say.text("arm-beam", width=arm["width"])
    if arm["name"] == "all":
        return say.text("arm-short-all", width=arm["width"])
    if arm["name"] == ON_PROBABILITIES:
        return say.text("arm-short-rp-on-probabilities", width=arm["width"])
    return say.plain(arm_name(say, arm))
