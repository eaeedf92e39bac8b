"""`make bench`: the build beside MkDocs, and what it costs as it grows. Times are wall-clock.

Given the names of some of its parts, such as an_edit_under_serve, it runs only those.
"""

import gc
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from contextlib import chdir
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.request import urlopen

import numpy
from beambook import beam_search
from support import ROOT, contents, square_rows, table_file, write

ROUNDS = 5
BUILD = [sys.executable, "-m", "beambook", "build"]
MKDOCS = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", "site", "--config-file"]


def run(command, status=0, cold=False):
    """Seconds and peak megabytes of one process that starts with no site/."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    if cold:  # compiled templates are kept in the temporary folder
        env["TMPDIR"] = tempfile.mkdtemp(dir=Path.cwd())
    shutil.rmtree("site", ignore_errors=True)
    start = perf_counter()
    process = subprocess.Popen(list(map(str, command)), env=env, stderr=subprocess.DEVNULL)
    _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"Unexpected exit status from: {command}")
    return perf_counter() - start, usage.ru_maxrss / 1024


def seconds(command, rounds=3):
    return median(run(command)[0] for _ in range(rounds))


def pages():
    return len(list(Path("site").rglob("*.html")))


def hand_to_mkdocs():
    """Each finished page's content as a page for MkDocs to wrap, and the other files to copy."""
    for address, data in contents("site").items():
        if address.endswith(".html"):
            main = re.search(r"<main[^>]*>(.*)</main>", data.decode(), re.S)[1]
            write(f"docs/{address.removesuffix('.html')}.md", f"<div>{main}</div>\n")
        else:
            write(f"docs/{address}", "").write_bytes(data)
    stock = "site_name: Beam search\nuse_directory_urls: false\n"
    chapters = sorted(
        path.relative_to("docs").as_posix() for path in Path("docs").glob("*/index.md")
    )
    write("stock.yml", stock)
    write("lean.yml", f"{stock}plugins: []\nnav: {['index.md', *chapters]}\n")


def against_mkdocs():
    run(BUILD)
    count = pages()
    hand_to_mkdocs()
    commands = {
        "beambook": BUILD,
        "beambook, first run": BUILD,
        "MkDocs, as it comes": [*MKDOCS, "stock.yml"],
        "MkDocs, no search, short menu": [*MKDOCS, "lean.yml"],
    }
    rounds = [
        {name: run(each, cold="first" in name)[0] for name, each in commands.items()}
        for _ in range(ROUNDS)
    ]
    times = {name: [each[name] for each in rounds] for name in commands}
    ours = median(times["beambook"])
    print(f"The course, {count} pages; median and range of {ROUNDS} interleaved rounds")
    for name, taken in times.items():
        share = f"; beambook takes {ours / median(taken):.2f} of that" if "MkDocs" in name else ""
        print(f"  {name}: {median(taken):.2f} s ({min(taken):.2f} to {max(taken):.2f}){share}")
    print(f"A page costs {1000 * ours / count:.2f} ms")


def copy_the_course():
    for name in ("content", "data"):
        shutil.copytree(ROOT / name, name)


def an_edit_under_serve():
    """From saving a change of prose until a browser would have the page and its style sheet."""
    copy_the_course()
    build = seconds(BUILD)
    command = [sys.executable, "-m", "beambook", "serve", "--port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        address = re.search(r"http://\S+", server.stderr.readline())[0]
        taken = {}
        for lesson in sorted(Path("content/lessons").glob("*.md")):
            sentence = f"This sentence is new in {lesson.stem}."
            start = perf_counter()
            write(lesson, f"{lesson.read_text('utf-8')}\n{sentence}\n")
            page = urlopen(f"{address}{lesson.stem}/").read().decode()
            urlopen(f"{address}style.css").read()
            taken[lesson.stem] = perf_counter() - start
            if sentence not in page:
                sys.exit(f"The edit of {lesson} did not show.")
        server.kill()
    usual = median(taken.values())
    slowest = max(taken, key=taken.get)
    print(
        f"An edit of each of the {len(taken)} lessons under serve, beside a build of {build:.2f} s"
    )
    print(f"  median: {usual:.2f} s, which is {usual / build:.2f} of a build")
    print(f"  {slowest}: {taken[slowest]:.2f} s, which is {taken[slowest] / build:.2f} of a build")


def ten_times_the_pages():
    copy_the_course()
    for lesson in list(Path("content/lessons").glob("*.md")):
        for copy in range(9):
            shutil.copy(lesson, lesson.with_stem(f"{lesson.stem}-{copy}"))
    taken = seconds(BUILD)
    print(f"  and {1000 * taken / pages():.2f} ms with each lesson ten times ({pages():,} pages)")


def ten_times_the_steps():
    path = table_file(square_rows(4), values="counts")
    found = []
    for steps in (20, 200):
        taken = seconds([*BUILD, path, "--steps", steps])
        found.append((taken, sum(map(len, contents("site").values()))))
    time, size = (long / short for short, long in zip(*found, strict=True))
    print(f"200 steps against 20: {time:.1f} times the time, {size:.1f} times the bytes")


def a_large_matrix():
    rows = square_rows(1000)
    lines = [["", *rows[""]]]
    for context, row in rows.items():
        total = sum(row.values())
        lines.append([context or "<s>", *(f"{count / total:.8f}" for count in row.values())])
    path = write("matrix.csv", "".join(",".join(line) + "\n" for line in lines))
    taken, peak = run([*BUILD, path])
    print(f"A 1,000 x 1,000 matrix: {taken:.1f} s, {peak:.0f} MB at the peak")
    taken, _ = run([*BUILD, path, "--widths", 64, "--steps", 200], status=1)
    print(f"  refused at width 64 and 200 steps in {taken:.1f} s")


def speech_logits(frames, is_sure):
    """For 32 tokens. A real model is sure of most frames, and takes the blank in half of them."""
    random = numpy.random.default_rng(0)
    logits = random.normal(0, 2, (frames, 32))
    if is_sure:
        taken = random.integers(0, 32, frames) * random.integers(0, 2, frames)
        logits[range(frames), taken] += 11
    return logits


def frames_of_speech():
    """In one process, from an array of logits to the trace as JSON."""
    from pyctcdecode import build_ctcdecoder

    tokens = ["", " ", *"abcdefghijklmnopqrstuvwxyz'-.,"]
    peer = build_ctcdecoder(tokens)
    unpruned = {"beam_prune_logp": -1e9, "token_min_logp": -1e9, "prune_history": False}

    def ours(logits):
        run = beam_search(logits, 16, tokens=tokens, blank="", values="logits")
        run.method.trace_json(run.trace)

    def theirs(logits):
        peer.decode_beams(logits, beam_width=16, **unpruned)

    def timed(decode, logits):
        gc.collect()
        start = perf_counter()
        decode(logits)
        return perf_counter() - start

    def peak(logits):
        tracemalloc.start()
        ours(logits)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    for is_sure in (True, False):
        logits = speech_logits(500, is_sure)
        rounds = [(timed(ours, logits), timed(theirs, logits)) for _ in range(ROUNDS)]
        our_time, their_time = map(median, zip(*rounds, strict=True))
        kind = "sure" if is_sure else "random"
        print(
            f"500 {kind} frames at width 16: {our_time:.2f} s, and pyctcdecode {their_time:.2f} s"
        )
    short = speech_logits(300, True)
    long = speech_logits(3000, True)
    time = median(timed(ours, long) / timed(ours, short) for _ in range(ROUNDS))
    memory = peak(long) / peak(short)
    print(f"3,000 frames against 300: {time:.1f} times the time, {memory:.1f} times the memory")


if __name__ == "__main__":
    parts = [
        against_mkdocs,
        ten_times_the_pages,
        an_edit_under_serve,
        ten_times_the_steps,
        a_large_matrix,
        frames_of_speech,
    ]
    named = [part for part in parts if part.__name__ in sys.argv[1:]]
    for part in named or parts:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            part()
