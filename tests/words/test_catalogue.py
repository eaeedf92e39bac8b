import ast
import re

from beambook.course.language import catalogue
from beambook.words.phrase import styled
from fluent.syntax import parse
from jinja2 import Environment, nodes
from support import ROOT

CATALOGUE = (ROOT / "content/words/en.ftl").read_text("utf-8")
IDS = {entry.id.name for entry in parse(CATALOGUE).body if hasattr(entry, "id")}
TEMPLATES = sorted((ROOT / "templates").glob("*.html"))
SOURCES = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "generator").rglob("*.py")]


def pattern(node):
    """A string, or an f-string with anything in its gaps."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".*" for p in parts)


def strings(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str):
            yield pattern(node)


def asked_for():
    for node in (node for tree in SOURCES for node in ast.walk(tree)):
        if isinstance(node, ast.Call) and re.search(r"\bsay(\.text)?$", ast.unparse(node.func)):
            first = node.args[0]
            options = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
            yield from (pattern(n) for n in options if isinstance(n, ast.Constant | ast.JoinedStr))
    for path in [*TEMPLATES, *(ROOT / "content/own-table").glob("*.md")]:
        yield from re.findall(r"""say(?:\.text)?\(["']([\w-]+)""", path.read_text("utf-8"))


def test_every_message_that_is_asked_for_exists():
    asked = set(asked_for())
    assert len(asked) > 200
    assert [each for each in asked if not any(re.fullmatch(each, id) for id in IDS)] == []


def test_every_message_is_used():
    written = {each for tree in SOURCES for each in strings(tree) if re.search("[a-z]{2}", each)}
    known = re.compile("|".join(written | set(asked_for())))
    within = set(re.findall(r"\{ ([a-z-]+) \}", CATALOGUE))
    stems = {id: re.sub(r"-final$", "", id) for id in IDS - within}
    assert [
        id for id, stem in stems.items() if not known.fullmatch(id) and not known.fullmatch(stem)
    ] == []


def test_templates_hold_no_words_and_do_no_sums():
    for path in TEMPLATES:
        template = Environment().parse(path.read_text("utf-8"))
        markup = "".join(each.data for each in template.find_all(nodes.TemplateData))
        assert re.findall(r"[A-Za-z]{2,}", re.sub(r"<[^>]*>|&\w+;", "", markup)) == [], path
        assert list(template.find_all((nodes.Compare, nodes.BinExpr, nodes.Filter))) == [], path


def test_a_value_is_never_read_as_a_mark_or_a_placeholder():
    odd = "**x** `y` [a](b) { $n } \ue000who\ue000"
    assert catalogue()("leader", who=odd).parts[0] == odd


def test_plain_text_sets_a_sequence_in_quotes():
    said = catalogue().text("greedy", token=styled("sequence", "a"))
    assert "token, “a”, and" in said
