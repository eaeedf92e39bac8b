"""The catalogue for a project and a language."""

import re
from functools import cache
from pathlib import Path

from ..mistake import Mistake, quoted
from ..words.catalogue import ENGLISH, Catalogue
from .document import read_yaml
from .front_matter import SiteFields
from .project import BUNDLED, project_file

WORDS = "content/words"


@cache
def _own(language: str) -> Catalogue:
    return Catalogue(language, _files(BUNDLED, language))


def _files(project: Path, language: str) -> list[Path]:
    """English comes first, and stands in for whatever the others lack."""
    places = [(BUNDLED, ENGLISH), (BUNDLED, language), (project, language)]
    paths = dict.fromkeys(folder / WORDS / f"{name}.ftl" for folder, name in places)
    return [path for path in paths if path.is_file()]


def catalogue(project: Path = BUNDLED, language: str | None = None) -> Catalogue:
    """beambook's words, under the project's own. The language is by default that of site.yml."""
    if language is None and project != BUNDLED:
        language = read_yaml(project_file(project, "content/site.yml"), SiteFields).fields.language
    language = language or ENGLISH
    files = _files(project, language) if re.fullmatch(r"[\w-]+", language) else []
    if not any(path.stem == language for path in files):
        folders = BUNDLED / WORDS, project / WORDS
        known = sorted({path.stem for folder in folders for path in folder.glob("*.ftl")})
        raise Mistake(
            f"There is no translation for the language {quoted(language)}. Choose one of"
            f" {', '.join(known)}, or translate en.ftl into a project's {WORDS}/."
        )
    return _own(language) if files == _files(BUNDLED, language) else Catalogue(language, files)
