"""The settings with which beambook decodes as a toolkit does. tests/parity holds them to it."""

from collections.abc import Mapping
from typing import Any

from .settings import check


def spelled_out(options: Mapping[str, Any]) -> dict[str, Any]:
    """`options`, with that toolkit's defaults in place of `like`. What is given wins."""
    given = {name: value for name, value in options.items() if name != "like"}
    if "like" not in options:
        return given
    check("like", options["like"])
    own: dict[str, Any] = {"finish": "refill", "alpha": 1.0, "stop": "count", "blocked": "drop"}
    chosen = own | given
    refills = chosen["finish"] == "refill"  # the other stopping rules need that
    if options["like"] == "transformers":
        own["stop"] = "estimate" if refills else "count"
    else:
        own["stop"] = "top" if refills and chosen["alpha"] == 0 else "count"
        blocks = given.get("min_length") or given.get("no_repeat_ngram")
        own["blocked"] = "rescale" if blocks else "drop"
    return own | given
