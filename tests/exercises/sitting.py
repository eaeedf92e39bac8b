"""Students who sit an exam from its printed sheet, rightly or with a mistake.

They use none of beambook's code, and work in the decimals that are printed.
"""

import re
from decimal import Decimal
from typing import NamedTuple

from sheets import decimal, whole_number
from support import text

END = "</s>"
START = "the start"
THOUSANDTH = Decimal("0.001")
SEARCH_SLIPS = ["greedy", "one-child-per-parent", "last-token-only"]
SLIPS = {
    "plain": SEARCH_SLIPS,
    "endings": [*SEARCH_SLIPS, "no-division"],
    "pruning": [*SEARCH_SLIPS, "no-pruning"],
    "sampling": ["never-draws", "no-temperature", "no-top-p", "top-p-first", "top-p-short"],
}


class Sequence(NamedTuple):
    tokens: tuple
    score: Decimal
    last_log: Decimal


def typed(sequences):
    return ", ".join(" ".join(tokens) for tokens in sequences)


class Sheet:
    def __init__(self, article):
        self.code = text(article.select_one(".code"))
        self.said = " ".join(map(text, article.select(":scope > p, .moves li")))
        self.labels = [text(label) for label in article.select(".boxes th")]
        self.grid_lines = [len(grid.select("tr")) for grid in article.select(".blank tbody")]
        self.p = {}
        self.logs = {}
        for line in article.select(".rows tbody tr"):
            entries = line.select("li")
            self.p[text(line.th)] = {text(li.span): decimal(text(li.b)) for li in entries}
            self.logs[text(line.th)] = {text(li.span): text(li.small) for li in entries}
        self.steps = self.find(r"at most (\w+) steps", whole_number)
        self.work = 0  # the candidates, or the different rows, of the last sitting

    def find(self, pattern, kind=decimal, default=None):
        found = re.search(pattern, self.said)
        return kind(found[1]) if found else default

    def sit(self, slip=None):
        """What the student types, box by box."""
        entries = self._sample(slip) if "Top-p" in self.said else self._search(slip)
        return [entries[label.partition(" (")[0]] for label in self.labels]

    def _search(self, slip):
        width = 1 if slip == "greedy" else self.find(r"Use width (\d)", int)
        alpha = 0 if slip == "no-division" else self.find(r"with alpha = (\d)", int, 0)
        ap = None if slip == "no-pruning" else self.find(r"best score − ([\d.]*\d)")

        def merit(sequence):
            return sequence.last_log if slip == "last-token-only" else sequence.score

        entries = {}
        self.work = 0
        live = [Sequence((), 0, 0)]
        finished = []
        for step in range(1, self.steps + 1):
            candidates = []
            for parent in live:
                children = self._children(parent)
                if slip == "one-child-per-parent" and step > 1:
                    children = [max(children, key=merit)]
                candidates += children
            self.work += len(candidates)
            beam = sorted(candidates, key=merit, reverse=True)[: width - len(finished)]
            if ap:
                beam = [kept for kept in beam if kept.score > beam[0].score - ap]
            entries[f"Beam after step {step}"] = typed(kept.tokens for kept in beam)
            finished += [kept for kept in beam if kept.tokens[-1] == END]
            live = [kept for kept in beam if kept.tokens[-1] != END]

        best = max(finished + live, key=lambda result: merit(result) / len(result.tokens) ** alpha)
        score = str((best.score / len(best.tokens) ** alpha).quantize(THOUSANDTH))
        answer = typed([best.tokens])
        return {**entries, "Answer": answer, "Its score": score, "Its final score": score}

    def _children(self, parent):
        row = self.logs[parent.tokens[-1] if parent.tokens else START]
        logs = {token: decimal(log) for token, log in row.items()}
        return [
            Sequence((*parent.tokens, token), parent.score + log, log)
            for token, log in logs.items()
        ]

    @property
    def draws(self):
        found = re.findall(r"draws of sample (\w) are ([\d., ]*\d)", self.said)
        return {sample: [Decimal(draw) for draw in draws.split(", ")] for sample, draws in found}

    def _sample(self, slip):
        entries = {}
        samples = []
        for sample, draws in self.draws.items():
            tokens = [START]
            for step, draw in enumerate(draws, 1):
                chances = self._chances(self.p[tokens[-1]], slip)
                entries[f"Kept for {sample} at step {step}"] = ", ".join(chances)
                if step == 1:
                    entries["Kept at step 1"] = ", ".join(chances)
                    entries["Highest chance at step 1"] = str(max(chances.values()))
                likeliest = max(chances, key=chances.get)
                tokens.append(likeliest if slip == "never-draws" else token_at(chances, draw))
            samples.append(tokens[1:])
        self.work = len({token for tokens in samples for token in tokens[:-1]})
        return {**entries, "The samples": typed(samples)}

    def _chances(self, row, slip):
        temperature = 1 if slip == "no-temperature" else self.find(r"power 1 ÷ ([\d.]*\d)")
        top_p = 2 if slip == "no-top-p" else self.find(r"is at least ([\d.]*\d)")
        heated = rescaled({token: p ** (Decimal(1) / temperature) for token, p in row.items()})
        tested = row if slip == "top-p-first" else heated
        kept = []
        for token in sorted(tested, key=tested.get, reverse=True):
            if sum(tested[earlier] for earlier in kept) < top_p:
                kept.append(token)
        if slip == "top-p-short":
            kept = kept[:-1] or kept
        return rescaled({token: p for token, p in heated.items() if token in kept})


def rescaled(weights):
    total = sum(weights.values())
    return {token: (weight / total).quantize(THOUSANDTH) for token, weight in weights.items()}


def token_at(chances, draw):
    for token, chance in chances.items():
        draw -= chance
        if draw < 0:
            return token
    raise AssertionError("the draw falls off the line")
