"""A project's templates and phrases, loaded and ready to call."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from ..course.front_matter import SiteFields
from ..course.project import BUNDLED
from ..mistake import Mistake, at, printable
from . import formats
from .exercise import top_entries
from .links import relative
from .spelling import cells, spelling


class Theme:
    def __init__(self, project: Path, site: SiteFields) -> None:
        # What a project leaves out comes from beambook's own.
        self.folders = [
            root / name for root in (project, BUNDLED) for name in ("templates", "content")
        ]
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(self.folders, encoding="utf-8-sig"),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            # Compiling the templates takes a quarter of a build, so it is kept for the next.
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="beambook-%s.cache"),
            auto_reload=False,
            optimized=False,
        )
        names = (
            "score probability threshold addition written number large percent words plural ordinal"
        )
        self.environment.filters |= {
            **{name: getattr(formats, name) for name in names.split()},
            "series": lambda items: Markup(formats.series(map(escape, items))),
            "printable": printable,
            "cells": cells,
        }
        self.environment.tests |= {"rounds_oddly": formats.rounds_oddly}
        self.environment.globals |= {
            "site": site,
            "spelling": spelling,
            "relative": relative,
            "top_entries": top_entries,
            # For a macro that many pages call with the same arguments.
            "once": cache(lambda macro, *arguments: macro(*arguments)),
        }

    def render(self, template: str, **context: Any) -> str:
        return self.environment.get_template(template).render(context)

    def macros(self, template: str) -> Any:
        return self.environment.get_template(template).module

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Report a slip in a template at its file and line, as any other mistake."""
        try:
            yield
        except (jinja2.TemplateError, TypeError, UnicodeDecodeError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = [
                f for f in frames if any(Path(f.filename).is_relative_to(d) for d in self.folders)
            ]
            if not ours and isinstance(error, TypeError):
                raise
            file, line = (ours[-1].filename, ours[-1].lineno) if ours else (self.folders[0], None)
            raise Mistake(
                at(file, line, f"this template cannot be used ({error}). Mend it.")
            ) from error
