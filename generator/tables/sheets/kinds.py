"""What a header, a title or a corner says that a table's numbers are."""

import re

from ..draft import Given
from .columns import NUMBER_HEADERS, header_name

LOGARITHM = re.compile(r"\b(log ?(2|10|p\w*|lik\w*|arithms?)?|ln ?p?)\b")
NEGATIVE = re.compile(r"^[-−]\s*(log|ln)|neg.*log|\b(nll|surprisal|cost|loss)\b|^bits$")
BASES = {
    "10": re.compile(r"(log|base) ?10"),
    "2": re.compile(r"(log|base) ?2\b|\bbits?\b"),
    "e": re.compile(r"\b(ln|nll|nats|natural|cost|loss)\b|base e"),
}
POSITIVE_KINDS: dict[str | None, Given] = {"10": "log10", "2": "log2", "e": "ln", None: "log"}
NEGATIVE_KINDS: dict[str | None, Given] = {"10": "nll10", "2": "nll2", "e": "nll", None: "-log"}


def says_percent(header: str) -> bool:
    return "%" in header or header_name(header).startswith("percent")


def values_by_header(header: str) -> Given | None:
    header = header.strip().lower().replace("_", " ")
    base = next((name for name, pattern in BASES.items() if pattern.search(header)), None)
    if says_percent(header):
        return "probabilities"
    if "logit" in header:
        return "logits"
    if NEGATIVE.search(header):
        return NEGATIVE_KINDS[base]
    known = NUMBER_HEADERS.get(header_name(header))
    return POSITIVE_KINDS[base] if LOGARITHM.search(header) and known in (None, "log") else known
