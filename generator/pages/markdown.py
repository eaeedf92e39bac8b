"""The Markdown that chapters and lectures are written in."""

from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.attrs import attrs_block_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from .code import highlighted
from .folds import folds_plugin


def _highlight(source: str, language: str, _attributes: str) -> str:
    return str(highlighted(source)) if language == "python" else ""


def _formula_ends_a_paragraph(state: StateBlock, line: int, _end: int, only_asking: bool) -> bool:
    """As in LaTeX, a formula between $$ needs no empty line above it."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    is_opening = text.startswith("$$") and text.count("$$") == 1
    return only_asking and is_opening


@cache
def markdown_parser() -> MarkdownIt:
    return _parser(attributes=("id", "class"))


@cache
def lecture_parser() -> MarkdownIt:
    markdown = _parser(attributes=("id", "class", "part"))
    for kind in ("notes", "column", "columns"):
        markdown.use(container_plugin, kind)
    return markdown


def _parser(attributes: tuple[str, ...]) -> MarkdownIt:
    options = {"html": False, "xhtmlOut": False, "typographer": True, "highlight": _highlight}
    markdown = MarkdownIt("commonmark", options).enable(["table", "smartquotes"])
    markdown.use(attrs_block_plugin, allowed=attributes)
    markdown.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    markdown.block.ruler.push("formula", _formula_ends_a_paragraph, {"alt": ["paragraph"]})
    markdown.use(amsmath_plugin)
    markdown.use(folds_plugin)
    return markdown
