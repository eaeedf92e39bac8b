"""Where content, data and templates come from: a teacher's folder, or beambook's own."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# Installed, the three folders lie inside the package. In a checkout they lie beside it.
BUNDLED = PACKAGE if (PACKAGE / "content").is_dir() else PACKAGE.parent
FOLDERS = ("content", "data", "templates")


def find_project(folder: Path) -> Path:
    content = folder / "content"
    return folder if (content / "site.yml").exists() or (content / "lessons").is_dir() else BUNDLED


def project_file(project: Path, name: str) -> Path:
    """The project's copy of a file, or beambook's if the project has none."""
    return project / name if (project / name).exists() else BUNDLED / name
