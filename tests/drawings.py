"""Reading a tree as the eye does, from its paint and its geometry."""

import math
import re
from typing import NamedTuple

import stories
from support import text

BUILT, BLOCKED = "g[data-node]:not([data-node='-1'])", "g[data-node='-1']"
GREY = "tone6"  # which parents share, in a beam that has more of them than there are colours
LEVEL = 0.8  # two heights this close are one
REACH = 8  # how far inside its node an edge may end


class Drawn(NamedTuple):
    label: str
    look: str
    paint: str | None
    letter: str | None
    star: bool
    x: float  # of the middle of its text
    y: float
    box: tuple | None  # left and right


def _node(group):
    rect = group.rect
    labels = group.select("text")
    if not labels or (rect is None and group.circle and not group.circle.get("stroke")):
        x = float(group.circle["cx"])  # the start, as a dot
        y = float(group.circle["cy"])
        return Drawn("", "solid", "ink", None, False, x, y, (x - 5, x + 5))
    x = labels[0]["x"]
    lines = [each for each in labels if each["x"] == x]
    y = sum(float(each["y"]) for each in lines) / len(lines) - 5.25
    look, paint, box = "bare", None, None
    if rect:
        box = float(rect["x"]), float(rect["x"]) + float(rect["width"])
        paint = re.search(r"--(\w+)", rect.get("stroke") or rect["fill"])[1]
        look = "square" if float(rect["rx"]) < 5 else "solid"
        look = (
            "dashed" if rect.get("stroke-dasharray") else "hollow" if rect.get("stroke") else look
        )
    letter = text(labels[-1]) if group.circle else None
    star = any(text(each) == "★" for each in labels)
    return Drawn(" ".join(map(text, lines)), look, paint, letter, star, float(x), y, box)


def _edge(path):
    """Where it starts and ends, and how thick it is."""
    x, y, start = 0, 0, None
    for command, given in re.findall(r"([Mhcl])([^Mhcl]+)", path["d"]):
        numbers = list(map(float, re.findall(r"-?[\d.]+", given)))
        across, down = (numbers[0], 0) if command == "h" else numbers[-2:]
        x, y = x + across, y + down
        start = start or (x, y)
    return start, (x, y), float(path["stroke-width"])


def look_of(group):
    return _node(group).look


def nodes_of(svg):
    return {int(group["data-node"]): _node(group) for group in svg.select(BUILT)}


def _leaves(node, point):
    return node.box and abs(node.y - point[1]) < LEVEL and abs(node.box[1] - point[0]) <= REACH


def _arriving(edges, drawn):
    """For each node's id, the edges whose end has that node as the first thing to its right."""
    arriving = {id: [] for id in drawn}
    for edge in edges:
        x, y = edge[1]
        beyond = [id for id, node in drawn.items() if abs(node.y - y) < LEVEL and node.x > x]
        if beyond:
            arriving[min(beyond, key=lambda id: drawn[id].x)].append(edge)
    return arriving


def _expected_look(facts, node, step):
    if node.fate in stories.RULES:
        return "dashed"
    if node.ousted <= step:
        return "hollow"
    if node.fate != "kept":
        return "square" if node.fate == "finished" else "bare"
    alive = [*facts.parents(step), *(each.tokens for each in facts.finished(step))]
    leads_on = any(tokens[: len(node.tokens)] == node.tokens for tokens in alive)
    return "solid" if len(node.tokens) == step or leads_on else "hollow"


def _check_factor(group, p):
    """Whatever its fate, a new candidate shows its token's probability."""
    sign, shown = text(group.select("text")[-1]).split()
    if sign == "<":
        assert p < 0.01
    else:
        assert (sign, abs(float(shown) - p) < 0.00501) == ("×", True)


def check_tree(svg, facts, step):
    drawn = nodes_of(svg)
    known = {node.id: node for nodes in facts.steps[:step] for node in nodes}
    by_tokens = {(): drawn[0]} | {known[id].tokens: each for id, each in drawn.items() if id}
    paths = [
        each for each in svg.select("svg > path") if not re.search("marker|star", each["stroke"])
    ]
    edges = list(map(_edge, paths))
    barred = list(map(_node, svg.select(BLOCKED)))
    assert len(edges) == len(drawn) - 1 + len(barred)
    drawn |= {-n: each for n, each in enumerate(barred, 1)}
    arriving = _arriving(edges, drawn)
    blocked = [node for n in range(1, step + 1) for node in facts.blocked(n)]
    for number, shown in enumerate(barred, 1):
        ((start, _, _),) = arriving[-number]
        (parent,) = (tokens for tokens, each in by_tokens.items() if _leaves(each, start))
        assert any(
            n.tokens[:-1] == parent and stories.names(shown.label, n.tokens[-1:]) for n in blocked
        )
    if facts.block_matters(step) and facts.parent_place(facts.blocked(step)[0]) is not None:
        assert barred
    survivors = facts.having(step, *stories.SURVIVING)
    if len(survivors) > 8:  # abridged to the leaders, and the way to the answer
        on_the_way = [n for n in survivors if n.tokens == facts.answer.tokens[:step]]
        survivors = survivors[:7] + on_the_way
    assert {node.id for node in survivors} <= drawn.keys()
    for id in (id for id in drawn if id > 0):
        node, shown = known[id], drawn[id]
        above = max((t for t in by_tokens if t == node.tokens[: len(t)] != node.tokens), key=len)
        assert stories.names(shown.label, node.tokens[len(above) :])
        assert shown.look == _expected_look(facts, node, step)
        ((start, _, width),) = arriving[id]
        assert _leaves(by_tokens[above], start)
        first = facts.by_tokens[node.tokens[: len(above) + 1]]
        assert abs(width - 1 - 10 * math.exp(first.log)) < 0.06
        if len(node.tokens) == step:
            assert above == node.tokens[:-1]
            assert shown.paint in (None, by_tokens[above].paint) or step == 1
            assert shown.star == facts.starred(node.tokens)
            _check_factor(svg.select_one(f"g[data-node='{id}']"), math.exp(node.log))
        elif node.tokens in facts.parents(step):
            place = facts.parents(step).index(node.tokens)
            assert shown.letter == stories.LETTERS[place]
            assert shown.paint == f"tone{place}" or len(facts.parents(step)) > 8
        else:
            assert shown.letter is None
    colours = [node.paint for node in drawn.values() if node.letter and node.paint != GREY]
    assert len(set(colours)) == len(colours)
    ribbons = [_edge(each) for each in svg.select("svg > path") if "marker" in each["stroke"]]
    assert len(ribbons) == (step == facts.last)
    assert all(_leaves(by_tokens[facts.answer.tokens], end) for _, end, _ in ribbons)
