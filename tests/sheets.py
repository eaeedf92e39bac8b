"""A student who solves a worksheet from what is printed on it, and knows no other rule."""

import re
from decimal import Decimal
from functools import cmp_to_key
from itertools import count

from stories import VERDICTS, WORDS, bare
from support import text


def decimal(shown):
    return Decimal(shown.replace("−", "-"))


def chance(shown):
    """A probability, or nothing for one too small to change a sum."""
    return Decimal(0 if "×" in shown else shown)


def whole_number(shown):
    return WORDS.index(shown) if shown in WORDS else int(shown)


def pieces(shown):
    """The tokens of a sequence, in which a dot or a space stands between two."""
    return re.findall(r"[^ ·]+", shown.replace("the start", ""))


class Student:
    def __init__(self, page):
        self.said = " ".join(map(text, page.select("article > p, .moves li")))
        self.end = set(self.find(r"(\S+) finishes a sequence", str, "").split())
        self.slack = self.find(r"scores that differ by ([\d.]+) or less count as a tie", decimal, 0)
        self.keep = self.find(r"Keep the best (\d*) ?candidate", lambda n: int(n or 1))
        self.steps = self.find(r"and at most (\w+) step", whole_number)
        self.ids = count()
        self.lines = [len(grid.select("tr")) for grid in page.select(".blank:not(.last) tbody")]
        self.rows = {
            text(line.th): [
                (text(li.span), decimal(text(li.small)), chance(text(li.b)))
                for li in line.select("li:not(.rest)")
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
        rivals = beam if "all that you kept, including the best" in self.said else beam[1:]
        best = beam[0]["score"]
        highest = max(other["log"] for other in rivals)
        tests = {
            "rp": (r"rp, if score ≤ best score ÷ ([\d.]*\d)", lambda x: each["score"] - best / x),
            "ap": (r"ap, if score ≤ best score − ([\d.]*\d)", lambda x: each["score"] - best + x),
            "rpl": (r"highest ln p − ([\d.]*\d)", lambda x: each["log"] - highest + x),
        }
        given = ((rule, self.find(pattern, decimal), gap) for rule, (pattern, gap) in tests.items())
        return next((r for r, x, gap in given if x is not None and gap(x) <= self.slack), None)

    def blocks(self, tokens, token):
        prompt = self.find(r"The prompt (.+?) goes before", str.split, [])
        prompt += self.find(r"whose tokens are (.+?)\. These numbers", pieces, [])
        history = tuple(map(bare, (*prompt, *tokens, token)))
        size = self.find(
            r"repeat a phrase of (\w+) tokens", WORDS.index, "is already in" in self.said
        )
        runs = [history[n : n + size] for n in range(len(history) - size + 1)]
        early = token in self.end and len(tokens) < self.find(
            r"fewer than (\w+) token", whole_number, 0
        )
        return early or bool(size and runs and runs[-1] in runs[:-1])

    def extended(self, tokens, score, row):
        barred = [token for token, _, _ in row if self.blocks(tokens, token)]
        for token, log, p in row:
            if barred and token not in barred and "divide each other p by (1 −" in self.said:
                rest = 1 - sum(p for each, _, p in row if each in barred)
                log = round(
                    (p / rest).ln(), self.find(r"ln of the result, to (\w+) places", WORDS.index)
                )
            fate = "blocked" if token in barred else "cut"
            made = {"tokens": (*tokens, token), "log": log, "score": score + log}
            yield made | {"fate": fate, "rank": "–", "id": next(self.ids)}

    def step(self, beam, finished):
        """`beam` holds each sequence's tokens, score and row. Gives the filled grid."""
        families = [list(self.extended(*each)) for each in beam]
        blocked = [each for family in families for each in family if each["fate"] == "blocked"]
        grid = [each for family in families for each in family if each["fate"] == "cut"]
        if not grid:
            return []
        if not all(row for _, _, row in beam):
            assert "If a sequence has no row but others do, drop it" in self.said
        grid = self.ranked(grid, lambda each: each["score"])
        most = self.find(r"each parent’s best (\d*) ?child", lambda n: int(n or 1), len(grid))
        for place, each in enumerate(grid):
            if sum(other["tokens"][:-1] == each["tokens"][:-1] for other in grid[:place]) >= most:
                each["fate"] = "mc"
        stays = "still in the beam, at its old score" in self.said
        carried = [each | {"fate": "ousted"} for each in finished if stays]
        grid = self.ranked(carried + grid, lambda each: each["score"])
        ranking = [each for each in grid if each["fate"] != "mc"]
        for place, each in enumerate(ranking, 1):
            tied = sum(abs(each["score"] - other["score"]) <= self.slack for other in ranking) > 1
            each["rank"] = f"{place}{'=' * tied}"
        room = self.keep
        if "one fewer for each sequence that finished" in self.said:
            room -= len(finished)
        kept = ranking[:room]
        if "also keep the next candidate that has no end token" in self.said:
            ending = sum(each["tokens"][-1] in self.end for each in kept)
            kept += [each for each in ranking[room:] if each["tokens"][-1] not in self.end][:ending]
        new = [each for each in kept if each["fate"] == "cut"]
        for each in kept:
            each["fate"] = "held"
        for each in new:
            rule = each is not new[0] and self.pruned(each, new)
            each["fate"] = rule or ("finished" if each["tokens"][-1] in self.end else "kept")
        return grid + blocked

    def row(self, tokens):
        assert "uses the row of its last token" in self.said
        prompt = self.find(r"The prompt (.+?) goes before", str.split, [])
        key = [*prompt, *tokens][-1:] or ["the start"]
        return self.rows.get(key[0], [])

    def final(self, each, length=None):
        alpha = self.find(r"lengthalpha, with alpha = (−?[\d.]*\d)", decimal, 0)
        return each["score"] / (length or len(each["tokens"])) ** Decimal(alpha)

    def has_enough(self, live, finished, grids):
        enough = self.find(r"[Oo]nce (\w+) sequences? ha", WORDS.index)
        if enough is None or len(finished) < enough:
            return False
        if "had rank 1 at its step" in self.said:
            return any(grid[0]["fate"] == "finished" for grid in grids.values())
        if "also test after each step" not in self.said:
            return True
        at_step = "kept score ÷ (the step’s number)" in self.said
        length = len(grids) if at_step else self.steps
        assert at_step or f"kept score ÷ {length}" in self.said
        to_beat = sorted(map(self.final, finished), reverse=True)[enough - 1]
        return self.final(live[0], length) <= to_beat + self.slack

    def solve(self):
        """The grids by step, and the final ranking."""
        if step := self.find(r"about to take step (\d+)", int):
            given = [(*name.rsplit(", score ", 1), row) for name, row in self.rows.items()]
            beam = [(pieces(name), decimal(at), row) for name, at, row in given]
            earlier = self.find(r"are still in the beam: (.+?\d)\. ", lambda s: s.split("; "), [])
            pairs = (each.rsplit(", score ", 1) for each in earlier)
            carried = [{"tokens": (name,), "score": decimal(at)} for name, at in pairs]
            return {step: self.step(beam, carried)}, None
        live, finished, grids = [{"tokens": (), "score": 0}], [], {}
        while live and len(grids) < self.steps and not self.has_enough(live, finished, grids):
            grid = self.step(
                [(e["tokens"], e["score"], self.row(e["tokens"])) for e in live], finished
            )
            if not grid:
                break
            grids[len(grids) + 1] = grid
            ousted = [each["tokens"] for each in grid if each["fate"] == "ousted"]
            finished = [each for each in finished if each["tokens"] not in ousted]
            finished += [each for each in grid if each["fate"] == "finished"]
            live = [each for each in grid if each["fate"] == "kept"]
        joins = "sequences kept at the last step" in self.said
        joins |= "in two cases: if none has finished" in self.said and not finished
        joins |= "if you took the last allowed step" in self.said and len(grids) == self.steps
        made = sorted(
            (each for grid in grids.values() for each in grid), key=lambda each: each["id"]
        )
        pool = [each for each in made if each in finished or (joins and each in live)]
        return grids, self.ranked(pool, self.final)


def check_sheet(lesson, run):
    sheet = lesson.page(f"{run}/worksheet.html")
    key = lesson.page(f"{run}/answers.html")
    student = Student(sheet)
    grids, results = student.solve()
    for lines, (step, grid) in zip(student.lines, grids.items(), strict=False):
        few = "write down only the best ones" in student.said
        assert few or lines >= len(grid)
        keyed = [
            (bare(text(row.span)), text(row.td), row["data-fate"])
            for row in key.select(f"#step-{step} tr[data-fate]")
        ]
        mine = [(bare("".join(each["tokens"])), each["rank"], each["fate"]) for each in grid]
        barred = [[each for each in rows if each[2] == "blocked"] for rows in (mine, keyed)]
        assert few or sorted(barred[0]) == sorted(barred[1])
        mine, keyed = ([each for each in rows if each[2] != "blocked"] for rows in (mine, keyed))
        assert mine[: lines - 1 if few else None] == keyed[: lines - 1 if few else None]
    asked = [step["id"] for step in key.select("article > .key-step")]
    assert asked == [f"step-{step}" for step in grids]
    if results is not None:
        assert len(grids) == len(key.select(".key-step")) <= len(student.lines)
        keyed = [bare(text(row.span)) for row in key.select(".results tbody tr")]
        assert [bare("".join(each["tokens"])) for each in results] == keyed
        assert len(sheet.select(".blank.last tbody tr")) == lesson.settings(run)["width"]
    fates = re.search(r"Under “Status”, write (.+?)\.", student.said)[1]
    for each in (each for grid in grids.values() for each in grid):
        assert VERDICTS.get(each["fate"], each["fate"]) in re.split(", | or ", fates)
    assert not sheet.main.select("a")
    assert "★" not in text(sheet)
