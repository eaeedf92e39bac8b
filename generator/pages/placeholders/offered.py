"""All the placeholders that a chapter or a lecture can call."""

from collections.abc import Callable
from functools import wraps

from ...course.course import Chapter
from ...course.expressions import Functions
from ...course.kinds import checked
from ...methods.registry import METHODS, RERANKINGS
from ...parts.context import Context
from ..output import Output
from .material import MaterialPlaceholders
from .runs import RunPlaceholders
from .sequences import SequencePlaceholders
from .steps import StepPlaceholders
from .values import Values

Wrap = Callable[[object], object]


def context_of(output: Output, chapter: Chapter) -> Context:
    return Context(output.say, output.course.every_lesson, chapter.lesson, chapter.folder)


def placeholders(output: Output, chapter: Chapter, wrap: Wrap) -> Functions:
    """`wrap` is given each figure or table, and makes the placeholder's value of it."""
    context = context_of(output, chapter)
    between_paragraphs = [
        *StepPlaceholders(context).offered,
        *RunPlaceholders(context, output).offered,
        *SequencePlaceholders(output.say).offered,
        *MaterialPlaceholders(context, output, chapter).offered,
        *(
            function
            for method in (*METHODS, *RERANKINGS)
            for function in method.lesson_figures(context)
        ),
    ]
    functions = [_wrapping(wrap, checked(function)) for function in between_paragraphs]
    functions += map(checked, Values(output.say).offered)
    return {function.__name__: function for function in functions}


def _wrapping(wrap: Wrap, function: Callable[..., object]) -> Callable[..., object]:
    @wraps(function)
    def call(*arguments: object, **named: object) -> object:
        return wrap(function(*arguments, **named))

    return call
