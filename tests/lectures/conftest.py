import pytest
from support import beambook, refusal, soup, table_file, write

DESSERT = {
    "": {"apple": 0.5, "ice": 0.4, "fresh": 0.1},
    "apple": {"pie": 0.4, "cake": 0.35, "tart": 0.25},
    "ice": {"cream": 0.9, "pops": 0.1},
    "fresh": {"fruit": 0.7, "figs": 0.3},
}
LESSON = """---
title: Dessert
table: t.json
runs: {k1: {width: 1}, k2: {width: 2}, ap: {width: 3, ap: 0.5}}
samples: {drawn: {seed: 1, count: 2}}
---
"""


class Project:
    """It has one small lesson, and one lecture. The lecture's text begins on line 5."""

    def __init__(self):
        table_file(DESSERT, "data/t.json", steps=2)
        write("content/index.md", "---\ntitle: Home\n---\n")
        write("content/lessons/dessert.md", LESSON)

    def write(self, body, fields=""):
        write(
            "content/lectures/talk.md", f"---\ntitle: A talk\nlesson: dessert\n{fields}---\n{body}"
        )

    def slides(self, body, fields=""):
        """Those after the title slide."""
        self.write(body, fields)
        self.warnings = beambook("build").stderr
        return soup("site/lectures/talk.html").select("section")[1:]

    def notes(self):
        return soup("site/lectures/talk.notes.html")

    def refusal(self, body, fields=""):
        self.write(body, fields)
        return refusal("build").replace("\\", "/")


@pytest.fixture
def project():
    return Project()
