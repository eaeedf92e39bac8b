"""Beam search once more, from its description and with none of beambook's code.

`row` gives {token: ln p} for a sequence. Scores that agree to nine places tie.
"""

import math
from dataclasses import dataclass

SLACK = 1e-9


@dataclass
class Node:
    id: int
    tokens: tuple
    log: float
    score: float
    fate: str = "cut"


def _rule(node, beam, rp, ap, rpl):
    if rp and node.score <= beam[0].score / rp + SLACK:
        return "rp"
    if ap and node.score <= beam[0].score - ap + SLACK:
        return "ap"
    if rpl and node.log <= math.log(rpl) + max(each.log for each in beam) + SLACK:
        return "rpl"
    return None


def ties(first, second):
    return abs(first - second) < SLACK


def final(node, alpha):
    return node.score / len(node.tokens) ** alpha


def search(row, end, width, steps, finish="shrink", alpha=0, mc=None, **lines):
    """Each step's candidates in rank order, and the results."""
    live, finished, history, made = [Node(0, (), 0, 0)], [], [], 0
    while live and len(finished) < width and len(history) < steps:
        nodes = []
        for parent in live:
            for token, log in row(parent.tokens).items():
                made += 1
                nodes.append(Node(made, (*parent.tokens, token), log, parent.score + log))
        if not nodes:
            break
        nodes.sort(key=lambda node: (-round(node.score, 9), node.id))
        history.append(nodes)
        for place, node in enumerate(nodes):
            if mc and sum(n.tokens[:-1] == node.tokens[:-1] for n in nodes[:place]) >= mc:
                node.fate = "mc"
        ranking = [node for node in nodes if node.fate != "mc"]
        if finish == "shrink":
            beam = ranking[: width - len(finished)]
        else:
            going = [node for node in ranking if node.tokens[-1] not in end][:width]
            beam = [node for node in ranking if node in going or node in ranking[:width]]
        for node in beam:
            rule = node is not beam[0] and _rule(node, beam, *map(lines.get, ("rp", "ap", "rpl")))
            node.fate = rule or ("finished" if node.tokens[-1] in end else "kept")
        finished += [node for node in beam if node.fate == "finished"]
        live = [node for node in beam if node.fate == "kept"]
    out_of_steps = len(history) == steps and len(finished) < width
    pool = finished + (live if out_of_steps or not finished else [])
    return history, sorted(pool, key=lambda n: (-round(final(n, alpha), 9), n.id))[:width]


def every_sequence(row, end, steps, alpha=0):
    """All that finish or have `steps` tokens, best first. If none does, the longest."""

    def grow(tokens, score):
        if len(tokens) == steps or (tokens and tokens[-1] in end):
            yield Node(0, tokens, 0, score)
        else:
            for token, log in row(tokens).items():
                yield from grow((*tokens, token), score + log)

    found = sorted(grow((), 0), key=lambda node: -final(node, alpha))
    return found or every_sequence(row, end, steps - 1, alpha)
