import ast
import re
from typing import get_args

from beambook.analysis.lesson import Distinction
from beambook.course.language import catalogue
from beambook.exercises.ways import Finishing
from beambook.lab.slips import LabSlip
from beambook.methods.beam.settings import RULES, Finish
from beambook.methods.sampling.settings import Filter
from beambook.pages.views import View
from beambook.search.trace import COMMON_FATES, Stop
from beambook.slides.moves import MOVES
from beambook.source import Values
from beambook.story.outcome import Basis, Standing
from beambook.words.fates import fate_id
from beambook.words.phrase import styled
from fluent.syntax import parse
from jinja2 import Environment, nodes
from support import ROOT

CATALOGUE = (ROOT / "content/words/en.ftl").read_text("utf-8")
MESSAGES = {entry.id.name for entry in parse(CATALOGUE).body if hasattr(entry, "id")}
TEMPLATES = sorted((ROOT / "templates").rglob("*html"))
CODE = [
    node
    for path in (ROOT / "generator").rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
RUN_PAGES = ["run", "worksheet", "answers"]
TEXT_RULES = ["words", "pattern", "require"]
# Where the code splices a message's name together, all that can stand in the gap.
SPLICED = {
    "about-{}": get_args(View),
    "basis-{}": get_args(Basis),
    "blocked-short-{}": TEXT_RULES,
    "boxes-{}": ["plain", "endings", "pruning"],
    "convention-{}": get_args(Finishing),
    "entries-{}": get_args(Values),
    "fate-{}": [fate_id(fate) for fate in COMMON_FATES],
    "file-slides-{}": ["pdf", "pptx"],
    "head-answer-{}": get_args(Standing),
    "mistake-{}": get_args(LabSlip),
    "move-{}": [*get_args(Filter), *TEXT_RULES],
    "ordinal-{}": ["one", "two", "few"],
    "pruned-{}": RULES,
    "routes-{}": ["breadth-first", "viterbi", "a-star", "beam"],
    "run-{}": get_args(Distinction),
    "setting-{}": [*get_args(Finish), *TEXT_RULES],
    "setting-stop-{}": ["estimate", "bound", "top"],
    "slide-move-{}": MOVES,
    "slide-rule-{}": [*RULES, *get_args(Filter), *TEXT_RULES],
    "tally-{}": ["kept", "finished", "pruned", "cut"],
    "terminal-{}": get_args(Stop),
    "test-{}": ["rp", "ap", "rpl"],
    "unmet-{}": TEXT_RULES,
    "working-{}": ["rp", "ap"],
    "{}-description": RUN_PAGES,
    "{}-title": RUN_PAGES,
}


def spelling(node):
    """A string as it is, or an f-string with {} in its gaps. None for anything else."""
    if isinstance(node, ast.JoinedStr):
        return "".join(
            part.value if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def choices(node):
    if isinstance(node, ast.IfExp):
        return [*choices(node.body), *choices(node.orelse)]
    return [spelling(node)] if spelling(node) else []


def asked_for():
    """The names that are given to the catalogue, directly or through a variable `message`."""
    for node in CODE:
        if isinstance(node, ast.Call):
            function = ast.unparse(node.func)
            if re.search(r"\bsay(\.text)?$|^self$", function):
                yield from choices(node.args[0])
            elif function == "column":
                yield from choices(node.args[1])
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "message":
            yield from (name for name in choices(node.value) if " " not in name)
    for path in [*TEMPLATES, *(ROOT / "content/own-table").rglob("*.md")]:
        yield from re.findall(r"""say(?:\.text)?\(["']([\w-]+)""", path.read_text("utf-8"))


def spelled_out(names):
    return {name.format(gap) for name in names for gap in SPLICED.get(name, ["?"])}


def unused(messages):
    # A name with a hyphen is surely a message's, wherever it stands. A plain word may not be.
    with_a_hyphen = {name for name in map(spelling, CODE) if name and "-" in name}
    in_the_code = with_a_hyphen | set(asked_for())
    in_other_messages = set(re.findall(r"\{ ([a-z-]+) \}", CATALOGUE))
    return messages - in_the_code - spelled_out(in_the_code & SPLICED.keys()) - in_other_messages


def test_every_message_that_is_asked_for_exists():
    asked = spelled_out(asked_for())
    assert len(asked) > 400
    assert asked - MESSAGES == set()


def test_every_message_is_used():
    assert unused(MESSAGES) == set()
    assert SPLICED.keys() <= set(map(spelling, CODE))


def test_a_message_that_nothing_uses_would_be_noticed():
    strays = {"some-thing", "head-answer-odd", "column-odd", "odd-title", "kept"}
    assert unused(MESSAGES | strays) == strays


def test_templates_hold_no_words_and_do_no_sums():
    for path in TEMPLATES:
        template = Environment().parse(path.read_text("utf-8"))
        markup = "".join(data.data for data in template.find_all(nodes.TemplateData))
        assert re.findall(r"[A-Za-z]{2,}", re.sub(r"<[^>]*>|&\w+;", "", markup)) == [], path
        assert list(template.find_all((nodes.Compare, nodes.BinExpr, nodes.Filter))) == [], path


def test_a_value_is_never_read_as_a_mark_or_a_placeholder():
    odd = "**x** `y` [a](b) { $n } \ue000who\ue000"
    assert catalogue()("leader", who=odd).parts[0] == odd


def test_plain_text_sets_a_sequence_in_quotes():
    said = catalogue().text("greedy", token=styled("sequence", "a"))
    assert "token, “a”, and" in said
