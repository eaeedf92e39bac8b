"""The templates, loaded and ready to fill."""

from typing import Any

import jinja2
from markupsafe import Markup

from ..course.project import BUNDLED
from ..words.catalogue import LANGUAGE, Catalogue
from .inline import placed


class Theme:
    def __init__(self, say: Catalogue) -> None:
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(BUNDLED / "templates"),
            autoescape=True,
            finalize=placed,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            # Compiling the templates is a good part of a build, so it is kept for the next.
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="beambook-2-%s.cache"),
            auto_reload=False,
            optimized=False,
        )
        self.environment.globals |= {"say": say, "language": LANGUAGE}

    def render(self, template: str, **context: Any) -> Markup:
        return Markup(self.environment.get_template(template).render(context))

    @property
    def parts(self) -> Any:
        """The macros of parts.html."""
        return self.environment.get_template("parts.html").module
