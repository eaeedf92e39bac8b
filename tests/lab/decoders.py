"""Decoders as students write them, short names and all, as source text."""

import json

from support import ROOT

COURSE = (ROOT / "content/files/beam_search.py").read_text("utf-8")
LOOPS = """
from math import log
def beam_search(next_tokens, width, steps):
    beam = [([], 0)]
    for step in range(steps):
        pool = []
        for seq, s in beam:
            if seq and seq[-1] == "</s>":
                pool.append((seq, s))
                continue
            for tok, p in next_tokens(seq).items():
                pool.append((seq + [tok], s + log(p)))
        pool.sort(key=lambda x: x[1], reverse=True)
        beam = pool[:width]
    return beam
"""
HEAP = """
import heapq, math
def beam_search(model, k, n):
    alive, done, t = [(0.0, ())], [], 0
    while alive and t < n and len(done) < k:
        t += 1
        heap = [(cost - math.log(p), seq + (w,))
                for cost, seq in alive for w, p in model(seq).items()]
        heapq.heapify(heap)
        alive, rank = [], 0
        while heap and len(alive) < k:
            cost, seq = heapq.heappop(heap)
            rank += 1
            if seq[-1] != "</s>":
                alive.append((cost, seq))
            elif rank <= k:
                done.append((cost, seq))
    if len(done) < k:
        done += alive
    return [(list(seq), -cost) for cost, seq in sorted(done)[:k]]
"""
CLASSES = """
from __future__ import annotations
import math
from dataclasses import dataclass
@dataclass
class Hyp:
    words: tuple
    logp: float
def beam_search(next_tokens, width, steps):
    active, complete = [Hyp((), 0.0)], []
    for _ in range(steps):
        new = [Hyp(h.words + (w,), h.logp + math.log(p))
               for h in active for w, p in next_tokens(h.words).items()]
        best = sorted(new, key=lambda h: -h.logp)[:width]
        complete += [h for h in best if h.words[-1] == "</s>"]
        active = [h for h in best if h.words[-1] != "</s>"]
    return [(h.words, h.logp) for h in sorted(complete + active, key=lambda h: -h.logp)]
"""
RECURSIVE = """
import math
def beam_search(f, width, steps, beam={(): 1.0}):
    if steps == 0:
        return [(t, math.log(p)) for t, p in beam.items()]
    grown = {t + (w,): p * q for t, p in beam.items() if "</s>" not in t for w, q in f(t).items()}
    grown.update({t: p for t, p in beam.items() if "</s>" in t})
    best = sorted(grown, key=grown.get)[::-1][:width]
    return beam_search(f, width, steps - 1, {t: grown[t] for t in best})
"""
GREEDY = """
import math
def beam_search(next_tokens, width, steps):
    out, total = [], 0
    while len(out) < steps and out[-1:] != ["</s>"]:
        word, p = max(next_tokens(out).items(), key=lambda pair: pair[1])
        out.append(word)
        total += math.log(p)
    return [(out, total)]
"""
WALKS_DOWN = """
import math
def beam_search(next_tokens, width, steps):
    beam, done = [((), 0.0)], []
    for _ in range(steps):
        pool = [(t + (w,), s + math.log(p)) for t, s in beam for w, p in next_tokens(t).items()]
        beam = []
        for each in sorted(pool, key=lambda h: -h[1]):
            (done if each[0][-1] == "</s>" else beam).append(each)
            if len(beam) == width:
                break
    return sorted(done + beam, key=lambda h: -h[1])[:width]
"""
SAVES_TWICE = """
import math
def beam_search(next_tokens, width, steps):
    live, done = [((), 0.0)], []
    for _ in range(steps):
        done += [h for h in live if h[0][-1:] == ("</s>",)]
        grown = [(t + (w,), s + math.log(p)) for t, s in live if t[-1:] != ("</s>",)
                 for w, p in next_tokens(t).items()]
        if not grown:
            break
        live = sorted(grown, key=lambda h: -h[1])[:width]
    return sorted(done + live, key=lambda h: -h[1])[:width]
"""
PRUNED = """
import math
def pruned_search(next_tokens, width, steps, alpha, ap):
    beam, done = [((), 0.0)], []
    for step in range(1, steps + 1):
        pool = [(t + (w,), s + math.log(p)) for t, s in beam for w, p in next_tokens(t).items()]
        kept = sorted(pool, key=lambda h: -h[1])[: width - len(done)]
        kept = [h for h in kept if h[1] > kept[0][1] - ap]
        done += [h for h in kept if h[0][-1] == "</s>"]
        beam = [h for h in kept if h[0][-1] != "</s>"]
    results = [(t, s / len(t) ** alpha) for t, s in done + beam]
    return sorted(results, key=lambda h: -h[1])
"""
SAMPLER = """
def sample(next_tokens, draws, temperature, top_p):
    drawn = []
    for draw in draws:
        row = next_tokens([token for token, _ in drawn])
        hot = {t: p ** (1 / temperature) for t, p in row.items()}
        hot = {t: p / sum(hot.values()) for t, p in hot.items()}
        kept, total = [], 0
        for t in sorted(hot, key=hot.get, reverse=True):
            if total < top_p:
                kept.append(t)
                total += hot[t]
        for t in [t for t in hot if t in kept]:
            chance = hot[t] / total
            draw -= chance
            if draw < 0:
                break
        drawn.append((t, chance))
        if t == "</s>":
            break
    return drawn
"""


def notebook(*cells):
    """A notebook with a text cell, and then these code cells."""
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    heading = {"cell_type": "markdown", "source": "# My lab, isn't it"}
    return json.dumps({"nbformat": 4, "cells": [heading, *code]})


def edit(source, *changes):
    """The source with some text replaced. The changes are: old, new, old, new, and so on."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source
