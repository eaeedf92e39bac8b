"""Small tables, small projects and the command line, for any test."""

import json
import re
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from beambook import load_table
from beambook.cli import main
from beambook.export.svg import PAGE_STYLE
from bs4 import BeautifulSoup
from click.testing import CliRunner

ROOT = Path(__file__).resolve().parent.parent
BASICS = ROOT / "data" / "probability-tree.v1.json"
# Cases with other people's numbers are read where they lie, and never copied into the project.
PUBLIC = ROOT.parent / "shared" / "cases"


def public_cases(folder, name="*"):
    found = []
    for path in sorted((PUBLIC / folder).glob(f"{name}.json")):
        cases = json.loads(path.read_text("utf-8"))
        cases = cases if isinstance(cases, list) else [cases]
        found += [pytest.param(case, id=f"{path.stem}-{n}") for n, case in enumerate(cases)]
    absent = pytest.mark.skip(reason="the public cases are not beside this checkout")
    return found or [pytest.param(None, marks=absent)]


PAINTS = {c: p for c, *p in re.findall(r"\[class\*=(\w)\] \{ ([\w-]+): (.+?) \}", PAGE_STYLE)}
AWKWARD = [
    "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichenherstellerverband",
    *("你好世界", "שלום", "مرحبا", " ", "", "<script>alert(1)</script>", "{{ 7*7 }}", "**b**"),
    *("\x1b[31m", '" id="c1" href="x', "WWWWWWWWWWWW"),
]


def _invoke(arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def beambook(*arguments):
    result = _invoke(arguments)
    assert result.exit_code == 0, result.stderr
    return result


def refusal(*arguments):
    """The message of a command that has to fail."""
    result = _invoke(arguments)
    assert result.exit_code != 0
    assert result.stdout == ""
    return result.stderr


def needs(program):
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def link(name, target):
    """A symbolic link. Wine makes none, and Windows only for a user who has the right."""
    with suppress(OSError):
        Path(name).symlink_to(target, target_is_directory=(Path(name).parent / target).is_dir())
    if not Path(name).is_symlink():
        pytest.skip("this system makes no symbolic links")


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def table_file(rows, name="t.json", **fields):
    """`rows` maps each context, as a tuple or as words, to its next tokens."""
    listed = [
        {"context": context.split() if isinstance(context, str) else context, "next": entries}
        for context, entries in rows.items()
    ]
    return write(name, json.dumps({**fields, "rows": listed}, indent=1))


def table(rows, **fields):
    return load_table(table_file(rows, **fields))


def awkward_table(name):
    contexts = [(), *((token,) for token in AWKWARD)]
    rows = {
        context: {AWKWARD[(n + 5 * m) % 12]: p for m, p in enumerate((0.4, 0.3, 0.2, 0.1))}
        for n, context in enumerate(contexts)
    }
    return table_file(rows, name, steps=4, title="<b>Odd</b> & {{ x }}")


def square_rows(size):
    """Counts by which any of `size` tokens can follow any other."""
    random = Random(size)
    tokens = [f"w{n}" for n in range(size)]
    return {context: {t: random.randint(1, 999) for t in tokens} for context in ["", *tokens]}


def random_case(seed):
    """A small table that is apt to tie, end and run dry, and options with any of the rules."""
    random = Random(seed)
    tokens = ["a", "b", "c", "d"][: random.randint(2, 4)]
    if random.random() < 0.65:
        tokens.append("</s>")

    def row():
        chosen = random.sample(tokens, random.randint(1, min(4, len(tokens))))
        return {token: random.choice([1, 1, 2, 2, 3, 5]) for token in chosen}

    rows = {token: row() for token in tokens if token != "</s>" and random.random() < 0.85}
    options = {"steps": random.randint(2, 4), "finish": random.choice(["shrink", "refill"])}
    options["alpha"] = random.choice([0, 0, 1, 2])
    rules = {"rp": [0.5, 0.8], "ap": [0.5, 1], "rpl": [0.5, 0.75], "mc": [1, 2]}
    options |= {rule: random.choice(each) for rule, each in rules.items() if random.random() < 0.2}
    options["widths"] = ",".join(map(str, random.sample([1, 2, 3, 4], 2)))
    rows = {"": row(), **rows}
    if seed % 2:
        rows[""] |= {"a": 1}  # or else all of it might be blocked
        options |= toolkit_options(random, options["steps"] + 1)
    return rows, [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]


def toolkit_options(random, steps):
    """Any way to finish and to stop, and constraints that leave the first step alone."""
    options = {
        "steps": steps,
        "finish": random.choice(["stay", "stay", "refill", "refill", "shrink"]),
    }
    options["alpha"] = random.choice([0, 1, 1, 2, -1])
    if options["finish"] == "refill":
        options["stop"] = random.choice(["estimate", "bound", "top"])
    options |= random.choice([{}, {}, {"min_length": 2}, {"no_repeat_ngram": random.randint(1, 2)}])
    if options.keys() & {"min_length", "no_repeat_ngram"} and random.random() < 0.3:
        options["blocked"] = "rescale"
    return options


def soup(path):
    return BeautifulSoup(painted(path), "html.parser")


def painted(path):
    """A page's source, in which each shape has as attributes what the style sheet gives it."""
    source = Path(path).read_text("utf-8")
    return re.sub(r"<(?:text|path|rect|circle) [^>]*", lambda tag: _painted(tag[0]), source)


@cache  # a node keeps its place from step to step, so most shapes come again
def _painted(tag):
    classes = re.search(r"class=(\w+)", tag)
    given = {"fill": "var(--ink)"} if tag.startswith("<text") and "fill=" not in tag else {}
    given |= dict(PAINTS[each] for each in classes[1]) if classes else {}
    if "stroke" in given and "stroke-width" not in tag:
        given["stroke-width"] = "1.5"
    name, _, rest = tag.replace(" opacity=", " fill-opacity=").partition(" ")
    return " ".join([name, *(f'{key}="{value}"' for key, value in given.items()), rest])


def text(element):
    """What a reader sees of it: no marks of direction, and no runs of spaces."""
    return " ".join(re.sub("[\u2066-\u2069]", "", element.get_text()).split())


def contents(folder):
    """Every file but the lock, which stays on some systems and not on others."""
    paths = Path(folder).rglob("*")
    files = (path for path in paths if path.is_file() and path.name != ".beambook-lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def chances(table):
    """Each context of a table, and its tokens' probabilities to three places."""
    return {
        " ".join(row.context): {each.token: round(each.probability, 3) for each in row.choices}
        for row in table.rows
    }
