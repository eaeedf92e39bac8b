"""The settings with which beambook decodes as a toolkit does. tests/parity holds them to it."""

from collections.abc import Mapping
from typing import Any, Literal

from ...search.settings import Setting, check_value, one_of

Toolkit = Literal["transformers", "ctranslate2"]
# This option stands for other settings, and a run holds only those.
LIKE = Setting(
    one_of(Toolkit),
    "Use the default settings of this toolkit. Any option that you set yourself overrides them.",
)


def spelled_out(options: Mapping[str, Any]) -> dict[str, Any]:
    """`options`, with that toolkit's defaults in place of `like`. What is given wins."""
    given = {name: value for name, value in options.items() if name != "like"}
    if "like" not in options:
        return given
    check_value("like", options["like"], LIKE.range)
    defaults: dict[str, Any] = {
        "finish": "refill",
        "alpha": 1.0,
        "stop": "count",
        "blocked": "drop",
    }
    chosen = defaults | given
    refills = chosen["finish"] == "refill"  # the other stopping rules need that
    if options["like"] == "transformers":
        if refills:
            defaults["stop"] = "estimate"
    else:
        if refills and chosen["alpha"] == 0:
            defaults["stop"] = "top"
        if given.get("min_length") or given.get("no_repeat_ngram"):
            defaults["blocked"] = "rescale"
    return defaults | given
