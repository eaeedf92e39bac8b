"""What is published, and has to last. Run this file to add the new parts of site/ to the list."""

import json
import re
from hashlib import sha256
from pathlib import Path

LIST = Path(__file__).with_name("published.txt")


def _digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def _promises(path):
    """A page's anchors, a table's rows, and the candidate that each id of a run stands for."""
    if path.suffix == ".html":
        anchors = re.findall(r' id="([^"]*)"', path.read_text("utf-8"))
        # Those with a colon belong to the back of the book, which follows what the lessons cite.
        return {f"#{anchor}" for anchor in anchors if ":" not in anchor}
    if path.name == "table.json":
        return {"rows=" + _digest(json.loads(path.read_bytes())["rows"])}
    if path.name == "trace.json":
        trace = json.loads(path.read_bytes())
        if "samples" in trace:
            return {"run=" + _digest([each["tokens"] for each in trace["samples"]])}
        steps = trace["steps"]
        fields = ("id", "parent", "token", "fate")
        if "blank" in trace["settings"]:
            return {"run=" + _digest([result["tokens"] for result in trace["results"]])}
        return {"run=" + _digest([[c[f] for f in fields] for s in steps for c in s["candidates"]])}
    return set()


def of_site(site):
    files = (path for path in site.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(site).as_posix(): _promises(path) for path in files}


def listed():
    return {a: set(rest) for a, *rest in map(str.split, LIST.read_text("utf-8").splitlines())}


if __name__ == "__main__":
    old = listed()
    new = of_site(LIST.parent.parent / "site")
    lines = (
        " ".join([address, *sorted(old.get(address, set()) | new.get(address, set()))]) + "\n"
        for address in sorted(old | new)
    )
    LIST.write_bytes("".join(lines).encode())
