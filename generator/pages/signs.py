"""A page explains the signs that it shows, and no others."""

from typing import Any

from markupsafe import Markup

from ..words import signs
from ..words.phrase import joined
from ..words.voice import Voice
from .theme import Theme


def render_with_signs(theme: Theme, voice: Voice, template: str, **context: Any) -> Markup:
    """The template is filled once to see which signs occur, and again if any needs explaining."""
    body = theme.render(template, signs="", **context)
    said = signs.explained(voice, body.unescape())
    if not said:
        return body
    return theme.render(template, signs=joined(said), **context)
