"""The templates, loaded and ready to fill."""

from functools import partial
from typing import Any

import jinja2
from markupsafe import Markup

from ..course.front_matter import SiteFields
from ..course.project import BUNDLED
from ..export.svg import PAGE_STYLE
from ..figures import palette
from ..figures.text import FONTS
from ..words.catalogue import Catalogue
from ..words.numbers import score
from .inline import INLINE, Drawer, key_lines, key_to, placed


class Theme:
    def __init__(self, say: Catalogue, drawer: Drawer = INLINE) -> None:
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(BUNDLED / "templates"),
            autoescape=True,
            finalize=lambda value: placed(value, drawer),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            # Compiling the templates is a good part of a build, so it is kept for the next.
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="beambook-3-%s.cache"),
            auto_reload=False,
            optimized=False,
        )
        self.environment.globals |= {
            "say": say,
            "language": say.language,
            "score": score,
            "key_lines": partial(key_lines, drawer=drawer),
            "key_to": partial(key_to, drawer=drawer),
        }

    def render(self, template: str, **context: Any) -> Markup:
        return Markup(self.environment.get_template(template).render(context))

    def style(self, template: str, site: SiteFields) -> Markup:
        return self.render(
            template,
            light=palette.light(site.accent, site.highlight),
            dark=palette.dark(site.accent_dark, site.highlight_dark),
            tones=palette.TONES,
            fonts=Markup(FONTS),
            paints=Markup(PAGE_STYLE),
        )

    @property
    def parts(self) -> Any:
        """The macros of parts.html."""
        return self.environment.get_template("parts.html").module
