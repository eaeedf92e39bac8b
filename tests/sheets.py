"""A student who solves a worksheet from what is printed on it, and knows no other rule."""

import re
from decimal import Decimal
from functools import cmp_to_key

from stories import WORDS, bare
from support import text


def decimal(shown):
    return Decimal(shown.replace("−", "-"))


class Student:
    def __init__(self, page):
        self.said = " ".join(map(text, page.select("article > p, .moves li")))
        self.end = set(self.find(r"(\S+) finishes a sequence", str, "").split())
        self.slack = self.find(r"scores within ([\d.]+) of each other tie", decimal, 0)
        self.keep = self.find(r"Keep the best (\d+)", int)
        self.lines = [len(grid.select("tr")) for grid in page.select(".blank:not(.last) tbody")]
        self.rows = {
            text(line.th): [
                (text(li.span), decimal(text(li.small))) for li in line.select("li:not(.rest)")
            ]
            for line in page.select(".rows tbody tr")
        }

    def find(self, pattern, kind, default=None):
        found = re.search(pattern, self.said)
        return kind(found[1]) if found else default

    def ranked(self, items, score):
        def order(first, second):
            gap = score(second) - score(first)
            return 0 if abs(gap) <= self.slack else 1 if gap > 0 else -1

        return sorted(items, key=cmp_to_key(order))  # which keeps ties in the order of making

    def pruned(self, each, beam):
        best, highest = beam[0]["score"], max(other["log"] for other in beam)
        tests = {
            "rp": (r"rp, if score ≤ best score ÷ ([\d.]*\d)", lambda x: each["score"] - best / x),
            "ap": (r"ap, if score ≤ best score − ([\d.]*\d)", lambda x: each["score"] - best + x),
            "rpl": (r"ln p among them − ([\d.]*\d)", lambda x: each["log"] - highest + x),
        }
        given = ((rule, self.find(pattern, decimal), gap) for rule, (pattern, gap) in tests.items())
        return next((r for r, x, gap in given if x is not None and gap(x) <= self.slack), None)

    def step(self, beam, finished):
        """`beam` holds each sequence's tokens, score and row. Gives the filled grid."""
        grid = [
            {
                "tokens": (*tokens, token),
                "log": log,
                "score": score + log,
                "fate": "cut",
                "rank": "–",
            }
            for tokens, score, row in beam
            for token, log in row
        ]
        if grid and not all(row for _, _, row in beam):
            assert "A sequence that has no row drops out" in self.said
        grid = self.ranked(grid, lambda each: each["score"])
        most = self.find(r"children after its best (\d+)", int, len(grid))
        for place, each in enumerate(grid):
            if sum(other["tokens"][:-1] == each["tokens"][:-1] for other in grid[:place]) >= most:
                each["fate"] = "mc"
        ranking = [each for each in grid if each["fate"] != "mc"]
        for place, each in enumerate(ranking, 1):
            tied = sum(abs(each["score"] - other["score"]) <= self.slack for other in ranking) > 1
            each["rank"] = f"{place}{'=' * tied}"
        room = self.keep - finished * ("less one for each sequence that finished" in self.said)
        kept = ranking[:room]
        if "also keep the next candidate that has no end token" in self.said:
            ending = sum(each["tokens"][-1] in self.end for each in kept)
            kept += [each for each in ranking[room:] if each["tokens"][-1] not in self.end][:ending]
        for each in kept:
            rule = each is not kept[0] and self.pruned(each, kept)
            each["fate"] = rule or ("finished" if each["tokens"][-1] in self.end else "kept")
        return grid

    def row(self, tokens):
        assert "uses the row of its last token" in self.said
        prompt = self.find(r"The prompt (.+?) goes before", str.split, [])
        key = [*prompt, *tokens][-1:] or ["the start"]
        return self.rows.get(key[0], [])

    def solve(self):
        """The grids by step, and the final ranking."""
        if step := self.find(r"about to take step (\d+)", int):
            given = [(*name.rsplit(", score ", 1), row) for name, row in self.rows.items()]
            beam = [((name.replace("the start", ""),), decimal(at), row) for name, at, row in given]
            return {step: self.step(beam, 0)}, None
        steps = self.find(
            r"for at most (\w+) step", lambda n: WORDS.index(n) if n in WORDS else int(n)
        )
        enough = self.find(r"Stop once (\w+) sequence", WORDS.index, 1)
        live, finished, grids = [{"tokens": (), "score": 0}], [], {}
        while live and len(finished) < enough and len(grids) < steps:
            grid = self.step(
                [(e["tokens"], e["score"], self.row(e["tokens"])) for e in live], len(finished)
            )
            if not grid:
                break
            grids[len(grids) + 1] = grid
            finished += [each for each in grid if each["fate"] == "finished"]
            live = [each for each in grid if each["fate"] == "kept"]
        ran_out = len(grids) == steps and len(finished) < enough
        joins = "sequences kept at the last step" in self.said
        joins |= "join them if none has finished" in self.said and not finished
        joins |= "or if the steps ran out with fewer" in self.said and ran_out
        alpha = self.find(r"lengthalpha, with alpha = (-?[\d.]*\d)", decimal, 0)
        made = [each for grid in grids.values() for each in grid]
        pool = [each for each in made if each in finished or (joins and each in live)]
        return grids, self.ranked(
            pool, lambda each: each["score"] / len(each["tokens"]) ** Decimal(alpha)
        )


def check_sheet(lesson, run):
    sheet, key = lesson.page(f"{run}/worksheet.html"), lesson.page(f"{run}/answers.html")
    student = Student(sheet)
    grids, results = student.solve()
    for lines, (step, grid) in zip(student.lines, grids.items(), strict=False):
        few = "room for the best few" in student.said
        assert few or lines >= len(grid)
        keyed = [
            (bare(text(row.span)), text(row.td), row["data-fate"])
            for row in key.select(f"#step-{step} tr[data-fate]")
        ]
        mine = [(bare("".join(each["tokens"])), each["rank"], each["fate"]) for each in grid]
        assert mine[: lines - 1 if few else None] == keyed[: lines - 1 if few else None]
    if results is not None:
        assert len(grids) == len(key.select(".key-step")) <= len(student.lines)
        keyed = [bare(text(row.span)) for row in key.select(".results tbody tr")]
        assert [bare("".join(each["tokens"])) for each in results] == keyed
        assert len(sheet.select(".blank.last tbody tr")) == lesson.settings(run)["width"]
    fates = re.search(r"Under “Fate”, write (.+?)\.", student.said)[1]
    assert {each["fate"] for grid in grids.values() for each in grid} <= set(
        re.findall(r"\w+", fates)
    )
    assert not sheet.main.select("a")
    assert "★" not in text(sheet)
