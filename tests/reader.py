"""Reading a built lesson, and working out from its table what it should say."""

import json
import math
import re
from fractions import Fraction
from functools import cache

import drawings
import markup
import oracle
import pytest
import stories
from support import painted, text


def number(shown):
    return float(shown.replace("−", "-").replace(",", ""))


def near(value, places=3):
    return pytest.approx(value, abs=0.5001 * 10**-places)


def sums_to(shown):
    """The two terms of "−1.396 − 0.799"."""
    first, sign, second = shown.split()
    return number(first), number(sign + second)


class Lesson:
    def __init__(self, folder):
        self.folder = folder
        table = json.loads((folder / "table.json").read_text("utf-8"), parse_float=Fraction)
        self.table = table
        self.end = set(table["end"])
        self.rows = {tuple(row["context"]): row["next"] for row in table["rows"]}
        self.runs = sorted(
            path.parent.name
            for path in folder.glob("*/trace.json")
            if b'"samples"' not in path.read_bytes()
        )
        self.page = cache(lambda address: markup.parse(painted(folder / address)))
        self._logs = cache(self._logs)

    def context(self, tokens):
        history = (*self.table.get("prompt", ()), *tokens)
        return history if self.table["match"] == "prefix" else history[-1:]

    def row(self, tokens):
        return self._logs(self.context(tokens))

    def _logs(self, context):
        entries = self.rows.get(context, {})
        if self.table["values"] == "ln":
            return {token: float(log) for token, log in entries.items()}
        total = sum(entries.values()) if self.table["values"] == "counts" else 1
        return {token: math.log(Fraction(n) / total) for token, n in entries.items()}

    def settings(self, run):
        return json.loads((self.folder / run / "trace.json").read_text("utf-8"))["settings"]

    def allowed(self, run):
        prompt = self.table.get("recording", {}).get("prompt") or self.table.get("prompt", ())
        return cache(oracle.constrained(self.row, self.end, prompt, self.settings(run)))

    def search(self, run, **changes):
        return oracle.search(self.allowed(run), self.end, **self.settings(run) | changes)

    def answer(self, run, **changes):
        return self.search(run, **changes)[1][0]

    def nodes(self, run):
        return 1 + sum(map(len, self.search(run)[0]))

    def everything(self, run):
        if "recording" in self.table:
            return None
        settings = self.settings(run)
        return oracle.every_sequence(
            self.allowed(run), self.end, settings["steps"], settings["alpha"]
        )

    def check_data(self):
        shown = self.page("data.html").select("tbody tr")
        for n, (line, (context, row)) in enumerate(zip(shown, self.rows.items(), strict=True), 1):
            assert line["id"] == f"row-{n}"
            assert stories.names(text(line.th.span) if context else "", context)
            for entry, (token, value) in zip(
                line.select("li:not(.rest)"), row.items(), strict=True
            ):
                assert stories.names(text(entry.span), [token])
                assert Fraction(text(entry.b).replace("−", "-")) == value

    def check_ranking(self, table, facts, step, places=3):
        (lined_up, left_out) = facts.shown(step)
        rows = table.select("tr[data-fate]")
        assert (f"{left_out} more candidates are dropped" in text(table.parent)) == bool(left_out)
        assert text(table.caption) == facts.tally(step)
        assert [(row.get("id"), row["data-fate"]) for row in rows] == [
            (facts.anchor(node, step), fate) for node, fate in lined_up
        ]
        for row, (node, fate) in zip(rows, lined_up, strict=True):
            rank, _, addition, score, probability, verdict = map(text, row.select("td"))
            assert rank == facts.rank(node, step)
            own_link = [f"#{row.get('id')}"] if node.id else []
            assert [a["href"] for a in row.td.select("a")] == own_link
            assert stories.names(text(row.span), node.tokens)
            assert bool(row.em) == facts.starred(node.tokens)
            if len(node.tokens) == step:
                place = facts.parent_place(node)
                assert (row.i and text(row.i)) == (
                    None if place is None else stories.LETTERS[place]
                )
                anchor = list(self.rows).index(self.context(node.tokens[:-1])) + 1
                assert row.select("a")[-1]["href"] == f"../data.html#row-{anchor}"
                terms = node.score - node.log, node.log
                assert sums_to(addition) == tuple(near(term, places) for term in terms)
            assert number(score) == near(node.score, places)
            assert stories.is_probability(probability, node.score)
            share = 100 * math.exp(node.score - lined_up[0][0].score)
            assert int(row.select_one(".bar")["style"].split(":")[1]) == near(share, 0)
            said = stories.VERDICTS.get(fate, fate)
            self.check_failed_test(row, facts, node, step, places)
            assert verdict == ("← answer" if facts.marks_answer(node, step) else said)
        line = table.select_one(".line")
        above = line.xpath("preceding-sibling::tr[@data-fate][1]")[0]
        assert above["id"] == facts.anchor(facts.beam(step)[-1], step)
        assert text(line) == facts.cut_line(step)
        facts.check_outlook(table.parent.select_one(".outlook"), step, places)

    def check_failed_test(self, row, facts, node, step, places):
        """Under a pruned candidate stands the number that its rule tests, and the limit."""
        below = row.getnext()
        shown = text(below) if below is not None and below.get("class") == "tested" else None
        rule = row["data-fate"]
        follows_another = rule in ("rp", "ap") and node is not facts.having(step, rule)[0]
        if rule not in stories.RULES or follows_another or (rule == "mc" and shown is None):
            assert shown is None
            return
        label, tested, sign, limit = re.fullmatch(r"(.+): (\S+) ([≤>]) (\S+)", shown).groups()
        setting = facts.settings[rule]
        new = [other for other in facts.beam(step) if len(other.tokens) == step]
        if rule == "mc":
            family = [n for n in facts.steps[step - 1] if n.tokens[:-1] == node.tokens[:-1]]
            wanted = "rank among its parent’s children", family.index(node) + 1, ">", setting
        elif rule == "rpl":
            highest = max(math.exp(other.log) for other in new)
            wanted = "p of the last token", near(math.exp(node.log)), "≤", near(setting * highest)
        else:
            line = new[0].score / setting if rule == "rp" else new[0].score - setting
            wanted = "score", near(node.score, places), "≤", near(line, places)
        assert (label, number(tested), sign, number(limit)) == wanted

    def check_results(self, page, facts):
        rows = page.select(".results tbody tr")
        returned = [row for row in rows if "beyond" not in row["class"]]
        for row, node in zip(returned, facts.results, strict=True):
            assert stories.names(text(row.span), node.tokens)
            assert number(text(row.select("b")[-1])) == near(oracle.final(node, facts.alpha))
        assert [row for row in rows if "answer" in row["class"]] == rows[:1]
        said = text(page.select_one(".final"))
        assert len(re.findall(r"(?<!un)finished at step", said)) == len(facts.finished(facts.last))

    def check_run(self, run):
        """Every sum, sentence and figure on every page of the run."""
        facts = stories.Facts(self, run)
        assert len(list((self.folder / run).glob("step-*.html"))) == facts.last + 1
        whole, key = (self.page(f"{run}/{name}.html") for name in ("index", "answers"))
        places = len(text(key.select_one("tr[data-fate] td:nth-child(4)")).split(".")[1])
        for step in range(1, facts.last + 1):
            page = self.page(f"{run}/step-{step}.html")
            for part in (page, whole.select_one(f"#step-{step}")):
                self.check_ranking(part.select_one(".ranking"), facts, step)
                facts.check_words(part, step)
            self.check_ranking(key.select_one(f"#step-{step} .ranking"), facts, step, places)
            for svg in page.select(".tree svg"):
                drawings.check_tree(svg, facts, step)
            built = 1 + sum(map(len, facts.steps[:step]))
            assert f"{stories.words(built)} nodes built" in text(page.select_one(".legend")).lower()
            facts.check_reply(self.page(f"{run}/step-{step - 1}.html"), step)
        for part in (page, whole, key):
            self.check_results(part, facts)
        facts.check_stop(text(page.select_one(".question details")))
        facts.check_verdict(text(key.select_one(".verdict")))
