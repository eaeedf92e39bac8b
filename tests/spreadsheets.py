"""One random table, in each way that people lay out a sheet."""

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

WORDS = ["red", "fox", "ran", "owl", "sat", "hen"]
KINDS = {
    "probability": lambda count, total: f"{count / total:.2f}",
    "count": lambda count, total: str(count),
    "ln": lambda count, total: f"{math.log(count / total):.4f}",
}


class Sheet(NamedTuple):
    lines: list[list[str]]
    rows: dict  # what it has to be read as: each context, and its tokens' probabilities
    options: dict


def random_counts(random, contexts, tokens, is_full=False):
    """Each row sums to 100, and no count is the sum of the others."""
    rows = {}
    for context in contexts:
        chosen = tokens if is_full else random.sample(tokens, random.randint(2, len(tokens)))
        cuts = [0, 50, 100]
        while 50 in (counts := [b - a for a, b in pairwise(cuts)]):
            cuts = [0, *sorted(random.sample(range(3, 98), len(chosen) - 1)), 100]
        rows[context] = dict(zip(chosen, counts, strict=True))
    return rows


def as_a_list(rows, header, pattern):
    entries = [(c, token, n) for c, row in rows.items() for token, n in row.items()]
    lines = [
        [cell.format(c=c, t=token, n=n, i=index) for cell in pattern.split(",")]
        for index, (c, token, n) in enumerate(entries)
    ]
    return [header.split(","), *lines] if header else lines


def as_a_matrix(rows, corner=""):
    tokens = list(dict.fromkeys(token for row in rows.values() for token in row))
    return [[corner, *tokens], *([c, *(row.get(t, "") for t in tokens)] for c, row in rows.items())]


def turned(lines):
    return [list(column) for column in zip(*lines, strict=True)]


def with_totals(lines):
    header, *body = lines

    def total(cells):
        return f"{sum(float(cell or 0) for cell in cells):g}"

    body = [[*line, total(line[1:])] for line in body]
    return [[*header, "Total"], *body, ["Total", *map(total, turned(body)[1:])]]


def with_an_index(lines):
    return [["" if index < 0 else str(index), *line] for index, line in enumerate(lines, -1)]


# Each takes the rows, and the header that says what their numbers are.
BIGRAMS = {
    "list": lambda rows, n: as_a_list(rows, f"context,token,{n}", "{c},{t},{n}"),
    "foreign list": lambda rows, _: as_a_list(rows, "von,nach,W", "{c},{t},{n}"),
    "bare list": lambda rows, _: as_a_list(rows, "", "{c},{t},{n}"),
    "number first": lambda rows, n: as_a_list(rows, f"{n},from,to", "{n},{c},{t}"),
    "index and note": lambda rows, n: as_a_list(rows, f",from,to,{n},note", "{i},{c},{t},{n},"),
    "remarks": lambda rows, _: as_a_list(rows, "von,nach,W,Quelle", "{c},{t},{n},Folie"),
    "phrases": lambda rows, _: as_a_list(rows, "", "{c} {t},{n}"),
    "title": lambda rows, n: [["Week seven", "", ""], *BIGRAMS["list"](rows, n)],
    "matrix": lambda rows, _: as_a_matrix(rows),
    "corner": lambda rows, _: [["My matrix"], *as_a_matrix(rows, "from\\to")],
    "turned": lambda rows, _: turned(as_a_matrix(rows, "to\\from")),
    "totals": lambda rows, _: with_totals(as_a_matrix(rows)),
    "indexed matrix": lambda rows, _: with_an_index(as_a_matrix(rows, "context")),
}
STEPS = {
    "steps down": lambda rows, _: as_a_matrix(rows, "step"),
    "steps across": lambda rows, _: turned(as_a_matrix(rows)),
    "steps unnumbered": lambda rows, _: [line[1:] for line in as_a_matrix(rows)],
    "steps beside an index": lambda rows, _: with_an_index(as_a_matrix(rows, "step")),
    "list of steps": lambda rows, n: as_a_list(rows, f"step,token,{n}", "{c},{t},{n}"),
}
ONE_ROW = {
    "one row": lambda rows, n: as_a_list(rows, f"token,{n}", "{t},{n}"),
    "one bare row": lambda rows, _: as_a_list(rows, "", "{t},{n}"),
}
LAYOUTS = BIGRAMS | STEPS | ONE_ROW


def random_sheet(layout, seed):
    random = Random(f"{layout} {seed}")
    kind = list(KINDS)[seed % (2 if layout == "totals" else 3)]
    words = random.sample(WORDS, random.randint(2, 4))
    if layout in BIGRAMS:
        counts = random_counts(random, ["<s>", *words], [*words, "</s>"])
    else:
        contexts = ["1", "2", "3"] if layout in STEPS else ["<s>"]
        counts = random_counts(random, contexts, [*words, "end"], is_full=True)
    written = {c: {t: KINDS[kind](n, 100) for t, n in row.items()} for c, row in counts.items()}
    rows = {
        context.removeprefix("<s>"): {token: count / 100 for token, count in row.items()}
        for context, row in counts.items()
    }
    options = {"values": "ln"} if kind == "ln" else {}
    return Sheet(LAYOUTS[layout](written, kind), rows, options)
