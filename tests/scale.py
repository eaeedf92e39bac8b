"""The largest builds that the limits admit: python tests/scale.py [OTHER_PYTHONPATH]

With the folder that holds another release's package, that release takes turns with this one.
"""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from string import ascii_letters

NEARLY_20_MB = 20_000_000


def square(size):
    random = Random(0)
    tokens = [f"w{n}" for n in range(size)]
    lines = (f"{c},{t},{random.randint(1, 999)}\n" for c in ("<s>", *tokens) for t in tokens)
    return "context,token,count\n" + "".join(lines)


def filled(head, endless):
    lines, size = [head], 0
    for line in endless:
        lines.append(line)
        if (size := size + len(line)) >= NEARLY_20_MB:
            return "".join(lines)


def chain(tokens):
    pairs = itertools.pairwise(itertools.chain(["<s>"], tokens))
    return filled("context,token,probability\n", (f"{a},{b},1\n" for a, b in pairs))


def spelled(letters):
    return map("".join, itertools.product(ascii_letters, repeat=letters))


def cases():
    every_width = ",".join(map(str, range(1, 65)))
    yield "width 64, 200 steps, 78 tokens", square(78), "--widths 64 --steps 200"
    yield "20 MB, a line for each token", square(1190), ""
    yield "20 MB of one-token rows", chain(f"w{n}" for n in itertools.count()), ""
    yield "widths 1 to 64, 200 steps, two tokens", square(2), f"--widths {every_width} --steps 200"
    yield "20 MB of one-token rows, with tokens of four letters", chain(spelled(4)), ""
    contexts = itertools.chain.from_iterable(map(spelled, range(1, 5)))
    matrix = filled(",a,b\n<s>,1,0\n", (f"{each},1\n" for each in contexts))
    yield "20 MB matrix, with one number a row", matrix, ""


def measure(folder, options, other):
    command = [sys.executable, "-m", "beambook", "build", "t.csv", *options.split()]
    environment = os.environ | ({"PYTHONPATH": other} if other else {})
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    sizes = {p: p.stat().st_size / 1e6 for p in (folder / "site").rglob("*") if p.is_file()}
    page = max((size for path, size in sizes.items() if path.suffix == ".html"), default=0)
    said = (
        f"{'failed, ' if status else ''}{time.perf_counter() - start:.1f} s,"
        f" CPU {used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss // 1024} MB of memory,"
        f" {sum(sizes.values()):.0f} MB written, largest page {page:.1f} MB"
    )
    shutil.rmtree(folder / "site", ignore_errors=True)
    return said


if __name__ == "__main__":
    for number, (name, table, options) in enumerate(cases()):
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "t.csv").write_text(table)
            print(f"{name}\n  this:  {measure(Path(scratch), options, None)}", flush=True)
            if sys.argv[1:] and number < 3:  # the others can take all of a machine's memory
                print(f"  other: {measure(Path(scratch), options, sys.argv[1])}", flush=True)
