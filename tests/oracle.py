"""Beam search once more, from its description and with none of beambook's code.

`row` gives {token: ln p} for a sequence. Scores that agree to nine places tie.
"""

import math
from dataclasses import dataclass
from itertools import accumulate

SLACK = 1e-9


@dataclass
class Node:
    id: int
    tokens: tuple
    log: float
    score: float
    fate: str = "cut"
    ousted: float = math.inf  # the step at which, having finished, it was pushed out of the beam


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


def constrained(row, end, prompt, settings):
    """`row` without the tokens that the settings block."""
    size = settings.get("no_repeat_ngram")

    def allows(tokens, token):
        whole = (*prompt, *tokens, token)
        grams = [whole[n : n + size] for n in range(len(whole) - size + 1)] if size else []
        early = token in end and len(tokens) < settings.get("min_length", 0)
        return not early and not (grams and grams[-1] in grams[:-1])

    def allowed(tokens):
        left = {token: log for token, log in row(tokens).items() if allows(tokens, token)}
        if settings.get("blocked") != "rescale" or not left:
            return left
        rest = 1 - sum(math.exp(log) for token, log in row(tokens).items() if token not in left)
        return {token: log - math.log(rest) for token, log in left.items()}

    return allowed


def in_order(nodes):
    return sorted(nodes, key=lambda node: (-round(node.score, 9), node.id))


def hope(live, finished, step, width, steps, alpha, stop):
    """What `estimate` or `bound` compares: the best live one's final score, and the one to beat."""
    length = steps if stop == "bound" and alpha > 0 else step
    finals = sorted((final(node, alpha) for node in finished), reverse=True)
    return live[0].score / length**alpha, finals[width - 1]


def search(row, end, width, steps, finish="shrink", alpha=0, mc=None, stop="count", **lines):
    """Each step's new candidates in rank order, and the results."""
    live, finished, history, made = [Node(0, (), 0, 0)], [], [], 0

    def has_enough():
        if len(finished) < width or stop == "count":
            return len(finished) >= width
        if stop == "top":
            return any(nodes[0].fate == "finished" for nodes in history)
        best, to_beat = hope(live, finished, len(history), width, steps, alpha, stop)
        return best <= to_beat + SLACK

    while live and len(history) < steps and not has_enough():
        nodes = []
        for parent in live:
            for token, log in row(parent.tokens).items():
                made += 1
                nodes.append(Node(made, (*parent.tokens, token), log, parent.score + log))
        if not nodes:
            break
        nodes = in_order(nodes)
        history.append(nodes)
        for place, node in enumerate(nodes):
            if mc and sum(n.tokens[:-1] == node.tokens[:-1] for n in nodes[:place]) >= mc:
                node.fate = "mc"
        ranking = [node for node in nodes if node.fate != "mc"]
        if finish == "shrink":
            beam = ranking[: width - len(finished)]
        elif finish == "refill":
            going = [node for node in ranking if node.tokens[-1] not in end][:width]
            beam = [node for node in ranking if node in going or node in ranking[:width]]
        else:
            top = in_order(ranking + finished)[:width]
            beam = [node for node in top if node in ranking]
            for node in finished:
                node.ousted = node.ousted if node in top else len(history)
            finished = [node for node in finished if node in top]
        for node in beam:
            rule = node is not beam[0] and _rule(node, beam, *map(lines.get, ("rp", "ap", "rpl")))
            node.fate = rule or ("finished" if node.tokens[-1] in end else "kept")
        finished += [node for node in beam if node.fate == "finished"]
        live = [node for node in beam if node.fate == "kept"]
    pool = finished + (live if len(history) == steps or not finished else [])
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


def filtered(row, temperature=1, top_k=None, top_p=None, min_p=None, **_):
    """A sampler's chance for each token that it keeps, in row order."""
    weights = {token: math.exp(log / temperature) for token, log in row.items()}
    kept = sorted(weights, key=lambda token: -round(row[token], 9))[:top_k]
    while (
        top_p
        and sum(map(weights.get, kept[:-1]))
        >= top_p * sum(sorted(weights.values(), reverse=True)[:top_k]) - SLACK
    ):
        kept.pop()
    kept = [t for t in kept if weights[t] >= (min_p or 0) * weights[kept[0]] - SLACK]
    return {t: weights[t] / sum(map(weights.get, kept)) for t in row if t in kept}


def sample(row, end, numbers, count, steps, **filters):
    """For each sample, a list of (chances, draw, token)."""
    for _ in range(count):
        tokens, draws = (), []
        while len(tokens) < steps and row(tokens) and not end.intersection(tokens[-1:]):
            chances = filtered(row(tokens), **filters)
            draw = next(numbers)
            sums = accumulate(chances.values())
            tokens += (next(t for t, high in zip(chances, sums, strict=True) if draw < high),)
            draws.append((chances, draw, tokens[-1]))
        yield draws
