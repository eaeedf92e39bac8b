"""Decoders as students write them, short names and all, as source text."""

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


def edit(source, *changes):
    """The source with some text replaced. The changes are: old, new, old, new, and so on."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source
